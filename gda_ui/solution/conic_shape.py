"""The step that shows why the boundary is the kind of curve that `gda.conic` names."""

from fractions import Fraction

from gda.exercises import Derivation, ExactConic, ExactQuadratic
from gda.messages import Message
from gda_ui.solution.boundary import cancelled_terms
from gda_ui.solution.content import Paragraph, Sentence
from gda_ui.solution.formatter import LatexFormatter, equality, formula
from gda_ui.text import tr, translate

# For a conic with a centre, where the difference of the discriminants has the value h.
_CONCLUSIONS = {
    "circle": Message(
        "$h$ and $A$ have opposite signs, so the difference changes sign on a closed curve. "
        "As $A = C$ and $B = 0$, it is a circle."
    ),
    "ellipse": Message(
        "$h$ and $A$ have opposite signs, so the difference changes sign on a closed curve: an ellipse."
    ),
    "none": Message(
        "$h$ and $A$ do not have opposite signs. "
        "So the difference never changes sign, and there is no boundary."
    ),
    "hyperbola": Message("The curve does not pass through its centre, so it is a hyperbola."),
    "crossing lines": Message("The curve passes through its centre, so it is two crossing lines."),
}


def classify_conic(latex: LatexFormatter, derivation: Derivation, symbol: str) -> list[Paragraph]:
    """The tests that tell the kinds of conic apart. `symbol` is gᵢ − gⱼ in LaTeX."""
    difference, equation, sign = derivation.difference, derivation.equation, derivation.discriminant_sign
    assert difference
    assert equation
    if reason := cancelled_terms(derivation):
        return [reason]
    if derivation.kind == "line":
        text = tr("The squared terms cancel and a linear term remains, so the boundary is a line.")
        return [Sentence(text)]
    paragraphs: list[Paragraph] = [
        Sentence(tr("Compare it with $Ax_1^2 + Bx_1x_2 + Cx_2^2 + Dx_1 + Ex_2 + F$:")),
        formula(*map(equality, "ABCDEF", map(latex.number, equation))),
        formula(latex.equals_with_sign("B^2 - 4AC", ExactConic.of(difference).discriminant, sign)),
    ]
    if sign:
        return paragraphs + _with_centre(latex, derivation, difference, symbol)
    return paragraphs + _without_centre(latex, derivation, ExactConic.of(difference))


def _with_centre(
    latex: LatexFormatter, derivation: Derivation, difference: ExactQuadratic, symbol: str
) -> list[Paragraph]:
    conic = ExactConic.of(difference)
    kind, h = derivation.kind, difference.at(conic.centre)
    if derivation.discriminant_sign < 0:
        family = tr("So the curve is an ellipse, or there is none.")
        sign_of_a = 1 if conic.a > 0 else -1
        sign = sign_of_a if kind == "none" else -sign_of_a
    else:
        family = tr("So the curve is a hyperbola or two crossing lines.")
        sign = 0 if kind == "crossing lines" else 1 if float(h) > 0 else -1
    task = tr("Find the centre $c$, where the gradient of ${g}$ is zero, and the value $h$ there:", g=symbol)
    paragraphs: list[Paragraph] = [
        Sentence(family),
        Sentence(task),
        formula(equality("c", latex.vector(conic.centre)), latex.equals_with_sign("h", h, sign)),
        Sentence(translate(_CONCLUSIONS[kind])),
    ]
    if kind == "circle":
        paragraphs.append(formula(latex.equals("r^2 = -h/A", h * (-1 / conic.a))))
    if kind == "crossing lines":
        paragraphs += [
            Sentence(tr("Both pass through $c$. The difference is a multiple of their product:")),
            formula("".join(rf"\left({latex.polynomial(line)}\right)" for line in derivation.lines())),
        ]
    return paragraphs


def _without_centre(latex: LatexFormatter, derivation: Derivation, difference: ExactConic) -> list[Paragraph]:
    square = difference.complete_square()
    a, d, e, x, y = ("C", "E", "D", "x_2", "x_1") if square.axis == 1 else ("A", "D", "E", "x_1", "x_2")
    sign = (1 if square.t > 0 else -1) if derivation.kind == "parabola" else 0
    introduction = tr(
        "So the squared terms form one perfect square, and the difference is ${expression}$ with",
        expression=f"{a}u^2 + {d}u + F + t{y}",
    )
    paragraphs: list[Paragraph] = [
        Sentence(introduction),
        formula(
            equality("u", latex.sum([(Fraction(1), x), (square.ratio, y)])),
            latex.equals_with_sign(rf"t = {e} - \frac{{B{d}}}{{2{a}}}", square.t, sign),
        ),
    ]
    if derivation.kind == "parabola":
        conclusion = tr("The term in ${variable}$ remains, so the boundary is a parabola.", variable=y)
        return [*paragraphs, Sentence(conclusion)]
    discriminant, has_roots = f"{d}^2 - 4{a}F", derivation.kind == "parallel lines"
    paragraphs += [
        Sentence(tr("That leaves a quadratic in $u$ alone.")),
        formula(latex.equals_with_sign(discriminant, square.discriminant, 1 if has_roots else -1)),
    ]
    if not has_roots:
        conclusion = tr("It does not have two distinct roots, so there is no boundary.")
        return [*paragraphs, Sentence(conclusion)]
    vertex = latex.number(square.vertex) if square.vertex else ""
    roots = rf"{vertex} \pm \sqrt{{{latex.number(square.radicand)}}}"
    return [
        *paragraphs,
        Sentence(tr("It has two roots, so the boundary is two parallel lines.")),
        formula(equality(rf"u = \frac{{-{d} \pm \sqrt{{{discriminant}}}}}{{2{a}}}", roots)),
    ]
