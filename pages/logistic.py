"""The Versus logistic page: generative against discriminative."""

import streamlit as st

from gda_ui.data import controls as data_controls
from gda_ui.data.scenarios import SCENARIOS
from gda_ui.features.logistic import charts as views
from gda_ui.features.logistic.board import TABS, LogisticBoard
from gda_ui.features.logistic.models import MODELS
from gda_ui.shell.page import open_page
from gda_ui.stage.mount import slot
from gda_ui.widgets import bound, quiet_button, session_object, tab_bar

session = data_controls.shared_data_session()
board = session_object("versus-board", lambda: LogisticBoard(session))
tools, panel = open_page("Versus logistic", board, board.as_scene)

with tools:
    st.pills(
        "Models on show",
        list(MODELS),
        selection_mode="multi",
        wrap=True,
        format_func=lambda key: MODELS[key].name,
        label_visibility="collapsed",
        **bound("shown", list(board.shown), board.show),
    )
    if session.editable and len(session.dataset.class_names) == 2:
        quiet_button("Throw a point far", "north_east", board.throw_a_point)
    data_controls.point_tools(session)

with panel:
    st.pills(
        "Scenario",
        list(SCENARIOS),
        format_func=lambda key: SCENARIOS[key].title,
        label_visibility="collapsed",
        **bound(
            "scenario", session.choice.source if session.choice.source in SCENARIOS else None, board.start
        ),
    )
    # In a container, so that the chart keeps its place however many controls the data have.
    with st.container(key="data-controls"):
        data_controls.source_controls(session)
    tab_bar("versus-tab", TABS, board.tab, lambda tab: setattr(board, "tab", tab))
    with st.container(key="results"):
        chart = st.container()
        slot("details")
    data_controls.credit(session)

# Last, so that the rest of the page is up to date while the learning curves are computed.
with chart:
    if board.tab == "sigmoid":
        views.sigmoid_view(board)
    elif board.tab == "curves":
        views.curves_view(board)
