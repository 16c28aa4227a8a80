"""Where the probabilities on lines and planes are not smooth, with three features.

The coordinates (x, y, z) are a class's standard units. A line runs along x, and a plane has a fixed z.
Results are padded with NaN. They need not be exact: they save the quadrature a search, and keep
it from stepping over a small region.
"""

from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.polynomial import polynomial
from numpy.typing import NDArray

from gda.checks import Floats, Indices
from gda.geometry import quadratic_roots
from gda.integration.lines import QuadraticLines, SearchedLines
from gda.integration.quadrature import REACH
from gda.quadratic import Expansion

# In log odds. A point that another class hides by less than this is kept, as it may be inexact.
_MARGIN = 0.1
# A quartic in y is known from five samples, and its roots are looked for on a grid.
_SAMPLES, _GRID = np.linspace(-REACH, REACH, 5), np.linspace(-REACH, REACH, 105)
_ONTO_GRID = polynomial.polyvander(_GRID, 4) @ np.linalg.inv(polynomial.polyvander(_SAMPLES, 4))

# A class is narrow if its standard deviation is below this. It then gets cuts at these multiples of it.
_NARROW, _AROUND_NARROW = 0.4, np.array([-4, -1.3, 1.3, 4])
# A plane that is more of a class's standard deviations away than this gets no cuts for it.
_FAR = 8


class Breakpoints(NamedTuple):
    """For each of n functions, where it starts like a square root, and other places to cut. Both (n, m)."""

    singularities: Floats
    cuts: Floats


def along_z(lines: QuadraticLines | SearchedLines) -> Breakpoints:
    """The breakpoints of the probabilities in a plane, as one function of z."""
    empty = np.empty((1, 0))
    if isinstance(lines, QuadraticLines):
        return Breakpoints(empty, _touching_points(lines.leads, empty))
    means, covariances = _classes_in_frame(lines)
    return Breakpoints(empty, _around_narrow(means[None, :, 2], np.sqrt(covariances[:, 2, 2])))


def along_y(lines: QuadraticLines | SearchedLines, z: Floats) -> Breakpoints:
    """The breakpoints of the probabilities on a line, as a function of y in each of n planes."""
    if isinstance(lines, QuadraticLines):
        return Breakpoints(_touching_points(lines.leads, z[:, None]), _triple_points(lines, z))
    means, covariances = _classes_in_frame(lines)
    offsets, slopes = z[:, None] - means[:, 2], covariances[:, 1, 2] / covariances[:, 2, 2]
    is_near = offsets**2 < _FAR**2 * covariances[:, 2, 2]
    centres = np.where(is_near, means[:, 1] + slopes * offsets, np.nan)
    deviations = np.sqrt(np.abs(covariances[:, 1, 1] - slopes * covariances[:, 1, 2]))
    return Breakpoints(np.empty((len(z), 0)), _around_narrow(centres, deviations))


def _classes_in_frame(lines: SearchedLines) -> tuple[Floats, Floats]:
    """The means and covariances of the rule's classes. Only Gaussian classes come with a loss table."""
    scores = lines.rule.scores.subset(lines.rule.possible_classes)
    roots = np.linalg.inv(scores.whiteners @ lines.axes)
    return np.asarray(np.linalg.solve(lines.axes, scores.centres.T).T, float), roots @ roots.mT


def _around_narrow(centres: Floats, deviations: Floats) -> Floats:
    """A loss table's boundary has no formula, but its small regions lie around the narrow classes."""
    narrow = deviations < _NARROW
    cuts: Floats = centres[:, narrow, None] + deviations[narrow, None] * _AROUND_NARROW
    return cuts.reshape(len(centres), -1)


@np.errstate(all="ignore")
def _touching_points(leads: Expansion, fixed: Floats) -> Floats:
    """The y at which a line touches a deciding surface, in each plane of `fixed`, which has shape (n, 1).

    If `fixed` has shape (1, 0), the z at which a plane touches one. The result has shape (n, m).
    """
    pairs = np.triu_indices(len(leads.constant), 1)
    square, linear, constant = (part[pairs] for part in leads)
    # The difference is least or greatest over the inner coordinates on the line base + t × step.
    axis = 2 - fixed.shape[1]
    inverse = np.linalg.pinv(square[:, :axis, :axis], hermitian=True)
    base, step = np.zeros((len(square), len(fixed), 3)), np.zeros((len(square), 1, 3))
    base[..., axis + 1 :], step[..., axis] = fixed, 1
    base[..., :axis] = -(base @ square + linear[:, None] / 2)[..., :axis] @ inverse
    step[..., :axis] = -(step @ square)[..., :axis] @ inverse
    a = ((step @ square) * step).sum(2)
    b = ((2 * base @ square + linear[:, None]) * step).sum(2)
    c = ((base @ square + linear[:, None]) * base).sum(2) + constant[:, None]
    # Where two sheets cross or nearly do, there may be no root, but there is still a sharp corner.
    excess = b * b - 4 * a * c
    nearly_touches = (excess <= 0) & (-excess < 4 * np.abs(a) * _MARGIN)
    roots = np.where(nearly_touches, -b / (2 * a), quadratic_roots(a, b, c))
    _, pair, plane = np.indices(roots.shape).reshape(3, -1)
    points = (base + roots[..., None] * step).reshape(-1, 3)
    shown = _is_on_boundary(leads, points, pairs[0][pair])
    return _in_rows(points[shown, axis], plane[shown], len(fixed))


@np.errstate(all="ignore")
def _triple_points(lines: QuadraticLines, z: Floats) -> Floats:
    """The y at which three decisions meet in each of n planes, shape (n, m)."""
    # Three classes meet on a line where two of their leads share a root, so their resultant changes sign.
    i, j, k = np.array(list(combinations(range(len(lines.classes)), 3))).T
    a, b, c = lines.leads_along(np.column_stack([np.tile(_SAMPLES, len(z)), z.repeat(len(_SAMPLES))]))
    resultant, _ = _common_root((a[i, j], b[:, i, j], c[:, i, j]), (a[i, k], b[:, i, k], c[:, i, k]))
    values = _ONTO_GRID @ resultant.reshape(len(z), len(_SAMPLES), -1)
    plane, cell, triple = np.unravel_index(np.flatnonzero(np.diff(values > 0, axis=1)), values[:, 1:].shape)
    before, after = values[plane, cell, triple], values[plane, cell + 1, triple]
    crossings = np.column_stack([_GRID[cell] + (_GRID[1] - _GRID[0]) * before / (before - after), z[plane]])
    # Only the points at which no fourth class beats those three are corners.
    i, j, k = i[triple], j[triple], k[triple]
    _, x = _common_root(
        _on_own_line(lines.leads, i, j, crossings), _on_own_line(lines.leads, i, k, crossings)
    )
    shown = _is_on_boundary(lines.leads, np.column_stack([x, crossings]), i)
    return _in_rows(crossings[shown, 0], plane[shown], len(z))


def _on_own_line(leads: Expansion, i: Indices, j: Indices, points: Floats) -> tuple[Floats, Floats, Floats]:
    """For n pairs and n points (y, z), each pair's lead on its line, as ax² + bx + c."""
    square, linear, constant = (part[i, j] for part in leads)
    slopes = np.einsum("nab,nb->na", square[..., 1:], points)
    c = np.einsum("na,na->n", slopes[:, 1:] + linear[:, 1:], points) + constant
    return square[:, 0, 0], 2 * slopes[:, 0] + linear[:, 0], c


def _common_root(first: tuple[Floats, ...], second: tuple[Floats, ...]) -> tuple[Floats, Floats]:
    """The resultant of two quadratics, which is 0 where they share a root, and that root."""
    (a, b, c), (p, q, r) = first, second
    ab, ac, bc, are_lines = a * q - p * b, a * r - p * c, b * r - q * c, (a == 0) & (p == 0)
    return np.where(are_lines, bc, ac * ac - ab * bc), np.where(are_lines, -c / b, -ac / ab)


def _is_on_boundary(leads: Expansion, points: Floats, classes: Indices) -> NDArray[np.bool_]:
    """Whether each point is near enough to matter, and no other class clearly beats the given one there."""
    near = np.einsum("na,na->n", points, points) < REACH**2
    points, rows = points[near], np.arange(near.sum())
    square, linear, constant = (part[0] for part in leads)
    values = np.einsum("kna,na->kn", points @ square + linear[:, None], points) + constant[:, None]
    near[near] = values.max(0) - values[classes[near], rows] < _MARGIN
    return np.asarray(near)


def _in_rows(values: Floats, rows: Indices, count: int) -> Floats:
    """A table with each value in its row, padded with NaN."""
    order = rows.argsort()
    rows = rows[order]
    columns = np.arange(len(rows)) - np.searchsorted(rows, rows)
    table = np.full((count, columns.max(initial=0) + 1), np.nan)
    table[rows, columns] = values[order]
    return table
