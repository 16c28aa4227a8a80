"""The minimax rule for two classes: the one whose worst risk over all priors is least."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

import numpy as np

from gda.checks import Floats
from gda.decision.bounds import chernoff_exponent, log_bound
from gda.decision.ratio_test import least_losses_and_costs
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

    The Bayes rule for that prior has the same risk under every prior, unless that prior is 0 or 1.

    Parameters
    ----------
    model : a Model of two classes, in any dimension. Its own priors play no part.

    Examples
    --------
    >>> np.round(gda.minimax_prior(gda.Model([[0], [2]], [[[1]], [[1]]])), 6).tolist()
    [0.5, 0.158655]
    """
    ratio, (least_losses, costs) = log_likelihood_ratio(model), least_losses_and_costs(model)
    gap = least_losses[0] - least_losses[1]
    if not gap and not costs.all():
        return Minimax(0.5, float(least_losses[0]))
    if gap >= costs[1] or -gap >= costs[0]:
        # One class loses more when it is decided rightly than the other ever does.
        return Minimax(float(gap > 0), float(least_losses.max()))
    threshold, miss_rate = _balance(ratio.miss_rates, costs, gap)
    if miss_rate < _MIN_MISS_RATE and not gap:
        prior, risk = _minimax_of_distant_classes(model, ratio, costs)
        return Minimax(prior, risk + float(least_losses[0]))
    weights = costs[::-1] * (1, np.exp(threshold))
    priors = weights / weights.sum()
    return Minimax(
        float(priors[0]), float(priors @ least_losses + least_risks(ratio, priors[None], costs)[0])
    )


def _balance(
    miss_rates: Callable[[Floats], Iterable[Floats]], costs: Floats, gap: float = 0.0
) -> tuple[float, float]:
    """The threshold at which gap + c₁ miss₁ = c₂ miss₂, and the larger miss rate there."""
    from scipy.optimize import brentq

    def excess(thresholds: Floats) -> Floats:
        first, second = miss_rates(thresholds)
        return np.asarray(gap + costs[0] * first - costs[1] * second)

    @cache
    def excess_at(threshold: float) -> float:
        return float(excess(np.array([threshold]))[0])

    # The excess grows with the threshold. A grid passes over its flat parts, where Brent's method is slow.
    low, high = -_MAX_THRESHOLD, _MAX_THRESHOLD
    for _ in range(2):
        thresholds = np.linspace(low, high, 17)
        below = np.count_nonzero(excess(thresholds[1:-1]) < 0)
        low, high = thresholds[below : below + 2]
    if excess_at(low) >= 0:
        threshold = low
    elif excess_at(high) <= 0:
        threshold = high
    else:
        threshold = brentq(excess_at, low, high, xtol=1e-13, maxiter=500)
    return float(threshold), float(np.max([*miss_rates(np.array([threshold]))]))


def _minimax_of_distant_classes(model: Model, ratio: LogLikelihoodRatio, costs: Floats) -> Minimax:
    """Integrate under the density p₁ˢp₂¹⁻ˢ, for Chernoff's s, under which misses are not rare."""
    s = chernoff_exponent(model, np.ones(2))
    # Either class gives the same distribution, but the one in which the ratio varies less keeps more digits.
    is_first = ratio.first.deviation < ratio.second.deviation
    tilted = ratio.first.tilted(s - 1) if is_first else ratio.second.tilted(s)
    # That mean is 0 unless the classes are so far apart that the prior has reached its limit, s. The limit
    # also serves for costs so unequal that the threshold is out of range.
    if abs(tilted.mean) >= tilted.deviation or np.ptp(np.log(costs)) > 0.9 * _MAX_THRESHOLD:
        return Minimax(round(s, 6), 0.0)
    bound = np.exp(log_bound(model, np.ones(2), s))

    def shares_of_bound(t: Floats) -> Floats:
        """The miss rates divided by the bound, so that they do not underflow."""
        lower, plain = np.ones(len(t), bool), np.array(ratio.miss_rates(t))
        first = tilted.damped_tails(t, lower, 1 - s) * np.exp((1 - s) * t)
        second = tilted.damped_tails(t, ~lower, s) * np.exp(-s * t)
        shares = np.array([first, second])
        shares[plain > _MIN_MISS_RATE] = plain[plain > _MIN_MISS_RATE] / bound
        return shares

    threshold, share = _balance(shares_of_bound, costs)
    weights = costs[::-1] * (1, np.exp(threshold))
    return Minimax(float(weights[0] / weights.sum()), float(costs.min() * share * bound))
