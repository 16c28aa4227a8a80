"""Long work whose result a dialog needs. The dialog waits for it, with a progress bar."""

from collections.abc import Callable, Hashable
from typing import TypeVar

import streamlit as st

from gda.messages import Message
from gda_ui.tasks.progress import REFRESH_SECONDS, draw_bar, task_row, visitor_tasks
from gda_ui.text import tr
from gda_ui.widgets import guarded, is_page_run

T = TypeVar("T")

_MAKING_FILE = Message("Making the file")


def wait_in_dialog(
    title: Message, key: Hashable, work: Callable[[], T], on_cancel: Callable[[], None] | None = None
) -> T:
    """The work's result. Until there is one, the dialog shows a bar here, and runs again up to this call.

    The work runs in another thread, so it cannot use Streamlit. Closing the dialog stops it.
    So does a Cancel button, if `on_cancel` is given to make the next run leave this call out.
    """
    tasks, place = visitor_tasks(), st.empty()
    request = tasks.request(title, key, work, in_dialog=True)

    def cancel() -> None:
        tasks.drop(title)
        if on_cancel:
            on_cancel()

    if not request.task.wait_briefly():
        with place, task_row("dialog-task"):
            bar = st.empty()
            draw_bar(bar, request)
            # A click in a dialog is seen only in its next run. A run of the whole page cannot ask for that.
            if on_cancel and not is_page_run():
                st.button(tr("Cancel"), key="dialog-task-cancel", on_click=guarded(cancel), size="medium")
                request.task.wait(REFRESH_SECONDS)
                st.rerun(scope="fragment")
            st.caption(tr("Close this window to cancel."), width="content")
        while not request.task.wait(REFRESH_SECONDS):
            draw_bar(bar, request)
        place.empty()
    if request.task.is_stopped:
        st.stop()  # A later run has taken over.
    tasks.drop(title)
    result: T = request.task.result()
    return result


def make_file_in_dialog(name: str, is_asked: bool, settings: Hashable, write: Callable[[], T]) -> T | None:
    """A file's content, once after its button was pressed. A change of its settings meanwhile cancels it."""
    tasks = visitor_tasks()
    match tasks.key_of(_MAKING_FILE):
        case (running_name, running_settings) if running_name == name and not is_asked:
            is_asked = running_settings == settings
            if not is_asked:
                tasks.drop(_MAKING_FILE)
    return wait_in_dialog(_MAKING_FILE, (name, settings), write, lambda: None) if is_asked else None
