"""An ordinary ellipse or hyperbola between two classes, drawn from its centre.

This is the usual boundary, and its parametrisation needs no refining and no joining of pieces. It loses
digits near a parabola or a pair of lines, and in a view of a very different size; `pieces.py` draws those.
"""

import math
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from gda.checks import Floats
from gda.geometry.canonical_form import Candidates
from gda.geometry.pieces import OFF_CENTRE, quadratic_roots, subdivide

# The centre and the axes may be this many times larger or smaller than the view.
_MAX_RATIO = 300.0
# Each arc is divided at these shares of its range of θ. Within a part, the steps are equal.
_KNOTS = np.linspace(0, 1, 13)


class Branch(NamedTuple):
    """The curve centre + u cos θ + v sin θ, or with cosh and sinh. The first class is on its left."""

    centre: Floats  # (2,)
    u: Floats
    v: Floats
    is_ellipse: bool

    def points(self, theta: Floats) -> Floats:
        """Shape (2, n)."""
        even, odd = (np.cos, np.sin) if self.is_ellipse else (np.cosh, np.sinh)
        return np.asarray(self.centre[:, None] + self.u[:, None] * even(theta) + self.v[:, None] * odd(theta))

    def ranges_within(self, half_side: float) -> list[tuple[float, float]]:
        """The ranges of θ in which the curve is within a square about the origin."""
        levels = np.array([[-half_side], [half_side]]) - self.centre
        if self.is_ellipse:
            peaks, turns = np.arctan2(self.v, self.u), np.arccos(levels / np.hypot(self.u, self.v))
            crossings = np.array([peaks - turns, peaks + turns]) % math.tau
        else:
            # Each coordinate equals a level where a quadratic in exp(θ) is 0.
            crossings = np.log(quadratic_roots(self.u + self.v, -2 * levels, self.u - self.v))
        cuts = sorted(set(filter(math.isfinite, crossings.ravel().tolist())))
        if self.is_ellipse:
            cuts = [*cuts, cuts[0] + math.tau] if cuts else [0, math.tau]
        ranges = list(pairwise(cuts))
        tests = self.points(np.array([low + OFF_CENTRE * (high - low) for low, high in ranges]))
        return [part for part, size in zip(ranges, np.abs(tests).max(0), strict=True) if size <= half_side]

    def polyline(self, low: float, high: float, tolerance: float, relative_tolerance: float) -> Floats:
        """Points (n, 2) from θ = low to high. The relative tolerance is a share of the arc's size."""
        knots = low + (high - low) * _KNOTS
        if vertices := [theta for theta in self._vertices() if low < theta < high]:
            knots = np.sort(np.concatenate([knots, vertices]))
        coarse = self.points(knots)
        tolerance = min(tolerance, relative_tolerance * np.abs(coarse - coarse[:, :1]).max() + 1e-15)
        velocity = Branch(np.zeros(2), self.v, -self.u if self.is_ellipse else self.u, self.is_ellipse)
        speeds, widths = np.hypot(*velocity.points(knots)), knots[1:] - knots[:-1]
        # Over a step h, a chord is about h² |u × v| / (8 × speed) from the curve; this allows half the
        # tolerance. The speed is least at a vertex, so between two knots it is least at one of them.
        steps = np.sqrt(np.minimum(speeds[1:], speeds[:-1]) * (4 * tolerance / abs(_cross(self.u, self.v))))
        theta, _ = subdivide(knots[:-1], widths, (widths / steps).astype(np.intp) + 1)
        is_closed = self.is_ellipse and high == low + math.tau
        return self.points(np.concatenate([theta, [low if is_closed else high]])).T.copy()

    def _vertices(self) -> list[float]:
        """The θ at which the curve bends most."""
        u, v = complex(*self.u), complex(*self.v)
        if not self.is_ellipse:
            return [math.log(abs(u - v) / abs(u + v)) / 2]
        first = math.atan2(2 * (u * v.conjugate()).real, abs(u) ** 2 - abs(v) ** 2) / 2
        return [first + turns * math.pi for turns in range(5)]


def central_branches(candidates: Candidates, middle: Floats, half: Floats) -> list[Branch] | None:
    """The branches in the coordinates (x − middle) / half, or None if the boundary is not such a conic."""
    forms = candidates.forms
    kind = candidates.kinds[candidates.classes[0], candidates.classes[1]] if len(forms.classes) == 1 else None
    if kind not in ("ellipse", "hyperbola"):
        return None
    square, linear, axes = forms.square[0], forms.linear[0], forms.frames.axes[0] / half[:, None]
    shift = linear / (-2 * square)
    at_centre = float(forms.constant[0] + shift @ linear / 2)
    centre = (forms.frames.origin[0] - middle) / half + axes @ shift
    u, v = (axes * np.sqrt(np.abs(at_centre / square))).T
    if at_centre * square[0] > 0:  # Only the second axis meets the hyperbola.
        u, v = v, u
    size, signed_area = np.abs([centre, u, v]).max(), _cross(u, v)
    if not (size < _MAX_RATIO and abs(signed_area) > max(size, 1) / _MAX_RATIO**2):
        return None
    # The centre is on the left where u × v is positive.
    v = v * math.copysign(1, signed_area * at_centre)
    if kind == "ellipse":
        return [Branch(centre, u, v, is_ellipse=True)]
    return [Branch(centre, u, v, is_ellipse=False), Branch(centre, -u, -v, is_ellipse=False)]


def _cross(u: Floats, v: Floats) -> float:
    return float(u[0] * v[1] - u[1] * v[0])
