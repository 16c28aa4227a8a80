"""The integrator for two features: a region's probability from its edge alone, by Green's theorem.

In a class's standard units, the probability of a region is the integral of (1 − exp(−r²/2)) dθ / 2π
around its edge. That form is smooth everywhere, and far out it is just dθ / 2π. So the edge is only
followed near the class, and the angles of its ends give the rest, up to whole turns. A probability
lies between 0 and 1, so whole turns do not matter.
"""

import numpy as np
from numpy.polynomial import chebyshev
from numpy.typing import NDArray

from gda.checks import Floats, Indices
from gda.geometry import Pieces, find_candidates, subdivide, trace
from gda.integration.nodes import clenshaw_curtis
from gda.model import Model
from gda.quadratic import SAFE_MARGIN, Quadratics
from gda.rule import DecisionRule

# In standard deviations: how far the edge is followed. The probability beyond _OUTSIDE is only 3e-15.
_FOLLOWED, _OUTSIDE = 8.5, 8.17
# Ends this near are joined, so that no probability is lost where rounding has left a gap between them.
_SAME_POINT = 3e-3
_PANEL_LENGTH = 2.5
_TOLERANCE = 2e-11
_MAX_REFINEMENTS, _MAX_PANELS = 12, 20_000
# A probability below this is too small to show which region holds the rest of a class.
_NEGLIGIBLE = 1e-6
# Arbitrary points in standard units. They find the region that holds the whole of a class.
_TEST_POINTS = np.array([[0.31, 0.17], [-0.83, 0.49], [0.59, -1.07], [-0.37, -0.71], [1.13, 0.79]])


def _rule_with_derivative(count: int) -> tuple[Floats, Floats, Floats]:
    """Clenshaw–Curtis nodes on [0, 1], their weights, and the matrix that differentiates on them."""
    nodes, weights, to_coefficients = clenshaw_curtis(count)
    derivative = chebyshev.chebval(2 * nodes - 1, chebyshev.chebder(to_coefficients))
    return nodes, weights, np.asarray(2 * derivative, float)


_NODES, _WEIGHTS, _DERIVATIVE = _rule_with_derivative(33)
_, _COARSE_WEIGHTS, _COARSE_DERIVATIVE = _rule_with_derivative(17)


def integrate_in_plane(rule: DecisionRule, truth: Model) -> Floats:
    """[i, j] is the probability that the rule decides j, for data from class i of the truth."""
    gains = edge_integrals(trace(rule), truth.log_densities, rule.losses.shape[1])
    probabilities = (gains.sum(2) - gains.sum(1) + 0.25) % 1 - 0.25
    # Modulo 1, a probability p near 1 appears as p − 1, and its row then sums to 0.
    wrapped, largest = probabilities.sum(1) < 0.5, probabilities.argmin(1)
    for k in np.flatnonzero(wrapped & (probabilities.min(1) > -_NEGLIGIBLE)).tolist():
        largest[k] = _usual_decision(rule, truth, k)
    probabilities[wrapped, largest[wrapped]] += 1
    return np.asarray(np.clip(probabilities, 0, 1))


def _usual_decision(rule: DecisionRule, truth: Model, k: int) -> int:
    """The decision at most of the test points of class k."""
    candidates = find_candidates(rule).classes
    quadratics = rule.discriminants.subset(candidates)
    offsets = truth.covariance_of(k).colourise(_TEST_POINTS)
    values = quadratics(offsets, truth.means[k])
    best = values.max(1, keepdims=True)
    if np.count_nonzero(best - values <= SAFE_MARGIN * (1 + np.abs(best))) > len(offsets):
        values = quadratics.minus_largest(offsets, truth.means[k])
    return candidates[np.bincount(values.argmax(1)).argmax()]


@np.errstate(all="ignore")
def edge_integrals(pieces: Pieces, densities: Quadratics, decisions: int) -> Floats:
    """[k, i, j] is what the edge between regions i and j adds to i and takes from j, for Gaussian k."""
    count, size = len(densities.constant), len(pieces.classes)
    gaussian, copies = np.repeat(np.arange(count), size), pieces.take(np.tile(np.arange(size), count))
    whitened = copies.transformed(densities.centres[gaussian], densities.whiteners[gaussian])
    near, rows = whitened.clip(_FOLLOWED)
    integrals = np.zeros((count, decisions, decisions))
    if len(rows):
        x, y = near.points(np.stack([near.low, near.high], 1)).transpose(1, 0, 2)
        ends = x + 1j * y
        closing = _closing_integrals(ends.ravel(), np.repeat(gaussian[rows], 2)).reshape(-1, 2)
        along = _integrate(near, np.abs(ends[:, 1] - ends[:, 0]))
        totals = near.orientation() * (along + closing[:, 1] - closing[:, 0])
        np.add.at(integrals, (gaussian[rows], *near.classes.T), totals)
    return integrals


def _form_factor(squared_radius: Floats) -> Floats:
    """(1 − exp(−r²/2)) / 2πr², which multiplies x dy − y dx in the integral."""
    squared_radius = squared_radius + 1e-300
    return np.expm1(-squared_radius / 2) / (-2 * np.pi * squared_radius)


def _closing_integrals(ends: NDArray[np.complex128], gaussian: Indices) -> Floats:
    """The integral that closes the edge from each end: to the ends that it meets, or around the outside."""
    joints = ends.copy()
    for k in set(gaussian.tolist()):
        group = gaussian == k
        members = ends[group]
        joints[group] = members[(np.abs(members[:, None] - members) < _SAME_POINT).argmax(1)]
    chords = _form_factor(np.abs((ends + joints) / 2) ** 2) * (ends.conj() * joints).imag
    return np.asarray(chords - np.where(np.abs(joints) > _OUTSIDE, np.angle(joints), 0) / (2 * np.pi))


def _integrate(pieces: Pieces, lengths: Floats) -> Floats:
    """The integral along each piece, on panels that are split until two quadrature rules agree."""
    total = np.zeros(len(lengths))
    rows, low, width = np.arange(len(lengths)), pieces.low, pieces.high - pieces.low
    counts = (np.fmin(lengths, 4 * _FOLLOWED) / _PANEL_LENGTH).astype(np.intp) + 1
    for remaining in reversed(range(_MAX_REFINEMENTS)):
        rows, (low, width) = np.repeat(rows, counts), subdivide(low, width, counts)
        x, y = pieces.take(rows).points(low[:, None] + width[:, None] * _NODES).transpose(1, 0, 2)
        factor = _form_factor(x * x + y * y)
        fine = _panels(x, y, factor, _WEIGHTS, _DERIVATIVE)
        coarse = _panels(x[:, ::2], y[:, ::2], factor[:, ::2], _COARSE_WEIGHTS, _COARSE_DERIVATIVE)
        inexact = (np.abs(fine - coarse) > _TOLERANCE) & (remaining > 0) & (len(rows) < _MAX_PANELS)
        total += np.bincount(rows, np.where(inexact, 0, fine), len(total))
        if not inexact.any():
            break
        rows, low, width = rows[inexact], low[inexact], width[inexact]
        counts = np.full(len(rows), 4)
    return total


def _panels(x: Floats, y: Floats, factor: Floats, weights: Floats, derivative: Floats) -> Floats:
    """The integral on each panel, from the curve's points at the nodes."""
    # Differentiating the sampled curve makes each panel end exactly where the next one starts.
    dx, dy = (x - x[:, :1]) @ derivative, (y - y[:, :1]) @ derivative
    return np.asarray((factor * (x * dy - y * dx)) @ weights)
