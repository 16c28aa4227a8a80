"""A student's answer as a curve on the stage."""

import numpy as np

import gda
from gda.exercises.answers import Answer, Equation
from gda.exercises.grading import Curve
from gda.geometry.arcs import Arc
from gda_ui.scene.view import View
from gda_ui.stage import drawing
from gda_ui.stage.board import Json

_STEPS = 400


def answer_curve(answer: Answer, window: View) -> Json:
    """Every branch of the answer, dashed and labelled."""
    arcs = [
        part
        for branch in answer.branches
        for arc in gda.boundary(Curve(branch), window)
        for part in _where_it_holds(branch, arc)
    ]
    return {"arcs": drawing.packed(arcs, window), "stroke": "dashed", "label": "your answer"}


def _where_it_holds(branch: Equation, arc: Arc) -> list[Arc]:
    """The parts of a conic's arc that were typed: for one sign of a square root, only a half."""
    if branch.holds_at(arc.points).all():
        return [arc]
    # A straight arc has too few points to be cut in the right place.
    known, steps = np.arange(len(arc.points)), np.linspace(0, len(arc.points) - 1, _STEPS)
    points = np.column_stack([np.interp(steps, known, coordinate) for coordinate in arc.points.T])
    kept = np.flatnonzero(branch.holds_at(points))
    runs = np.split(kept, np.flatnonzero(np.diff(kept) > 1) + 1)
    return [Arc(arc.classes, points[run]) for run in runs if len(run) > 1]
