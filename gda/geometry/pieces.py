"""Conics cut into pieces, each the graph of a function whose slope is at most about 1.

Along its principal axes a conic is a t² + b s² + d t + e s + f = 0. Cut where its slope is about
±1, each piece gives one coordinate s as a function of the other, t, by the quadratic formula.
That holds for every kind of conic and for all the nearly degenerate ones between them, where a
parametrisation from the centre or a vertex loses its digits.
"""

from typing import NamedTuple

import numpy as np

from gda.checks import Floats, Indices
from gda.geometry.canonical_form import CanonicalForms

# The slopes at which t and s swap roles. Not 1, which is the slope of the lines in a symmetric scene.
SLOPES = np.array([1.0471975, 1 / 1.0471975])
# Stands for infinity along a piece, in standard deviations.
FAR = 1e145
# How far into an interval its test point is. Not ½, where a symmetric scene can have a tie.
OFF_CENTRE = 0.4142


class Pieces(NamedTuple):
    """n pieces x = origin + axes @ (t, s(t)), for t from low to high."""

    classes: Indices  # (n, 2)
    origin: Floats  # (n, 2)
    axes: Floats  # (n, 2, 2)
    equation: Floats  # (n, 6): a, b, d, e, f, and the sign of ∂/∂s, which picks the root
    low: Floats  # (n,)
    high: Floats  # (n,)

    def take(self, rows: Indices) -> "Pieces":
        return Pieces._make([part.take(rows, 0) for part in self])

    def s(self, t: Floats) -> Floats:
        """The other coordinate, for t of shape (n, m)."""
        a, b, d, e, f, side = self.equation.T[..., None]
        rest = (a * t + d) * t + f
        root = side * np.sqrt(np.maximum(e * e - 4 * b * rest, 0))
        # Of the two forms of the quadratic formula, the one that does not cancel.
        same_sign = side * e > 0
        return np.asarray(np.where(same_sign, -2 * rest, root - e) / np.where(same_sign, e + root, 2 * b))

    def offsets(self, t: Floats) -> Floats:
        """x − origin, shape (n, 2, m), for t of shape (n, m)."""
        s, ((p, q), (u, v)) = self.s(t), self.axes[..., None].transpose(1, 2, 0, 3)
        return np.array([p * t + q * s, u * t + v * s]).swapaxes(0, 1)

    def points(self, t: Floats) -> Floats:
        """x, shape (n, 2, m), for t of shape (n, m)."""
        return self.origin[..., None] + self.offsets(t)

    def orientation(self) -> Floats:
        """+1 where the pair's first class is on the left as t grows, and −1 where on the right."""
        determinant = self.axes[:, 0, 0] * self.axes[:, 1, 1] - self.axes[:, 0, 1] * self.axes[:, 1, 0]
        return np.asarray(np.sign(determinant) * self.equation[:, 5])

    def transformed(self, centres: Floats, matrices: Floats) -> "Pieces":
        """The pieces in coordinates matrix @ (x − centre). Give one of each for every piece, or for all."""
        origin = (matrices @ (self.origin - centres)[..., None])[..., 0]
        return self._replace(origin=origin, axes=matrices @ self.axes)

    def cut(self, cuts: Floats) -> tuple["Pieces", Indices]:
        """The pieces split at cuts of shape (n, m), NaN for none, and the piece that each part is from."""
        low, high = self.low[:, None], self.high[:, None]
        ends = np.concatenate([low, np.fmax(np.fmin(cuts, high), low), high], 1)
        ends.sort(1)
        rows, columns = (ends[:, 1:] > ends[:, :-1]).nonzero()
        return self.take(rows)._replace(low=ends[rows, columns], high=ends[rows, columns + 1]), rows

    def interior(self) -> Floats:
        """A t inside each piece, shape (n, 1): near the classes, and at no point of symmetry."""
        near = np.minimum(np.maximum(self.low, 0), self.high)
        room = np.where(self.high - near > near - self.low, self.high, self.low) - near
        step = OFF_CENTRE * np.copysign(np.minimum(np.abs(room), 1 + np.abs(near)), room)
        return np.asarray(near + step)[:, None]

    def clip(self, half_side: float) -> tuple["Pieces", Indices]:
        """The parts within a square about the origin, and the piece that each part is from."""
        a, b, d, e, f, _ = self.equation.T[..., None]
        # Each edge of the square is a line in (t, s). It is measured from its point nearest to (0, 0).
        normals = self.axes[:, (0, 0, 1, 1)]
        length = np.hypot(normals[..., 0], normals[..., 1])
        nt, ns = normals[..., 0] / length, normals[..., 1] / length
        distance = (np.array([-half_side, half_side] * 2) - self.origin[:, (0, 0, 1, 1)]) / length
        t, s = distance * nt, distance * ns
        square = a * ns * ns + b * nt * nt
        linear = (2 * b * s + e) * nt - (2 * a * t + d) * ns
        roots = quadratic_roots(square, linear, (a * t + d) * t + (b * s + e) * s + f)
        # Rounding can hide both roots where two lines are nearly one. A needless cut does no harm.
        steps = np.where(np.isnan(roots), -linear / (2 * square), roots)
        parts, rows = self.cut(np.concatenate([t - step * ns for step in steps], 1))
        inside = np.abs(parts.points(parts.interior())).max((1, 2)) <= half_side
        # Some cuts are where the conic's other root leaves the square. The parts there are joined again.
        continues = inside[:-1] & inside[1:] & (rows[:-1] == rows[1:])
        first, last = inside.copy(), inside.copy()
        first[1:] &= ~continues
        last[:-1] &= ~continues
        return self.take(rows[first])._replace(low=parts.low[first], high=parts.high[last]), rows[first]


def quadratic_roots(a: Floats, b: Floats, c: Floats) -> tuple[Floats, Floats]:
    """The roots of a x² + b x + c, without cancellation; NaN or infinite where one is missing."""
    half = -(b + np.copysign(np.sqrt(b * b - 4 * a * c), b)) / 2
    return half / a, c / half


def subdivide(low: Floats, width: Floats, counts: Indices) -> tuple[Floats, Floats]:
    """Split each interval into its count of equal parts, and give the start and width of every part."""
    position = np.arange(counts.sum()) - (counts.cumsum() - counts).repeat(counts)
    width = (width / counts).repeat(counts)
    return low.repeat(counts) + position * width, width


@np.errstate(all="ignore")
def whole_conics(forms: CanonicalForms) -> Pieces:
    """Every branch of every pair's conic."""
    # Four graphs for each pair: t is either axis, and s is either root.
    graph = np.arange(4 * len(forms.constant))
    pair, axis, side = graph // 4, graph // 2 % 2, 1 - graph % 2 * 2
    in_order = pair, np.array([axis, 1 - axis])
    square, linear = forms.square[in_order], forms.linear[in_order]
    equation = np.array([*square, *linear, forms.constant[pair], side]).T
    axes, far = forms.frames.axes.mT[in_order].transpose(1, 2, 0), np.full(len(graph), FAR)
    graphs = Pieces(forms.classes[pair], forms.frames.origin[pair], axes, equation, -far, far)

    a, b, d, e, f, _ = equation.T
    squared_slope = SLOPES[axis] ** 2
    swaps = quadratic_roots(a, d, (4 * b * f + squared_slope * d * d - e * e) / (4 * (b + squared_slope * a)))
    # The turning point is a cut too: a hyperbola that is nearly two lines has a corner there.
    parts, rows = graphs.cut(np.array([*swaps, -d / (2 * a)]).T)

    a, b, d, e, f, side = parts.equation.T
    t = parts.interior()[:, 0]
    shallow = e * e - 4 * b * ((a * t + d) * t + f) > squared_slope[rows] * (2 * a * t + d) ** 2
    return parts.take(np.flatnonzero(shallow & ((b != 0) | (side * e > 0))))
