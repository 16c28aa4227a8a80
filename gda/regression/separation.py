"""Whether classes can be told apart without a mistake, and the widest margin between them.

Each row must lead each other class: one linear inequality in the weights, A θ ≥ 0. Both questions
are projections onto the cone of A's rows, which non-negative least squares solves.
"""

from collections.abc import Callable

import numpy as np

from gda.checks import Floats, Indices
from gda.regression.design_matrix import Features
from gda.regression.newton import leads, separates

# An overlap below this share of the largest lead counts as a tie.
_TIE = 1e-10
# The log-odds at the rows nearest the boundary: 999 to 1.
_CERTAIN = float(np.log(999))
# Stretching the row of ones makes the intercept all but free of the margin's norm.
_FREE = 100.0
# With more weights than this, the widest margin takes far longer to find than the fit.
_MOST_WEIGHTS = 200
_MOST_ROUNDS = 60


def partly_separable(values: Floats, classes: Indices, weights: Floats) -> bool:
    """Whether some direction raises a lead and lowers none. The fitted weights say where to look first."""
    count = len(weights)
    # The sum of A's rows. The nearest direction to it that lowers no lead is 0 only if all are.
    total = ((count * (classes == np.arange(count)[:, None]) - 1) @ values.T).ravel()

    def nearest(rows: Floats) -> Floats:
        amounts = _cone_weights(rows, -total)
        direction: Floats = total + amounts @ rows
        tight = rows[amounts > 0]
        # Large terms have just cancelled; this removes the rounding that they left.
        direction -= np.linalg.lstsq(tight, tight @ direction)[0]
        return direction if np.abs(direction).max() > 1e-12 * np.abs(total).max() else 0 * direction

    ahead = leads(_satisfy(nearest, values, classes, weights, 0.0) @ values, classes)
    return bool(ahead.max() > 0 and ahead.min() >= -_TIE * ahead.max())


def widest_margin(features: Features, classes: Indices, weights: Floats) -> Floats:
    """From weights that separate the classes, those with the widest margin in standardised units."""
    if weights.size <= _MOST_WEIGHTS:
        stretch = np.r_[_FREE, features.spreads]
        values = features.values * stretch[:, None]
        widest = _satisfy(_shortest, values, classes, weights / stretch, 1.0) * stretch
        if separates(leads(widest @ features.values, classes)):
            weights = widest - widest[0]
    ahead = leads(weights @ features.values, classes)
    return np.asarray(weights * (_CERTAIN / ahead[ahead > 0].min()))


def _shortest(rows: Floats) -> Floats:
    """The shortest θ with rows @ θ ≥ 1: Lawson and Hanson's least distance programming."""
    amounts = _cone_weights(np.c_[rows, np.ones(len(rows))], np.r_[np.zeros(rows.shape[1]), 1])
    tight = rows[amounts > 0]
    return np.asarray(np.linalg.lstsq(tight, np.ones(len(tight)))[0])


def _cone_weights(rows: Floats, target: Floats) -> Floats:
    from scipy.optimize import nnls

    try:
        return np.asarray(nnls(rows.T, target, maxiter=30 * len(rows))[0])
    except RuntimeError:  # The callers check what they are given.
        return np.zeros(len(rows))


def _satisfy(
    solve: Callable[[Floats], Floats], values: Floats, classes: Indices, weights: Floats, least: float
) -> Floats:
    """Solve for a few of A's rows, adding those whose leads fall short until none does."""
    count, batch = len(weights), max(40, 3 * weights.size)
    identity = np.eye(count)
    waiting = classes != np.arange(count)[:, None]
    rows = np.empty((0, weights.size))
    for _ in range(_MOST_ROUNDS):
        ahead = leads(weights @ values, classes)
        short = np.flatnonzero(waiting & (ahead < least - _TIE * ahead.max()) if len(rows) else waiting)
        if not len(short):
            break
        short = short[np.argsort(ahead.flat[short], kind="stable")[:batch]]
        waiting.flat[short] = False
        rivals, members = np.divmod(short, len(classes))
        signs = identity[classes[members]] - identity[rivals]
        rows = np.vstack([rows, (signs[:, :, None] * values.T[members, None]).reshape(len(short), -1)])
        weights = solve(rows).reshape(count, -1)
    return weights
