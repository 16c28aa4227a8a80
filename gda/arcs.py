"""The decision boundary within a view, as polylines."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from gda.checks import LARGEST, Floats, InputError, as_floats
from gda.classifier import Classifier
from gda.pieces import Pieces

# The most that a chord may stray from the curve, as a share of half the view's side.
_CHORD = 1e-4
# Tiny pieces keep their shape, because a piece is also held to this share of its own length.
_OWN_CHORD = 2e-3
# Ends this near, as a share of the pieces' length, are one point.
_JOIN = 1e-6
_REFINEMENTS = 30


@dataclass(frozen=True, eq=False)
class Arc:
    """A stretch of boundary with class i on its left and class j on its right."""

    classes: tuple[int, int]  # positions (i, j), with i < j
    points: Floats  # (n, 2); a closed curve ends where it starts


def boundary(model: Classifier, view: ArrayLike) -> list[Arc]:
    """The arcs on which a 2-D model's decision changes, within view = (x0, x1, y0, y1)."""
    low, high = _corners(view)
    centre, half = (low + high) / 2, (high - low) / 2
    with np.errstate(all="ignore"):
        pieces, _ = model._pieces.seen_from(centre, np.diag(1 / half)).clip(1.0)
        lines = _polylines(pieces) if len(pieces.pair) else []
    by_pair: dict[tuple[int, int], list[Floats]] = {}
    for (i, j), line, way in zip(pieces.classes.tolist(), lines, pieces.orientation().tolist(), strict=True):
        by_pair.setdefault((i, j), []).append(line if way > 0 else line[::-1])
    return [
        Arc(pair, np.minimum(np.maximum(centre + half * line, low), high))
        for pair, parts in by_pair.items()
        for line in _join(parts)
    ]


def _corners(view: ArrayLike) -> tuple[Floats, Floats]:
    edges = as_floats(view, "The view")
    if edges.shape != (4,) or not np.abs(edges).max() <= LARGEST or not (edges[::2] < edges[1::2]).all():
        raise InputError("Give the view as four finite numbers (x0, x1, y0, y1), with x0 < x1 and y0 < y1.")
    return edges[::2], edges[1::2]


def _polylines(pieces: Pieces) -> list[Floats]:
    """Points on each piece, shape (m, 2), with every chord within tolerance."""
    grid = pieces.low[:, None] + (pieces.high - pieces.low)[:, None] * np.array([0, 0.5, 1])
    survey = pieces.points(grid)
    tolerance = np.minimum(_CHORD, _OWN_CHORD * np.abs(survey[..., 2] - survey[..., 0]).max(1)) + 1e-15
    rows, low, high = np.arange(len(grid)), pieces.low, pieces.high
    done = [(rows, high, survey[..., 2])]
    for _ in range(_REFINEMENTS):
        (x0, xm, x1), (y0, ym, y1) = survey.transpose(1, 2, 0)
        sag = np.abs((xm - x0) * (y1 - y0) - (ym - y0) * (x1 - x0)) / (np.hypot(x1 - x0, y1 - y0) + 1e-300)
        # An arc of a conic strays at most twice as far as its middle does.
        excess = 2 * sag / tolerance[rows]
        rough = excess > 1
        done.append((rows[~rough], low[~rough], survey[~rough, :, 0]))
        if not rough.any():
            break
        # The sag falls with the square of the step.
        counts = np.minimum(1.4 * np.sqrt(excess[rough]) + 1, 64).astype(np.intp)
        place = np.arange(counts.sum()) - np.repeat(counts.cumsum() - counts, counts)
        step = np.repeat((high - low)[rough] / counts, counts)
        rows, low = np.repeat(rows[rough], counts), np.repeat(low[rough], counts) + place * step
        high = low + step
        survey = pieces.take(rows).points(np.stack([low, low + step / 2, high], 1))
    rows, t, points = (np.concatenate(part) for part in zip(*done, strict=True))
    return np.split(points[np.lexsort((t, rows))], np.bincount(rows).cumsum()[:-1])


def _join(parts: list[Floats]) -> list[Floats]:
    """Chain polylines whose ends meet."""
    ends = [(complex(*part[0]), complex(*part[-1])) for part in parts]
    gap = _JOIN * max(abs(end - start) for start, end in ends) + 1e-15
    left, lines = set(range(len(parts))), []
    while left:
        chain = [min(left)]
        left.remove(chain[0])
        for at_end in (True, False):
            while left:
                tip = ends[chain[-1]][1] if at_end else ends[chain[0]][0]
                distance, nearest = min((abs(ends[k][not at_end] - tip), k) for k in left)
                if distance > gap:
                    break
                left.remove(nearest)
                chain.insert(len(chain) if at_end else 0, nearest)
        line = np.concatenate([parts[chain[0]], *(parts[k][1:] for k in chain[1:])])
        if len(chain) > 2 and abs(ends[chain[-1]][1] - ends[chain[0]][0]) <= gap:
            line[-1] = line[0]
        lines.append(line)
    return lines
