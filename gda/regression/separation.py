"""Whether classes can be told apart without a mistake, and the widest margin between them.

A row's margin over each other class gives one linear constraint on the weights θ: together, A θ ≥ 0.
Both questions are projections onto the cone of A's rows, which non-negative least squares solves.
"""

from collections.abc import Callable

import numpy as np

from gda.checks import Floats, Indices
from gda.progress import checkpoint
from gda.regression.design_matrix import DesignMatrix
from gda.regression.newton import margins_of, separates

# A negative margin within this share of the largest margin counts as a tie.
_TIE = 1e-10
# The log-odds given to the rows nearest the boundary: 999 to 1.
_NEAREST_LOG_ODDS = float(np.log(999))
# Scaling up the constant term makes the intercept count for almost nothing in the weights' norm.
_INTERCEPT_SCALE = 100.0
# With more weights than this, the widest margin takes far longer to find than the fit.
_MAX_WEIGHTS = 200
_MAX_ROUNDS = 60


def is_partly_separable(design: Floats, classes: Indices, weights: Floats) -> bool:
    """Whether some direction raises a margin and lowers none. The search starts from the fitted weights."""
    count = len(weights)
    # The sum of A's rows. The nearest direction to it that lowers no margin is 0 only if all such are.
    total = (np.where(classes == np.arange(count)[:, None], count - 1, -1) @ design.T).ravel()

    def nearest_direction(constraints: Floats) -> Floats:
        multipliers = _non_negative_combination(constraints, -total)
        direction: Floats = total + multipliers @ constraints
        active = constraints[multipliers > 0]
        # Large terms have just cancelled. This removes the rounding that they left.
        direction -= np.linalg.lstsq(active, active @ direction)[0]
        return direction if np.abs(direction).max() > 1e-12 * np.abs(total).max() else np.zeros_like(total)

    direction = _solve_by_adding_constraints(nearest_direction, design, classes, weights, min_margin=0.0)
    margins = margins_of(direction @ design, classes)
    return bool(margins.max() > 0 and margins.min() >= -_TIE * margins.max())


def widest_margin(design: DesignMatrix, classes: Indices, weights: Floats) -> Floats:
    """From weights that separate the classes, find those with the widest margin in standardised units."""
    if weights.size <= _MAX_WEIGHTS:
        scales = np.r_[_INTERCEPT_SCALE, design.deviations]
        entry_scales = np.tile(scales, len(weights))

        def shortest(constraints: Floats) -> Floats:
            return np.asarray(entry_scales * _shortest(constraints * entry_scales))

        widest = _solve_by_adding_constraints(shortest, design.values, classes, weights, min_margin=1.0)
        if separates(margins_of(widest @ design.values, classes)):
            weights = widest - widest[0]
    margins = margins_of(weights @ design.values, classes)
    return np.asarray(weights * (_NEAREST_LOG_ODDS / margins[margins > 0].min()))


def _shortest(constraints: Floats) -> Floats:
    """The shortest θ with constraints @ θ ≥ 1: Lawson and Hanson's least distance programming."""
    count, width = constraints.shape
    multipliers = _non_negative_combination(np.c_[constraints, np.ones(count)], np.r_[np.zeros(width), 1])
    active = constraints[multipliers > 0]
    return np.asarray(np.linalg.lstsq(active, np.ones(len(active)))[0])


def _non_negative_combination(rows: Floats, target: Floats) -> Floats:
    """The multipliers, none negative, whose sum of the rows is nearest to the target."""
    from scipy.optimize import nnls

    try:
        return np.asarray(nnls(rows.T, target, maxiter=30 * len(rows))[0])
    except RuntimeError:  # It did not converge. The callers check the margins that result.
        return np.zeros(len(rows))


def _solve_by_adding_constraints(
    solve: Callable[[Floats], Floats], design: Floats, classes: Indices, weights: Floats, min_margin: float
) -> Floats:
    """Solve with a few of A's rows, and add those whose margins are too small until there are none."""
    count, batch = len(weights), max(40, 3 * weights.size)
    identity = np.eye(count)
    unused = classes != np.arange(count)[:, None]
    constraints = np.empty((0, weights.size))
    for _ in range(_MAX_ROUNDS):
        checkpoint()
        margins = margins_of(weights @ design, classes)
        violated = margins < min_margin - _TIE * margins.max()
        added = np.flatnonzero(unused & violated if len(constraints) else unused)
        if not len(added):
            break
        added = added[np.argsort(margins.flat[added], kind="stable")[:batch]]
        unused.flat[added] = False
        other_classes, rows = np.divmod(added, len(classes))
        signs = identity[classes[rows]] - identity[other_classes]
        new_constraints = (signs[:, :, None] * design.T[rows, None]).reshape(len(added), -1)
        constraints = np.vstack([constraints, new_constraints])
        weights = solve(constraints).reshape(count, -1)
    return weights
