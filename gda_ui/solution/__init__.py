"""A worked solution for any scene, on the page and as a LaTeX document.

- `content`: the sentences, formulas and steps that a solution is made of.
- `formatter`: exact numbers and equations in LaTeX.
- `steps`: the whole solution. It takes parts from `discriminants` and `boundary_shape`.
- `screen`, `dialog`: showing it on the page, and the button that opens it.
- `document`: writing it as a document, with the preamble that every LaTeX export uses.
- `escaping`: a user's text in such a document.
"""

from gda_ui.solution.content import Formula, Paragraph, Sentence
from gda_ui.solution.dialog import solution_button
from gda_ui.solution.document import latex_document, paragraphs_latex, solution_document, steps_latex
from gda_ui.solution.formatter import join_with_or
from gda_ui.solution.screen import show_paragraphs, show_solution
from gda_ui.solution.steps import given_parameters, solution_steps

__all__ = [
    "Formula", "Paragraph", "Sentence", "given_parameters", "join_with_or", "latex_document",
    "paragraphs_latex", "show_paragraphs", "show_solution", "solution_button", "solution_document",
    "solution_steps", "steps_latex",
]  # fmt: skip
