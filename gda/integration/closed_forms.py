"""The integrators that need no boundary traced: for one feature, and for two classes in any dimension."""

import numpy as np

from gda.checks import Floats, Indices
from gda.geometry import intervals_along
from gda.integration.likelihood_ratio import difference_in_class
from gda.model import Model
from gda.rule import DecisionRule


def integrate_on_line(rule: DecisionRule, truth: Model) -> Floats:
    """[i, j] is the probability that the rule decides j, for data from class i of a one-feature truth."""
    rows = []
    for mean, variance in zip(truth.means, truth.covariances[:, 0], strict=True):
        # In the class's own standard units, a threshold keeps its digits however far the origin is.
        intervals = intervals_along(rule, mean, np.sqrt(variance))
        rows.append(np.bincount(intervals.decisions, intervals.masses(0, 1), rule.losses.shape[1]))
    return np.array(rows)


def integrate_two_classes(rule: DecisionRule, truth: Model) -> Floats:
    """The same for a rule with at most two possible decisions. g₀ − g₁ is a generalised chi-square."""
    possible, count = possible_decisions(rule), len(truth.labels)
    pair, matrix = rule.discriminants.subset(possible), np.zeros((count, rule.losses.shape[1]))
    if len(possible) < 2:
        matrix[:, rule.discriminants.constant.argmax()] = 1
        return matrix
    for k in range(count):
        below, from_zero_up = difference_in_class(pair, truth, k).tails(np.zeros(1))
        matrix[k, possible] = np.append(from_zero_up, below)
    return matrix


def possible_decisions(rule: DecisionRule) -> Indices:
    """The decisions whose discriminant is finite, for a rule of quadratics."""
    return np.flatnonzero(np.isfinite(rule.discriminants.constant))
