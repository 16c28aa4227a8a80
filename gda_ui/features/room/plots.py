"""What the stage shows a student. Until the reveal, no picture holds the answer."""

from dataclasses import replace
from typing import Protocol

from gda.decision import single_threshold
from gda_ui.editor import edited
from gda_ui.rooms import Answer, Question, question_picture, with_answer
from gda_ui.scene import default_line, default_threshold
from gda_ui.stage import Picture, draggable_threshold_marks, marks
from gda_ui.stage.edits import Edit, ResetView
from gda_ui.stage.marks import Mark
from gda_ui.text import VIOLET, tr


class Plot(Protocol):
    """A question's picture, which the student can only pan and zoom."""

    def move_view(self, edit: Edit) -> None: ...

    def picture(self, aspect: float) -> Picture: ...


class LessonPlots(Protocol):
    """Finds the picture of a lesson's step, if there is one."""

    def __call__(self, lesson_id: str, step_id: str, *, revealed: bool) -> Plot | None: ...


class ScenePlot:
    def __init__(self, question: Question, *, revealed: bool) -> None:
        self._question, self._revealed = question, revealed
        self._view = question.shown_scene.view

    def move_view(self, edit: Edit) -> None:
        """A reset goes back to the lecturer's view."""
        scene = self._question.shown_scene
        self._view = scene.view if isinstance(edit, ResetView) else edited(scene, edit).view

    def picture(self, aspect: float) -> Picture:
        picture = question_picture(self._question, aspect, self._view)
        return with_answer(self._question, picture) if self._revealed else picture


def starting_boundary(question: Question) -> Answer:
    """Where the threshold or the line is before the student moves it."""
    scene = question.shown_scene
    return default_threshold(scene.view) if scene.dimension == 1 else default_line(scene.view)


def own_boundary_marks(question: Question, boundary: Answer, *, draggable: bool) -> list[Mark]:
    """The student's line or threshold. A threshold that can be dragged shows what it decides on each side."""
    if isinstance(boundary, tuple):
        return [marks.Segment(*boundary, tr("your line"), endless=True, draggable=draggable)]
    rule = single_threshold(question.model, boundary).intervals
    decisions = tuple(question.class_indices[k] for k in rule.decisions)
    shown = draggable_threshold_marks(rule, tr("your threshold"))
    (threshold,) = (mark for mark in shown if isinstance(mark, marks.Thresholds))
    intervals = replace(threshold.intervals, decisions=decisions, draggable=draggable)
    threshold = replace(threshold, intervals=intervals, colour=VIOLET)
    return [marks.AxisRegions(intervals, shades_errors=False), threshold] if draggable else [threshold]
