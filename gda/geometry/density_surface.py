"""Prior × density on a grid, for a surface plot."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from gda.checks import Floats, Indices
from gda.geometry.arcs import boundary, points_along, view_corners
from gda.model import Model

_GRID_LINES, _MIN_EVEN_LINES = 58, 36
# Extra grid lines for a class too narrow for the even grid, in standard deviations from its mean.
_EXTRA_LINES = np.array([-4, -3, -2.2, -1.6, -1.1, -0.7, -0.35, 0.35, 0.7, 1.1, 1.6, 2.2, 3, 4])


class DensityGrid(NamedTuple):
    """Each class's prior × density on a grid, and the boundary drawn on the highest of those surfaces."""

    x: Floats  # (nx,)
    y: Floats  # (ny,)
    heights: Floats  # (K, ny, nx)
    boundary_lines: list[Floats]  # each (n, 3)
    decisions: Indices  # (ny, nx), positions of classes
    peaks: Floats  # (K, 3), each mean on the highest surface


def density_grid(model: Model, view: ArrayLike) -> DensityGrid:
    """The surfaces of a 2-D model within view = (x0, x1, y0, y1)."""
    arcs, (low, high) = boundary(model, view), view_corners(view)
    present = model.priors > 0
    means, deviations = model.means[present], np.sqrt(model.covariances[present].diagonal(0, 1, 2))
    x, y = (_grid_lines(low[axis], high[axis], means[:, axis], deviations[:, axis]) for axis in (0, 1))
    grid = np.stack(np.meshgrid(x, y), -1).reshape(-1, 2)
    heights = np.exp(model.scores.evaluate_many(grid).T).reshape(-1, len(y), len(x))
    paths = [_cut_by_grid(arc.points, x, y) for arc in arcs]
    lines = [_on_highest_surface(model, path) for path in paths]
    decisions = model.predict_indices(grid).reshape(len(y), len(x))
    return DensityGrid(x, y, heights, lines, decisions, _on_highest_surface(model, model.means))


def _on_highest_surface(model: Model, points: Floats) -> Floats:
    return np.column_stack([points, np.exp(model.scores(points).max(1))])


def _grid_lines(low: float, high: float, means: Floats, deviations: Floats) -> Floats:
    narrow = deviations < 2 * (high - low) / _GRID_LINES
    extra = np.append(means, means[narrow, None] + deviations[narrow, None] * _EXTRA_LINES)
    extra = extra[(low < extra) & (extra < high)]
    return np.union1d(np.linspace(low, high, max(_MIN_EVEN_LINES, _GRID_LINES - len(extra) // 2)), extra)


@np.errstate(all="ignore")
def _cut_by_grid(points: Floats, x: Floats, y: Floats) -> Floats:
    """The polyline with a point wherever it crosses a grid line, so that it follows the surface."""
    steps, corners = np.diff(points, axis=0), np.arange(len(points))
    shares = np.hstack([(x - points[:-1, :1]) / steps[:, :1], (y - points[:-1, 1:]) / steps[:, 1:]])
    crossings = (corners[:-1, None] + shares)[(shares > 0) & (shares < 1)]
    return points_along(points, np.union1d(corners, crossings))
