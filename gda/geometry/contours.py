"""The weighted densities as hills over the plane, and their contours."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from gda.checks import LARGEST, Floats
from gda.errors import InputError
from gda.geometry.arcs import _corners, boundary
from gda.model import Model

_LINES, _FEWEST_LINES = 58, 36
# The grid lines, in deviations from its mean, of a class too narrow for the even grid.
_ACROSS = np.array([-4, -3, -2.2, -1.6, -1.1, -0.7, -0.35, 0.35, 0.7, 1.1, 1.6, 2.2, 3, 4])


class Landscape(NamedTuple):
    """Prior × density on a grid, and the boundary lifted onto the highest of them."""

    x: Floats  # (nx,)
    y: Floats  # (ny,)
    heights: Floats  # (K, ny, nx)
    ridges: list[Floats]  # each (n, 3)


def landscape(model: Model, view: ArrayLike) -> Landscape:
    """The hills of a 2-D model within view = (x0, x1, y0, y1)."""
    arcs, (low, high) = boundary(model, view), _corners(view)
    present = model.priors > 0
    means, deviations = model.means[present], np.sqrt(model.covariances[present].diagonal(0, 1, 2))
    x, y = (_grid_lines(low[axis], high[axis], means[:, axis], deviations[:, axis]) for axis in (0, 1))
    grid = np.stack(np.meshgrid(x, y), -1).reshape(-1, 2)
    heights = np.exp(model.scores.tabulate(grid)).reshape(-1, len(y), len(x))
    paths = [_cut_by_grid(arc.points, x, y) for arc in arcs]
    ridges = [np.column_stack([path, np.exp(model.scores(path).max(1))]) for path in paths]
    return Landscape(x, y, heights, ridges)


def _grid_lines(low: float, high: float, means: Floats, deviations: Floats) -> Floats:
    narrow = deviations < 2 * (high - low) / _LINES
    extra = np.append(means, means[narrow, None] + deviations[narrow, None] * _ACROSS)
    extra = extra[(low < extra) & (extra < high)]
    return np.union1d(np.linspace(low, high, max(_FEWEST_LINES, _LINES - len(extra) // 2)), extra)


@np.errstate(all="ignore")
def _cut_by_grid(points: Floats, x: Floats, y: Floats) -> Floats:
    """The polyline with a point wherever it crosses a grid line, so that it is as fine as the hills."""
    steps, corners = np.diff(points, axis=0), np.arange(len(points))
    shares = np.hstack([(x - points[:-1, :1]) / steps[:, :1], (y - points[:-1, 1:]) / steps[:, 1:]])
    places = np.union1d(corners, (corners[:-1, None] + shares)[(shares > 0) & (shares < 1)])
    return np.column_stack([np.interp(places, corners, axis) for axis in points.T])


def ellipse(model: Model, k: int, radius: float) -> Floats:
    """A closed curve of points at a Mahalanobis radius from class k of a 2-D model, shape (n, 2)."""
    model._plane_rule()
    if k not in range(len(model.labels)):
        raise InputError(f"There is no class at position {k}. Use 0 to {len(model.labels) - 1}.")
    if not 0 <= radius <= LARGEST:
        raise InputError(f"The radius is {radius}. Use a finite number, 0 or more.")
    angles = np.arange(121) % 120 * (2 * np.pi / 120)
    circle = radius * np.column_stack([np.cos(angles), np.sin(angles)])
    return np.asarray(model.means[k] + circle @ model._factors[k].T)
