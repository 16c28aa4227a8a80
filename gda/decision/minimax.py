"""The minimax rule for two classes: the one whose worst risk over all priors is least."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from gda.checks import Floats
from gda.decision.bounds import chernoff_exponent, log_bound
from gda.decision.risk import least_risks
from gda.integration import LogLikelihoodRatio, log_likelihood_ratio
from gda.model import Model

# The threshold on the log-likelihood ratio is looked for within this of 0.
_MAX_THRESHOLD = 100.0
# Miss rates are right to about 1e-16, so smaller ones than this have too few digits to be balanced.
_MIN_MISS_RATE = 1e-6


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
    threshold, miss_rate = _balance(ratio.miss_rates, costs)
    if miss_rate < _MIN_MISS_RATE:
        return _minimax_of_distant_classes(model, ratio)
    weights = costs[::-1] * (1, np.exp(threshold))
    priors = weights / weights.sum()
    return Minimax(float(priors[0]), float(least_risks(ratio, priors[None], costs)[0]))


def _balance(miss_rates: Callable[[Floats], tuple[Floats, Floats]], costs: Floats) -> tuple[float, float]:
    """The threshold at which c₁ miss₁ = c₂ miss₂, and the larger miss rate there."""
    # The difference grows with the threshold. Its root is bracketed 16 times more closely at each step.
    low, high = -_MAX_THRESHOLD, _MAX_THRESHOLD
    for _ in range(12):
        thresholds = np.linspace(low, high, 17)
        first, second = miss_rates(thresholds)
        below = np.count_nonzero((costs[0] * first < costs[1] * second)[1:-1])
        low, high = thresholds[below : below + 2]
    return (low + high) / 2, max(first[below + 1], second[below])


def _minimax_of_distant_classes(model: Model, ratio: LogLikelihoodRatio) -> Minimax:
    """Integrate under the density p₁ˢp₂¹⁻ˢ, for Chernoff's s, under which misses are not rare."""
    s = chernoff_exponent(model, np.ones(2))
    tilted = ratio.second.tilted(s)
    if abs(tilted.mean) >= tilted.deviation:
        # That mean is 0, unless the classes are so far apart that the prior has reached its limit, s.
        return Minimax(round(s, 6), 0.0)

    def scaled_miss_rates(t: Floats) -> tuple[Floats, Floats]:
        lower = np.ones(len(t), bool)
        below, above = tilted.damped_tails(t, lower, 1 - s), tilted.damped_tails(t, ~lower, s)
        return below * np.exp((1 - s) * t), above * np.exp(-s * t)

    threshold, miss_rate = _balance(scaled_miss_rates, model.costs)
    weights = model.costs[::-1] * (1, np.exp(threshold))
    risk = model.costs.min() * miss_rate * np.exp(log_bound(model, np.ones(2), s))
    return Minimax(float(weights[0] / weights.sum()), float(risk))
