"""Two-class problems with numbers that can be worked by hand.

Links name a problem by its case and seed, so the options and the order of the choices must never change.
"""

from dataclasses import astuple
from fractions import Fraction
from typing import TypeAlias

from gda.exercises.chooser import Chooser
from gda.exercises.derivation import ExactGaussian
from gda.exercises.exact_conics import ExactConic
from gda.exercises.exact_matrices import ExactVector
from gda.exercises.exact_quadratics import ExactQuadratic
from gda.model import Model

_Covariance: TypeAlias = tuple[float, float, float]  # σ₁₁, σ₁₂, σ₂₂

_VARIANCES = (0.5, 1, 2, 4)
_CORRELATED = ((2, 1, 1), (1, 1, 2), (2, 1, 2), (3, 1, 1), (1, 1, 3), (3, 1, 3), (2, 2, 4))
_PRIORS = ("1/2", "1/2", "1/2", "1/3", "2/3", "1/4", "3/4", "1/5", "4/5")
_KINDS = ("parabola", "circle", "ellipse", "hyperbola") * 2 + ("parallel lines", "crossing lines")
# Each class wins at its own mean by more than this, so that the boundary clearly separates the means.
_MARGIN = 0.2


class _Chooser(Chooser):
    """The choices that these problems are made of."""

    def point(self) -> ExactVector:
        return Fraction(self.pick(range(-3, 5))), Fraction(self.pick(range(-3, 5)))

    def two_variances(self) -> tuple[float, float]:
        """Two different variances, the smaller first."""
        n = self.pick(range(3))
        return _VARIANCES[n], self.pick(_VARIANCES[n + 1 :])


def generate_problem(case: int, seed: int) -> Model:
    """The problem with this seed in Case 1, 2 or 3."""
    chooser = _Chooser(str(case), seed)
    kind = chooser.pick(_KINDS) if case == 3 else "line"
    return _problem_of_kind(chooser, case, kind)


def generate_shape_problem(seed: int) -> Model:
    """A problem whose boundary may be of any kind."""
    chooser = _Chooser("shape", seed)
    kind = chooser.pick(("line", "line", *_KINDS))
    return _problem_of_kind(chooser, chooser.pick((1, 2)) if kind == "line" else 3, kind)


def _problem_of_kind(chooser: _Chooser, case: int, kind: str) -> Model:
    while True:
        first, second = _choose_classes(chooser, case, kind)
        difference = first.minus(second)
        squared_distance = sum((u - v) ** 2 for u, v in zip(first.mean, second.mean, strict=True))
        margin = min(float(difference.at(first.mean)), -float(difference.at(second.mean)))
        if 4 <= squared_distance <= 40 and margin > _MARGIN and not _is_degenerate(difference, kind):
            return Model(*zip(astuple(first), astuple(second), strict=True))


def _is_degenerate(difference: ExactQuadratic, kind: str) -> bool:
    """Whether a conic that should be a parabola or a hyperbola has come out as two lines."""
    conic = ExactConic.of(difference)
    if kind == "parabola":
        return conic.complete_square().t == 0
    return kind == "hyperbola" and float(difference.at(conic.centre)) == 0


def _choose_classes(chooser: _Chooser, case: int, kind: str) -> tuple[ExactGaussian, ExactGaussian]:
    means, prior = [chooser.point(), chooser.point()], Fraction(chooser.pick(_PRIORS))
    covs = list(_own_covariances(chooser, kind)) if case == 3 else [_shared_covariance(chooser, case)] * 2
    if kind == "parallel lines":
        means[1] = means[1][0], means[0][1]
    if kind == "crossing lines":
        means[1], prior = means[0][::-1], Fraction(1, 2)
    if chooser.pick((False, True)):  # swap the axes
        means, covs = [(y, x) for x, y in means], [(c, b, a) for a, b, c in covs]
    if chooser.pick((False, True)):  # reflect in the x₂ axis
        means, covs = [(-x, y) for x, y in means], [(a, -b, c) for a, b, c in covs]
    if chooser.pick((False, True)):
        covs.reverse()
    exact = [((Fraction(a), Fraction(b)), (Fraction(b), Fraction(c))) for a, b, c in covs]
    return ExactGaussian(means[0], exact[0], prior), ExactGaussian(means[1], exact[1], 1 - prior)


def _shared_covariance(chooser: _Chooser, case: int) -> _Covariance:
    if case == 1:
        variance = chooser.pick(_VARIANCES)
        return variance, 0, variance
    small, large = chooser.two_variances()
    return chooser.pick((*_CORRELATED, (small, 0, large), (large, 0, small)))


def _own_covariances(chooser: _Chooser, kind: str) -> tuple[_Covariance, _Covariance]:
    (small, large), other = chooser.two_variances(), chooser.pick(_VARIANCES)
    options: dict[str, list[tuple[_Covariance, _Covariance]]] = {
        "circle": [((small, 0, small), (large, 0, large))],
        "parabola": [((small, 0, other), (large, 0, other))],
        "parallel lines": [((small, 0, other), (large, 0, other))],
        "crossing lines": [((small, 0, large), (large, 0, small))],
        "ellipse": [
            ((1, 0, 1), (2, 0, 4)),
            ((0.5, 0, 1), (2, 0, 2)),
            ((0.5, 0, 0.5), (1, 0, 2)),
            ((1, 0, 1), (3, 1, 3)),
            ((2, 1, 1), (4, 0, 4)),
        ],
        "hyperbola": [
            ((small, 0, large), (large, 0, small)),
            ((1, 0, 1), (0.5, 0, large * 2)),
            ((1, 0, 1), (2, 1, 1)),
            ((2, 1, 2), (2, -1, 2)),
        ],
    }
    return chooser.pick(options[kind])
