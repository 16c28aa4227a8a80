"""The decision boundary within a view, as polylines."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from gda.checks import LARGEST, Floats, as_floats
from gda.classifier import Classifier
from gda.errors import InputError
from gda.geometry.pieces import Pieces

# The most that a chord may stray from the curve, as a share of half the view's side.
_CHORD = 1e-4
# Tiny pieces keep their shape, because a piece is also held to this share of its own length.
_OWN_CHORD = 2e-3
# The view is widened by this share, so that rounding does not lose a boundary along its edge.
_MARGIN = 1e-12
# Ends this near, as a share of the pieces' length, are one point.
_JOIN = 1e-6
# The curve is all rounding error in a view that needs more.
_REFINEMENTS, _MOST_CHORDS = 30, 4000
_MOST_PARTS = 48


@dataclass(frozen=True, eq=False)
class Arc:
    """A stretch of boundary with class i on its left and class j on its right."""

    classes: tuple[int, int]  # positions (i, j), with i < j
    points: Floats  # (n, 2); a closed curve ends where it starts


class _Part(NamedTuple):
    points: Floats
    leaves_view: list[bool]  # at its start, and at its end


def boundary(model: Classifier, view: ArrayLike) -> list[Arc]:
    """The arcs on which a 2-D model's decision changes, within view = (x0, x1, y0, y1)."""
    low, high = _corners(view)
    half = (high - low) / 2
    with np.errstate(all="ignore"):
        seen, rows = model._pieces.seen_from(low + half, np.diag(1 / half)).clip(1 + _MARGIN)
        if not len(rows):
            return []
        whole = model._pieces.take(rows)
        pieces = whole._replace(low=seen.low, high=seen.high)
        # Measured from near the classes, details keep their digits in however large a view.
        anchor = np.minimum(np.maximum(pieces.origin[0], low), high)
        lines = _polylines(pieces.seen_from(anchor, np.diag(1 / half)))
    clipped = np.column_stack([seen.low != whole.low, seen.high != whole.high]).tolist()
    by_pair: dict[tuple[int, int], list[_Part]] = {}
    ways = pieces.orientation().astype(int).tolist()
    for (i, j), line, leaves, way in zip(pieces.classes.tolist(), lines, clipped, ways, strict=True):
        by_pair.setdefault((i, j), []).append(_Part(line[::way], leaves[::way]))
    arcs = [
        Arc(pair, np.minimum(np.maximum(anchor + half * line, low), high))
        for pair, parts in by_pair.items()
        for line in _join(parts)
    ]
    return [arc for arc in arcs if not _only_touches(arc.points, low, high)]


def _only_touches(points: Floats, low: Floats, high: Floats) -> bool:
    """Whether a polyline is no more than a point on the view's edge."""
    on_edge = ((points[0] == low) | (points[0] == high)).any()
    return bool(on_edge and (np.abs(points - points[0]) <= 10 * _MARGIN * (high - low)).all())


def _corners(view: ArrayLike) -> tuple[Floats, Floats]:
    edges = as_floats(view, "The view")
    if edges.shape != (4,) or not np.abs(edges).max() <= LARGEST or not (edges[::2] < edges[1::2]).all():
        raise InputError("Give the view as four finite numbers (x0, x1, y0, y1), with x0 < x1 and y0 < y1.")
    if (edges[1::2] - edges[::2]).min() < 1 / LARGEST:
        raise InputError(f"The view has a side shorter than {1 / LARGEST:g}. Widen it.")
    return edges[::2], edges[1::2]


def _polylines(pieces: Pieces) -> list[Floats]:
    """Points on each piece, shape (m, 2), with every chord within tolerance."""
    grid = pieces.low[:, None] + (pieces.high - pieces.low)[:, None] * np.array([0, 0.5, 1])
    survey = pieces.points(grid)
    tolerance = np.minimum(_CHORD, _OWN_CHORD * np.abs(survey[..., 2] - survey[..., 0]).max(1))
    tolerance += 1e-15 * np.abs(survey).max((1, 2)) + 1e-300
    rows, low, high = np.arange(len(grid)), pieces.low, pieces.high
    done = [(rows, high, survey[..., 2])]
    for remaining in reversed(range(_REFINEMENTS)):
        (x0, xm, x1), (y0, ym, y1) = survey.transpose(1, 2, 0)
        sag = np.abs((xm - x0) * (y1 - y0) - (ym - y0) * (x1 - x0)) / (np.hypot(x1 - x0, y1 - y0) + 1e-300)
        # An arc of a conic strays at most twice as far as its middle does.
        excess = 2 * sag / tolerance
        rough = (excess > 1) & (remaining > 0) & (len(rows) < _MOST_CHORDS)
        done.append((rows[~rough], low[~rough], survey[~rough, :, 0]))
        if not rough.any():
            break
        # The sag falls with the square of the step.
        counts = np.minimum(1.4 * np.sqrt(excess[rough]) + 1, _MOST_PARTS).astype(np.intp)
        place = np.arange(counts.sum()) - np.repeat(counts.cumsum() - counts, counts)
        step = np.repeat((high - low)[rough] / counts, counts)
        rows, low = np.repeat(rows[rough], counts), np.repeat(low[rough], counts) + place * step
        high, tolerance = low + step, _CHORD
        survey = pieces.take(rows).points(np.stack([low, low + step / 2, high], 1))
    rows, t, points = (np.concatenate(part) for part in zip(*done, strict=True))
    ordered, ends = points[np.lexsort((t, rows))], np.bincount(rows).cumsum().tolist()
    return [ordered[start:end] for start, end in pairwise([0, *ends])]


def _join(parts: list[_Part]) -> list[Floats]:
    """Chain polylines whose ends meet. Two that leave the view side by side stay apart."""
    ends = [(complex(*part.points[0]), complex(*part.points[-1])) for part in parts]
    gap = max(_JOIN * abs(end - start) + 1e-15 * abs(end) for start, end in ends)

    def distance(before: int, after: int) -> float:
        apart = parts[before].leaves_view[1] or parts[after].leaves_view[0]
        return np.inf if apart else abs(ends[before][1] - ends[after][0])

    left, lines = set(range(len(parts))), []
    while left:
        chain = [min(left)]
        left.remove(chain[0])
        while left:
            step, at_end, nearest = min(
                min((distance(chain[-1], k), True, k), (distance(k, chain[0]), False, k)) for k in left
            )
            if step > gap:
                break
            left.remove(nearest)
            chain.insert(len(chain) if at_end else 0, nearest)
        line = np.concatenate([parts[chain[0]].points, *(parts[k].points[1:] for k in chain[1:])])
        if len(chain) > 2 and distance(chain[-1], chain[0]) <= gap:
            line[-1] = line[0]
        lines.append(line)
    return lines
