"""Linear posteriors side by side, as sigmoids along one line."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from gda.checks import Floats
from gda.errors import InputError

Weights: TypeAlias = tuple[Floats, float]  # w and b of the log-odds w·x + b


class Sigmoids(NamedTuple):
    """Posteriors on the line foot + t · direction, which crosses the first rule's boundary at t = 0."""

    foot: Floats
    direction: Floats
    places: Floats  # (n,), each point's t
    t: Floats
    posteriors: list[Floats]  # for each rule, at each t


def sigmoids(rules: Sequence[Weights], points: Floats, *, standardise: bool = False) -> Sigmoids:
    """Follow the first rule's normal through the points' centre. Standardise if units are unlike."""
    w, b = rules[0]
    scales = points.std(0) if standardise else np.ones(len(w))
    length = float(np.linalg.norm(w * scales))
    if not length:
        raise InputError("The two classes have the same mean, so there is no line. Move a point.")
    direction, places = w * scales**2 / length, (points @ w + b) / length
    foot = points.mean(0) - places.mean() * direction
    low, high = min(places.min(), 0), max(places.max(), 0)
    grids = [np.linspace(low, high, 200)]
    lines = [(float(v @ direction), float(v @ foot + c)) for v, c in rules]
    # A steep sigmoid gets points of its own, so that its rise is not cut across.
    grids += [(np.linspace(-8, 8, 41) - offset) / slope for slope, offset in lines if slope]
    t = np.unique(np.clip(np.concatenate(grids), low, high))
    return Sigmoids(foot, direction, places, t, [(1 + np.tanh((a * t + c) / 2)) / 2 for a, c in lines])


def turn_between(before: Weights, after: Weights) -> float:
    """The angle between two lines in the plane, in degrees."""
    (p, q), (r, s) = before[0], after[0]
    return float(np.degrees(np.arctan2(abs(p * s - q * r), p * r + q * s)))
