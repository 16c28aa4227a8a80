"""Gaussian mass from a region's edge alone, by Green's theorem.

In a class's standard units, the mass of a region is the integral of (1 − exp(−r²/2)) dθ / 2π
around its edge. That form is smooth everywhere, and far out it is just dθ / 2π, so the edge need
only be followed near the class: beyond, the angles of its loose ends give the rest, up to whole
turns. A mass lies between 0 and 1, so whole turns do not matter.
"""

import numpy as np
from numpy.polynomial import chebyshev

from gda.checks import Floats
from gda.geometry.pieces import Pieces
from gda.quadratic import Quadratics

# In standard deviations. The mass beyond _OUTSIDE is 3e-15.
_REACH, _OUTSIDE = 8.5, 8.17
# Ends this near are tied together, so that a junction that rounding has blurred leaks no mass.
_KNOT = 3e-3
_PANEL = 2.5
_TOLERANCE = 2e-11
_REFINEMENTS, _MOST_PANELS = 12, 20_000


def _rule(count: int) -> tuple[Floats, Floats, Floats]:
    """Clenshaw–Curtis nodes on [0, 1], their weights, and the matrix that differentiates on them."""
    nodes = -np.cos(np.linspace(0, np.pi, count))
    basis = np.linalg.inv(chebyshev.chebvander(nodes, count - 1))
    weights = chebyshev.chebval(1.0, chebyshev.chebint(basis, lbnd=-1))
    return (
        (nodes + 1) / 2,
        np.asarray(weights),
        np.asarray(chebyshev.chebval(nodes, chebyshev.chebder(basis))),
    )


_NODES, _WEIGHTS, _DERIVATIVE = _rule(33)
_, _COARSE_WEIGHTS, _COARSE_DERIVATIVE = _rule(17)


@np.errstate(all="ignore")
def flux(pieces: Pieces, densities: Quadratics, pair_count: int, *, one_scene: bool = True) -> Floats:
    """What each pair's arcs add to its first class's mass and take from its second's, modulo 1.

    The result has shape (Gaussians, pair_count). Pass one_scene=False for conics that have nothing
    to do with each other.
    """
    count, size = len(densities.levels), len(pieces.pair)
    source = np.repeat(np.arange(count), size)
    copies = pieces.take(np.tile(np.arange(size), count))
    near, rows = copies.seen_from(densities.centres[source], densities.whiteners[source]).clip(_REACH)
    if not len(rows):
        return np.zeros((count, pair_count))
    slots = source[rows] * pair_count + near.pair
    ends = near.points(np.stack([near.low, near.high], 1))
    tips = ends[:, 0] + 1j * ends[:, 1]
    closing = _closing(tips.ravel(), np.repeat(source[rows] if one_scene else slots, 2)).reshape(-1, 2)
    along = _integrate(near, np.abs(tips[:, 1] - tips[:, 0]))
    total = near.orientation() * (along + closing[:, 1] - closing[:, 0])
    return np.asarray(np.bincount(slots, total, count * pair_count), float).reshape(count, pair_count)


def _weight(squared_radius: Floats) -> Floats:
    """The form's factor on x dy − y dx."""
    squared_radius = squared_radius + 1e-300
    return np.expm1(-squared_radius / 2) / (-2 * np.pi * squared_radius)


def _closing(tips: np.ndarray, groups: np.ndarray) -> Floats:
    """The integral from each end to a point that the ends which meet it are taken to as well."""
    knots = tips.copy()
    for group in np.split(np.argsort(groups, kind="stable"), np.flatnonzero(np.diff(np.sort(groups))) + 1):
        members = tips[group]
        knots[group] = members[(np.abs(members[:, None] - members) < _KNOT).argmax(1)]
    chords = _weight(np.abs((tips + knots) / 2) ** 2) * (tips.conj() * knots).imag
    return np.asarray(chords - (np.abs(knots) > _OUTSIDE) * np.angle(knots) / (2 * np.pi))


def _integrate(pieces: Pieces, lengths: Floats) -> Floats:
    """The integral along each piece, on panels that are split until two rules agree."""
    total = np.zeros(len(lengths))
    rows, low, width = np.arange(len(lengths)), pieces.low, pieces.high - pieces.low
    counts = (np.fmin(lengths, 4 * _REACH) / _PANEL).astype(np.intp) + 1
    for remaining in reversed(range(_REFINEMENTS)):
        place = np.arange(counts.sum()) - np.repeat(counts.cumsum() - counts, counts)
        rows, width = np.repeat(rows, counts), np.repeat(width / counts, counts)
        low = np.repeat(low, counts) + place * width
        x, y = pieces.take(rows).points(low[:, None] + width[:, None] * _NODES).transpose(1, 0, 2)
        weight = _weight(x * x + y * y)
        fine = _panels(x, y, weight, _WEIGHTS, _DERIVATIVE)
        coarse = _panels(x[:, ::2], y[:, ::2], weight[:, ::2], _COARSE_WEIGHTS, _COARSE_DERIVATIVE)
        rough = (np.abs(fine - coarse) > _TOLERANCE) & (remaining > 0) & (len(rows) < _MOST_PANELS)
        total += np.bincount(rows, np.where(rough, 0, fine), len(total))
        if not rough.any():
            break
        rows, low, width = rows[rough], low[rough], width[rough]
        counts = np.full(len(rows), 4)
    return total


def _panels(x: Floats, y: Floats, weight: Floats, weights: Floats, derivative: Floats) -> Floats:
    # Differentiating the sampled curve makes each panel end exactly where the next one starts.
    dx, dy = (x - x[:, :1]) @ derivative, (y - y[:, :1]) @ derivative
    return np.asarray((weight * (x * dy - y * dx)) @ weights)
