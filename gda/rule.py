"""The decision rule: from posteriors and losses to a decision. It knows nothing about densities."""

from dataclasses import dataclass

import numpy as np

from gda.caching import cached_property
from gda.checks import Floats, Indices, frozen
from gda.errors import InputError
from gda.quadratic import SAFE_MARGIN, Quadratics

# A smaller risk than this may have lost terms to underflow.
_TINY = 1e-200


@dataclass(frozen=True, eq=False)
class DecisionRule:
    """Make the decision of least conditional risk (Duda, Hart and Stork, 2001, section 2.2).

    There is a decision for each of the K classes. There may be more, such as to reject: M in all.
    """

    scores: Quadratics  # the log posteriors, up to a term common to all classes
    losses: Floats  # (K, M); [i, j] is the loss of deciding j when the class is i

    @cached_property
    def costs(self) -> Floats | None:
        """The cost of missing each class, if the table is such costs plus a constant in each row."""
        count, decisions = self.losses.shape
        if decisions != count:
            return None
        extra = self.losses - self.losses.diagonal()[:, None]
        costs = extra.max(1)
        return frozen(costs) if (extra == losses_from_costs(costs)).all() else None

    @cached_property
    def possible_classes(self) -> Indices:
        """The classes whose prior is not 0."""
        return np.flatnonzero(np.isfinite(self.scores.constant))

    @cached_property
    def admissible(self) -> Indices:
        """The decisions that no other matches or beats for every class. Of equal ones, the first stays."""
        losses = self.losses[self.possible_classes]
        no_worse = (losses[:, :, None] <= losses[:, None, :]).all(0)
        beats = no_worse & (~no_worse.T | np.triu(no_worse, 1))
        return np.flatnonzero(~beats.any(0))

    @property
    def is_quadratic(self) -> bool:
        """Whether the largest of some quadratics decides, so that the boundaries are conics or quadrics."""
        return self._discriminants is not None

    @property
    def discriminants(self) -> Quadratics:
        """Each decision's gᵢ = ln(cost × posterior), up to a common term. The largest has the least risk."""
        if self._discriminants is None:
            raise InputError("With this loss table the boundaries are not conics. Pick a pair of classes.")
        return self._discriminants

    @cached_property
    def _discriminants(self) -> Quadratics | None:
        if self.costs is not None and self.costs[self.possible_classes].any():
            return self.scores.plus(log_weights(self.costs))
        # The least risk is the largest expected saving. That is one class's weighted posterior if each
        # decision saves on just one class, as in any table of two classes.
        losses = self.losses[np.ix_(self.possible_classes, self.admissible)]
        savings = losses.max(1, keepdims=True) - losses
        if (np.count_nonzero(savings, axis=0) > 1).any():
            return None
        count, decisions = self.losses.shape
        classes, weights = np.arange(decisions) % count, np.zeros(decisions)
        classes[self.admissible] = self.possible_classes[savings.argmax(0)]
        weights[self.admissible] = savings.max(0) if len(self.admissible) > 1 else 1
        return self.scores.subset(classes).plus(log_weights(weights))

    def decide(self, points: Floats) -> Indices:
        """The position of the decision at each point. A tie goes to the earlier one."""
        decisions = np.empty(len(points), np.intp)
        quadratics = self.discriminants if self.is_quadratic else self.scores
        for rows, values in quadratics.evaluate_in_blocks(points, relative=True):
            decisions[rows] = values.argmax(1) if self.is_quadratic else self.least_risk(values.T)
        return decisions

    def least_risk(self, scores: Floats) -> Indices:
        """The decision for each column of scores, which have shape (K, n)."""
        return np.asarray(self.admissible[least_risk(scores, self.losses[:, self.admissible])])


def least_risk(scores: Floats, losses: Floats) -> Indices:
    """The column of losses (K, M) with the least risk, for each column of log posteriors (K, n)."""
    risks = (losses - losses.min(1, keepdims=True)).T @ np.exp(scores - scores.max(0))
    best: Indices = risks.argmin(0)
    close = (risks <= risks.min(0) * (1 + SAFE_MARGIN) + _TINY).sum(0) > 1
    if close.any():
        best[close] = _compare_in_pairs(scores[:, close], losses)
    return best


def _compare_in_pairs(scores: Floats, losses: Floats) -> Indices:
    """The decision of least risk, even where it depends on classes whose posteriors underflow."""
    best = np.zeros(scores.shape[1], np.intp)
    for rival in range(1, losses.shape[1]):
        terms = risk_difference_terms(scores, losses[:, [rival]] - losses[:, best])
        best[terms.sum(0) < 0] = rival
    return best


def risk_difference_terms(scores: Floats, gaps: Floats) -> Floats:
    """Each class's part of the difference of two risks, up to a positive factor. All shapes are (K, n).

    The gaps are the differences of the two decisions' losses. A class with no gap is left out before
    scaling, as it could be so probable that all the others underflow.
    """
    scores = np.where(gaps != 0, scores, -np.inf)
    return np.asarray(gaps * np.exp(scores - scores.max(0)))


def losses_from_costs(costs: Floats) -> Floats:
    """The table in which missing a class has its cost, whatever is decided instead."""
    return costs[:, None] * (1 - np.eye(len(costs)))


def log_weights(weights: Floats) -> Floats:
    """The logarithms of priors or costs. A weight of 0 gives −∞, without a warning."""
    with np.errstate(divide="ignore"):
        return np.log(weights)


def ratio_thresholds(priors: Floats, costs: Floats) -> Floats:
    """For two classes, the log-likelihood ratio from which the first is decided. One input is (n, 2)."""
    first, second = (log_weights(priors) + log_weights(costs)).T
    # If the second class has no weight the first is always decided, even if it has none either.
    return np.asarray(second - np.where(np.isfinite(second), first, 0))
