"""The floor of every cost: an empty page, or a fragment with only the button that runs it again."""

import streamlit as st


@st.fragment
def empty_fragment() -> None:
    st.button("Run", key="run")


if "fragment" in st.query_params:
    empty_fragment()
