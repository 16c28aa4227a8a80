"""Hold what the stage draws against `gda`."""

import numpy as np
from scipy.spatial import KDTree

import gda
from gda_ui.text.palette import CLASS_STYLES

RGB = np.array([list(bytes.fromhex(style.colour[1:])) for style in CLASS_STYLES])


def _dense(lines, size):
    """Points of the polylines that are on the stage, at most a quarter of a pixel apart."""
    points = [np.empty((0, 2))]
    for line in lines:
        along = np.r_[0, np.linalg.norm(np.diff(line, axis=0), axis=1).cumsum()]
        steps = np.linspace(0, along[-1], int(4 * along[-1]) + 2)
        points.append(np.column_stack([np.interp(steps, along, line[:, axis]) for axis in (0, 1)]))
    points = np.concatenate(points)
    return points[((points >= 0) & (points <= size)).all(1)]


def stray(lines, others, size):
    """How many pixels the lines get from the others at most, away from the stage's rim."""
    points, targets = _dense(lines, size), _dense(others, size)
    points = points[((points > 3) & (points < size - 3)).all(1)]
    if not len(points):
        return 0.0
    return KDTree(targets).query(points)[0].max() if len(targets) else np.inf


def true_lines(stage, model):
    """The model's boundary in the stage's pixels."""
    size = stage.size
    (x0, y1), (x1, y0) = corners = stage.to_plane([(0, 0), size])
    arcs = gda.boundary(model, (x0, x1, y0, y1))
    return [(arc.points - corners[0]) / (corners[1] - corners[0]) * size for arc in arcs]


def check_lines(stage, drawn, truth, *, off=0.75, gap=0.75):
    """Nothing drawn is more than `off` pixels from the truth, and none of it is missed by `gap`."""
    size = stage.size
    assert stray(drawn, truth, size) <= off
    assert stray(truth, drawn, size) <= gap


def spread_pixels(stage):
    return np.random.default_rng(0).integers(0, stage.size, (1500, 2))


def check_regions(stage, model):
    """Each pixel has the colour of the class that `gda` decides at its centre."""
    pixels = spread_pixels(stage)
    colours = stage.colours(pixels)
    assert (colours[:, 3] > 0).all()
    shown = np.linalg.norm(colours[:, None, :3] - RGB, axis=2).argmin(1)
    ranked = model.discriminants(stage.to_plane(pixels + 0.5))
    np.testing.assert_array_equal(shown, ranked.argmax(1))
