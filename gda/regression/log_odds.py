"""Posteriors whose log-odds are linear: their weights, and their sigmoids along one line."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from gda.checks import Floats, check_pair
from gda.classifier import Classifier
from gda.errors import InputError
from gda.model import Model
from gda.regression.logistic import Logistic

LinearWeights: TypeAlias = tuple[Floats, float]  # w and b of the log-odds w · x + b


class SigmoidCurves(NamedTuple):
    """Posteriors on the line origin + t · direction, which crosses the first boundary at t = 0."""

    origin: Floats
    direction: Floats
    projections: Floats  # (n,), each point's t
    t: Floats
    posteriors: list[Floats]  # for each pair of w and b, at each t


def linear_weights(model: Classifier, i: int = 0, j: int = 1) -> LinearWeights:
    """w and b such that ln P(j | x)/P(i | x) = w · x + b, for the classes at positions i and j."""
    check_pair((i, j), len(model.labels))
    scores = model.scores
    whitener, first, second = scores.whiteners[i], scores.centres[i], scores.centres[j]
    if isinstance(model, Model) and model.case < 3:
        w = whitener.T @ (whitener @ (second - first))
    elif isinstance(model, Logistic) and not model.quadratic:
        w = (scores.linear[j] - scores.linear[i]) @ whitener
    else:
        raise InputError("This model's log-odds are not linear. Use a shared covariance or linear features.")
    if not np.isfinite(scores.constant[[i, j]]).all():
        raise InputError("A class with prior 0 has no finite log-odds. Give both classes a positive prior.")
    return w, float(scores.constant[j] - scores.constant[i] - w @ (first + second) / 2)


def sigmoid_curves(
    weights: Sequence[LinearWeights], points: Floats, *, standardise: bool = False
) -> SigmoidCurves:
    """The posteriors along the first boundary's normal through the mean of the points.

    `standardise` takes the normal in standard units, for columns whose units differ.
    """
    w, b = weights[0]
    scales = points.std(0) if standardise else np.ones(len(w))
    length = float(np.linalg.norm(w * scales))
    if not length:
        raise InputError("The two classes have the same mean, so there is no line. Move a point.")
    direction, projections = w * scales**2 / length, (points @ w + b) / length
    origin = points.mean(0) - projections.mean() * direction
    low, high = min(projections.min(), 0), max(projections.max(), 0)
    log_odds = [(float(v @ direction), float(v @ origin + c)) for v, c in weights]
    # Each sigmoid gets more points where it rises, so that a steep one is still smooth.
    rises = [(np.linspace(-8, 8, 41) - offset) / slope for slope, offset in log_odds if slope]
    t = np.unique(np.clip(np.concatenate([np.linspace(low, high, 200), *rises]), low, high))
    posteriors = [(1 + np.tanh((slope * t + offset) / 2)) / 2 for slope, offset in log_odds]
    return SigmoidCurves(origin, direction, projections, t, posteriors)


def angle_between(before: LinearWeights, after: LinearWeights) -> float:
    """The angle between two lines in the plane, in degrees."""
    (p, q), (r, s) = before[0], after[0]
    return float(np.degrees(np.arctan2(abs(p * s - q * r), p * r + q * s)))
