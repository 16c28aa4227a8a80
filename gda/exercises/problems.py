"""Two-class problems with numbers that can be worked by hand.

Links name a problem by its case and seed, so nothing here that affects a draw may change.
"""

import hashlib
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import count
from typing import TypeAlias, TypeVar

from gda.exercises.derivation import ExactConic, Score, Vector
from gda.model import Model

T = TypeVar("T")
_Cov: TypeAlias = tuple[float, float, float]  # σ₁₁, σ₁₂, σ₂₂

_VARIANCES = (0.5, 1, 2, 4)
_SLANTED: tuple[_Cov, ...] = ((2, 1, 1), (1, 1, 2), (2, 1, 2), (3, 1, 1), (1, 1, 3), (3, 1, 3), (2, 2, 4))
_PRIORS = ("1/2", "1/2", "1/2", "1/3", "2/3", "1/4", "3/4", "1/5", "4/5")
_KINDS = ("parabola", "circle", "ellipse", "hyperbola") * 2 + ("parallel lines", "crossing lines")
# Each class wins at its own mean by this much, so the boundary runs clearly between them.
_MARGIN = 0.2


class _Dice:
    """Choices from a hash, which unlike a library's generator is the same in every version."""

    def __init__(self, case: int, seed: int) -> None:
        self._rolls: Iterator[bytes] = (
            hashlib.sha256(f"{case}/{seed}/{n}".encode()).digest() for n in count()
        )

    def pick(self, options: Sequence[T]) -> T:
        return options[int.from_bytes(next(self._rolls), "big") % len(options)]

    def point(self) -> Vector:
        return Fraction(self.pick(range(-3, 5))), Fraction(self.pick(range(-3, 5)))

    def two_variances(self) -> tuple[float, float]:
        """The smaller first."""
        n = self.pick(range(3))
        return _VARIANCES[n], self.pick(_VARIANCES[n + 1 :])


def problem(case: int, seed: int) -> Model:
    """The problem with this seed in Case 1, 2 or 3."""
    dice = _Dice(case, seed)
    kind = dice.pick(_KINDS) if case == 3 else "line"
    while True:
        first, second = _classes(dice, case, kind)
        lead = ExactConic.between(first, second)
        apart = sum((u - v) ** 2 for u, v in zip(first.mean, second.mean, strict=True))
        clear = min(float(lead.at(first.mean)), -float(lead.at(second.mean))) > _MARGIN
        if 4 <= apart <= 40 and clear and _has_kind(lead, kind):
            parts = ((score.mean, score.cov, score.prior) for score in (first, second))
            return Model(*zip(*parts, strict=True))


def _has_kind(lead: ExactConic, kind: str) -> bool:
    if kind == "parabola":
        return bool(lead.trough()[2])
    return kind != "hyperbola" or bool(float(lead.at(lead.centre)))


def _classes(dice: _Dice, case: int, kind: str) -> tuple[Score, Score]:
    means, prior = [dice.point(), dice.point()], Fraction(dice.pick(_PRIORS))
    covs = list(_own_covs(dice, kind)) if case == 3 else [_shared_cov(dice, case)] * 2
    if kind == "parallel lines":
        means[1] = means[1][0], means[0][1]
    if kind == "crossing lines":
        means[1], prior = means[0][::-1], Fraction(1, 2)
    if dice.pick((False, True)):
        means, covs = [(y, x) for x, y in means], [(c, b, a) for a, b, c in covs]
    if dice.pick((False, True)):
        means, covs = [(-x, y) for x, y in means], [(a, -b, c) for a, b, c in covs]
    if dice.pick((False, True)):
        covs.reverse()
    exact = [((Fraction(a), Fraction(b)), (Fraction(b), Fraction(c))) for a, b, c in covs]
    return Score(means[0], exact[0], prior), Score(means[1], exact[1], 1 - prior)


def _shared_cov(dice: _Dice, case: int) -> _Cov:
    if case == 1:
        variance = dice.pick(_VARIANCES)
        return variance, 0, variance
    small, large = dice.two_variances()
    return dice.pick((*_SLANTED, (small, 0, large), (large, 0, small)))


def _own_covs(dice: _Dice, kind: str) -> tuple[_Cov, _Cov]:
    (small, large), other = dice.two_variances(), dice.pick(_VARIANCES)
    options: dict[str, list[tuple[_Cov, _Cov]]] = {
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
    return dice.pick(options[kind])
