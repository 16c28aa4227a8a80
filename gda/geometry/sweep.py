"""Trace a boundary that is not made of conics, by sweeping a line across the view.

Each line gives exact points of the boundary. Lines are added until the points of neighbouring lines can be
joined by chords, or until the strip in which regions meet or end is too narrow to see.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gda.checks import Floats, Indices
from gda.geometry.line_search import decision_changes
from gda.geometry.pieces import subdivide
from gda.geometry.risk_ratios import RiskRatios, small_features, solve_in_plane
from gda.rule import DecisionRule

# All lengths here are in the view's units, in which it is the square from −1 to 1.
# The sweep covers a larger square, so that curves cross the edge of the view between two of their points.
_SWEPT = 1.05
# The lines have an angle that no symmetric scene has, so that no boundary runs along them.
_ACROSS, _ALONG = np.array([[np.cos(0.2718), np.sin(0.2718)], [-np.sin(0.2718), np.cos(0.2718)]])
_FIRST_LINES = np.linspace(-1, 1, 160) * 1.01 * np.abs(_ACROSS).sum()
# More first lines around a narrow class, in its standard deviations.
_AROUND_CLASS = np.linspace(-5, 5, 21)
# The greatest distance between a chord and the curve, and the same as a share of the chord's length.
_TOLERANCE, _RELATIVE_TOLERANCE = 1e-4, 0.04
_NARROWEST_STRIP = 1e-5
_MAX_PARTS, _MAX_REFINEMENTS, _MAX_LINES = 7, 12, 6000
# Newton's method squares its error, so a step this short leaves only rounding.
_NEWTON_STEPS, _LAST_STEP = 4, 1e-9


class Curve(NamedTuple):
    """A polyline in the view's units, with the first decision, which is the earlier one, on its left."""

    decisions: tuple[int, int]
    points: Floats


class _Crossings(NamedTuple):
    """Points of the boundary, sorted by their line and then along it."""

    position: Floats  # (n,), of the line
    points: Floats  # (n, 2)
    normals: Floats  # (n, 2)
    sides: Indices  # (n, 2), the decisions before and after the point


class Sweep:
    """The boundary of a rule in the view centre ± half."""

    def __init__(self, rule: DecisionRule, centre: Floats, half: Floats) -> None:
        self.rule, self.centre, self.half = rule, centre, half

    @np.errstate(all="ignore")
    def curves(self) -> list[Curve]:
        """The curves, clipped to the view."""
        lines = self._first_lines()
        crossings = self._crossings(lines)
        for _ in range(_MAX_REFINEMENTS):
            parts = _parts_needed(lines, crossings)
            added = np.setdiff1d(subdivide(lines[:-1], np.diff(lines), parts)[0], lines)
            if not len(added) or len(lines) > _MAX_LINES:
                break
            both = [np.concatenate(part) for part in zip(crossings, self._crossings(added), strict=True)]
            order = np.argsort(both[0], kind="stable")
            lines, crossings = np.union1d(lines, added), _Crossings(*(part[order] for part in both))
        curves = [part for curve in self._joined(lines, crossings) for part in _clipped(curve)]
        self._correct_ends(curves)
        return curves

    def _first_lines(self) -> Floats:
        scores = self.rule.scores.subset(self.rule.possible_classes)
        widths = np.linalg.norm((_ACROSS / self.half) @ np.linalg.inv(scores.whiteners), axis=1)
        is_narrow = widths * np.diff(_AROUND_CLASS)[0] < np.diff(_FIRST_LINES)[0]
        centres, features = (
            (points - self.centre) / self.half @ _ACROSS
            for points in (scores.centres[is_narrow], small_features(self.rule))
        )
        extra = np.append(centres[:, None] + widths[is_narrow, None] * _AROUND_CLASS, features)
        return np.union1d(_FIRST_LINES, extra[np.abs(extra) < _FIRST_LINES[-1]])

    def _crossings(self, lines: Floats) -> _Crossings:
        # Measuring from near the classes keeps the digits of small details, however large the view is.
        first_mean = self.rule.scores.centres[self.rule.possible_classes[0]]
        anchor = np.clip((first_mean - self.centre) / self.half, -1, 1)
        origins = lines[:, None] * _ACROSS + (anchor @ _ALONG) * _ALONG
        middles, reach = -origins / _ALONG, _SWEPT / np.abs(_ALONG)
        low, high = (middles - reach).max(1), (middles + reach).min(1)
        thresholds, decisions = decision_changes(
            self.rule, self.centre + self.half * origins, self.half * _ALONG, low, high, tolerance=1e-7
        )
        line, k = np.nonzero(np.isfinite(thresholds))
        points = origins[line] + thresholds[line, k, None] * _ALONG
        sides = np.column_stack([decisions[line, k], decisions[line, k + 1]])
        return _Crossings(lines[line], points, self._ratios(points, sides)[1], sides)

    def _ratios(self, points: Floats, pairs: Indices) -> tuple[Floats, Floats]:
        """The log ratio of each pair's risks, and its gradient, in the view's units."""
        ratios = RiskRatios(self.rule, self.centre + self.half * points, pairs)
        return ratios.values, ratios.gradients * self.half

    def _joined(self, lines: Floats, crossings: _Crossings) -> Iterator[Curve]:
        left, right, is_plain = _chords(lines, crossings)
        # A curve runs with the sweep if the earlier decision comes after it on the line.
        is_forward = crossings.sides[:, 0] > crossings.sides[:, 1]
        pairs, points = np.sort(crossings.sides), crossings.points
        tails, heads = np.where(is_forward[left], [left, right], [right, left]).tolist()
        following: dict[int, int] = dict(zip(tails, heads, strict=True))
        # The point to add after each curve's last crossing, and before its first.
        last_points: dict[int, Floats] = {}
        first_points: dict[int, Floats] = {}
        starts = np.append(np.searchsorted(crossings.position, lines), len(points))
        for strip in np.flatnonzero(~is_plain):
            ends = np.arange(starts[strip], starts[strip + 2])
            enters = is_forward[ends] == (ends < starts[strip + 1])
            links = _nearest_links(ends[enters], ends[~enters], pairs, points)
            following |= links
            is_loose = ~np.isin(ends, [*links, *links.values()]) & (np.abs(points[ends]).max(1) <= _SWEPT)
            if is_loose.sum() > 2:
                junction, meets = self._junction(crossings, ends[is_loose])
                for end, is_last in zip(ends[is_loose][meets], enters[is_loose][meets], strict=True):
                    (last_points if is_last else first_points)[end] = junction
        for chain in _chains(following, len(points)):
            first, last = first_points.get(chain[0], ()), last_points.get(chain[-1], ())
            i, j = pairs[chain[0]].tolist()
            yield Curve((i, j), np.concatenate([first, points[chain].ravel(), last]).reshape(-1, 2))

    def _junction(self, crossings: _Crossings, ends: Indices) -> tuple[Floats, Indices]:
        """The point in a narrow strip where some curves meet, and which of their ends belong to it."""
        # The curve that crosses the strip most directly ends nearest to the point.
        normals = crossings.normals[ends]
        nearest = ends[np.argmin(np.abs(normals @ _ACROSS / (normals @ _ALONG)))]
        start, (i, j) = crossings.points[nearest], crossings.sides[nearest]
        others = np.setdiff1d(crossings.sides[ends], [i, j])
        point = start
        for _ in range(_NEWTON_STEPS if len(others) else 0):
            values, gradients = self._ratios(np.array([point, point]), np.array([[i, j], [i, others[0]]]))
            step = solve_in_plane(gradients[None], values[None])[0]
            point = point - step
            # Where a region thins out to nothing, its edges are parallel and the method fails.
            if not abs((point - start) @ _ACROSS) < 2 * _NARROWEST_STRIP:
                point = start
                break
            if np.abs(step).max() < _LAST_STEP:
                break
        values, gradients = self._ratios(np.tile(point, (len(ends), 1)), crossings.sides[ends])
        return point, np.flatnonzero(np.abs(values) < _TOLERANCE * np.linalg.norm(gradients, axis=1))

    def _correct_ends(self, curves: list[Curve]) -> None:
        """Move each end on the view's edge from where its chord crosses the edge to where the curve does."""
        ends = [(curve, k) for curve in curves for k in (0, -1) if np.abs(curve.points[k]).max() == 1]
        if not ends:
            return
        points = np.array([curve.points[k] for curve, k in ends])
        pairs = np.array([curve.decisions for curve, _ in ends])
        along_edge = np.arange(len(ends)), np.abs(points).argmin(1)
        for _ in range(_NEWTON_STEPS):
            values, gradients = self._ratios(points, pairs)
            steps = values / gradients[along_edge]
            points[along_edge] -= np.where(np.abs(steps) < np.sqrt(_TOLERANCE), steps, 0)
        for (curve, k), point in zip(ends, points, strict=True):
            curve.points[k] = point


def _clipped(curve: Curve) -> Iterator[Curve]:
    """The parts of a curve that are in the view."""
    points = curve.points[np.append(True, np.diff(curve.points, axis=0).any(1))]
    is_outside = np.abs(points).max(1) > 1
    if is_outside.any() and (points[0] == points[-1]).all():
        start = is_outside.argmax()
        points = np.concatenate([points[start:-1], points[: start + 1]])
    steps = np.diff(points, axis=0)
    bounds = (np.array([-1, 1])[:, None, None] - points[:-1]) / steps
    enter, leave = np.maximum(bounds.min(0).max(1), 0), np.minimum(bounds.max(0).min(1), 1)
    visible = np.flatnonzero(enter < leave)
    breaks = np.flatnonzero((np.diff(visible) > 1) | (enter[visible[1:]] > 0)) + 1
    for run in filter(len, np.split(visible, breaks)):
        first, last = run[0], run[-1]
        part = points[first : last + 2].copy()
        if enter[first] > 0:
            part[0] = _onto_edge(points[first] + enter[first] * steps[first])
        if leave[last] < 1:
            part[-1] = _onto_edge(points[last] + leave[last] * steps[last])
        yield Curve(curve.decisions, part)


def _onto_edge(point: Floats) -> Floats:
    """A point that is on the view's edge but for rounding, put exactly on it."""
    return np.where(np.arange(2) == np.abs(point).argmin(), point, np.sign(point))


def _chords(lines: Floats, crossings: _Crossings) -> tuple[Indices, Indices, NDArray[np.bool_]]:
    """The two ends of each chord, and for each strip whether its two lines meet the same decisions."""
    line = np.searchsorted(lines, crossings.position)
    counts = np.bincount(line, minlength=len(lines))
    is_plain = np.append(counts[:-1] == counts[1:], False)
    left = np.flatnonzero(is_plain[line])
    right = left + counts[line[left]]
    is_plain[line[left[(crossings.sides[left] != crossings.sides[right]).any(1)]]] = False
    kept = is_plain[line[left]]
    return left[kept], right[kept], is_plain[:-1]


def _parts_needed(lines: Floats, crossings: _Crossings) -> Indices:
    """Into how many parts to split each strip."""
    left, right, is_plain = _chords(lines, crossings)
    chords, normals = crossings.points[right] - crossings.points[left], crossings.normals[[left, right]]
    # A parabola leaves its chord by a quarter of what its tangents do. That falls with the step squared.
    sags = (np.abs((normals * chords).sum(2)) / np.linalg.norm(normals, axis=2)).max(0) / 4
    excess = np.nan_to_num(sags / np.minimum(_TOLERANCE, _RELATIVE_TOLERANCE * np.hypot(*chords.T)))
    parts = np.where(is_plain, 1.0, _MAX_PARTS)
    needed = np.where(excess > 1, np.ceil(1.2 * np.sqrt(excess)), 1)
    np.maximum.at(parts, np.searchsorted(lines, crossings.position[left]), needed)
    most = np.minimum(_MAX_PARTS, np.ceil(np.diff(lines) / _NARROWEST_STRIP))
    return np.asarray(np.minimum(parts, most).astype(np.intp))


def _nearest_links(entering: Indices, leaving: Indices, pairs: Indices, points: Floats) -> dict[int, int]:
    """In a narrow strip, link each curve that enters to the nearest of its pair that leaves."""
    rows, columns = np.nonzero((pairs[entering, None] == pairs[leaving]).all(2))
    tails, heads = entering[rows], leaving[columns]
    order = np.argsort(np.linalg.norm(points[tails] - points[heads], axis=1))
    links: dict[int, int] = {}
    for tail, head in zip(tails[order].tolist(), heads[order].tolist(), strict=True):
        if tail not in links and head not in links.values():
            links[tail] = head
    return links


def _chains(following: dict[int, int], count: int) -> Iterator[list[int]]:
    """The paths through the points, and then the loops, which end where they start."""
    unused = dict(following)

    def chain_from(start: int) -> list[int]:
        chain = [start]
        while chain[-1] in unused:
            chain.append(unused.pop(chain[-1]))
        return chain

    yield from map(chain_from, sorted(set(range(count)) - set(following.values())))
    while unused:
        yield chain_from(min(unused))
