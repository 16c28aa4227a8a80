"""Whether a typed equation is a multiple of another, given that its decimals may have been rounded."""

from collections.abc import Sequence
from decimal import Decimal

import numpy as np

from gda.checks import Floats
from gda.errors import InputError
from gda.exercises.answers import ConicEquation

ALL_TERMS = (0, 1, 2, 3, 4, 5)

_EXACT = 1e-10  # a relative difference below this counts as none
# A little over one allowance, because a number that ends in 5, such as 1.125, may be rounded either way.
_BOUNDS = -1 - 1e-6, 1 + 1e-6


def _allowance(decimal: str) -> float:
    """Half a unit of the last digit. One digit alone is too coarse, so 0.3 counts as 0.30."""
    _, digits, exponent = Decimal(decimal).as_tuple()
    half_unit = 10.0 ** int(exponent) / 2
    return half_unit if len(digits) > 1 else half_unit / 10


def direction_distance(typed: Floats, target: Floats) -> float:
    """The distance between two coefficient vectors of length 1, whatever their signs."""
    u, v = typed / np.linalg.norm(typed), target / np.linalg.norm(target)
    return float(min(np.linalg.norm(u - v), np.linalg.norm(u + v)))


class RoundedEquation:
    """The equations that round to a typed one. Whole numbers and fractions are exact.

    Each decimal may change independently, by its allowance plus `relative_error` times its size. So a
    rounded decimal never excuses an error in a term that does not depend on it.
    """

    def __init__(self, equation: ConicEquation, relative_error: float = 0.0) -> None:
        self.typed = equation.coefficients
        self._equation = equation
        self._allowances: dict[int, float] = {}
        columns = []
        for position, text in equation.decimals.items():
            step = _allowance(text) + relative_error * float(text)
            try:
                change = equation.shifted({position: step}) - equation.shifted({position: -step})
            except InputError:
                continue  # The equation is a conic only with this very number, so it is exact.
            self._allowances[position] = step
            columns.append(change / 2)
        self._jacobian = np.reshape(columns, (-1, 6)).T

    def scale_factor(self, target: Floats, terms: Sequence[int] = ALL_TERMS) -> float | None:
        """The factor by which these terms can be a multiple of the target's, if there is one."""
        rows = list(terms)
        typed, wanted = self.typed[rows], target[rows]
        if not (typed.any() and wanted.any()):
            return None
        scale = float(typed @ wanted / (wanted @ wanted))
        variables = [n for n in rows if n < 5 and target[n]]
        # Halves, quarters and so on in exactly the right proportion were not rounded, so they fix the factor.
        sixteenths = self.typed[variables].any() and not (self.typed[variables] * 16 % 1).any()
        if sixteenths and direction_distance(self.typed[variables], target[variables]) < _EXACT:
            scale = float(self.typed[variables[0]] / target[variables[0]])
            return scale if self.equals(scale * target, terms) else None
        # This projection removes the part that is a multiple of the target.
        projection = np.eye(len(rows)) - np.outer(wanted, wanted) / (wanted @ wanted)
        return scale if scale and self._can_reach(np.zeros(len(rows)), rows, projection) else None

    def is_multiple_of(self, target: Floats, terms: Sequence[int] = ALL_TERMS) -> bool:
        return self.scale_factor(target, terms) is not None

    def equals(self, target: Floats, terms: Sequence[int]) -> bool:
        return self._can_reach(target[list(terms)], list(terms), np.eye(len(terms)))

    def _can_reach(self, goal: Floats, rows: list[int], projection: Floats) -> bool:
        """Whether the decimals can change so that projection @ (terms − goal) is 0."""
        tolerance = _EXACT * np.linalg.norm(self.typed[rows])
        jacobian, residual = projection @ self._jacobian[rows], projection @ (self.typed[rows] - goal)
        distance = np.linalg.norm(residual)
        if distance <= tolerance:
            return True
        if distance > 2 * np.abs(jacobian).sum():
            return False
        from scipy.optimize import lsq_linear

        # The terms are almost linear in the decimals, so a few Gauss-Newton steps find the best changes.
        changes, unit = np.zeros(len(self._allowances)), np.abs(jacobian).max()
        while distance > tolerance:
            changes = lsq_linear(jacobian / unit, (jacobian @ changes - residual) / unit, _BOUNDS, "bvls").x
            steps = zip(self._allowances.items(), changes.tolist(), strict=True)
            try:
                changed = self._equation.shifted({position: step * n for (position, step), n in steps})
            except InputError:
                return False
            residual = projection @ (changed[rows] - goal)
            before, distance = distance, np.linalg.norm(residual)
            if distance > max(0.7 * before, tolerance):
                return False
        return True
