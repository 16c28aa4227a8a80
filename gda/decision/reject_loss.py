"""Rejecting as one more decision, with a loss of its own (Chow, 1970)."""

from collections.abc import Callable
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from gda.caching import cached_per_object, cached_property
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
        self._rule = _rule_maker(model)(loss)

    @cached_property
    def rule(self) -> DecisionRule:
        return self._rule

    def predict(self, X: ArrayLike) -> Labels:
        return np.asarray(np.array([*self.labels.tolist(), None], object)[self.predict_indices(X)])


@cached_per_object
def _rule_maker(model: Model) -> Callable[[float], DecisionRule]:
    """From a loss for rejecting to the model's rule. The last rule is kept, and with it its integrals."""
    scores, losses = model.scores, model.losses

    @lru_cache(maxsize=1)
    def rule(loss: float) -> DecisionRule:
        return DecisionRule(scores, np.column_stack([losses, np.full(len(losses), loss)]))

    return rule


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


def largest_useful_reject_loss(model: Model) -> float:
    """The most that the best decision risks, whatever the posteriors. From this loss on, nothing is rejected.

    By the minimax theorem, it is the worst class's loss under the best random choice of a decision.
    """
    from scipy.optimize import linprog

    losses = model.losses[model.priors > 0]
    classes, decisions = losses.shape
    # The unknowns are each decision's probability, and then the worst loss.
    is_worst = np.append(np.zeros(decisions), 1)
    below_worst = np.column_stack([losses, -np.ones(classes)])
    solution = linprog(is_worst, below_worst, np.zeros(classes), [1 - is_worst], [1]).x
    choice = np.ones(decisions) if solution is None else solution[:-1].clip(0)
    # Any choice gives an upper bound, so the solver's tolerance cannot make the answer too small.
    return float((losses @ choice).max() / choice.sum())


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
