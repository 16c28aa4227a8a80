"""The native controls that choose and edit the data."""

from dataclasses import replace
from functools import partial
from html import escape

import streamlit as st

from gda_ui.data.choice import SIZES
from gda_ui.data.scenarios import SCENARIOS
from gda_ui.data.session import DataSession
from gda_ui.data.sources import SOURCES
from gda_ui.editor.controls import resample_button, shared_history
from gda_ui.scene.scene import MOST_CLASSES, default_name
from gda_ui.stage.mount import slot, storage
from gda_ui.text.markup import caption, notice
from gda_ui.widgets import bound, quiet_button, row, session_object

_TABLE_IS_MISSING = (
    "The table is not open. A link never holds a table, and the app forgets one after a reload, "
    "a restart or a long time offline. Open the file to go on: the options are kept for it."
)


def shared_data_session() -> DataSession:
    """The visitor's data, which follow them from page to page."""
    session = session_object("desk", lambda: DataSession(shared_history(), storage()))
    session.follow_scene()
    session.follow_storage()
    return session


def source_controls(session: DataSession) -> None:
    """Where the data come from, and which features are used."""
    from gda_ui.data.upload.dialog import own_data_button

    choice = session.choice
    offered = [
        name
        for name in SOURCES
        if name == choice.source or (name not in SCENARIOS and (name != "table" or session.table))
    ]
    with row():
        st.selectbox(
            "Data",
            offered,
            format_func=SOURCES.__getitem__,
            label_visibility="collapsed",
            filter_mode=None,
            **bound("source", choice.source, session.use_source),
        )
        own_data_button(session.use_table)
    if session.table_is_missing:
        st.container(key="table-missing").html(notice(_TABLE_IS_MISSING))
        return
    if session.sampled:
        with row():
            st.selectbox(
                "Sample size",
                sorted({*SIZES, choice.size}),
                format_func="N = {:,} points".format,
                label_visibility="collapsed",
                filter_mode=None,
                **bound("size", choice.size, lambda size: session.choose(size=size, moved=())),
            )
            resample_button(session.resample)
            _log_switch(session)
    if len(session.plane.kept) > 2:
        _feature_controls(session)
    elif not session.sampled:
        _log_switch(session)
    if choice.left_out:
        quiet_button("Put the left-out features back", "add", lambda: session.choose(left_out=frozenset()))


def _log_switch(session: DataSession) -> None:
    if session.can_take_logs:
        st.toggle(
            "Take logs",
            **bound("logged", session.choice.logged, lambda on: session.choose(logged=on, moved=())),
        )


def _feature_controls(session: DataSession) -> None:
    plane = session.plane

    def pick(axis: int, column: int) -> None:
        across, up = plane.columns
        if column in plane.columns:
            session.choose(axes=(up, across))
        else:
            session.choose(axes=(across, column) if axis else (column, up))

    two = plane.projection is None
    with row():
        st.segmented_control(
            "Features",
            (True, False),
            format_func=lambda pair: (
                "Two features" if pair else f"All {len(plane.kept)}, in Fisher’s projection"
            ),
            required=True,
            label_visibility="collapsed",
            **bound(f"two-of-{len(plane.kept)}", two, session.use_two_features),
        )
        _log_switch(session)
    if not two:
        return
    with row():
        for axis, (label, icon) in enumerate((("Across", "arrow_forward"), ("Up", "arrow_upward"))):
            key = f"axis-{axis}-{plane.dataset.version}"
            st.selectbox(
                label,
                plane.kept,
                format_func=plane.dataset.feature_names.__getitem__,
                icon=f":material/{icon}:",
                label_visibility="collapsed",
                **bound(key, plane.columns[axis], partial(pick, axis)),
            )


def point_tools(session: DataSession) -> None:
    """What a click on the stage does, and undo."""
    if session.choice.source == "drawn" and session.editable:
        count = min(len(session.dataset.class_names) + 1, MOST_CLASSES)
        tools: list[str | int] = ["move", *range(count), "erase"]
        session.tool = session.tool if session.tool in tools else "move"
        st.segmented_control(
            "Tool",
            tools,
            format_func=lambda tool: (
                tool.capitalize() if isinstance(tool, str) else f"Add {default_name(tool)}"
            ),
            required=True,
            label_visibility="collapsed",
            **bound("tool", session.tool, lambda tool: setattr(session, "tool", tool)),
        )
        quiet_button("Clear", "delete", lambda: session.change_points(replace(session.choice, drawn=())))
        if session.other_drawing:
            tip = "This browser keeps one drawing. Changing the points on show replaces it."
            quiet_button("My saved drawing", "history", session.use_stored_drawing, tip=tip)
    if session.editable:
        slot("undo", "content")


def credit(session: DataSession) -> None:
    """Who collected the data, or how the file was read."""
    if session.dataset.note:
        st.html(caption(f"<small>{escape(session.dataset.note)}</small>"))
