"""The Neyman–Pearson rule: fix the error on one class, and make the other error least."""

from typing import NamedTuple

import numpy as np

from gda.classifier import Classifier
from gda.decision.ratio_test import ratio_classifier
from gda.errors import InputError
from gda.integration import GeneralisedChiSquare, log_likelihood_ratio
from gda.model import Model

# Tails are right to about 1e-16, so one smaller than this is found under a tilted density.
_SMALL_TAIL = 1e-5
# The natural logarithm of the tilt, in units of 1 / deviation, is looked for in this range.
_LOG_TILTS = (-5.0, 28.0)


class NeymanPearson(NamedTuple):
    """Decide the second class where p(x | second) / p(x | first) exceeds the ratio."""

    ratio: float
    power: float  # P(decide second | second)
    log_ratio: float  # finite even where the ratio overflows
    classifier: Classifier  # it decides by this rule


def neyman_pearson(model: Model, alpha: float) -> NeymanPearson:
    """The most powerful rule with P(decide second | first) = alpha (Neyman and Pearson, 1933).

    Between identical classes only deciding at random gives alpha. The ratio is then 1 and the power
    alpha, and the classifier always decides the first class.

    Parameters
    ----------
    model : a Model of two classes, in any dimension. Its priors and losses play no part.
    alpha : a probability from 0 to 1

    Examples
    --------
    >>> test = gda.neyman_pearson(gda.Model([[0], [2]], [[[1]], [[1]]]), 0.05)
    >>> round(test.ratio, 4), round(test.power, 4)
    (3.6317, 0.6388)
    """
    ratio = log_likelihood_ratio(model)
    if not isinstance(alpha, int | float | np.integer | np.floating) or not 0 <= alpha <= 1:
        raise InputError("α is {value}. Use a probability from 0 to 1.", value=alpha)
    power = alpha = float(alpha)
    if alpha in (0, 1):
        threshold = np.inf if alpha else -np.inf
    elif ratio.identical:
        threshold = 0.0
    else:
        threshold = _quantile(ratio.first, alpha)
        power = max(alpha, float(ratio.second.tails(np.array([threshold]))[0][0]))
    with np.errstate(over="ignore"):
        inverse = float(np.exp(-threshold))
    return NeymanPearson(inverse, power, 0.0 - threshold, ratio_classifier(model, threshold))


def _quantile(variable: GeneralisedChiSquare, share: float) -> float:
    """The value below which a share of the variable lies."""
    from scipy.optimize import brentq

    if share > 0.5:
        negated = GeneralisedChiSquare(-variable.square, -variable.linear, -variable.constant)
        return -_quantile(negated, 1 - share)
    if share < _SMALL_TAIL:
        return _far_quantile(variable, share)

    def excess(z: float) -> float:
        return float(variable.tails(np.array([variable.mean + z * variable.deviation]))[0][0]) - share

    # By Cantelli's inequality, the quantile lies between these numbers of standard deviations.
    z = brentq(excess, -(share**-0.5), 1.5, xtol=1e-16, maxiter=500)
    return float(variable.mean + z * variable.deviation)


def _far_quantile(variable: GeneralisedChiSquare, share: float) -> float:
    """A quantile far in the lower tail. The density is tilted until its mean is there."""
    from scipy.optimize import brentq

    def tilt(log_size: float) -> float:
        # The second term keeps the tilted density integrable.
        return float(-1 / (variable.deviation * np.exp(-log_size) - 2 * variable.square.min(initial=0)))

    def log_excess(log_size: float) -> float:
        s = tilt(log_size)
        tilted, precisions = variable.tilted(s), 1 - 2 * s * variable.square
        centre = s * variable.linear / precisions
        divergence = (centre**2 + np.log(precisions) + 1 / precisions - 1).sum() / 2
        [rest] = tilted.damped_tails(np.array([tilted.mean]), np.array([True]), -s)
        return float(np.log(max(rest, 1e-300)) - divergence - np.log(share))

    low, high = _LOG_TILTS
    # Where the variable has a least value, floats cannot tell the quantile of a tiny share from it.
    log_size = high if log_excess(high) > 0 else brentq(log_excess, low, high, xtol=1e-14)
    return variable.tilted(tilt(log_size)).mean
