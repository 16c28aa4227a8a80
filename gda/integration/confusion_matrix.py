"""How much of each class falls in each decision region, and the error rate that follows."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from gda.checks import Floats, Indices
from gda.classifier import Classifier
from gda.errors import InputError
from gda.integration.closed_forms import integrate_on_line, integrate_two_classes
from gda.integration.greens_theorem import integrate_in_plane
from gda.model import Model
from gda.rule import DecisionRule

# The results are right to within this, so a smaller error rate should be shown as a bound.
ACCURACY = 1e-9

# Its result's [i, j] is the probability that the rule decides j, for data from class i of the model.
Integrator: TypeAlias = Callable[[DecisionRule, Model], Floats]


def integrator_for(dimension: int) -> Integrator:
    """The integrator for a number of features. Nothing else in this module depends on that number."""
    if dimension == 1:
        return integrate_on_line
    return integrate_in_plane if dimension == 2 else integrate_two_classes


def integration_accuracy(model: Classifier, truth: Model | None = None) -> float:
    """How far an entry of `confusion`, or the `error_rate`, can be from the true value."""
    match_truth(model, truth)
    return ACCURACY


def confusion(model: Classifier, truth: Model | None = None) -> Floats:
    """The matrix of shape (K, K) whose [i, j] is P(decide j | class i), in the model's order.

    Parameters
    ----------
    model : a Model or logistic regression of two features
    truth : the Model that the data come from; by default the model itself
        Its classes are matched by label if both have the same labels, and otherwise by position.

    Examples
    --------
    >>> gda.confusion(gda.Model([[0, 0], [2, 0]], [np.eye(2)] * 2)).round(4).tolist()
    [[0.8413, 0.1587], [0.1587, 0.8413]]
    """
    truth, order = match_truth(model, truth)
    return integrator_for(truth.dimension)(model.rule, truth)[order]


def error_rate(model: Classifier, truth: Model | None = None) -> float:
    """The probability of a wrong decision (Duda, Hart and Stork, 2001, section 2.7).

    Parameters
    ----------
    model, truth : as for `confusion`. The classes are weighted by the truth's priors.

    Examples
    --------
    >>> round(gda.error_rate(gda.Model([[0, 0], [2, 0]], [np.eye(2)] * 2)), 6)
    0.158655
    """
    source, order = match_truth(model, truth)
    mistakes = confusion(model, truth) * (1 - np.eye(len(order)))
    return float(source.priors[order] @ mistakes.sum(1))


def match_truth(model: Classifier, truth: Model | None) -> tuple[Model, Indices]:
    """The Model that the data come from, and the position in it of each of the model's classes."""
    source = model if truth is None else truth
    if not isinstance(source, Model):
        raise InputError("This model does not say how the data are distributed. Pass a gda.Model as truth.")
    source = source.as_truth_for(model)
    if len(source.labels) != len(model.labels):
        raise InputError(
            "The model has {count} classes and the truth {true_count}. Give both the same classes.",
            count=len(model.labels),
            true_count=len(source.labels),
        )
    if source.dimension != model.dimension:
        raise InputError(
            "The model has {count} features and the truth {true_count}. Give both the same features.",
            count=model.dimension,
            true_count=source.dimension,
        )
    if set(source.labels.tolist()) == set(model.labels.tolist()):
        return source, source.class_indices(model.labels)
    return source, np.arange(len(model.labels))
