"""The decision boundary as pieces that are graphs of gentle functions.

Along its principal axes a conic is a t² + b s² + d t + e s + f = 0. Cut where its slope is about
±1, each piece gives one coordinate s as a function of the other, t, by the quadratic formula.
That holds for every kind of conic and for all the nearly degenerate ones between them, where a
parametrisation from the centre or a vertex loses its digits.
"""

from typing import NamedTuple

import numpy as np

from gda.checks import Floats, Indices
from gda.geometry.canonical_form import Pairs

# Where a piece changes axis. Not 1, which is the slope of the lines in a symmetric scene.
SLOPES = np.array([1.0471975, 1 / 1.0471975])
# Stands for infinity along a piece, in standard deviations.
FAR = 1e145


class Pieces(NamedTuple):
    """n pieces x = origin + axes @ (t, s(t)), for t from low to high."""

    pair: Indices  # (n,), the row of the Pairs that each came from
    classes: Indices  # (n, 2)
    origin: Floats  # (n, 2)
    axes: Floats  # (n, 2, 2)
    equation: Floats  # (n, 6): a, b, d, e, f, and the sign of ∂/∂s, which picks the root
    low: Floats  # (n,)
    high: Floats  # (n,)

    def take(self, rows: Indices) -> "Pieces":
        """Some of the pieces, with repeats if asked."""
        return Pieces._make(part[rows] for part in self)

    def other(self, t: Floats) -> Floats:
        """s(t), for t of shape (n, m)."""
        a, b, d, e, f, side = self.equation.T[..., None]
        rest = (a * t + d) * t + f
        root = side * np.sqrt(np.maximum(e * e - 4 * b * rest, 0))
        # Of the two forms of the quadratic formula, the one that does not cancel.
        alike = side * e > 0
        return np.asarray(np.where(alike, -2 * rest, root - e) / np.where(alike, e + root, 2 * b))

    def offsets(self, t: Floats) -> Floats:
        """x − origin, shape (n, 2, m), for t of shape (n, m)."""
        return self.axes[..., :1] * t[:, None] + self.axes[..., 1:] * self.other(t)[:, None]

    def points(self, t: Floats) -> Floats:
        """x, shape (n, 2, m), for t of shape (n, m)."""
        return self.origin[..., None] + self.offsets(t)

    def orientation(self) -> Floats:
        """+1 where the pair's first class is on the left as t grows, and −1 where on the right."""
        turn = self.axes[:, 0, 0] * self.axes[:, 1, 1] - self.axes[:, 0, 1] * self.axes[:, 1, 0]
        return np.asarray(np.sign(turn) * self.equation[:, 5])

    def seen_from(self, centres: Floats, maps: Floats) -> "Pieces":
        """The pieces in coordinates map @ (x − centre), with one centre and map for each or for all."""
        return self._replace(
            origin=(maps @ (self.origin - centres)[..., None])[..., 0], axes=maps @ self.axes
        )

    def cut(self, cuts: Floats) -> tuple["Pieces", Indices]:
        """The pieces split at cuts of shape (n, m), NaN for none, and the piece that each part is from."""
        low, high = self.low[:, None], self.high[:, None]
        ends = np.concatenate([low, np.fmax(np.fmin(cuts, high), low), high], 1)
        ends.sort(1)
        rows, columns = np.nonzero(ends[:, 1:] > ends[:, :-1])
        return self.take(rows)._replace(low=ends[rows, columns], high=ends[rows, columns + 1]), rows

    def witness(self) -> Floats:
        """A t inside each piece, shape (n, 1): near the classes, and at no point of symmetry."""
        near = np.minimum(np.maximum(self.low, 0), self.high)
        room = np.where(self.high - near > near - self.low, self.high, self.low) - near
        step = 0.4142 * np.copysign(np.minimum(np.abs(room), 1 + np.abs(near)), room)
        return np.asarray(near + step)[:, None]

    def clip(self, half_side: float) -> tuple["Pieces", Indices]:
        """The parts within a square about the origin, and the piece that each part is from."""
        a, b, d, e, f, _ = self.equation.T[..., None]
        # Each edge is a line in (t, s), followed from its nearest point to the conic's own origin.
        normals = self.axes[:, (0, 0, 1, 1)]
        length = np.hypot(normals[..., 0], normals[..., 1])
        nt, ns = normals[..., 0] / length, normals[..., 1] / length
        distance = (np.array([-half_side, half_side] * 2) - self.origin[:, (0, 0, 1, 1)]) / length
        t, s = distance * nt, distance * ns
        bend = a * ns * ns + b * nt * nt
        slope = (2 * b * s + e) * nt - (2 * a * t + d) * ns
        roots = _roots(bend, slope, (a * t + d) * t + (b * s + e) * s + f)
        # Rounding can hide both roots where two lines are nearly one. A needless cut does no harm.
        steps = np.where(np.isnan(roots), -slope / (2 * bend), roots)
        parts, rows = self.cut(np.concatenate([t - step * ns for step in steps], 1))
        inside = np.abs(parts.points(parts.witness())).max((1, 2)) <= half_side
        # Some cuts are where the conic's other root leaves the square. Those are closed again.
        runs_on = inside[:-1] & inside[1:] & (rows[:-1] == rows[1:])
        first, last = inside.copy(), inside.copy()
        first[1:] &= ~runs_on
        last[:-1] &= ~runs_on
        return self.take(rows[first])._replace(low=parts.low[first], high=parts.high[last]), rows[first]


def _roots(a: Floats, b: Floats, c: Floats) -> tuple[Floats, Floats]:
    """The roots of a x² + b x + c, without cancellation; NaN or infinite where one is lacking."""
    half = -(b + np.copysign(np.sqrt(b * b - 4 * a * c), b)) / 2
    return half / a, c / half


@np.errstate(all="ignore")
def whole_conics(pairs: Pairs) -> Pieces:
    """Every branch of every pair's conic."""
    count = len(pairs.constant)
    # Four candidates a pair: t is either axis, and s is either root.
    pair, axis = np.repeat(np.arange(count), 4), np.tile([0, 0, 1, 1], count)
    order = np.stack([axis, 1 - axis], 1)
    square, linear = pairs.square[pair[:, None], order], pairs.linear[pair[:, None], order]
    equation = np.column_stack([square, linear, pairs.constant[pair], np.tile([1.0, -1.0], 2 * count)])
    axes = pairs.frames.axes.mT[pair[:, None], order].mT
    far = np.full(4 * count, FAR)
    charts = Pieces(pair, pairs.classes[pair], pairs.frames.origin[pair], axes, equation, -far, far)

    a, b, d, e, f, _ = equation.T
    steep = SLOPES[axis] ** 2
    handovers = _roots(a, d, (4 * b * f + steep * d * d - e * e) / (4 * (b + steep * a)))
    # The turning point is a cut too: a hyperbola that is nearly two lines has a corner there.
    parts, rows = charts.cut(np.stack([*handovers, -d / (2 * a)], 1))

    a, b, d, e, f, side = parts.equation.T
    t = parts.witness()[:, 0]
    gentle = e * e - 4 * b * ((a * t + d) * t + f) > steep[rows] * (2 * a * t + d) ** 2
    return parts.take(np.flatnonzero(gentle & ((b != 0) | (side * e > 0))))
