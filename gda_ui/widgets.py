"""Native widgets that show a value kept elsewhere, and report the user's changes to it."""

from collections.abc import Callable
from typing import Any, TypeVar

import streamlit as st

T = TypeVar("T")


def bound(key: str, value: T, change: Callable[[T], object]) -> dict[str, Any]:
    """The key and callback that keep a widget on a value. Pass them to it with **."""
    if key not in st.session_state or st.session_state[key] != value:
        st.session_state[key] = value

    def report() -> None:
        # Streamlit also calls this when the browser merely echoes a value that Python wrote.
        if st.session_state[key] != value:
            change(st.session_state[key])

    return {"key": key, "on_change": report}


def kept(key: str, make: Callable[[], T]) -> T:
    """An object that lasts for this visitor's session, across pages."""
    if key not in st.session_state:
        st.session_state[key] = make()
    found: T = st.session_state[key]
    return found
