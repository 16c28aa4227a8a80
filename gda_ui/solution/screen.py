"""Show a solution on the page."""

from collections.abc import Iterable, Sequence

import streamlit as st

from gda_ui.solution.content import NAME_PLACEHOLDER, Formula, Paragraph, SolutionStep
from gda_ui.text import escape_markdown


def show_paragraphs(paragraphs: Iterable[Paragraph]) -> None:
    """Show sentences and formulas. streamlit.css lets a long formula wrap."""
    for paragraph in paragraphs:
        if isinstance(paragraph, Formula):
            st.latex(paragraph.latex, width="content")
        else:
            st.markdown(paragraph.text.replace(NAME_PLACEHOLDER, escape_markdown(paragraph.class_name)))


def show_solution(steps: Sequence[SolutionStep]) -> None:
    """Show the steps under numbered headings."""
    with st.container(key="solution", gap="xsmall"):
        for number, step in enumerate(steps, 1):
            st.html(f'<h3 class="gda-step"><span>{number}</span> {step.title}</h3>')
            show_paragraphs(step.paragraphs)
