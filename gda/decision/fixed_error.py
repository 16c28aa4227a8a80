"""The Neyman–Pearson rule: fix the error on one class, and make the other error least."""

from typing import NamedTuple

import numpy as np

from gda.checks import as_written, is_number_within
from gda.classifier import Classifier
from gda.decision.ratio_test import ratio_classifier
from gda.errors import InputError
from gda.integration import SMALL_TAIL, LogLikelihoodRatio, log_likelihood_ratio
from gda.model import Model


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
    if not is_number_within(alpha, 0, 1):
        raise InputError("α is {value}. Use a probability from 0 to 1.", value=as_written(alpha))
    power = alpha = float(alpha)
    if alpha in (0, 1):
        threshold = np.inf if alpha else -np.inf
    elif ratio.identical:
        threshold = 0.0
    else:
        threshold, power = _threshold_and_power(ratio, alpha)
    with np.errstate(over="ignore"):
        inverse = float(np.exp(-threshold))
    return NeymanPearson(inverse, power, 0.0 - threshold, ratio_classifier(model, threshold))


def _threshold_and_power(ratio: LogLikelihoodRatio, alpha: float) -> tuple[float, float]:
    """The threshold on ln p(x | first) − ln p(x | second), below which the second class is decided."""
    threshold = ratio.first.quantile(alpha)
    tilt = ratio.first.tilt_for_tail(alpha) if alpha < SMALL_TAIL else 0.0
    if tilt < -1:
        # A tilt of −1 gives the second class, so the power is a far tail too. Its ratio to alpha keeps
        # its digits, even where rounding cannot tell the threshold from the ratio's least value.
        tilted = ratio.first.tilted(tilt)
        gain = tilted.damped_lower_half(-tilt - 1) / tilted.damped_lower_half(-tilt)
        power = np.exp(np.log(alpha * gain) - threshold)
    else:
        power = ratio.second.tails(np.array([threshold]))[0][0]
    # Where the first class is decided, the second's density is at most exp(−threshold) times the first's.
    least_power = alpha - (1 - alpha) * np.expm1(-max(threshold, 0.0))
    return threshold, float(np.clip(power, least_power, 1))
