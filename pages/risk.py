"""The Risk page: errors, costs, ROC and other topics, for the Explorer's scene."""

import streamlit as st

from gda import InputError
from gda_ui.editor import (
    case_switch,
    examples_menu,
    help_menu,
    history_buttons,
    scene_pair_picker,
    shared_history,
    titled_options,
)
from gda_ui.features.risk import RiskBoard
from gda_ui.shell import open_page
from gda_ui.stage import slot
from gda_ui.text import notice, tr
from gda_ui.widgets import bound, session_object

history = shared_history()
board = session_object("risk-board", lambda: RiskBoard(history))
tools, panel = open_page("risk", board, lambda: history.scene)

with tools:
    case_switch(history)
    examples_menu(history)
    history_buttons(history)
    help_menu()

with panel:
    options = titled_options({key: topic.title for key, topic in board.topics.items()})
    binding = bound("risk-topic", board.tab, board.open_tab)
    st.pills(tr("View"), **options, required=True, label_visibility="collapsed", **binding)
    slot("priors")
    with st.container(gap="small"):
        if board.topic.pair_only:
            scene_pair_picker(history)
        try:
            board.topic.show_panel(board.analysis, board)
        except InputError as error:
            st.html(notice(error.message))
    slot("details")
