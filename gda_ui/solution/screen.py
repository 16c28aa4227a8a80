"""A solution on the page."""

from collections.abc import Iterable, Sequence

import streamlit as st

from gda_ui.solution.content import Formula, Line, SolutionStep
from gda_ui.text.markup import plain


def show_lines(lines: Iterable[Line]) -> None:
    """Sentences and formulas. solution.css lets a long formula wrap."""
    for line in lines:
        if isinstance(line, Formula):
            st.latex(line.latex, width="content")
        else:
            st.markdown(f"{line.text} “{plain(line.name)}”." if line.name else line.text)


def show_steps(steps: Sequence[SolutionStep]) -> None:
    """The steps under numbered headings."""
    with st.container(key="solution", gap="xsmall"):
        for number, step in enumerate(steps, 1):
            st.html(f'<h3 class="gda-step"><span>{number}</span> {step.title}</h3>')
            show_lines(step.paragraphs)
