"""Whether a typed answer is a problem's boundary, and if not, which mistake it shows."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Literal

import numpy as np

from gda.checks import Floats
from gda.exercises.answers import Answer, ConicEquation
from gda.exercises.derivation import Derivation
from gda.exercises.rounding import ALL_TERMS, RoundedEquation, direction_distance
from gda.geometry import conic, quadratic_roots
from gda.model import Model

_WrongCurves = Literal["one of two lines", "other line", "one branch", "extra curve", "too many curves"]
_WrongLogs = Literal["prior sign", "no priors", "determinant sign", "no determinants", "no logarithms"]
_WrongFactor = Literal["no half", "no variance", "no covariance", "no inverse"]
_WrongTerm = Literal["not a line", "not curved", "constant", "linear terms", "squared terms", "several terms"]
_EitherTerms = Literal["linear terms or constant", "squared terms or constant", "squared or linear terms"]
# Either "right", or the id of a mistake.
Grade = Literal["right", "last digits", _WrongCurves, _WrongLogs, _WrongFactor, _WrongTerm, _EitherTerms]

# Each group's indices among the coefficients A to F.
_TERM_GROUPS: dict[Grade, list[int]] = {"constant": [5], "linear terms": [3, 4], "squared terms": [0, 1, 2]}
_EITHER_GROUP: dict[tuple[Grade, ...], Grade] = {
    ("constant", "linear terms"): "linear terms or constant",
    ("constant", "squared terms"): "squared terms or constant",
    ("linear terms", "squared terms"): "squared or linear terms",
}
# The relative error that rounding an intermediate result can cause.
_EARLY_ROUNDING_ERROR = 0.005
# Less than 1, because two rounded branches can miss a few points of the curve where they meet.
_FULL_COVERAGE = 0.95


def grade_answer(model: Model, answer: Answer) -> Grade:
    """Compare with the boundary of a two-class model. Any non-zero multiple is right, even if rounded."""
    boundary = conic(model).coefficients
    candidates: dict[Grade, Floats] = {"right": boundary, **_common_mistakes(model, boundary)}
    grades = [_grade_equation(candidates, branch) for branch in answer.branches]
    right = [branch for branch, grade in zip(answer.branches, grades, strict=True) if grade == "right"]
    mistakes: list[Grade] = [grade for grade in grades if grade != "right"]
    coverage = _coverage(model, right) if right else 0.0
    if coverage > _FULL_COVERAGE:
        return "extra curve" if mistakes else "right"
    if not mistakes:
        return "one branch" if coverage else "constant"
    if not all(branch.is_line for branch in answer.branches):
        return mistakes[0]
    if len(answer.branches) > 2:
        return "too many curves"
    grade = grades[0] if len(grades) == 1 else _grade_equation(candidates, answer.combined)
    if grade in ("right", "last digits"):
        return grade
    return _grade_one_right_line(model, answer) or grade


def _grade_one_right_line(model: Model, answer: Answer) -> Grade | None:
    """The grade, if the boundary is two lines and the answer has exactly one of them."""
    lines = [np.array(line, float) for line in Derivation.from_model(model, 0, 1).lines()]
    typed = map(RoundedEquation, answer.branches)
    matches = np.array([[equation.is_multiple_of(line) for line in lines] for equation in typed])
    if matches.any(axis=0).sum() != 1:
        return None
    return "one of two lines" if matches.any(axis=1).all() else "other line"


def _grade_equation(candidates: Mapping[Grade, Floats], equation: ConicEquation) -> Grade:
    boundary, rounded = candidates["right"], RoundedEquation(equation)
    distances = {
        grade: round(direction_distance(equation.coefficients, target), 9)
        for grade, target in candidates.items()
        if rounded.is_multiple_of(target)
    }
    if distances:
        # A coarsely rounded answer can match several. "right" comes first, so it wins a tie.
        return min(distances, key=lambda grade: distances[grade])
    if RoundedEquation(equation, _EARLY_ROUNDING_ERROR).is_multiple_of(boundary):
        return "last digits"
    if equation.is_line == boundary[:3].any():
        return "not curved" if equation.is_line else "not a line"
    return _wrong_group(rounded, boundary, exact=not equation.decimals)


def _wrong_group(equation: RoundedEquation, boundary: Floats, *, exact: bool) -> Grade:
    """The group of terms without which the equation is a multiple of the boundary's."""
    possible: list[Grade] = []
    likely: list[Grade] = []
    for grade, group in _TERM_GROUPS.items():
        rest = [n for n in ALL_TERMS if n not in group]
        if scale := equation.scale_factor(boundary, rest):
            possible.append(grade)
            # A single term is always some multiple of the right one, but students choose simple multiples.
            if equation.equals(boundary * _simple_fraction(scale, 1000 if exact else 8), rest):
                likely.append(grade)
    if len(likely) > 1:
        return _EITHER_GROUP.get(tuple(likely), "several terms")
    if possible:
        return (likely or possible)[0]
    for grade, group in reversed(_TERM_GROUPS.items()):
        has_terms = boundary[group].any() or equation.typed[group].any()
        if has_terms and not equation.is_multiple_of(boundary, group):
            return grade
    return "several terms"


def _simple_fraction(value: float, limit: int) -> float:
    """The nearest fraction whose numerator and denominator are at most the limit."""
    if abs(value) <= 1:
        return float(Fraction(value).limit_denominator(limit))
    reciprocal = Fraction(1 / value).limit_denominator(limit)
    return float(1 / reciprocal) if reciprocal else 0.0


@np.errstate(all="ignore")
def _coverage(model: Model, branches: Sequence[ConicEquation]) -> float:
    """The fraction of the boundary's points at which at least one branch holds."""
    a, b, c, d, e, f = conic(model).coefficients
    # The points are sought around the classes, wherever those are and whatever their units.
    steps, deviations = (
        np.linspace(-100, 100, 4000)[:, None, None],
        np.sqrt(model.covariances.diagonal(0, 1, 2)),
    )
    x, y = (model.means + steps * deviations).reshape(-1, 2).T
    points = [np.column_stack([x, root]) for root in quadratic_roots(c, b * x + e, a * x * x + d * x + f)]
    points += [np.column_stack([root, y]) for root in quadratic_roots(a, b * y + d, c * y * y + e * y + f)]
    curve = np.concatenate(points)
    curve = curve[np.isfinite(curve).all(axis=1)]
    if not len(curve):
        return 1.0
    return float(np.any([branch.holds_at(curve) for branch in branches], axis=0).mean())


def _common_mistakes(model: Model, boundary: Floats) -> dict[Grade, Floats]:
    """The coefficients A to F that each common mistake leads to."""
    means, covariances, priors = model.means, model.covariances, model.priors
    constant = np.eye(6)[5]
    prior_term = constant * math.log(priors[0] / priors[1])
    determinant_term = constant * round(float(np.diff(np.linalg.slogdet(covariances)[1])[0]), 14) / 2
    with_identity = conic(Model(means, [np.eye(2)] * 2, priors)).coefficients
    not_inverted = conic(Model(means, np.linalg.inv(covariances), priors)).coefficients
    mistakes: dict[Grade, Floats] = {
        "prior sign": boundary - 2 * prior_term,
        "no priors": boundary - prior_term,
        "determinant sign": boundary - 2 * determinant_term,
        "no determinants": boundary - determinant_term,
        "no logarithms": boundary - prior_term - determinant_term,
        "no half": boundary + determinant_term,
        "no variance" if model.case == 1 else "no covariance": with_identity,
        "no inverse": not_inverted + 2 * determinant_term,
    }
    return {grade: np.where(np.abs(terms) < 1e-12, 0, terms) for grade, terms in mistakes.items()}
