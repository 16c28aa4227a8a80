"""The button and the dialog for the worked solution."""

from collections.abc import Callable

import streamlit as st

from gda import InputError
from gda.messages import Message
from gda_ui.scene import Scene
from gda_ui.solution.content import SolutionStep
from gda_ui.solution.document import steps_document
from gda_ui.solution.screen import show_solution, steps_markdown
from gda_ui.solution.steps import solution_steps
from gda_ui.tasks import wait_in_dialog
from gda_ui.text import notice, tr
from gda_ui.widgets import open_dialog, quiet_button


def solution_button(scene: Callable[[], Scene], *, losses: bool = False) -> None:
    """Open the solution for least error or, with `losses`, for least risk under the scene's losses."""
    steps_button(lambda: solution_steps(scene(), losses=losses))


def steps_button(steps: Callable[[], list[SolutionStep]]) -> None:
    """Open a solution, which is worked out at the click. It may raise InputError."""
    title = tr("Worked solution")
    if quiet_button(title, "function"):
        open_dialog(title, lambda: _dialog_content(steps), "large")


def _dialog_content(work_out: Callable[[], list[SolutionStep]]) -> None:
    try:
        steps = wait_in_dialog(Message("Working out the solution"), work_out, work_out)
    except InputError as error:
        st.html(notice(error.message))
        return
    show_solution(steps)
    files = [
        (tr("Download as LaTeX"), steps_document(steps), "worked-solution.tex", "application/x-tex"),
        (tr("Download as Markdown"), steps_markdown(steps), "worked-solution.md", "text/markdown"),
    ]
    with st.container(horizontal=True):
        for label, content, name, mime in files:
            st.download_button(label, content, name, mime, icon=":material/download:", on_click="ignore")
