"""The integrators that need no boundary traced: for one feature, and for two classes in any dimension."""

import numpy as np

from gda.checks import Floats, Indices
from gda.geometry import intervals_along
from gda.integration.generalised_chi_square import negative_shares
from gda.integration.likelihood_ratio import difference_terms, differences_by_class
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
    for k, difference in enumerate(differences_by_class(pair, truth)):
        below, from_zero_up = difference.tails(np.zeros(1))
        matrix[k, possible] = np.append(from_zero_up, below)
    return matrix


def integrate_plain_pair(rule: DecisionRule, truth: Model) -> Floats | None:
    """The same, faster, if there are just two decisions and their boundary is not nearly degenerate."""
    if rule.losses.shape[1] != 2 or len(possible_decisions(rule)) != 2:
        return None
    second = negative_shares(*difference_terms(rule.discriminants, truth))
    return None if second is None else np.array([1 - second, second]).T


def possible_decisions(rule: DecisionRule) -> Indices:
    """The decisions whose discriminant is finite, for a rule of quadratics."""
    return np.flatnonzero(np.isfinite(rule.discriminants.constant))
