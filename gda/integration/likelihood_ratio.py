"""The log-likelihood ratio ln p(x | first) − ln p(x | second).

Every Bayes rule for two classes compares it with a threshold (Duda, Hart and Stork, 2001, section 2.2.1).
"""

from typing import NamedTuple

import numpy as np

from gda.checks import Floats
from gda.covariance import Covariance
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
    distributions = differences_by_class(model.log_densities, model)
    if min(distribution.deviation for distribution in distributions) < _MIN_DEVIATION:
        distributions = [GeneralisedChiSquare(np.zeros(1), np.zeros(1), 0.0)] * 2
    return LogLikelihoodRatio(*distributions)


def differences_by_class(quadratics: Quadratics, truth: Model) -> list[GeneralisedChiSquare]:
    """The distribution of the first quadratic minus the second, on data from each class of the truth."""
    square, linear, constant = difference_terms(quadratics, truth)
    return list(map(GeneralisedChiSquare, square, linear, constant.tolist()))


def difference_terms(quadratics: Quadratics, truth: Model) -> tuple[Floats, Floats, Floats]:
    """The parameters of those distributions, with a row for each class."""
    roots = Covariance(truth.covariances).colourise(np.eye(truth.dimension)).mT
    difference = quadratics.differences(np.array([0, 1]), Frames(truth.means, roots))
    squares, rotations = np.linalg.eigh(difference.square)
    return squares, (difference.linear[:, None] @ rotations)[:, 0], difference.constant


def standard_units(truth: Model, k: int) -> Frames:
    """The coordinates in which class k is standard normal."""
    return Frames(truth.means[k], truth.covariance_of(k).colourise(np.eye(truth.dimension)).T)
