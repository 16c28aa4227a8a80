"""Whether a typed answer is a problem's boundary, and if not, which mistake it shows."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Literal

import numpy as np

from gda.checks import Floats
from gda.classifier import Classifier
from gda.exercises.answers import Answer, Equation
from gda.exercises.derivation import Derivation
from gda.exercises.rounding import ALL_TERMS, Rounding, misfit
from gda.geometry.conics import conic
from gda.model import Model
from gda.quadratic import Quadratics

Finding = Literal[
    "right",
    "one of two lines",
    "other line",
    "one branch",
    "extra curve",
    "too many curves",
    "last digits",
    "prior sign",
    "no priors",
    "determinant sign",
    "no determinants",
    "no logarithms",
    "no half",
    "no variance",
    "no inverse",
    "no covariance",
    "not a line",
    "not curved",
    "constant",
    "linear terms",
    "squared terms",
    "linear terms or constant",
    "squared terms or constant",
    "squared or linear terms",
    "several terms",
]

_GROUPS: dict[Finding, tuple[int, ...]] = {
    "constant": (5,),
    "linear terms": (3, 4),
    "squared terms": (0, 1, 2),
}
_EITHER: dict[tuple[Finding, ...], Finding] = {
    ("constant", "linear terms"): "linear terms or constant",
    ("constant", "squared terms"): "squared terms or constant",
    ("linear terms", "squared terms"): "squared or linear terms",
}
# Rounding too early on the way to an answer can cost this share of a number.
_CARRIED = 0.005
# Where two rounded branches meet, they may leave out a few points of the curve.
_WHOLE = 0.95


def mark(model: Model, answer: Answer) -> Finding:
    """Compare with the boundary of a two-class model. Any multiple but 0 counts, and so does rounding."""
    truth = conic(model).coefficients
    candidates: dict[Finding, Floats] = {"right": truth, **_mistakes(model, truth)}
    findings = [_compare(candidates, branch) for branch in answer.branches]
    right = [branch for branch, finding in zip(answer.branches, findings, strict=True) if finding == "right"]
    wrong: list[Finding] = [finding for finding in findings if finding != "right"]
    covered = _covered(truth, right) if right else 0.0
    if covered > _WHOLE:
        return "extra curve" if wrong else "right"
    if not wrong:
        return "one branch" if covered else "constant"
    if not all(branch.is_line for branch in answer.branches):
        return wrong[0]
    if len(answer.branches) > 2:
        return "too many curves"
    finding = findings[0] if len(findings) == 1 else _compare(candidates, answer.whole)
    if finding in ("right", "last digits"):
        return finding
    lines = [np.array([float(term) for term in line]) for line in Derivation.of(model, 0, 1).lines()]
    if not lines:
        return finding
    fits = np.array([[rounding.fits(line) for line in lines] for rounding in map(Rounding, answer.branches)])
    if fits.any(axis=0).sum() != 1:
        return finding
    return "one of two lines" if fits.any(axis=1).all() else "other line"


def _compare(candidates: Mapping[Finding, Floats], equation: Equation) -> Finding:
    truth, rounding = candidates["right"], Rounding(equation)
    fitting = [name for name, target in candidates.items() if rounding.fits(target)]
    if fitting:
        # A coarse answer may fit more than one. On a draw the first wins, which is the right one.
        return min(fitting, key=lambda name: round(misfit(equation.coefficients, candidates[name]), 9))
    if Rounding(equation, _CARRIED).fits(truth):
        return "last digits"
    if equation.is_line == truth[:3].any():
        return "not curved" if equation.is_line else "not a line"
    return _wrong_group(rounding, truth, exact=not equation.decimals)


def _wrong_group(rounding: Rounding, truth: Floats, *, exact: bool) -> Finding:
    """The group of terms without which the rest is a multiple of the truth."""
    suspects: list[Finding] = []
    likely: list[Finding] = []
    for name, group in _GROUPS.items():
        rest = [n for n in ALL_TERMS if n not in group]
        if scale := rounding.scale(truth, rest):
            suspects.append(name)
            # One term alone is always some multiple of the truth, but students choose simple multiples.
            if rounding.equals(truth * _simple(scale, 1000 if exact else 8), rest):
                likely.append(name)
    if len(likely) > 1:
        return _EITHER.get(tuple(likely), "several terms")
    if suspects:
        return (likely or suspects)[0]
    for name, group in reversed(_GROUPS.items()):
        if (truth[list(group)].any() or rounding.typed[list(group)].any()) and not rounding.fits(
            truth, group
        ):
            return name
    return "several terms"


def _simple(scale: float, largest: int) -> float:
    """The nearest fraction with no number above the largest."""
    if abs(scale) <= 1:
        return float(Fraction(scale).limit_denominator(largest))
    reciprocal = Fraction(1 / scale).limit_denominator(largest)
    return float(1 / reciprocal) if reciprocal else 0.0


def _covered(truth: Floats, branches: Sequence[Equation]) -> float:
    """The share of the boundary on which at least one branch holds."""
    a, b, c, d, e, f = truth
    t = np.linspace(-100, 100, 8000)
    points = [np.column_stack([t, root]) for root in _roots(c, b * t + e, a * t * t + d * t + f)]
    points += [np.column_stack([root, t]) for root in _roots(a, b * t + d, c * t * t + e * t + f)]
    curve = np.concatenate(points)
    curve = curve[np.isfinite(curve).all(axis=1)]
    return float(np.any([branch.holds_at(curve) for branch in branches], axis=0).mean())


def _roots(a: float, b: Floats, c: Floats) -> list[Floats]:
    """The roots of au² + bu + c, which are not finite where there are none."""
    with np.errstate(divide="ignore", invalid="ignore"):
        return [(-b + sign * np.sqrt(b * b - 4 * a * c)) / (2 * a) for sign in (1, -1)] if a else [-c / b]


def _mistakes(model: Model, truth: Floats) -> dict[Finding, Floats]:
    means, covs, priors = model.means, model.covariances, model.priors
    level = np.eye(6)[5]
    odds = level * math.log(priors[0] / priors[1])
    volumes = level * round(float(np.diff(np.linalg.slogdet(covs)[1])[0]), 14) / 2
    found: dict[Finding, Floats] = {
        "prior sign": truth - 2 * odds,
        "no priors": truth - odds,
        "determinant sign": truth - 2 * volumes,
        "no determinants": truth - volumes,
        "no logarithms": truth - odds - volumes,
        "no half": truth + volumes,
        "no variance" if model.case == 1 else "no covariance": conic(
            Model(means, [np.eye(2)] * 2, priors)
        ).coefficients,
        "no inverse": conic(Model(means, np.linalg.inv(covs), priors)).coefficients + 2 * volumes,
    }
    return {name: np.where(np.abs(terms) < 1e-12, 0, terms) for name, terms in found.items()}


class Curve(Classifier):
    """An equation as the boundary between its two signs, so that `gda.boundary` can trace it."""

    def __init__(self, equation: Equation) -> None:
        self.labels = np.arange(2)
        self._terms = equation.coefficients / np.abs(equation.coefficients).max()

    @property
    def scores(self) -> Quadratics:
        a, b, c, d, e, f = self._terms
        levels, slopes = np.array([f, 0]), np.array([[d, e], [0, 0]])
        bends = np.array([[[a, b / 2], [b / 2, c]], np.zeros((2, 2))])
        return Quadratics(np.zeros((2, 2)), np.array([np.eye(2)] * 2), levels, slopes, bends)
