"""Problems that ask for the Bayes error of two classes with one covariance.

Only the position along Σ⁻¹(μ₁ − μ₂) matters. In standard deviations the means are at 0 and r, their
Mahalanobis distance, and the threshold is at t = r/2 + ln(P₁/P₂)/r.

Links name a problem by its seed. The options and the listed mistakes decide it, so they must never change.
"""

import math
from dataclasses import astuple, dataclass
from fractions import Fraction
from statistics import NormalDist
from typing import Self

from gda.exercises.answer_keys import NumberKey
from gda.exercises.chooser import Chooser
from gda.exercises.derivation import ExactGaussian
from gda.exercises.exact_matrices import ExactMatrix, ExactVector, dot, multiply, subtract
from gda.exercises.exact_numbers import ExactNumber, square_root
from gda.model import Model

_DISTANCE_TOLERANCE = 0.01
# Enough for a table of Φ that is read at two decimals of z, and for an answer with three decimals.
_ERROR_TOLERANCE = 0.003
_LARGEST_IN_TABLE = 3.5
_MIN_DISTANCE = 0.1
_MIN_ERROR = 0.001
# Each is σ₁₁, σ₁₂, σ₂₂.
_COVARIANCES = (
    (1, 0, 2), (2, 0, 1), (1, 0, 4), (4, 0, 1), (2, 0, 4), (4, 0, 2), (4, 0, 9), (9, 0, 4),
    (2, 0, 5), (5, 0, 2), (4, 0, 5), (5, 0, 4), (3, 0, 4), (4, 0, 3),
    (2, 1, 1), (1, 1, 2), (2, 1, 2), (3, 1, 1), (1, 1, 3), (3, 1, 3), (2, 2, 4), (4, 2, 2), (3, 2, 3),
    (3, 1, 2), (2, 1, 3), (4, 2, 3), (3, 2, 4), (5, 2, 4), (4, 2, 5), (5, 3, 5),
)  # fmt: skip
_UNEQUAL_PRIORS = ("1/3", "2/3", "1/4", "3/4", "1/5", "4/5", "3/10", "7/10")

_normal_cdf = NormalDist().cdf


@dataclass(frozen=True)
class BayesErrorProblem:
    """Two classes with the same covariance, different means and positive priors."""

    first: ExactGaussian
    second: ExactGaussian

    @classmethod
    def from_model(cls, model: Model) -> Self | None:
        """The problem of a model without costs, if a table of Φ is enough to solve it."""
        if len(model.priors) != 2 or not model.priors.all():
            return None
        problem = cls(ExactGaussian.from_model(model, 0), ExactGaussian.from_model(model, 1))
        is_shared = problem.first.covariance == problem.second.covariance
        is_workable = is_shared and problem.distance >= _MIN_DISTANCE and problem.error >= _MIN_ERROR
        return problem if is_workable else None

    @property
    def model(self) -> Model:
        return Model(*zip(astuple(self.first), astuple(self.second), strict=True))

    @property
    def delta(self) -> ExactVector:
        """μ₁ − μ₂."""
        return subtract(self.first.mean, self.second.mean)

    @property
    def normal(self) -> ExactVector:
        """Σ⁻¹(μ₁ − μ₂)."""
        return multiply(self.first.inverse, self.delta)

    @property
    def squared_distance(self) -> Fraction:
        return dot(self.delta, self.normal)

    @property
    def distance(self) -> float:
        return math.sqrt(self.squared_distance)

    @property
    def exact_distance(self) -> Fraction:
        """The distance if it is a fraction, and otherwise a fraction very near it."""
        return square_root(ExactNumber(self.squared_distance))

    @property
    def prior_ratio(self) -> Fraction:
        return self.first.prior / self.second.prior

    @property
    def margins(self) -> tuple[float, float]:
        """t and r − t: the number of standard deviations from each mean to the threshold."""
        return self._margins_at(self.distance)

    @property
    def class_errors(self) -> tuple[float, float]:
        """P(error | ω₁) and P(error | ω₂)."""
        first, second = self.margins
        return _normal_cdf(-first), _normal_cdf(-second)

    @property
    def error(self) -> float:
        return self._error_with(*self.margins)

    def normal_table(self) -> list[tuple[float, float]]:
        """Some z with Φ(z): those that the answer needs, among those that common mistakes would need."""
        r = self.distance
        # Φ(r) is left out, because r is itself an answer.
        others = (z for z in (r / 2, r**2 / 2, self._euclidean_distance / 2) if z <= _LARGEST_IN_TABLE)
        scores = {round(abs(z), 2) for z in (*self.margins, *others)}
        return [(z, round(_normal_cdf(z), 4)) for z in sorted(scores)]

    def distance_key(self) -> NumberKey:
        covariance, inverse = self.first.covariance, self.first.inverse
        mistakes = {
            "squared distance": float(self.squared_distance),
            "half distance": self.distance / 2,
            "euclidean": self._euclidean_distance,
            "no inverse": self._distance_with(covariance),
        }
        if self.first.determinant != 1:
            mistakes["no determinant"] = self._distance_with(self.first.adjugate)
        if len(covariance) == 1:
            mistakes["variance as deviation"] = self._euclidean_distance / covariance[0][0]
        if len(covariance) == 2 and covariance[0][1]:
            (a, b), (_, c) = inverse
            mistakes["off-diagonal sign"] = self._distance_with(((a, -b), (-b, c)))
        if any(any(row[:i]) for i, row in enumerate(covariance)):
            squares = (step**2 / covariance[i][i] for i, step in enumerate(self.delta))
            mistakes["no correlation"] = math.sqrt(sum(squares))
        return NumberKey(self.distance, _DISTANCE_TOLERANCE, mistakes)

    def error_key(self) -> NumberKey:
        r, (first, second) = self.distance, self.class_errors
        mistakes = {
            "accuracy": 1 - self.error,
            "no weights": first + second,
            "first class only": self.first.prior * first,
            "whole distance": _normal_cdf(-r),
            "squared distance": self._error_with(*self._margins_at(r**2)),
            "euclidean": self._error_with(*self._margins_at(self._euclidean_distance)),
        }
        if self.prior_ratio != 1:
            mistakes["second class only"] = self.second.prior * second
            mistakes["midpoint"] = _normal_cdf(-r / 2)
            mistakes["prior sign"] = self._error_with(*self.margins[::-1])
            mistakes["plain average"] = (first + second) / 2
        # A small error gets a tolerance of about a tenth of it, or 0 would count as right.
        return NumberKey(self.error, min(_ERROR_TOLERANCE, float(f"{self.error / 10:.0e}")), mistakes)

    @property
    def _euclidean_distance(self) -> float:
        return math.hypot(*self.delta)

    def _distance_with(self, precision: ExactMatrix) -> float:
        """The distance between the means, if this matrix is taken for Σ⁻¹."""
        return math.sqrt(dot(self.delta, multiply(precision, self.delta)))

    def _margins_at(self, distance: float) -> tuple[float, float]:
        shift = math.log(self.prior_ratio) / distance
        return distance / 2 + shift, distance / 2 - shift

    def _error_with(self, first_margin: float, second_margin: float) -> float:
        return self.first.prior * _normal_cdf(-first_margin) + self.second.prior * _normal_cdf(-second_margin)


def generate_bayes_error_problem(seed: int) -> BayesErrorProblem:
    """Classes that overlap, with the threshold between their means. A third have equal priors."""
    chooser = Chooser("bayes-error", seed)
    has_equal_priors = chooser.pick((True, False, False))
    while True:
        means = [tuple(Fraction(chooser.pick(range(-2, 5))) for _ in range(2)) for _ in range(2)]
        a, b, c = map(Fraction, chooser.pick(_COVARIANCES))
        b *= chooser.pick((1, -1))
        prior = Fraction("1/2" if has_equal_priors else chooser.pick(_UNEQUAL_PRIORS))
        covariance = (a, b), (b, c)
        problem = BayesErrorProblem(
            ExactGaussian(means[0], covariance, prior), ExactGaussian(means[1], covariance, 1 - prior)
        )
        if (
            1 <= problem.squared_distance <= 10
            and min(problem.margins) > 0.1
            and problem.distance_key().separates_mistakes
            and problem.error_key().separates_mistakes
        ):
            return problem
