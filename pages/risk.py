"""The Risk page: errors, costs, ROC, and the other views of the Explorer's scene."""

import streamlit as st

from gda_ui.editor import controls as scene_controls
from gda_ui.features.risk import controls
from gda_ui.features.risk.board import RiskBoard
from gda_ui.features.risk.state import TOPICS
from gda_ui.shell.page import open_page
from gda_ui.stage.mount import slot
from gda_ui.widgets import bound, session_object

history = scene_controls.shared_history()
board = session_object("risk-board", lambda: RiskBoard(history))
tools, panel = open_page("Risk", board, lambda: history.scene)

with tools:
    scene_controls.case_switch(history)
    scene_controls.examples_menu(history)
    scene_controls.history_buttons(history)
    scene_controls.help_menu()

with panel:
    st.pills(
        "View",
        list(TOPICS),
        format_func=lambda key: TOPICS[key].title,
        required=True,
        label_visibility="collapsed",
        **bound("risk-topic", board.settings.topic, lambda topic: board.set(topic=topic)),
    )
    slot("priors")
    with st.container(gap="small"):
        controls.view(board)
    slot("details")
