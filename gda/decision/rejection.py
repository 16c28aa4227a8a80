"""The reject option for two classes: make no decision where neither posterior is high enough."""

from typing import NamedTuple

import numpy as np

from gda.checks import Floats, as_written, is_number_within
from gda.errors import InputError
from gda.integration import log_likelihood_ratio
from gda.model import Model, check_two_classes
from gda.rule import ratio_thresholds


class Rejection(NamedTuple):
    """The shares of the data that are rejected and accepted, and the error rate among the accepted."""

    rejected: float
    error: float
    accepted: float


def reject_option(model: Model, threshold: float) -> Rejection:
    """Decide by the largest posterior, unless it is below the threshold (Bishop, 2006, section 1.5.3).

    Parameters
    ----------
    model : a Model of two classes, in any dimension. Its losses play no part.
    threshold : a probability from 0 to 1

    Examples
    --------
    >>> round(gda.reject_option(gda.Model([[0], [2]], [[[1]], [[1]]]), 0.9).rejected, 4)
    0.5214
    """
    ratio, priors, costs = log_likelihood_ratio(model), model.priors, _equivalent_costs(threshold)
    if ratio.identical or not priors.all():
        # The posteriors equal the priors everywhere.
        all_accepted = priors.max() >= threshold - 1e-15
        return Rejection(0.0, float(priors.min()), 1.0) if all_accepted else Rejection(1.0, 0.0, 0.0)
    # The first class is decided above the first edge of the band, and the second class below the second.
    edges = ratio_thresholds(priors, costs)
    (first_below, first_above), (second_below, second_above) = (in_class.tails(edges) for in_class in ratio)
    wrong = float(priors @ (first_below[1], second_above[0]))
    right = float(priors @ (first_above[0], second_below[1]))
    accepted = min(1.0, wrong + right) if threshold > 0.5 else 1.0
    # The error cannot exceed 1 − threshold, though rounding could say so when little is accepted.
    error = min(wrong / accepted, float(costs.min())) if accepted else 0.0
    return Rejection(1 - accepted, error, accepted)


def reject_band_classifiers(model: Model, threshold: float) -> list[Model]:
    """Two models whose boundaries are the reject band's edges. Model k decides k just where k is accepted."""
    check_two_classes(model)
    both_costs = _equivalent_costs(threshold)
    return [
        Model(model.means, model.covariances, model.priors, labels=model.labels, costs=costs)
        for costs in (both_costs if model.priors.all() else np.ones((2, 2)))
    ]


def _equivalent_costs(threshold: float) -> Floats:
    """In row k, the costs under which class k is decided only if its posterior reaches the threshold."""
    if not is_number_within(threshold, 0, 1):
        raise InputError(
            "The reject threshold is {value}. Use a probability from 0 to 1.", value=as_written(threshold)
        )
    level = max(float(threshold), 0.5)
    return np.array([[1 - level, level], [level, 1 - level]])
