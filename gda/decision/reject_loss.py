"""Rejecting as one more decision, with a loss of its own (Chow, 1970)."""

from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from gda.caching import cached_property
from gda.checks import LARGEST, Floats, Labels, as_written, is_number_within
from gda.classifier import Classifier
from gda.errors import InputError
from gda.integration import ACCURACY, integrate, log_likelihood_ratio
from gda.model import Model, check_is_model
from gda.rule import DecisionRule, log_weights


class RejectionRisk(NamedTuple):
    """The least risk when rejecting is allowed, and what that rule does with the data."""

    risk: float
    rejected: float  # the share of the data
    error: float  # the error rate among the accepted
    accepted: float
    accuracy: float  # a bound on the error of the probabilities that these come from


class _RejectingClassifier(Classifier):
    """A model's rule with one more decision, to reject. Its position is K, and its label is None."""

    def __init__(self, model: Model, loss: float) -> None:
        super().__init__(model.labels, model.scores)
        self.columns = model.columns
        self._losses = np.column_stack([model.losses, np.full(len(model.labels), loss)])

    @cached_property
    def rule(self) -> DecisionRule:
        return DecisionRule(self.scores, self._losses)

    def predict(self, X: ArrayLike) -> Labels:
        return np.asarray(np.array([*self.labels.tolist(), None], object)[self.predict_indices(X)])


def rejecting_classifier(model: Model, loss: float) -> Classifier:
    """The classifier that rejects where every class's conditional risk is above the loss."""
    check_is_model(model)
    if not is_number_within(loss, 0, LARGEST):
        raise InputError(
            "The loss for rejecting is {value}. Use a finite number, 0 or more.", value=as_written(loss)
        )
    return _RejectingClassifier(model, float(loss))


def reject_with_loss(model: Model, loss: float) -> RejectionRisk:
    """Make the decision of least risk, or reject if that risks less (Chow, 1970).

    With the 0–1 loss, this rejects where the largest posterior is below 1 − loss.

    Parameters
    ----------
    model : a Model with any number of classes, in any dimension. Its costs or losses are followed.
    loss : the loss for rejecting, whatever the class; 0 or more

    Examples
    --------
    >>> result = gda.reject_with_loss(gda.Model([[0], [2]], [[[1]], [[1]]]), 0.1)
    >>> round(result.rejected, 4), round(result.risk, 4)
    (0.5214, 0.0701)
    """
    rule = rejecting_classifier(model, loss).rule
    is_pair = len(model.labels) == 2
    matrix, accuracy = (_integrate_pair(rule, model), ACCURACY) if is_pair else integrate(rule, model)
    joint = model.priors[:, None] * matrix
    wrong = float((joint[:, :-1] * (1 - np.eye(len(joint)))).sum())
    accepted, rejected = min(1.0, wrong + float(joint.trace())), min(1.0, float(joint[:, -1].sum()))
    error = wrong / accepted if accepted else 0.0
    return RejectionRisk(float((joint * rule.losses).sum()), rejected, error, accepted, accuracy)


def _integrate_pair(rule: DecisionRule, model: Model) -> Floats:
    """P(decision | class) for two classes, where the decision depends on the likelihood ratio alone."""
    ratio, weighted = log_likelihood_ratio(model), model.priors[:, None] * rule.losses
    if ratio.identical:
        return np.eye(3)[[weighted.sum(0).argmin()] * 2]
    with np.errstate(all="ignore"):
        gaps = np.array([weighted[:, j] - weighted[:, k] for j, k in combinations(range(3), 2)])
        ties = np.log(-gaps[:, 1] / gaps[:, 0])
    edges = np.union1d(ties[np.isfinite(ties)], 0.0)
    inside = np.concatenate([edges[:1] - 1, (edges[:-1] + edges[1:]) / 2, edges[-1:] + 1])
    decisions = rule.least_risk(np.outer([1, 0], inside) + log_weights(model.priors)[:, None])
    masses = []
    for in_class in ratio:
        below, above = in_class.tails(np.concatenate([[-np.inf], edges, [np.inf]]))
        # Each interval is measured from its own tail, so that a small probability keeps its digits.
        masses.append(np.where(above[:-1] < 0.5, -np.diff(above), np.diff(below)).clip(0))
    return np.asarray(masses @ np.eye(3)[decisions])
