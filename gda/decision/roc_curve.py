"""The receiver operating characteristic (ROC) of two classes."""

from typing import NamedTuple

import numpy as np

from gda.checks import Floats, Indices
from gda.decision.ratio_test import ratio_test
from gda.errors import InputError
from gda.integration import LogLikelihoodRatio, log_likelihood_ratio
from gda.model import Model, check_two_classes

_POINT_COUNT = 150
_MAX_REFINEMENTS, _MAX_PARTS = 14, 12
# The first thresholds to try, in standard deviations from the ratio's mean in each class.
_FIRST_THRESHOLDS = np.array([-9, -4, -2, -1, 0, 1, 2, 4, 9])


class Roc(NamedTuple):
    """The ROC curve of the likelihood ratio, with the second class as the positive one."""

    fpr: Floats  # (n,), the false positive rate, from 0 to 1
    tpr: Floats  # (n,), the true positive rate
    auc: float  # the area under the curve
    point: tuple[float, float]  # (fpr, tpr) of the model's own rule


def roc(model: Model) -> Roc:
    """Exact points on the ROC curve, and its exact area (Duda, Hart and Stork, 2001, section 2.8.3).

    Parameters
    ----------
    model : a Model of two classes, in any dimension

    Examples
    --------
    >>> round(gda.roc(gda.Model([[0], [2]], [[[1]], [[1]]])).auc, 6)
    0.92135
    """
    return spaced_roc(model, _POINT_COUNT)


def spaced_roc(model: Model, count: int) -> Roc:
    """`roc`, with about so many points on the curve. Its cost grows with them."""
    ratio, own_test = log_likelihood_ratio(model), ratio_test(model)
    own_threshold = np.array([own_test.log_threshold])
    if ratio.identical:
        # Every threshold gives a corner. Deciding at random gives the points between.
        fpr = tpr = np.linspace(0, 1, 101)
        area = 0.5
    else:
        fpr, tpr = _curve(ratio, own_threshold, 2 / count)
        # The area is the probability that the ratio ranks a point of each class in the right order.
        area = max(0.5, float(ratio.first.minus(ratio.second).tails(np.zeros(1))[1][0]))
    if own_test.is_reversed:
        # The second class is decided above the threshold, but a tie still goes to the first.
        own_rates = 1 - _rates(ratio, np.nextafter(own_threshold, np.inf))
    else:
        own_rates = _rates(ratio, own_threshold)
    own_fpr, own_tpr = own_rates.ravel().tolist()
    return Roc(fpr, tpr, area, (own_fpr, own_tpr))


def empirical_roc(model: Model, X: Floats, classes: Indices) -> Roc:
    """The ROC curve of a model's likelihood ratio on rows of its classes 0 and 1 (Fawcett, 2006).

    Only the corners are kept. Rows with equal ratios give a slanted step, and so count half in the area.

    >>> model = gda.Model([[0], [2]], [[[1]], [[1]]])
    >>> empirical_roc(model, np.array([[0], [1.5], [1.2], [3]]), np.array([0, 0, 1, 1])).auc
    0.75
    """
    check_two_classes(model)
    totals = np.bincount(classes, minlength=2)
    if not totals.all():
        raise InputError("An ROC curve needs rows of both classes.")
    first, second = model.log_densities.evaluate_many(model.checked_points(X), relative=True).T
    ratios, ranks = np.unique(first - second, return_inverse=True)
    steps = np.array([np.bincount(ranks[classes == k], minlength=len(ratios)) for k in (0, 1)])
    turns = steps[0, :-1] * steps[1, 1:] != steps[1, :-1] * steps[0, 1:]
    corners = steps.cumsum(1)[:, np.append(turns, True)]
    fpr, tpr = np.column_stack([np.zeros(2), corners / totals[:, None]])
    own_fpr, own_tpr = (np.bincount(classes, model.predict_indices(X)) / totals).tolist()
    return Roc(fpr, tpr, float(np.trapezoid(tpr, fpr)), (own_fpr, own_tpr))


def _rates(ratio: LogLikelihoodRatio, thresholds: Floats) -> Floats:
    """fpr and tpr, shape (2, n)."""
    return np.array([in_class.tails(thresholds)[0] for in_class in ratio])


def _curve(ratio: LogLikelihoodRatio, own_threshold: Floats, spacing: float) -> Floats:
    """fpr and tpr, shape (2, n), at thresholds that are added until fpr + tpr has this spacing."""
    # At the threshold 0 the curve is furthest from the diagonal.
    required = np.append(own_threshold[np.isfinite(own_threshold)], 0.0)
    first = [in_class.mean + in_class.deviation * _FIRST_THRESHOLDS for in_class in ratio]
    thresholds = np.unique(np.concatenate([required, *first]))
    rates = _rates(ratio, thresholds)
    for _ in range(_MAX_REFINEMENTS):
        parts = np.minimum(np.ceil(np.diff(rates.sum(0)) / spacing), _MAX_PARTS).astype(np.intp)
        if parts.max(initial=0) <= 1:
            break
        between = np.concatenate([k + np.arange(1, parts[k]) / parts[k] for k in np.flatnonzero(parts > 1)])
        added = np.interp(between, np.arange(len(thresholds)), thresholds)
        thresholds, order = np.unique(np.append(thresholds, added), return_index=True)
        rates = np.hstack([rates, _rates(ratio, added)])[:, order]
    rates = np.maximum.accumulate(rates, axis=1)
    kept = (np.diff(rates.sum(0) // spacing, prepend=0) > 0) | np.isin(thresholds, required)
    return np.column_stack([np.zeros(2), rates[:, kept], np.ones(2)])
