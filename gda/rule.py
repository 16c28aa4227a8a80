"""The decision rule: from posteriors and costs to a decision. It knows nothing about densities."""

from dataclasses import dataclass

import numpy as np

from gda.caching import cached_property
from gda.checks import Floats, Indices
from gda.quadratic import Quadratics


@dataclass(frozen=True, eq=False)
class DecisionRule:
    """Decide the class of least conditional risk (Duda, Hart and Stork, 2001, section 2.2)."""

    scores: Quadratics  # the log posteriors, up to a term common to all classes
    costs: Floats  # (K,), the cost of missing each class

    @property
    def losses(self) -> Floats:
        """[i, j] is the loss of deciding j when the class is i."""
        return self.costs[:, None] * (1 - np.eye(len(self.costs)))

    @cached_property
    def discriminants(self) -> Quadratics:
        """Each class's gᵢ = ln(cost × posterior), up to a common term. The largest has the least risk."""
        return self.scores.plus(log_weights(self.costs))

    def decide(self, points: Floats) -> Indices:
        """The position of the class decided at each point. A tie goes to the earlier class."""
        return np.asarray(self.discriminants.evaluate_many(points, relative=True).argmax(1))


def log_weights(weights: Floats) -> Floats:
    """The logarithms of priors or costs. A weight of 0 gives −∞, without a warning."""
    with np.errstate(divide="ignore"):
        return np.log(weights)


def ratio_thresholds(priors: Floats, costs: Floats) -> Floats:
    """For two classes, the log-likelihood ratio from which the first is decided. One input is (n, 2)."""
    first, second = (log_weights(priors) + log_weights(costs)).T
    # If the second class has no weight the first is always decided, even if it has none either.
    return np.asarray(second - np.where(np.isfinite(second), first, 0))
