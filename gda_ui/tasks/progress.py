"""The progress bar of a long task, with the buttons that cancel it and start it again."""

from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING, TypeVar

import streamlit as st

from gda.messages import Message
from gda_ui.streamlit_internals import is_fragment_run
from gda_ui.tasks.visitor import Request, VisitorTasks
from gda_ui.text import in_current_language, tr, translate
from gda_ui.widgets import is_dialog_open, session_object

if TYPE_CHECKING:
    from streamlit.delta_generator import DeltaGenerator

T = TypeVar("T")

_REFRESH_SECONDS = 0.6


def visitor_tasks() -> VisitorTasks:
    return session_object("tasks", VisitorTasks)


def show_progress(may_rerun: Callable[[], bool]) -> None:
    """Show the first task whose result the picture lacks, and rerun the page when it has ended."""
    tasks = visitor_tasks()
    if not tasks.missing:
        return
    request = next((request for request in tasks.missing if not request.is_cancelled), tasks.missing[0])

    @st.fragment(run_every=None if request.is_cancelled else _REFRESH_SECONDS)
    @in_current_language
    def bar() -> None:
        running = [request.task for request in tasks.missing if not request.is_cancelled]
        ended = [task for task in running if task.wait(0)]
        # A rerun would close a dialog.
        if ended and is_fragment_run() and may_rerun() and not is_dialog_open():
            st.rerun()
        with _row("task"):
            if request.is_cancelled:
                st.caption(tr("{task}: cancelled", task=request.title))
                if st.button(tr("Start again"), key="task-restart", size="medium"):
                    tasks.drop(request.title)
                    st.rerun()
            else:
                _draw_bar(st.empty(), request)
                if st.button(tr("Cancel"), key="task-cancel", size="medium"):
                    request.cancel()
                    st.rerun()

    bar()


def wait_in_dialog(title: Message, key: Hashable, work: Callable[[], T], on_cancel: Callable[[], None]) -> T:
    """The work's result. Until there is one, the dialog shows a bar here, and runs again up to this call.

    `on_cancel` must make the next run leave this call out. Closing the dialog stops the work too.
    """
    tasks, place = visitor_tasks(), st.empty()
    request = tasks.request(title, key, work)

    def cancel() -> None:
        tasks.drop(title)
        on_cancel()

    if not request.task.wait_briefly():
        with place, _row("dialog-task"):
            bar = st.empty()
            _draw_bar(bar, request)
            # A click in a dialog is seen only in its next run. A run of the whole page cannot ask for that.
            if is_fragment_run():
                st.button(tr("Cancel"), key="dialog-task-cancel", on_click=cancel, size="medium")
                request.task.wait(_REFRESH_SECONDS)
                st.rerun(scope="fragment")
        while not request.task.wait(_REFRESH_SECONDS):
            _draw_bar(bar, request)
        place.empty()
    # A run that was cancelled itself finds its task stopped.
    if request.task.is_stopped:
        st.stop()
    tasks.drop(title)
    result: T = request.task.result()
    return result


def _row(key: str) -> "DeltaGenerator":
    return st.container(key=key, horizontal=True, wrap=False, vertical_alignment="center")


def _draw_bar(place: "DeltaGenerator", request: Request) -> None:
    place.progress(request.task.progress, f"{translate(request.title)}…")
