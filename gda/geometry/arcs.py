"""The decision boundary within a view, as polylines."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from gda.checks import LARGEST, Floats, as_floats, check_two_features
from gda.classifier import Classifier
from gda.errors import InputError
from gda.geometry.canonical_form import find_candidates
from gda.geometry.central_conics import central_branches
from gda.geometry.pieces import Pieces, subdivide
from gda.geometry.sweep import Sweep
from gda.geometry.tracing import trace
from gda.messages import Message
from gda.rule import DecisionRule

# The greatest distance between a chord and the curve, as a share of half the view's side.
_TOLERANCE = 1e-4
# The same as a share of the piece's own length, so that tiny pieces keep their shape.
_RELATIVE_TOLERANCE = 2e-3
# The view is widened by this share, so that rounding does not lose a boundary along its edge.
_MARGIN = 1e-12
# Ends this near, as a share of the pieces' length, are one point.
_SAME_POINT = 1e-6
# In a view that needs more than these, the curve is only rounding error.
_MAX_REFINEMENTS, _MAX_CHORDS, _MAX_PARTS = 30, 4000, 48


@dataclass(frozen=True, eq=False)
class Arc:
    """A part of the boundary, with class i on its left and class j on its right."""

    classes: tuple[int, int]  # positions (i, j), with i < j
    points: Floats  # (n, 2); a closed curve ends where it starts


class _Polyline(NamedTuple):
    points: Floats
    leaves_view: list[bool]  # at its start, and at its end


def boundary(model: Classifier, view: ArrayLike) -> list[Arc]:
    """The arcs on which the decision changes (Duda, Hart and Stork, 2001, section 2.4).

    Parameters
    ----------
    model : a Model or logistic regression of two features. Its costs or losses are followed.
    view : array-like (x0, x1, y0, y1), the rectangle to which the arcs are clipped

    Examples
    --------
    >>> [arc] = gda.boundary(gda.Model([[0, 0], [2, 0]], [np.eye(2)] * 2), (-3, 3, -3, 3))
    >>> arc.classes, arc.points.round(9).tolist()
    ((0, 1), [[1.0, -3.0], [1.0, 3.0]])
    """
    low, high = view_corners(view)
    check_two_features(model.dimension)
    half = (high - low) / 2
    if model.rule.is_quadratic:
        arcs = _conic_arcs(model.rule, low, high)
    else:
        curves = Sweep(model.rule, low + half, half).curves()
        arcs = [Arc(pair, (low + half * (1 + points)).clip(low, high)) for pair, points in curves]
    return [arc for arc in arcs if not _only_touches(arc.points, low, high)]


@np.errstate(all="ignore")
def _conic_arcs(rule: DecisionRule, low: Floats, high: Floats) -> list[Arc]:
    half, candidates = (high - low) / 2, find_candidates(rule)
    branches = central_branches(candidates, low + half, half)
    if branches is None:
        return _traced_arcs(trace(rule), low, high)
    i, j = candidates.classes
    lines = (
        branch.polyline(start, end, _TOLERANCE, _RELATIVE_TOLERANCE)
        for branch in branches
        for start, end in branch.ranges_within(1 + _MARGIN)
    )
    return [Arc((i, j), (low + half + half * line).clip(low, high)) for line in lines]


def _traced_arcs(traced: Pieces, low: Floats, high: Floats) -> list[Arc]:
    half = (high - low) / 2
    visible, rows = traced.transformed(low + half, np.diag(1 / half)).clip(1 + _MARGIN)
    if not len(rows):
        return []
    whole = traced.take(rows)
    pieces = whole._replace(low=visible.low, high=visible.high)
    # Measuring from near the classes keeps the digits of small details, however large the view is.
    anchor = pieces.origin[0].clip(low, high)
    lines = _polylines(pieces.transformed(anchor, np.diag(1 / half)))
    clipped = np.array([visible.low != whole.low, visible.high != whole.high]).T.tolist()
    by_pair: dict[tuple[int, int], list[_Polyline]] = {}
    signs = pieces.orientation().astype(int).tolist()
    for (i, j), line, leaves, sign in zip(pieces.classes.tolist(), lines, clipped, signs, strict=True):
        by_pair.setdefault((i, j), []).append(_Polyline(line[::sign], leaves[::sign]))
    joined = [(pair, line) for pair, parts in by_pair.items() for line in _join(parts)]
    return [Arc(pair, (anchor + half * line).clip(low, high)) for pair, line in joined]


def points_along(points: Floats, positions: Floats) -> Floats:
    """Points on a polyline. Position 1.5, for example, is midway between its points 1 and 2."""
    return np.column_stack([np.interp(positions, np.arange(len(points)), axis) for axis in points.T])


def _only_touches(points: Floats, low: Floats, high: Floats) -> bool:
    """Whether a polyline is no more than a point on the view's edge."""
    on_edge = ((points[0] == low) | (points[0] == high)).any()
    return bool(on_edge and (np.abs(points - points[0]) <= 10 * _MARGIN * (high - low)).all())


def view_corners(view: ArrayLike) -> tuple[Floats, Floats]:
    """The lower left and upper right corners of a view, which is checked."""
    edges = as_floats(view, Message("The view"))
    if edges.shape != (4,) or not np.abs(edges).max() <= LARGEST or not (edges[::2] < edges[1::2]).all():
        raise InputError("Give the view as four finite numbers (x0, x1, y0, y1), with x0 < x1 and y0 < y1.")
    if (edges[1::2] - edges[::2]).min() < 1 / LARGEST:
        raise InputError("The view has a side shorter than {limit:g}. Widen it.", limit=1 / LARGEST)
    return edges[::2], edges[1::2]


def _polylines(pieces: Pieces) -> list[Floats]:
    """Points on each piece, shape (m, 2), with every chord within tolerance."""
    grid = pieces.low[:, None] + (pieces.high - pieces.low)[:, None] * np.array([0, 0.5, 1])
    samples = pieces.points(grid)  # the start, middle and end of each chord's arc
    tolerance = np.minimum(_TOLERANCE, _RELATIVE_TOLERANCE * np.abs(samples[..., 2] - samples[..., 0]).max(1))
    tolerance += 1e-15 * np.abs(samples).max((1, 2)) + 1e-300
    rows, low, high = np.arange(len(grid)), pieces.low, pieces.high
    # The finished points: each one's piece, its t, and its position.
    done = [(rows, high, samples[..., 2])]
    for remaining in reversed(range(_MAX_REFINEMENTS)):
        (x0, xm, x1), (y0, ym, y1) = samples.transpose(1, 2, 0)
        sag = np.abs((xm - x0) * (y1 - y0) - (ym - y0) * (x1 - x0)) / (np.hypot(x1 - x0, y1 - y0) + 1e-300)
        # No point of a conic's arc is more than twice as far from the chord as its middle is.
        excess = 2 * sag / tolerance
        coarse = (excess > 1) & (remaining > 0) & (len(rows) < _MAX_CHORDS)
        done.append((rows[~coarse], low[~coarse], samples[~coarse, :, 0]))
        if not coarse.any():
            break
        # The sag falls with the square of the step.
        counts = np.minimum(1.4 * np.sqrt(excess[coarse]) + 1, _MAX_PARTS).astype(np.intp)
        low, step = subdivide(low[coarse], (high - low)[coarse], counts)
        rows, high, tolerance = rows[coarse].repeat(counts), low + step, _TOLERANCE
        samples = pieces.take(rows).points(np.array([low, low + step / 2, high]).T)
    rows, t, points = (np.concatenate(part) for part in zip(*done, strict=True))
    ordered, ends = points[np.lexsort((t, rows))], np.bincount(rows).cumsum().tolist()
    return [ordered[start:end] for start, end in pairwise([0, *ends])]


def _join(parts: list[_Polyline]) -> list[Floats]:
    """Chain polylines whose ends meet. Two that leave the view side by side stay apart."""
    ends = [(complex(*part.points[0]), complex(*part.points[-1])) for part in parts]
    gap = max(_SAME_POINT * abs(end - start) + 1e-15 * abs(end) for start, end in ends)

    def distance(before: int, after: int) -> float:
        apart = parts[before].leaves_view[1] or parts[after].leaves_view[0]
        return np.inf if apart else abs(ends[before][1] - ends[after][0])

    unused, lines = set(range(len(parts))), []
    while unused:
        chain = [min(unused)]
        unused.remove(chain[0])
        while unused:
            step, at_end, nearest = min(
                min((distance(chain[-1], k), True, k), (distance(k, chain[0]), False, k)) for k in unused
            )
            if step > gap:
                break
            unused.remove(nearest)
            chain.insert(len(chain) if at_end else 0, nearest)
        line = np.concatenate([parts[chain[0]].points, *(parts[k].points[1:] for k in chain[1:])])
        if len(chain) > 2 and distance(chain[-1], chain[0]) <= gap:
            line[-1] = line[0]
        lines.append(line)
    return lines
