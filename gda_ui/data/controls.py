"""The native controls that choose and edit the data."""

from dataclasses import replace
from functools import partial
from html import escape

import streamlit as st

from gda_ui.data.choice import SIZES
from gda_ui.data.scenarios import SCENARIOS
from gda_ui.data.session import Desk
from gda_ui.data.sources import SOURCES
from gda_ui.editor.controls import resample_button, shared_history
from gda_ui.scene.scene import MOST_CLASSES, default_name
from gda_ui.stage.mount import slot, storage
from gda_ui.text.markup import caption, notice
from gda_ui.widgets import bound, kept, quiet_button, row

_TABLE_IS_MISSING = (
    "The table is not open. A link never holds a table, and the app forgets one after a reload, "
    "a restart or a long time offline. Open the file to go on: the options are kept for it."
)


def shared_desk() -> Desk:
    """The visitor's data, which follow them from page to page."""
    desk = kept("desk", lambda: Desk(shared_history(), storage()))
    desk.follow_scene()
    desk.follow_storage()
    return desk


def source_controls(desk: Desk) -> None:
    """Where the data come from, and which features are used."""
    from gda_ui.data.upload.dialog import own_data_button

    choice = desk.choice
    offered = [
        name
        for name in SOURCES
        if name == choice.source or (name not in SCENARIOS and (name != "table" or desk.table))
    ]
    with row():
        st.selectbox(
            "Data",
            offered,
            format_func=SOURCES.__getitem__,
            label_visibility="collapsed",
            filter_mode=None,
            **bound("source", choice.source, desk.use_source),
        )
        own_data_button(desk.use_table)
    if desk.table_is_missing:
        st.container(key="table-missing").html(notice(_TABLE_IS_MISSING))
        return
    if desk.sampled:
        with row():
            st.selectbox(
                "Sample size",
                sorted({*SIZES, choice.size}),
                format_func="N = {:,} points".format,
                label_visibility="collapsed",
                filter_mode=None,
                **bound("size", choice.size, lambda size: desk.choose(size=size, moved=())),
            )
            resample_button(desk.resample)
            _log_switch(desk)
    if len(desk.plane.kept) > 2:
        _feature_controls(desk)
    elif not desk.sampled:
        _log_switch(desk)
    if choice.left_out:
        quiet_button("Put the left-out features back", "add", lambda: desk.choose(left_out=frozenset()))


def _log_switch(desk: Desk) -> None:
    if desk.can_take_logs:
        st.toggle(
            "Take logs", **bound("logged", desk.choice.logged, lambda on: desk.choose(logged=on, moved=()))
        )


def _feature_controls(desk: Desk) -> None:
    plane = desk.plane

    def pick(axis: int, column: int) -> None:
        across, up = plane.columns
        if column in plane.columns:
            desk.choose(axes=(up, across))
        else:
            desk.choose(axes=(across, column) if axis else (column, up))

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
            **bound(f"two-of-{len(plane.kept)}", two, desk.use_two_features),
        )
        _log_switch(desk)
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


def point_tools(desk: Desk) -> None:
    """What a click on the stage does, and undo."""
    if desk.choice.source == "drawn" and desk.editable:
        count = min(len(desk.dataset.class_names) + 1, MOST_CLASSES)
        tools: list[str | int] = ["move", *range(count), "erase"]
        desk.tool = desk.tool if desk.tool in tools else "move"
        st.segmented_control(
            "Tool",
            tools,
            format_func=lambda tool: (
                tool.capitalize() if isinstance(tool, str) else f"Add {default_name(tool)}"
            ),
            required=True,
            label_visibility="collapsed",
            **bound("tool", desk.tool, lambda tool: setattr(desk, "tool", tool)),
        )
        quiet_button("Clear", "delete", lambda: desk.change_points(replace(desk.choice, drawn=())))
        if desk.other_drawing:
            tip = "This browser keeps one drawing. Changing the points on show replaces it."
            quiet_button("My saved drawing", "history", desk.use_stored_drawing, tip=tip)
    if desk.editable:
        slot("undo", "content")


def credit(desk: Desk) -> None:
    """Who collected the data, or how the file was read."""
    if desk.dataset.note:
        st.html(caption(f"<small>{escape(desk.dataset.note)}</small>"))
