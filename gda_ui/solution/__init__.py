"""A worked solution for any scene, on the page and as a LaTeX document.

- `content`: the sentences, formulas and steps that a solution is made of.
- `formatter`: exact numbers and equations in LaTeX.
- `steps`: the whole solution. It takes parts from `discriminants` and `boundary_shape`.
- `screen`: showing it on the page.
- `document`: writing it as a document, with the preamble that every LaTeX export uses.
- `escaping`: a user's text in such a document.
"""
