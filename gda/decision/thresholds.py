"""What happens as a two-class rule's threshold moves: the ROC curve, risk and rejection, in any dimension."""

from typing import NamedTuple

import numpy as np

from gda.checks import Floats
from gda.classifier import Classifier
from gda.decision.bounds import chernoff_exponent
from gda.errors import InputError
from gda.integration.confusion_matrix import _matched, confusion
from gda.integration.likelihood_ratio import Ratio, check_two_classes, log_ratio, threshold_for
from gda.model import Model

# Between points of the ROC curve, in fpr + tpr.
_SPACING = 2 / 150
_REFINEMENTS, _MOST_PARTS = 14, 12
# The minimax prior's log odds are looked for within this of those that balance the costs.
_LOG_ODDS = 100.0
# Misses rarer than this are too inexact to be balanced against each other.
_UNSEEN = 1e-14


class Roc(NamedTuple):
    """The ROC curve of the likelihood ratio, with the second class as the positive one."""

    fpr: Floats
    tpr: Floats
    auc: float
    point: tuple[float, float]  # (fpr, tpr) of the model's own rule


class Minimax(NamedTuple):
    """The first class's least favourable prior, and the Bayes risk there."""

    prior: float
    risk: float


class Rejection(NamedTuple):
    """The shares of the data that are rejected and accepted, and the error among the accepted."""

    rejected: float
    error: float
    accepted: float


def bayes_risk(model: Classifier, truth: Model | None = None) -> float:
    """Σ prior · cost · P(miss) for a 2-D model, with the priors and costs of truth or of the model."""
    source, order = _matched(model, truth)
    wrong = confusion(model, truth) * (1 - np.eye(len(order)))
    return float((source.priors * source.costs)[order] @ wrong.sum(1))


def roc(model: Model) -> Roc:
    """Exact points along the ROC curve of two classes, and the exact area under it."""
    ratio = log_ratio(model)
    own = threshold_for(model.priors[None], model.costs)
    point = _rates(ratio, own)
    if ratio.identical:
        # Every threshold gives a corner; deciding at random gives the points between.
        fpr = tpr = np.linspace(0, 1, 101)
        area = 0.5
    else:
        fpr, tpr = _curve(ratio, own)
        # The area is the chance that the ratio ranks a point of each class in the right order.
        area = max(0.5, float(ratio.first.minus(ratio.second).tails(np.zeros(1))[1][0]))
    return Roc(fpr, tpr, area, (float(point[0, 0]), float(point[1, 0])))


def _rates(ratio: Ratio, thresholds: Floats) -> Floats:
    """fpr and tpr, shape (2, n)."""
    return np.array([part.tails(thresholds)[0] for part in ratio])


def _curve(ratio: Ratio, own: Floats) -> Floats:
    # The model's own threshold, and 0, where the curve is furthest from the diagonal.
    marks = np.append(own[np.isfinite(own)], 0.0)
    spreads = [part.mean + part.deviation * np.array([-9, -4, -2, -1, 0, 1, 2, 4, 9]) for part in ratio]
    thresholds = np.unique(np.concatenate([marks, *spreads]))
    rates = _rates(ratio, thresholds)
    for _ in range(_REFINEMENTS):
        parts = np.minimum(np.ceil(np.diff(rates.sum(0)) / _SPACING), _MOST_PARTS).astype(np.intp)
        if parts.max(initial=0) <= 1:
            break
        places = np.concatenate([k + np.arange(1, parts[k]) / parts[k] for k in np.flatnonzero(parts > 1)])
        added = np.interp(places, np.arange(len(thresholds)), thresholds)
        thresholds, order = np.unique(np.append(thresholds, added), return_index=True)
        rates = np.hstack([rates, _rates(ratio, added)])[:, order]
    rates = np.maximum.accumulate(rates, axis=1)
    kept = (np.diff(rates.sum(0) // _SPACING, prepend=0) > 0) | np.isin(thresholds, marks)
    return np.column_stack([np.zeros(2), rates[:, kept], np.ones(2)])


def risk_against_prior(model: Model) -> tuple[Floats, Floats]:
    """The first class's prior from 0 to 1, and the Bayes risk at each, with the model's costs."""
    ratio, costs = log_ratio(model), model.costs
    # Closer at the ends, where the curve is steep. Classes much alike have a corner where costs balance.
    steps = np.round((1 - np.cos(np.linspace(0, np.pi, 121))) / 2, 6)
    priors = np.union1d(steps, costs[1] / costs.sum())
    return priors, _risks(ratio, np.column_stack([priors, 1 - priors]), costs)


def _risks(ratio: Ratio, priors: Floats, costs: Floats) -> Floats:
    return np.asarray((priors * np.column_stack(ratio.misses(threshold_for(priors, costs)))) @ costs)


def minimax_prior(model: Model) -> Minimax:
    """The first class's prior with the largest Bayes risk. Its rule has that risk under every prior."""
    ratio, costs = log_ratio(model), model.costs
    if not costs.all():
        return Minimax(0.5, 0.0)
    # The risk's slope in the prior is c₁ miss₁ − c₂ miss₂, which grows with the threshold.
    low, high = -_LOG_ODDS, _LOG_ODDS
    for _ in range(12):
        thresholds = np.linspace(low, high, 17)
        first, second = ratio.misses(thresholds)
        below = np.count_nonzero((costs[0] * first < costs[1] * second)[1:-1])
        low, high = thresholds[below : below + 2]
    if max(first[below + 1], second[below]) < _UNSEEN:
        # As classes part, the minimax prior tends to Chernoff's exponent, whatever the costs.
        share = round(chernoff_exponent(model, np.ones(2)), 6)
        priors = np.array([share, 1 - share])
    else:
        weights = costs[::-1] * (1, np.exp((low + high) / 2))
        priors = weights / weights.sum()
    return Minimax(float(priors[0]), float(_risks(ratio, priors[None], costs)[0]))


def reject_option(model: Model, threshold: float) -> Rejection:
    """Reject where the largest posterior is below the threshold, and elsewhere decide by it."""
    ratio, priors = log_ratio(model), model.priors
    stakes = _stakes(threshold)
    if ratio.identical or not priors.all():
        # The posteriors are the priors everywhere.
        sure = priors.max() >= threshold - 1e-15
        return Rejection(0.0, float(priors.min()), 1.0) if sure else Rejection(1.0, 0.0, 0.0)
    edges = threshold_for(stakes, priors)
    (below, above), (other_below, other_above) = (part.tails(edges) for part in ratio)
    wrong = float(priors @ (below[1], other_above[0]))
    accepted = min(1.0, wrong + float(priors @ (above[0], other_below[1]))) if threshold > 0.5 else 1.0
    # No accepted point is wrong more often than the threshold allows, however few are left.
    error = min(wrong / accepted, float(stakes.min())) if accepted else 0.0
    return Rejection(1 - accepted, error, accepted)


def reject_edges(model: Model, threshold: float) -> list[Model]:
    """Two rules whose boundaries are the reject band's edges. Rule k decides k just where k is accepted."""
    check_two_classes(model)
    stakes = _stakes(threshold)
    return [
        Model(model.means, model.covariances, model.priors, labels=model.labels, costs=costs)
        for costs in (stakes if model.priors.all() else np.ones((2, 2)))
    ]


def _stakes(threshold: float) -> Floats:
    """In row k, the costs under which class k is decided only if its posterior reaches the threshold."""
    if not isinstance(threshold, int | float | np.number) or not 0 <= threshold <= 1:
        raise InputError(f"The reject threshold is {threshold}. Use a probability from 0 to 1.")
    level = max(float(threshold), 0.5)
    return np.array([[1 - level, level], [level, 1 - level]])
