"""A model in one dimension: cut along a segment, or projected on Fisher's direction."""

import math
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from gda.checks import Floats, Indices, as_points
from gda.covariance import pooled_whitener, whitened
from gda.errors import InputError
from gda.geometry.contours import Landscape, ellipse, landscape
from gda.geometry.pieces import _roots
from gda.integration.likelihood_ratio import check_two_classes
from gda.model import Model
from gda.quadratic import Frames
from gda.simulation.monte_carlo import Running, running_error

__all__ = [
    "Landscape",
    "Profile",
    "Running",
    "Shadow",
    "along",
    "ellipse",
    "landscape",
    "on_fisher_direction",
    "running_error",
    "whitened",
]

_EVEN = 241
# Extra places about each class's peak, in deviations, and about each threshold, in even steps.
_PEAK = np.linspace(-5, 5, 81)
_SWITCH = np.outer([-1, 1], np.geomspace(1e-3, 2, 12)).ravel()
# In deviations: how much of a projected class is shown, and beyond what it has no mass.
_SHOWN, _REACH = 4.0, 8.0


class Profile(NamedTuple):
    """A model along a segment."""

    t: Floats  # (n,), the distance from the start; it includes the thresholds
    densities: Floats  # (n, K), times the priors
    posteriors: Floats  # (n, K)
    thresholds: Floats  # where the decision, with costs, changes
    decisions: Indices  # (n,), positions of classes; at a threshold, the one that follows it


class Shadow(NamedTuple):
    """Two classes projected on a direction, and the least-risk rule that sees only the projection."""

    direction: Floats  # (d,), of length 1, toward the first class
    t: Floats  # (n,), values of x · direction; it includes the thresholds
    densities: Floats  # (n, 2), times the priors
    thresholds: Floats
    decisions: Indices  # (n,), as in a Profile
    errors: Floats  # (2,), each class's prior times the share of it that is missed


def normal_below(z: Floats) -> Floats:
    """The standard normal distribution function, for a few values."""
    return np.array([math.erfc(-value / math.sqrt(2)) / 2 for value in z])


def segment(model: Model, p: ArrayLike, q: ArrayLike) -> tuple[Floats, Floats, float]:
    """The start, unit direction and length of the segment between two points of a model's space."""
    start, end = (as_points(point, model.means.shape[1]) for point in (p, q))
    if len(start) != 1 or len(end) != 1:
        raise InputError("Give one point for each end of the line.")
    length = math.dist(start[0], end[0])
    if not length:
        raise InputError("The two ends of the line are the same point. Move them apart.")
    return start[0], (end[0] - start[0]) / length, length


def along(model: Model, p: ArrayLike, q: ArrayLike) -> Profile:
    """The weighted densities, posteriors and decisions on the segment from p to q."""
    start, direction, length = segment(model, p, q)
    thresholds, winners = _switches(model, start, direction, 0, length)
    t = _places(model, start, direction, 0, length, thresholds)
    points = start + t[:, None] * direction
    decisions = winners[np.searchsorted(thresholds, t, side="right")]
    return Profile(t, np.exp(model.scores(points)), model.predict_proba(points), thresholds, decisions)


def on_fisher_direction(model: Model) -> Shadow:
    """Two classes projected on Σ⁻¹(μ₁ − μ₂), where Σ is their prior-weighted pooled covariance."""
    check_two_classes(model)
    delta, whitener = model.means[0] - model.means[1], pooled_whitener(model)
    if not delta.any():
        raise InputError("The two means are equal, so there is no Fisher direction. Move them apart.")
    direction = whitener.T @ whitener @ (delta / np.abs(delta).max())
    direction /= np.linalg.norm(direction)
    means, deviations = model.means @ direction, np.linalg.norm(direction @ model._factors, axis=1)
    line = Model(means[:, None], deviations[:, None, None] ** 2, model.priors, costs=model.costs)
    axis = np.zeros(1), np.ones(1)

    def span(reach: float) -> Floats:
        return np.array([(means - reach * deviations).min(), (means + reach * deviations).max()])

    thresholds, winners = _switches(line, *axis, *span(_REACH))
    shown = np.concatenate([span(_SHOWN), thresholds - deviations.min(), thresholds + deviations.min()])
    t = _places(line, *axis, shown.min(), shown.max(), thresholds)
    errors = np.zeros(2)
    for k in (0, 1):
        ends = (np.concatenate([[-np.inf], thresholds, [np.inf]]) - means[k]) / deviations[k]
        # Each stretch is measured from its own tail, so that a small area keeps its digits.
        areas = np.where(ends[:-1] > 0, -np.diff(normal_below(-ends)), np.diff(normal_below(ends)))
        errors[k] = model.priors[k] * areas[winners != k].sum()
    decisions = winners[np.searchsorted(thresholds, t, side="right")]
    return Shadow(direction, t, np.exp(line.scores(t[:, None])), thresholds, decisions, errors)


def _peaks(model: Model, start: Floats, direction: Floats) -> tuple[Floats, Floats]:
    """Where on the line each class's density is highest, and its deviation along the line."""
    whiteners = model.log_densities.whiteners
    runs, offsets = whiteners @ direction, (whiteners @ (model.means - start)[..., None])[..., 0]
    precisions = (runs * runs).sum(1)
    return (runs * offsets).sum(1) / precisions, precisions**-0.5


def _places(
    model: Model, start: Floats, direction: Floats, low: float, high: float, thresholds: Floats
) -> Floats:
    peaks, widths = _peaks(model, start, direction)
    step = (high - low) / (_EVEN - 1)
    narrow = widths < 8 * step
    extra = np.append(
        peaks[narrow, None] + widths[narrow, None] * _PEAK, thresholds[:, None] + step * _SWITCH
    )
    inside = extra[(low < extra) & (extra < high)]
    return np.unique(np.concatenate([np.linspace(low, high, _EVEN), thresholds, inside]))


def _switches(
    model: Model, start: Floats, direction: Floats, low: float, high: float
) -> tuple[Floats, Indices]:
    """The m places between low and high where the decision changes, and the m + 1 decisions."""
    peaks, widths = _peaks(model, start, direction)
    possible = np.flatnonzero(np.isfinite(model._rule.levels))
    pairs = np.array(list(combinations(possible, 2)), np.intp).reshape(-1, 2)
    # Each pair is expanded about its narrower class, where the roots need the most digits.
    anchors = pairs[np.arange(len(pairs)), widths[pairs].argmin(1)]
    centres, units = np.clip(peaks[anchors], low, high), widths[anchors]
    frames = Frames(start + centres[:, None] * direction, units[:, None, None] * direction[:, None])
    lead = model._rule.leads(pairs, frames)
    with np.errstate(all="ignore"):
        roots = centres + units * np.array(_roots(lead.square[:, 0, 0], lead.linear[:, 0], lead.constant))
    roots = np.sort(roots[(low < roots) & (roots < high)])
    # Where three classes meet, rounding parts one root into several.
    roots = roots[np.diff(roots, prepend=low) > 1e-14 * np.abs(roots)]
    ends = np.concatenate([[low], roots, [high]])
    # Not the middle, where a symmetric scene can have a tie.
    winners = model.predict_indices(start + (ends[:-1] + 0.4142 * np.diff(ends))[:, None] * direction)
    changes = winners[1:] != winners[:-1]
    return roots[changes], winners[np.append(True, changes)]
