"""Problems that ask for estimates from a few labelled points (Duda, Hart and Stork, section 3.2).

Links name a problem by its seed. The options and the listed mistakes decide it, so they must never change.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from gda.estimation import FitOptions
from gda.exercises.answer_keys import NumberKey
from gda.exercises.chooser import Chooser
from gda.exercises.exact_fit import ExactFit, ExactSample
from gda.exercises.exact_matrices import determinant

_TOLERANCE = 0.005
# The counts differ, so that a pooled covariance is not the plain average of the two.
_COUNTS = ((3, 4), (4, 3), (3, 5), (5, 3))
_MAX_DEVIATION = 3


@dataclass(frozen=True)
class EstimatesProblem:
    """Points of two classes with two features. One class and one feature are asked about."""

    fit: ExactFit
    class_index: int
    feature: int

    def prior_key(self) -> NumberKey:
        own, other = self._own.count, self._other.count
        mistakes = {
            "equal priors": Fraction(1, 2),
            "other class": Fraction(other, own + other),
            "count": Fraction(own),
            "odds": Fraction(own, other),
        }
        return _key(self.fit.priors[self.class_index], mistakes)

    def mean_key(self) -> NumberKey:
        own, j = self._own, self.feature
        mistakes = {
            "other class": self._other.mean[j],
            "other feature": own.mean[1 - j],
            "sum": own.total[j],
            "all points": self._all_points.mean[j],
            "total count": own.total[j] / self.fit.count,
            "one less": own.total[j] / (own.count - 1),
        }
        return _key(own.mean[j], mistakes)

    def variance_key(self) -> NumberKey:
        """The feature's entry on the diagonal of the covariance matrix."""
        j = self.feature
        variance = self._entry(self.fit, j, j)
        mistakes: dict[str, Fraction | float] = {
            **self._matrix_mistakes(j, j),
            "other feature": self._entry(self.fit, 1 - j, 1 - j),
            "deviation": math.sqrt(variance),
        }
        return _key(variance, mistakes)

    def covariance_key(self) -> NumberKey:
        """The entry off the diagonal."""
        covariance = self._entry(self.fit, 0, 1)
        correlation = covariance / math.sqrt(self._entry(self.fit, 0, 0) * self._entry(self.fit, 1, 1))
        return _key(
            covariance, {**self._matrix_mistakes(0, 1), "sign": -covariance, "correlation": correlation}
        )

    @property
    def _own(self) -> ExactSample:
        return self.fit.samples[self.class_index]

    @property
    def _other(self) -> ExactSample:
        return self.fit.samples[1 - self.class_index]

    @property
    def _all_points(self) -> ExactSample:
        return ExactSample(self._own.points + self._other.points)

    def _entry(self, fit: ExactFit, i: int, j: int) -> Fraction:
        return fit.classes[self.class_index].covariance[i][j]

    def _matrix_mistakes(self, i: int, j: int) -> dict[str, Fraction]:
        """What the mistakes that spoil a whole covariance matrix give for one of its entries."""
        fit, options = self.fit, self.fit.options
        points = self._all_points.points if options.shared else self._own.points
        divisor = fit.divisors[0 if options.shared else self.class_index]
        scatter, centre = self._entry(fit, i, j) * divisor, self._all_points.mean
        other_divisor = replace(fit, options=replace(options, unbiased=not options.unbiased))
        other_sharing = replace(fit, options=replace(options, shared=not options.shared))
        mistakes = {
            "divisor N" if options.unbiased else "unbiased divisor": self._entry(other_divisor, i, j),
            "scatter": scatter,
            "not centred": Fraction(sum(x[i] * x[j] for x in points), divisor),
            "overall mean": Fraction(sum((x[i] - centre[i]) * (x[j] - centre[j]) for x in points), divisor),
        }
        if not options.shared:
            return {
                **mistakes,
                "pooled": self._entry(other_sharing, i, j),
                "other class": fit.covariances[1 - self.class_index][i][j],
                "total count": scatter / fit.count,
            }
        first, second = (covariance[i][j] for covariance in other_sharing.covariances)
        return {
            **mistakes,
            "one less": scatter / (fit.count - 1),
            "first class only": first,
            "second class only": second,
            "plain average": (first + second) / 2,
            "covariances added": first + second,
        }


def generate_estimates_problem(seed: int) -> EstimatesProblem:
    """Whole coordinates and means. The covariance is shared or not, and unbiased or of maximum likelihood."""
    chooser = Chooser("estimates", seed)
    options = FitOptions(shared=chooser.pick((True, False)), unbiased=chooser.pick((False, False, True)))
    counts, class_index, feature = chooser.pick(_COUNTS), chooser.pick((0, 1)), chooser.pick((0, 1))
    while True:
        samples = tuple(_choose_sample(chooser, count) for count in counts)
        problem = EstimatesProblem(ExactFit(samples, options), class_index, feature)
        keys = problem.mean_key, problem.covariance_key, problem.variance_key
        share_no_point = set(samples[0].points).isdisjoint(samples[1].points)
        if share_no_point and all(key().separates_mistakes for key in keys):
            return problem


def _choose_sample(chooser: Chooser, count: int) -> ExactSample:
    """Different points that are not on one line."""
    while True:
        points = set(zip(_choose_values(chooser, count), _choose_values(chooser, count), strict=True))
        sample = ExactSample(tuple(sorted(points)))
        if sample.count == count and determinant(sample.scatter):
            return sample


def _choose_values(chooser: Chooser, count: int) -> list[Fraction]:
    """Whole numbers with a whole mean."""
    mean = chooser.pick(range(1, 7))
    while True:
        deviations = [chooser.pick(range(-2, 3)) for _ in range(count - 1)]
        if abs(sum(deviations)) <= _MAX_DEVIATION:
            return [Fraction(mean + deviation) for deviation in (*deviations, -sum(deviations))]


def _key(value: Fraction, mistakes: Mapping[str, Fraction | float]) -> NumberKey:
    return NumberKey(float(value), _TOLERANCE, {name: float(result) for name, result in mistakes.items()})
