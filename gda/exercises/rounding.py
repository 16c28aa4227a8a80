"""Whether a typed equation is a multiple of another, once its decimals are allowed to have been rounded."""

from collections.abc import Sequence
from decimal import Decimal

import numpy as np

from gda.checks import Floats
from gda.errors import InputError
from gda.exercises.answers import Equation

ALL_TERMS = (0, 1, 2, 3, 4, 5)

_EXACT = 1e-10
# A number that ends in 5, such as 1.125, may be rounded either way.
_LIMIT = 1 + 1e-6


def allowance(decimal: str) -> float:
    """Half a unit of the last digit. One digit alone is too coarse, so 0.3 counts as 0.30."""
    _, digits, exponent = Decimal(decimal).as_tuple()
    half_unit = 10.0 ** int(exponent) / 2
    return half_unit if len(digits) > 1 else half_unit / 10


def misfit(typed: Floats, target: Floats) -> float:
    """The distance between two equations' directions."""
    u, v = typed / np.linalg.norm(typed), target / np.linalg.norm(target)
    return float(min(np.linalg.norm(u - v), np.linalg.norm(u + v)))


class Rounding:
    """The equations that round to a typed one. Whole numbers and fractions are exact.

    Each decimal moves by itself, within its allowance and a further `share` of its size. So a decimal
    lends no allowance to a term that it has no part in.
    """

    def __init__(self, equation: Equation, share: float = 0.0) -> None:
        self.typed = equation.coefficients
        self._equation = equation
        self._allowances: dict[int, float] = {}
        columns = []
        for place, text in equation.decimals.items():
            step = allowance(text) + share * float(text)
            try:
                change = equation.shifted({place: step}) - equation.shifted({place: -step})
            except InputError:
                continue  # The equation is a conic only with this very number, so it is exact.
            self._allowances[place] = step
            columns.append(change / 2)
        self._slopes = np.reshape(columns, (-1, 6)).T

    def scale(self, target: Floats, terms: Sequence[int] = ALL_TERMS) -> float | None:
        """The multiple of the target that these terms can be, if there is one."""
        rows = list(terms)
        typed, wanted = self.typed[rows], target[rows]
        if not (typed.any() and wanted.any()):
            return None
        scale = float(typed @ wanted / (wanted @ wanted))
        variables = [n for n in rows if n < 5 and target[n]]
        # Halves and quarters in just the right proportion were not rounded, so they fix the multiple.
        dyadic = variables and self.typed[variables].any() and not (self.typed[variables] * 16 % 1).any()
        if dyadic and misfit(self.typed[variables], target[variables]) < _EXACT:
            scale = float(self.typed[variables[0]] / target[variables[0]])
            return scale if self.equals(scale * target, terms) else None
        across = np.eye(len(rows)) - np.outer(wanted, wanted) / (wanted @ wanted)
        return scale if scale and self._reaches(np.zeros(len(rows)), rows, across) else None

    def fits(self, target: Floats, terms: Sequence[int] = ALL_TERMS) -> bool:
        """Whether these terms can be some multiple of the target's."""
        return self.scale(target, terms) is not None

    def equals(self, target: Floats, terms: Sequence[int]) -> bool:
        """Whether these terms can be the target's own."""
        return self._reaches(target[list(terms)], list(terms), np.eye(len(terms)))

    def _reaches(self, goal: Floats, rows: list[int], projection: Floats) -> bool:
        """Whether the decimals can move so that the projected distance of these terms from the goal is 0."""
        tolerance = _EXACT * np.linalg.norm(self.typed[rows])
        slopes, gap = projection @ self._slopes[rows], projection @ (self.typed[rows] - goal)
        distance = np.linalg.norm(gap)
        if distance <= tolerance:
            return True
        if distance > 2 * np.abs(slopes).sum():
            return False
        from scipy.optimize import lsq_linear

        # The terms are almost linear in the decimals, so a few linear steps find the best moves.
        moves, unit = np.zeros(len(self._allowances)), np.abs(slopes).max()
        while distance > tolerance:
            moves = lsq_linear(slopes / unit, (slopes @ moves - gap) / unit, (-_LIMIT, _LIMIT), "bvls").x
            steps = zip(self._allowances.items(), moves.tolist(), strict=True)
            try:
                moved = self._equation.shifted({place: step * move for (place, step), move in steps})
            except InputError:
                return False
            gap = projection @ (moved[rows] - goal)
            before, distance = distance, np.linalg.norm(gap)
            if distance > max(0.7 * before, tolerance):
                return False
        return True
