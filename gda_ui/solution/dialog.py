"""The button and the dialog for the worked solution."""

from collections.abc import Callable

import streamlit as st

from gda_ui.scene import Scene
from gda_ui.solution.document import solution_document
from gda_ui.solution.screen import show_solution
from gda_ui.solution.steps import solution_steps
from gda_ui.text import tr
from gda_ui.widgets import open_dialog, quiet_button


def solution_button(scene: Callable[[], Scene], *, losses: bool = False) -> None:
    """Open the solution for least error or, with `losses`, for least risk under the scene's losses."""
    title = tr("Worked solution")
    if quiet_button(title, "function"):
        open_dialog(title, lambda: _dialog_content(scene(), losses=losses), "large")


def _dialog_content(scene: Scene, *, losses: bool) -> None:
    show_solution(solution_steps(scene, losses=losses))
    st.download_button(
        tr("Download as LaTeX"),
        solution_document(scene, losses=losses),
        "worked-solution.tex",
        "application/x-tex",
        icon=":material/download:",
        on_click="ignore",
    )
