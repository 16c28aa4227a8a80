"""The Explorer's way to the worked solution."""

import streamlit as st

from gda_ui.scene.history import History
from gda_ui.scene.scene import Scene
from gda_ui.widgets import quiet_button


def solution_button(history: History) -> None:
    """A toolbar button that opens the solution of the scene as it is at the click."""
    if quiet_button("Worked solution", "function"):
        _dialog(history.scene)


@st.dialog("Worked solution", width="large")
def _dialog(scene: Scene) -> None:
    # Imported here, so that the Explorer starts without them.
    from gda_ui.solution.document import solution_document
    from gda_ui.solution.screen import show_steps
    from gda_ui.solution.steps import solution_steps

    show_steps(solution_steps(scene))
    st.download_button(
        "Download as LaTeX",
        solution_document(scene),
        "worked-solution.tex",
        "application/x-tex",
        icon=":material/download:",
        on_click="ignore",
    )
