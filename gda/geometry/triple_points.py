"""The points where three classes tie, which is where one arc of the boundary ends and another begins."""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from gda.checks import Floats, Indices
from gda.quadratic import Frames, Quadratics

# Arbitrary, so that a symmetric scene gives neither repeated roots nor a root at x = 0.
_ROTATION = np.array([[np.cos(0.6180339), -np.sin(0.6180339)], [np.sin(0.6180339), np.cos(0.6180339)]])
_SHIFT = np.array([0.3719, 0.2113])
_NEWTON_STEPS = 4
# Two conics that share a curve have a quartic of 0. Below this size, its roots cannot be trusted.
_MIN_QUARTIC = 1e-9
# Where conics touch, rounding can give a real root an imaginary part, though a smaller one than this.
_NEARLY_REAL = 0.02
# In units of the frame. Rounding alone makes parallel lines meet further out than this.
_MAX_DISTANCE = 1e10


class TriplePoints(NamedTuple):
    """Points origin + offset. They include every triple point of the boundary, and may include others."""

    classes: Indices  # (n, 3)
    origin: Floats  # (n, 2)
    offset: Floats  # (n, 2)


def find_triple_points(quadratics: Quadratics, classes: list[int]) -> TriplePoints | None:
    """Intersect two conics for each three of the classes; drop points where a fourth clearly wins.

    The result is None if two of the conics so nearly share a curve that a point could be missed.
    """
    triples = np.array(list(combinations(classes, 3)))
    frames = _wide_frames(quadratics, triples)
    pairs = triples[:, [[0, 1], [0, 2], [1, 2]]].swapaxes(0, 1)
    conics = quadratics.differences(pairs, frames).coefficients()
    sizes = np.abs(conics).max(0)
    # Any two of the three conics will do. Take the smaller two, as the larger two can be nearly equal.
    first, second = np.take_along_axis(conics / sizes, sizes.argsort(0)[None, :2], 1).swapaxes(0, 1)
    estimates = _intersect(first, second)
    if estimates is None:
        return None
    points = _polish(estimates, first, second)
    rows, roots = np.nonzero(np.abs(points).max(-1) < _MAX_DISTANCE)
    origin, offset = frames.origin[rows], (frames.axes[rows] @ points[rows, roots, :, None])[..., 0]
    values = quadratics(offset, origin)
    own, best = np.take_along_axis(values, triples[rows], 1).min(1), values.max(1)
    keep = best - own <= 1e-3 * (1 + np.abs(best))
    return TriplePoints(triples[rows[keep]], origin[keep], offset[keep])


def _wide_frames(quadratics: Quadratics, triples: Indices) -> Frames:
    """Frames wide enough to reach all three classes, so that roots are of order one."""
    origin, axes = quadratics.local_frames(triples)
    z = quadratics.whiteners[triples] @ (origin[:, None] - quadratics.centres[triples])[..., None]
    axes = axes @ _ROTATION * (1 + np.abs(z).max((1, 2, 3)))[:, None, None]
    return Frames(origin + axes @ _SHIFT, axes)


def _intersect(first: Floats, second: Floats) -> Floats | None:
    """The common points of two conics, shape (n, 4, 2), with NaN for those that are not real."""
    # Combine the two so that one has no y² term. It gives y = −q(x) / p(x), and the other a quartic.
    angle = np.arctan2(second[2], first[2])
    a, b, c, d, e, f = np.cos(angle) * first + np.sin(angle) * second
    other = np.cos(angle) * second - np.sin(angle) * first
    p, q = other[[4, 1]], other[[5, 3, 0]]
    quartic = (
        c * _multiply(q, q)
        - _multiply(_multiply(np.array([e, b]), p), q)
        + _multiply(np.array([f, d, a]), _multiply(p, p))
    )
    if not np.abs(quartic).max(0).min() > _MIN_QUARTIC:
        return None
    # Solve for 1/x: lines and parabolas send roots to infinity, and that puts those at zero.
    companion = np.zeros((len(angle), 4, 4))
    companion[:, 0] = np.nan_to_num(-quartic[1:] / quartic[0], posinf=0, neginf=0).T
    companion[:, (1, 2, 3), (0, 1, 2)] = 1
    roots = np.linalg.eigvals(companion).T
    x = np.where(np.abs(roots.imag) < _NEARLY_REAL * (1 + np.abs(roots)), (1 / roots).real, np.nan)
    y = -(q[0] + x * (q[1] + x * q[2])) / (p[0] + x * p[1])
    return np.stack([x.T, y.T], -1)


def _multiply(left: Floats, right: Floats) -> Floats:
    """The product of polynomials whose rows are coefficients, lowest power first."""
    product = np.zeros((len(left) + len(right) - 1, left.shape[1]))
    for power, coefficient in enumerate(left):
        product[power : power + len(right)] += coefficient * right
    return product


def _polish(points: Floats, first: Floats, second: Floats) -> Floats:
    """Newton's method on both conics, keeping a step only where it helps."""
    a, b, c, d, e, f = np.stack([first, second], 1)[..., None]

    def residuals(x: Floats, y: Floats) -> Floats:
        return np.asarray(x * (a * x + b * y + d) + y * (c * y + e) + f)

    x, y = points[..., 0], points[..., 1]
    residual = residuals(x, y)
    for _ in range(_NEWTON_STEPS):
        d_dx, d_dy = 2 * a * x + b * y + d, b * x + 2 * c * y + e
        determinant = d_dx[0] * d_dy[1] - d_dx[1] * d_dy[0]
        next_x = x - (residual[0] * d_dy[1] - residual[1] * d_dy[0]) / determinant
        next_y = y - (residual[1] * d_dx[0] - residual[0] * d_dx[1]) / determinant
        next_residual = residuals(next_x, next_y)
        better = np.abs(next_residual).sum(0) < np.abs(residual).sum(0)
        x, y = np.where(better, next_x, x), np.where(better, next_y, y)
        residual = np.where(better, next_residual, residual)
    return np.stack([x, y], -1)
