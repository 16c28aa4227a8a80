"""The steps that solve for the thresholds of one feature."""

import math
from fractions import Fraction
from itertools import combinations

from gda.exercises import Derivation, ExactQuadratic
from gda.geometry import decision_intervals
from gda_ui.editor import equation_digits
from gda_ui.solution.boundary import cancelled_terms, shift_from_midpoint
from gda_ui.solution.content import Paragraph, Sentence, SolutionStep
from gda_ui.solution.formatter import (
    LatexFormatter,
    difference_symbol,
    equality,
    formula,
    omega,
    telling_apart,
)
from gda_ui.solution.problem import Comparison
from gda_ui.text import tr

# With more classes than this, only the pairs that meet at a threshold are listed.
_MAX_CLASSES_FOR_ALL_PAIRS = 4


def thresholds_steps(comparison: Comparison) -> list[SolutionStep]:
    """The roots for the chosen pair and, with more classes, which roots of which pairs are thresholds."""
    steps = []
    if comparison.derivation.equation:
        steps.append(SolutionStep(tr("Solve for the thresholds"), _solve(comparison)))
    if len(comparison.classes) > 2:
        steps.append(SolutionStep(tr("Which roots are thresholds"), _all_roots(comparison)))
    return steps


def _solve(comparison: Comparison) -> list[Paragraph]:
    derivation = comparison.derivation
    assert derivation.equation
    if reason := cancelled_terms(derivation):
        return [reason]
    if derivation.kind == "point":
        return _solve_linear(comparison, derivation.equation)
    return _solve_quadratic(comparison, derivation.equation)


def _solve_linear(comparison: Comparison, equation: ExactQuadratic) -> list[Paragraph]:
    latex = comparison.latex
    root = equation.constant * (-1 / equation.linear[0])
    paragraphs: list[Paragraph] = [
        Sentence(tr("There is no term in $x^2$, so the equation is linear and has one root:")),
        formula(equality("x", latex.number(root), latex.decimal(root))),
    ]
    if not comparison.derivation.has_point_normal_form:
        return paragraphs
    (p, q), weight = (f"{{{k + 1}}}" for k in comparison.pair), comparison.weight_symbol
    midpoint = rf"\frac{{\mu_{p} + \mu_{q}}}{{2}}"
    shift = rf"\frac{{\sigma^2}}{{\mu_{p} - \mu_{q}}}\ln\frac{{{weight}_{p}}}{{{weight}_{q}}}"
    return [
        *paragraphs,
        Sentence(tr("In general, with one variance, the root is:")),
        formula(f"x = {midpoint} - {shift}"),
        shift_from_midpoint(comparison),
    ]


def _solve_quadratic(comparison: Comparison, equation: ExactQuadratic) -> list[Paragraph]:
    latex, has_roots = comparison.latex, comparison.derivation.kind == "two points"
    (a, b), c = equation.terms, equation.constant
    if has_roots:
        latex = _precise_enough_for_roots(comparison, equation)
    paragraphs: list[Paragraph] = [
        Sentence(tr("The variances differ, so the equation is a quadratic, $ax^2 + bx + c = 0$, with")),
        formula(latex.equals("a", a), latex.equals("b", b), latex.equals("c", c)),
        formula(latex.equals_with_sign("b^2 - 4ac", c * (-4 * a) + b * b, 1 if has_roots else -1)),
    ]
    if not has_roots:
        return [*paragraphs, Sentence(tr("It does not have two distinct roots, so there is no boundary."))]
    vertex, radicand = equation.vertex_form()
    exact = rf"{latex.number(vertex) if vertex else ''} \pm \sqrt{{{latex.number(radicand)}}}"
    narrow, wide = map(omega, comparison.pair if a < 0 else comparison.pair[::-1])
    if comparison.is_reversed:
        sides = tr(
            "The narrower {narrow} has the larger discriminant between the roots, "
            "so {wide} is decided there.",
            narrow=narrow,
            wide=wide,
        )
    else:
        sides = tr(
            "The narrower {narrow} beats {wide} between the roots, and loses outside them.",
            narrow=narrow,
            wide=wide,
        )
    return [
        *paragraphs,
        Sentence(tr("So it has two roots:")),
        formula(equality(r"x = \frac{-b \pm \sqrt{b^2 - 4ac}}{2a}", exact)),
        formula(*_root_statements(comparison.latex, equation.roots())),
        Sentence(sides),
    ]


def _precise_enough_for_roots(comparison: Comparison, equation: ExactQuadratic) -> LatexFormatter:
    """Spare digits, so that the printed formula gives the printed roots even if its two terms cancel."""
    near, far = sorted(map(abs, equation.roots()))
    deviation = math.sqrt(comparison.model.covariances.min())
    cancelled = int(math.log10(max(float(far) / max(float(near), deviation / 10), 1)))
    return LatexFormatter(min(comparison.latex.digits + 2 + cancelled, 15))


def _root_statements(latex: LatexFormatter, roots: list[Fraction]) -> list[str]:
    latex = telling_apart(latex, map(float, roots))
    return [equality("x", latex.number(root)) for root in roots]


def _all_roots(comparison: Comparison) -> list[Paragraph]:
    count, latex = len(comparison.classes), LatexFormatter(equation_digits(comparison.model))
    points, decisions = (part.tolist() for part in decision_intervals(comparison.model))
    neighbours = [tuple(sorted(decisions[n : n + 2])) for n in range(len(points))]
    pairs = list(combinations(range(count), 2))
    paragraphs: list[Paragraph] = [
        Sentence(tr("A root of one pair is a threshold only if no other class beats those two there."))
    ]
    if count > _MAX_CLASSES_FOR_ALL_PAIRS:
        pairs = [pair for pair in pairs if pair in neighbours or pair == comparison.pair]
        paragraphs.append(Sentence(tr("The pairs that are not listed give no other threshold.")))
    for i, j in pairs:
        paragraphs += _roots_of_pair(latex, comparison.derivation_of(i, j), (i, j), points, neighbours)
    return paragraphs


def _roots_of_pair(
    latex: LatexFormatter,
    derivation: Derivation,
    pair: tuple[int, int],
    points: list[float],
    neighbours: list[tuple[int, ...]],
) -> list[Paragraph]:
    a, b = map(omega, pair)
    if not derivation.equation or derivation.kind in ("none", "tie"):
        return [Sentence(tr("For {a} and {b} the difference never changes sign.", a=a, b=b))]
    roots = derivation.equation.roots()
    nearest = set()
    for point, neighbour in zip(points, neighbours, strict=True):
        root = min(roots, key=lambda root: abs(root - Fraction(point)))
        # Where three classes tie, one threshold is a root of several pairs.
        if neighbour == pair or math.isclose(root, point, rel_tol=1e-13, abs_tol=0 if root else 1e-15):
            nearest.add(root)
    verdicts = (tr("a threshold") if root in nearest else tr("not a threshold") for root in roots)
    statements = zip(_root_statements(latex, roots), verdicts, strict=True)
    difference = latex.polynomial(derivation.equation)
    return [
        Sentence(tr("For {a} and {b}:", a=a, b=b)),
        formula(equality(difference_symbol(*pair), difference)),
        formula(*(rf"{root}\ \text{{({verdict})}}" for root, verdict in statements)),
    ]
