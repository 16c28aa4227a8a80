"""A model along a line: sliced on a segment, or projected on Fisher's direction."""

import math
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from gda.checks import Floats, Indices, as_points
from gda.covariance import Covariance
from gda.errors import InputError
from gda.geometry.pieces import OFF_CENTRE, quadratic_roots
from gda.model import Model, check_two_classes
from gda.quadratic import Frames
from gda.transforms import pooled_covariance

_EVEN_POINTS = 241
# Extra points around a narrow peak, in standard deviations, and around a threshold, in even steps.
_AROUND_PEAK = np.linspace(-5, 5, 81)
_AROUND_THRESHOLD = np.outer([-1, 1], np.geomspace(1e-3, 2, 12)).ravel()
# In standard deviations: how much of a projected class is shown, and how far thresholds are looked for.
_SHOWN, _SEARCHED = 4.0, 8.0


class Slice(NamedTuple):
    """A model along a segment."""

    t: Floats  # (n,), the distance from the start; it includes the thresholds
    densities: Floats  # (n, K), times the priors
    posteriors: Floats  # (n, K)
    thresholds: Floats  # where the decision, with costs, changes
    decisions: Indices  # (n,), positions of classes; at a threshold, the one that follows it


class ProjectedPair(NamedTuple):
    """Two classes projected on a direction, and the least-risk rule that sees only the projection."""

    direction: Floats  # (d,), of length 1, toward the first class
    t: Floats  # (n,), values of x · direction; it includes the thresholds
    densities: Floats  # (n, 2), times the priors
    thresholds: Floats
    decisions: Indices  # (n,), as in a Slice
    errors: Floats  # (2,), each class's prior times the share of it that is missed


class Segment(NamedTuple):
    """The points start + t × direction, for t from low to high. The direction has length 1."""

    start: Floats
    direction: Floats
    low: float
    high: float

    def at(self, t: Floats) -> Floats:
        return self.start + t[:, None] * self.direction


def segment_between(p: ArrayLike, q: ArrayLike, dimension: int) -> Segment:
    """The segment from p to q, which are checked."""
    start, end = as_points(p, dimension), as_points(q, dimension)
    if len(start) != 1 or len(end) != 1:
        raise InputError("Give one point for each end of the line.")
    length = math.dist(start[0], end[0])
    if not length:
        raise InputError("The two ends of the line are the same point. Move them apart.")
    return Segment(start[0], (end[0] - start[0]) / length, 0, length)


def normal_cdf(z: Floats) -> Floats:
    """The standard normal distribution function. For a few values, it is not worth importing SciPy."""
    return np.array([math.erfc(-value / math.sqrt(2)) / 2 for value in z])


def slice_along(model: Model, p: ArrayLike, q: ArrayLike) -> Slice:
    """The weighted densities, posteriors and decisions on the segment from p to q."""
    segment = segment_between(p, q, model.dimension)
    thresholds, winners = _find_thresholds(model, segment)
    t = _plot_positions(model, segment, thresholds)
    points, decisions = segment.at(t), winners[np.searchsorted(thresholds, t, side="right")]
    return Slice(t, np.exp(model.scores(points)), model.predict_proba(points), thresholds, decisions)


def on_fisher_direction(model: Model) -> ProjectedPair:
    """Two classes projected on Σ⁻¹(μ₁ − μ₂), where Σ is their prior-weighted pooled covariance."""
    check_two_classes(model)
    delta, pooled = model.means[0] - model.means[1], Covariance(pooled_covariance(model))
    if not delta.any():
        raise InputError("The two means are equal, so there is no Fisher direction. Move them apart.")
    direction = pooled.whiten(np.eye(len(delta))) @ pooled.whiten(delta / np.abs(delta).max())
    direction /= np.linalg.norm(direction)
    means, deviations = model.means @ direction, Covariance(model.covariances).deviation_along(direction)
    projected = Model(means[:, None], deviations[:, None, None] ** 2, model.priors, costs=model.costs)

    def covering(*values: Floats) -> Segment:
        return Segment(np.zeros(1), np.ones(1), np.concatenate(values).min(), np.concatenate(values).max())

    searched, shown, margin = _SEARCHED * deviations, _SHOWN * deviations, deviations.min()
    thresholds, winners = _find_thresholds(projected, covering(means - searched, means + searched))
    axis = covering(means - shown, means + shown, thresholds - margin, thresholds + margin)
    t = _plot_positions(projected, axis, thresholds)
    errors = np.zeros(2)
    for k in (0, 1):
        ends = (np.concatenate([[-np.inf], thresholds, [np.inf]]) - means[k]) / deviations[k]
        # Each interval is measured from its own tail, so that a small area keeps its digits.
        areas = np.where(ends[:-1] > 0, -np.diff(normal_cdf(-ends)), np.diff(normal_cdf(ends)))
        errors[k] = model.priors[k] * areas[winners != k].sum()
    decisions = winners[np.searchsorted(thresholds, t, side="right")]
    return ProjectedPair(direction, t, np.exp(projected.scores(t[:, None])), thresholds, decisions, errors)


def _peaks(model: Model, segment: Segment) -> tuple[Floats, Floats]:
    """The t at which each class's density is highest, and its standard deviation along the line."""
    whiteners = model.log_densities.whiteners
    directions = whiteners @ segment.direction
    offsets = (whiteners @ (model.means - segment.start)[..., None])[..., 0]
    precisions = (directions * directions).sum(1)
    return (directions * offsets).sum(1) / precisions, precisions**-0.5


def _plot_positions(model: Model, segment: Segment, thresholds: Floats) -> Floats:
    """Even values of t, with more where the curves change quickly."""
    peaks, widths = _peaks(model, segment)
    even, step = np.linspace(segment.low, segment.high, _EVEN_POINTS, retstep=True)
    narrow = widths < 8 * step
    around_peaks = peaks[narrow, None] + widths[narrow, None] * _AROUND_PEAK
    extra = np.append(around_peaks, thresholds[:, None] + step * _AROUND_THRESHOLD)
    inside = (segment.low < extra) & (extra < segment.high)
    return np.unique(np.concatenate([even, thresholds, extra[inside]]))


def _find_thresholds(model: Model, segment: Segment) -> tuple[Floats, Indices]:
    """The m values of t at which the decision changes, and the m + 1 decisions between them."""
    quadratics, low, high = model.rule.discriminants, segment.low, segment.high
    peaks, widths = _peaks(model, segment)
    possible = np.flatnonzero(np.isfinite(quadratics.constant))
    pairs = np.array(list(combinations(possible, 2)), np.intp).reshape(-1, 2)
    # Each pair is expanded about its narrower class, where the roots need the most digits.
    narrower = pairs[np.arange(len(pairs)), widths[pairs].argmin(1)]
    centres, units = np.clip(peaks[narrower], low, high), widths[narrower]
    frames = Frames(segment.at(centres), units[:, None, None] * segment.direction[:, None])
    square, linear, constant = quadratics.differences(pairs, frames)
    with np.errstate(all="ignore"):
        roots = centres + units * np.array(quadratic_roots(square[:, 0, 0], linear[:, 0], constant))
    roots = np.sort(roots[(low < roots) & (roots < high)])
    # Where three classes meet, rounding splits one root into several.
    roots = roots[np.diff(roots, prepend=low) > 1e-14 * np.abs(roots)]
    ends = np.concatenate([[low], roots, [high]])
    winners = model.predict_indices(segment.at(ends[:-1] + OFF_CENTRE * np.diff(ends)))
    changes = winners[1:] != winners[:-1]
    return roots[changes], winners[np.append(True, changes)]
