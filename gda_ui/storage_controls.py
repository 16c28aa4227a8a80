"""The control that clears work kept in the browser."""

from collections.abc import Callable, Mapping

import streamlit as st

from gda_ui.widgets import guarded


def clear_menu(label: str, question: str, actions: Mapping[str, Callable[[], object]], *, key: str) -> None:
    """A quiet button that asks before it clears. `actions` has a callback for each answer's label."""

    def answer(action: Callable[[], object]) -> None:
        st.session_state[key] = False
        guarded(action)()

    menu = st.popover(label, icon=":material/delete_sweep:", type="tertiary", key=key, on_change="rerun")
    with menu.container(width=280, gap="xsmall"):
        st.markdown(question)
        for number, (text, action) in enumerate(actions.items()):
            st.button(text, key=f"{key}-{number}", on_click=answer, args=(action,), width="stretch")
        st.button("Cancel", key=f"{key}-cancel", on_click=answer, args=(tuple,), type="tertiary")
