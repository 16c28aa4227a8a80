"""The Explorer's button and dialog for the worked solution."""

import streamlit as st

from gda_ui.scene import History, Scene
from gda_ui.text import tr
from gda_ui.widgets import open_dialog, quiet_button


def solution_button(history: History) -> None:
    title = tr("Worked solution")
    if quiet_button(title, "function"):
        open_dialog(title, lambda: _dialog_content(history.scene), "large")


def _dialog_content(scene: Scene) -> None:
    # Imported here, so that the Explorer starts without them.
    from gda_ui.solution import show_solution, solution_document, solution_steps

    show_solution(solution_steps(scene))
    st.download_button(
        tr("Download as LaTeX"),
        solution_document(scene),
        "worked-solution.tex",
        "application/x-tex",
        icon=":material/download:",
        on_click="ignore",
    )
