"""Native widgets that show a value kept elsewhere, and report the user's changes to it."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

import streamlit as st

from gda import InputError
from gda_ui import streamlit_internals

if TYPE_CHECKING:
    from streamlit.delta_generator import DeltaGenerator

T = TypeVar("T")


def bound(key: str, value: T, change: Callable[[T], object], *, in_dialog: bool = False) -> dict[str, Any]:
    """The key and callback that keep a widget on a value. Pass them to it with **."""
    # Written on every run: a widget in a closed menu, or on a page just opened, has missed earlier writes.
    st.session_state[key] = value

    def report() -> None:
        # The user's change reruns the page. One that comes with a drag's rerun of the stage alone is
        # the browser's old value, sent before Python's newer one reached it.
        echo = not in_dialog and streamlit_internals.is_fragment_run()
        if st.session_state[key] != value and not echo:
            change(st.session_state[key])

    return {"key": key, "on_change": guarded(report)}


def run_before_callbacks(action: Callable[[], None]) -> None:
    """Have every guarded callback do this first. It replaces the action of the last run."""
    st.session_state.before_callbacks = action


def guarded(action: Callable[[], object]) -> Callable[[], None]:
    """A callback whose refusal becomes a message on the page."""

    def run() -> None:
        if earlier := st.session_state.get("before_callbacks"):
            earlier()
        try:
            action()
        except InputError as error:
            st.session_state.complaint = str(error)

    return run


def take_complaint() -> str:
    """The refusal of the last callback, once."""
    return str(st.session_state.pop("complaint", ""))


def row() -> "DeltaGenerator":
    """A line of controls."""
    return st.container(
        horizontal=True,
        wrap=False,
        horizontal_alignment="distribute",
        vertical_alignment="center",
        gap="xsmall",
    )


def quiet_button(
    label: str, icon: str, action: Callable[[], object] = tuple, *, enabled: bool = True, tip: str = ""
) -> bool:
    """A button without a border, for the row under the stage. Its icon's name is its key."""
    return st.button(
        label,
        key=icon,
        icon=f":material/{icon}:",
        help=tip or None,
        on_click=guarded(action),
        disabled=not enabled,
        type="tertiary",
        size="medium",
    )


def tab_bar(key: str, tabs: Mapping[str, str], chosen: str, change: Callable[[str], object]) -> None:
    """A choice of one view. Unlike st.tabs, it lets the page compute only that one."""
    st.segmented_control(
        "View",
        list(tabs),
        format_func=tabs.__getitem__,
        required=True,
        label_visibility="collapsed",
        width="stretch",
        **bound(key, chosen, change),
    )


def session_object(key: str, make: Callable[[], T]) -> T:
    """An object that lasts for this visitor's session, across pages."""
    if key not in st.session_state:
        st.session_state[key] = make()
    found: T = st.session_state[key]
    return found
