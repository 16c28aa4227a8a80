"""The log-likelihood ratio ln p(x | first) − ln p(x | second).

Every Bayes rule for two classes compares it with a threshold (Duda, Hart and Stork, 2001, section 2.2.1).
"""

from typing import NamedTuple

import numpy as np

from gda.checks import Floats
from gda.integration.generalised_chi_square import GeneralisedChiSquare
from gda.model import Model, check_two_classes
from gda.quadratic import Frames, Quadratics

# A ratio that varies less than this is rounding error between identical classes.
_MIN_DEVIATION = 1e-14


class LogLikelihoodRatio(NamedTuple):
    """The ratio's distribution on data from each class."""

    first: GeneralisedChiSquare
    second: GeneralisedChiSquare

    @property
    def identical(self) -> bool:
        """Whether the classes have the same distribution."""
        return not self.first.deviation

    def miss_rates(self, thresholds: Floats) -> tuple[Floats, Floats]:
        """The share of each class that is missed, if the first is decided from each threshold up."""
        return self.first.tails(thresholds)[0], self.second.tails(thresholds)[1]


def log_likelihood_ratio(model: Model) -> LogLikelihoodRatio:
    """The ratio of a two-class model in any dimension."""
    check_two_classes(model)
    distributions = [difference_in_class(model.log_densities, model, k) for k in (0, 1)]
    if min(distribution.deviation for distribution in distributions) < _MIN_DEVIATION:
        distributions = [GeneralisedChiSquare(np.zeros(1), np.zeros(1), 0.0)] * 2
    return LogLikelihoodRatio(*distributions)


def difference_in_class(quadratics: Quadratics, truth: Model, k: int) -> GeneralisedChiSquare:
    """The distribution of the first quadratic minus the second, on data from class k of the truth."""
    difference = quadratics.differences(np.array([0, 1]), standard_units(truth, k))
    square, rotation = np.linalg.eigh(difference.square)
    return GeneralisedChiSquare(square, difference.linear @ rotation, float(difference.constant))


def standard_units(truth: Model, k: int) -> Frames:
    """The coordinates in which class k is standard normal."""
    return Frames(truth.means[k], truth.covariance_of(k).colourise(np.eye(truth.dimension)).T)
