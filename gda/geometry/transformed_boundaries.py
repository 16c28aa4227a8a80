"""Boundaries in the plane, for classifiers whose features are not the plane's two axes."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from gda.checks import Floats
from gda.classifier import Classifier
from gda.geometry.arcs import Arc, boundary, points_along
from gda.geometry.intervals import decision_intervals


def one_feature_boundary(model: Classifier, view: Sequence[float]) -> list[Arc]:
    """The thresholds of a classifier of one feature, as vertical lines."""
    x0, x1, y0, y1 = view
    thresholds, decisions = decision_intervals(model).between(x0, x1)
    arcs = []
    for x, (left, right) in zip(thresholds, pairwise(decisions.tolist()), strict=True):
        upward = np.array([[x, y0], [x, y1]])
        # An arc has its earlier class on its left.
        arcs.append(Arc((left, right), upward) if left < right else Arc((right, left), upward[::-1]))
    return arcs


def log_feature_boundary(model: Classifier, view: Sequence[float]) -> list[Arc]:
    """The boundary of a classifier of (ln x₁, ln x₂), in x₁ and x₂."""
    x0, x1, y0, y1 = view
    if min(x1, y1) <= 0:
        return []
    arcs = boundary(model, np.log([max(x0, x1 / 1e3), x1, max(y0, y1 / 1e3), y1]))
    return [Arc(arc.classes, np.exp(_subdivided(arc.points))) for arc in arcs]


def _subdivided(points: Floats) -> Floats:
    """The exponential bends a straight chord, so each chord gets points along it."""
    chords, parts = len(points) - 1, 200 // len(points) + 2
    return points_along(points, np.linspace(0, chords, parts * chords + 1))
