"""The minimax rule for two classes: the one whose worst risk over all priors is least."""

from typing import NamedTuple

import numpy as np

from gda.decision.bounds import chernoff_exponent
from gda.decision.risk import least_risks
from gda.integration import log_likelihood_ratio
from gda.model import Model

# The threshold on the log-likelihood ratio is looked for within this of 0.
_MAX_THRESHOLD = 100.0
# Smaller miss rates are too inexact to be balanced against each other.
_MIN_MISS_RATE = 1e-14


class Minimax(NamedTuple):
    """The first class's least favourable prior, and the Bayes risk there."""

    prior: float
    risk: float


def minimax_prior(model: Model) -> Minimax:
    """The prior with the largest Bayes risk (Duda, Hart and Stork, 2001, section 2.3.1).

    The Bayes rule for that prior has the same risk under every prior.

    Parameters
    ----------
    model : a Model of two classes, in any dimension. Its own priors play no part.

    Examples
    --------
    >>> np.round(gda.minimax_prior(gda.Model([[0], [2]], [[[1]], [[1]]])), 6).tolist()
    [0.5, 0.158655]
    """
    ratio, costs = log_likelihood_ratio(model), model.costs
    if not costs.all():
        return Minimax(0.5, 0.0)
    # The risk's slope in the prior is c₁ miss₁ − c₂ miss₂, which grows with the threshold. Its root is
    # bracketed on a grid, 16 times more closely at each step.
    low, high = -_MAX_THRESHOLD, _MAX_THRESHOLD
    for _ in range(12):
        thresholds = np.linspace(low, high, 17)
        first, second = ratio.miss_rates(thresholds)
        below = np.count_nonzero((costs[0] * first < costs[1] * second)[1:-1])
        low, high = thresholds[below : below + 2]
    if max(first[below + 1], second[below]) < _MIN_MISS_RATE:
        # As the classes move apart, the minimax prior tends to Chernoff's exponent, whatever the costs.
        prior = round(chernoff_exponent(model, np.ones(2)), 6)
        priors = np.array([prior, 1 - prior])
    else:
        weights = costs[::-1] * (1, np.exp((low + high) / 2))
        priors = weights / weights.sum()
    return Minimax(float(priors[0]), float(least_risks(ratio, priors[None], costs)[0]))
