"""The step that shows why the boundary of three features is the kind of surface that `gda` names."""

from fractions import Fraction

from gda.exercises import Derivation, ExactNumber, ExactQuadratic, Square, SumOfSquares, eigenvalues
from gda.messages import Message
from gda_ui.solution.boundary import cancelled_terms
from gda_ui.solution.content import Paragraph, Sentence
from gda_ui.solution.formatter import LatexFormatter, equality, formula
from gda_ui.text import LATEX, tr, translate

_REASONS = {
    "sphere": Message(
        "The three eigenvalues are equal and $h$ has the opposite sign, so the boundary is a sphere."
    ),
    "ellipsoid": Message(
        "The three squares have one sign and $h$ has the other, so the boundary is closed: an ellipsoid."
    ),
    "hyperboloid of one sheet": Message(
        "The squares have mixed signs, and two of them have the sign opposite to $h$. "
        "So the boundary is a hyperboloid of one sheet."
    ),
    "hyperboloid of two sheets": Message(
        "The squares have mixed signs, and only one has the sign opposite to $h$. "
        "So the boundary is a hyperboloid of two sheets."
    ),
    "cone": Message("The three squares have mixed signs and $h$ is 0, so the boundary is a cone."),
    "elliptic paraboloid": Message(
        "Two squares of one sign and a linear term remain, so the boundary is an elliptic paraboloid."
    ),
    "hyperbolic paraboloid": Message(
        "Two squares of opposite signs and a linear term remain, so the boundary is a hyperbolic paraboloid."
    ),
    "elliptic cylinder": Message(
        "Two squares have one sign, $h$ has the other, and no linear term remains. "
        "So the boundary is an elliptic cylinder."
    ),
    "hyperbolic cylinder": Message(
        "Two squares have opposite signs, $h$ is not 0, and no linear term remains. "
        "So the boundary is a hyperbolic cylinder."
    ),
    "crossing planes": Message(
        "Only a difference of two squares remains. It has two linear factors, "
        "so the boundary is two crossing planes."
    ),
    "parabolic cylinder": Message(
        "One square and a linear term remain, so the boundary is a parabolic cylinder."
    ),
    "parallel planes": Message(
        "Only one square remains, and $h$ has the opposite sign. So the boundary is two parallel planes."
    ),
    "none": Message(
        "The squares have one sign, and $h$ does not have the other. "
        "So the difference never changes sign, and there is no boundary."
    ),
}
# Of a kind with no linear term left: how many squares have the sign opposite to h, and how many its sign.
_SIGNS_AGAINST_CONSTANT = {
    "sphere": (3, 0),
    "ellipsoid": (3, 0),
    "hyperboloid of one sheet": (2, 1),
    "hyperboloid of two sheets": (1, 2),
    "elliptic cylinder": (2, 0),
    "hyperbolic cylinder": (1, 1),
    "parallel planes": (1, 0),
}
# Of the other kinds: how many squares have the commoner sign, and how many the rarer.
_SIGNS = {
    "cone": (2, 1),
    "crossing planes": (1, 1),
    "elliptic paraboloid": (2, 0),
    "hyperbolic paraboloid": (1, 1),
    "parabolic cylinder": (1, 0),
}
_WITH_LINEAR_TERM = ("elliptic paraboloid", "hyperbolic paraboloid", "parabolic cylinder")


def classify_quadric(latex: LatexFormatter, derivation: Derivation, symbol: str) -> list[Paragraph]:
    """The eigenvalues and the completed squares. `symbol` is gᵢ − gⱼ in LaTeX."""
    equation, kind = derivation.equation, derivation.kind
    assert equation
    if reason := cancelled_terms(derivation):
        return [reason]
    if kind == "plane":
        return [
            Sentence(tr("The squared terms cancel and a linear term remains, so the boundary is a plane."))
        ]
    form = equation.sum_of_squares()
    paragraphs = _eigenvalues(latex, equation, rank=len(form.squares))
    paragraphs += [
        Sentence(tr("Complete the squares. Their factors have the same signs as the nonzero eigenvalues.")),
        formula(equality(symbol, _completed_squares(latex, form))),
    ]
    if not _shows_kind(form, kind):
        text = tr("These numbers are so near another kind of surface that rounding decides the name.")
        return [*paragraphs, Sentence(text)]
    if not any(form.linear):
        sign = _sign_of_constant(form, kind)
        paragraphs.append(formula(latex.equals_with_sign("h", form.constant, sign)))
    paragraphs.append(Sentence(translate(_REASONS[kind])))
    if kind == "sphere":
        centre = latex.vector(-square.offset for square in form.squares)
        squared_radius = form.constant * (-1 / form.squares[0].factor)
        paragraphs += [
            Sentence(tr("Its centre $c$ and radius $r$:")),
            formula(equality("c", centre), latex.equals(r"r^2 = -h/e_1", squared_radius)),
        ]
    return paragraphs


def _eigenvalues(latex: LatexFormatter, equation: ExactQuadratic, rank: int) -> list[Paragraph]:
    values = eigenvalues(equation.square)
    # What only rounding in the inputs keeps from 0 is shown as 0.
    values = sorted([Fraction(0)] * (3 - rank) + sorted(values, key=abs)[3 - rank :], reverse=True)
    return [
        Sentence(
            tr(r"The squared terms are $x^\top Ax$. The eigenvalues of $A$ are $e_1$, $e_2$ and $e_3$:")
        ),
        formula(equality("A", latex.matrix(equation.square))),
        formula(*(latex.equals(f"e_{n}", value) for n, value in enumerate(values, 1))),
    ]


def _completed_squares(latex: LatexFormatter, form: SumOfSquares) -> str:
    terms: list[tuple[Fraction | ExactNumber, str]] = [
        (square.factor, _squared(latex, square)) for square in form.squares
    ]
    if any(form.linear):
        return latex.sum([*terms, *zip(form.linear, LATEX.variables(3), strict=True), (form.constant, "")])
    return f"{latex.sum(terms)} + h"


def _squared(latex: LatexFormatter, square: Square) -> str:
    inside = latex.sum([*zip(square.normal, LATEX.variables(3), strict=True), (square.offset, "")])
    if inside in LATEX.variables(3):
        return f"{inside}^2"
    # Unlike \left and \right, these brackets let a long line break inside them.
    return rf"\bigl({inside}\bigr)^2".replace(r"\frac", r"\tfrac")


def _sign_counts(form: SumOfSquares) -> tuple[int, int]:
    """How many squares are positive, and how many are negative."""
    positive = sum(square.factor > 0 for square in form.squares)
    return positive, len(form.squares) - positive


def _sign_of_constant(form: SumOfSquares, kind: str) -> int:
    """The sign that h has for this kind."""
    if kind == "none":
        return 1 if form.squares[0].factor > 0 else -1
    return 0 if kind in _SIGNS else 1 if float(form.constant) > 0 else -1


def _shows_kind(form: SumOfSquares, kind: str) -> bool:
    """Whether the exact squares bear out the name, which `gda` gives to within rounding."""
    positive, negative = _sign_counts(form)
    if not form.squares or any(form.linear) != (kind in _WITH_LINEAR_TERM):
        return False
    if kind == "none":
        return not (positive and negative)
    if kind in _SIGNS:
        return _SIGNS[kind] == (max(positive, negative), min(positive, negative))
    h = float(form.constant)
    return h != 0 and _SIGNS_AGAINST_CONSTANT[kind] == (
        (negative, positive) if h > 0 else (positive, negative)
    )
