"""The Versus logistic page: generative against discriminative."""

import streamlit as st

from gda_ui.data import controls as data_controls
from gda_ui.data.scenarios import SCENARIOS
from gda_ui.features.logistic import charts as views
from gda_ui.features.logistic.board import TABS, VersusBoard
from gda_ui.features.logistic.models import CONTENDERS
from gda_ui.shell.page import open_page
from gda_ui.stage.mount import slot
from gda_ui.widgets import bound, kept, quiet_button, tab_bar

desk = data_controls.shared_desk()
board = kept("versus-board", lambda: VersusBoard(desk))
tools, panel = open_page("Versus logistic", board, board.as_scene)

with tools:
    st.pills(
        "Models on show",
        list(CONTENDERS),
        selection_mode="multi",
        wrap=True,
        format_func=lambda key: CONTENDERS[key].name,
        label_visibility="collapsed",
        **bound("shown", list(board.shown), board.show),
    )
    if desk.editable and len(desk.dataset.class_names) == 2:
        quiet_button("Throw a point far", "north_east", board.throw_a_point)
    data_controls.point_tools(desk)

with panel:
    st.pills(
        "Scenario",
        list(SCENARIOS),
        format_func=lambda key: SCENARIOS[key].title,
        label_visibility="collapsed",
        **bound("scenario", desk.choice.source if desk.choice.source in SCENARIOS else None, board.start),
    )
    # In a container, so that the chart keeps its place however many controls the data have.
    with st.container(key="data-controls"):
        data_controls.source_controls(desk)
    tab_bar("versus-tab", TABS, board.tab, lambda tab: setattr(board, "tab", tab))
    with st.container(key="results"):
        chart = st.container()
        slot("details")
    data_controls.credit(desk)

# Last, so that the rest of the page is up to date while the learning curves are computed.
with chart:
    if board.tab == "sigmoid":
        views.sigmoid_view(board)
    elif board.tab == "curves":
        views.curves_view(board)
