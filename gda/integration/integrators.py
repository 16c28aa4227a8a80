"""The choice of an integrator for a rule, and the accuracy that comes with it."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

from gda.caching import cached_per_object
from gda.checks import Floats
from gda.integration.closed_forms import (
    integrate_on_line,
    integrate_plain_pair,
    integrate_two_classes,
    possible_decisions,
)
from gda.integration.greens_theorem import integrate_in_plane
from gda.integration.plane_slices import integrate_by_slices
from gda.integration.quasi_monte_carlo import integrate_over_lines
from gda.integration.reduction import reduced
from gda.integration.slicing import integrate_in_space
from gda.model import Model
from gda.rule import DecisionRule

# The best accuracy of all, so a smaller error rate should always be shown as a bound.
ACCURACY = 1e-9
_ACCURACY_BY_SLICES, _ACCURACY_IN_SPACE = 1e-6, 1e-5


class Integral(NamedTuple):
    """A confusion matrix, and a bound on the error of each entry."""

    matrix: Floats  # [i, j] is the probability that the rule decides j, for data from class i of the truth
    accuracy: float


def integrate(rule: DecisionRule, truth: Model) -> Integral:
    """The integral, which is computed once for as long as the rule and the truth both live."""
    by_truth = _integrals_of(rule)
    if truth not in by_truth:
        matrix, accuracy = _integrate(rule, truth)
        by_truth[truth] = Integral(matrix.clip(0, 1), accuracy)
    return by_truth[truth]


@cached_per_object
def _integrals_of(_rule: DecisionRule) -> WeakKeyDictionary[Model, Integral]:
    # The truth often owns the rule, so a strong reference to it would keep both for ever.
    return WeakKeyDictionary()


def _integrate(rule: DecisionRule, truth: Model) -> tuple[Floats, float]:
    """The matrix and its accuracy, from the most accurate integrator that applies."""
    if truth.dimension > 2:
        if rule.is_quadratic and len(possible_decisions(rule)) <= 2:
            return integrate_two_classes(rule, truth), ACCURACY
        rule, truth = reduced(rule, truth)
    if truth.dimension == 1:
        return integrate_on_line(rule, truth), ACCURACY
    if truth.dimension == 2 and rule.is_quadratic:
        matrix = integrate_plain_pair(rule, truth)
        return integrate_in_plane(rule, truth) if matrix is None else matrix, ACCURACY
    if truth.dimension == 2:
        return integrate_by_slices(rule, truth), _ACCURACY_BY_SLICES
    if truth.dimension == 3:
        return integrate_in_space(rule, truth), _ACCURACY_IN_SPACE
    return integrate_over_lines(rule, truth)
