"""The curve that a typed answer describes."""

import numpy as np

from gda.classifier import Classifier
from gda.exercises.answers import Answer, ConicEquation
from gda.geometry import Arc, boundary, points_along
from gda.quadratic import Quadratics

_POINTS_PER_ARC = 400


def trace_answer(answer: Answer, window: tuple[float, float, float, float]) -> list[Arc]:
    """The arcs of every branch of the answer inside a window, given as for `gda.boundary`."""
    return [
        part
        for branch in answer.branches
        for arc in boundary(_sign_classifier(branch), window)
        for part in _typed_parts(branch, arc)
    ]


def _sign_classifier(equation: ConicEquation) -> Classifier:
    """The classifier that compares the polynomial with 0, so that its decision boundary is the conic."""
    a, b, c, d, e, f = equation.coefficients / np.abs(equation.coefficients).max()
    centres, whiteners = np.zeros((2, 2)), np.array([np.eye(2)] * 2)
    constant, linear = np.array([f, 0]), np.array([[d, e], [0, 0]])
    square = np.array([[[a, b / 2], [b / 2, c]], np.zeros((2, 2))])
    return Classifier(np.arange(2), Quadratics(centres, whiteners, constant, linear, square))


def _typed_parts(branch: ConicEquation, arc: Arc) -> list[Arc]:
    """The parts of a conic's arc where the equation holds. One sign of a square root gives only a half."""
    if branch.holds_at(arc.points).all():
        return [arc]
    # A straight arc has too few points to be cut in the right place.
    points = points_along(arc.points, np.linspace(0, len(arc.points) - 1, _POINTS_PER_ARC))
    kept = np.flatnonzero(branch.holds_at(points))
    runs = np.split(kept, np.flatnonzero(np.diff(kept) > 1) + 1)
    return [Arc(arc.classes, points[run]) for run in runs if len(run) > 1]
