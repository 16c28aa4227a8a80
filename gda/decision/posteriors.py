"""Bayes' rule at one point, step by step."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from gda.checks import Floats, as_points
from gda.covariance import Covariance
from gda.model import Model
from gda.rule import risk_difference_terms


class BayesRuleAtPoint(NamedTuple):
    """Each step from a point to its decision. The arrays have one entry for each class."""

    distances: Floats  # Mahalanobis
    log_likelihoods: Floats
    discriminants: Floats
    posteriors: Floats
    best: list[int]  # the decisions of least risk: more than one on a boundary
    risk_terms: Floats  # (K, K); [i, j] is the loss of deciding j when the class is i, times i's posterior
    risks: Floats  # R(decide j | x), the sum of column j of those terms


def bayes_rule_at(model: Model, point: ArrayLike) -> BayesRuleAtPoint:
    """Apply Bayes' rule at one point."""
    x = as_points(point, model.dimension)
    distances = np.sqrt(Covariance(model.covariances).squared_distance(x - model.means))
    # Far out, the discriminants are too large for their difference to show. The posteriors keep it.
    posteriors = model.predict_proba(x)[0]
    log_likelihoods, discriminants = model.log_densities(x)[0], model.discriminants(x)[0]
    best, terms = _least_risk_decisions(model, x), posteriors[:, None] * model.losses
    return BayesRuleAtPoint(distances, log_likelihoods, discriminants, posteriors, best, terms, terms.sum(0))


def _least_risk_decisions(model: Model, x: Floats) -> list[int]:
    """The decision at a point, and those that tie with it but for rounding."""
    gaps = model.losses - model.losses[:, model.predict_indices(x)]
    # A decision with the same losses has no terms at all. That gives NaN, which counts as a tie.
    with np.errstate(invalid="ignore"):
        terms = risk_difference_terms(model.predict_log_proba(x).T, gaps)
    return np.flatnonzero(~(terms.sum(0) > 5e-13 * np.abs(terms).sum(0))).tolist()
