"""Bayes' rule at one point, step by step."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from gda.checks import Floats, as_points
from gda.covariance import Covariance
from gda.model import Model


class BayesRuleAtPoint(NamedTuple):
    """Each step from a point to its decision. The arrays have one entry for each class."""

    distances: Floats  # Mahalanobis
    log_likelihoods: Floats
    discriminants: Floats
    posteriors: Floats
    best: list[int]  # the classes of least risk: more than one on a boundary


def bayes_rule_at(model: Model, point: ArrayLike) -> BayesRuleAtPoint:
    """Apply Bayes' rule at one point."""
    x = as_points(point, model.dimension)
    distances = np.sqrt(Covariance(model.covariances).squared_distance(x - model.means))
    # Far out, the discriminants are too large for their difference to show. The posteriors keep it.
    posteriors = model.predict_proba(x)[0]
    weighted = posteriors * model.costs
    best = np.flatnonzero(weighted >= weighted.max() * (1 - 1e-12)).tolist()
    return BayesRuleAtPoint(distances, model.log_densities(x)[0], model.discriminants(x)[0], posteriors, best)
