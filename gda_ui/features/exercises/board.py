"""An exercise on the stage, and the student's progress with it."""

from collections.abc import Hashable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from gda import InputError
from gda.exercises import Answer, Grade, grade_answer, read_answer, trace_answer
from gda.messages import Message
from gda_ui.editor import blank_picture, case_title, describe_boundary, edited
from gda_ui.features.exercises.exercise import Exercise
from gda_ui.features.exercises.progress import ExerciseProgress, ExerciseResult
from gda_ui.links import ExerciseKeys, Query, read_fields, write_fields
from gda_ui.stage import Picture, Storage, trace_boundary, tracing_of
from gda_ui.stage.edits import Edit, ResetView, SetView
from gda_ui.stage.marks import Boundary, Curve, Ellipses, Mark, Means, Regions
from gda_ui.text import headline, tr

_LINK_KEYS = {"case": ExerciseKeys.case, "seed": ExerciseKeys.seed}


class Attempt(NamedTuple):
    answer: Answer
    grade: Grade


@lru_cache(maxsize=256)
def _grade(exercise: Exercise, text: str) -> Attempt | Message:
    """The graded answer, or why it cannot be read. It is cached because every picture needs it."""
    try:
        answer = read_answer(text)
    except InputError as error:
        return error.message
    return Attempt(answer, grade_answer(exercise.scene.model, answer))


class ExerciseBoard:
    """The classes cannot be moved, and the boundary is hidden until it is found or asked for."""

    name = "exercises"

    def __init__(self, storage: Storage | None = None) -> None:
        self.progress = ExerciseProgress(storage or Storage())
        self.exercise = Exercise()
        self.scene = self.exercise.scene

    def choose(self, exercise: Exercise) -> None:
        """Switch to another exercise, in the state in which the student left it."""
        if exercise != self.exercise:
            self.exercise, self.scene = exercise, exercise.scene

    @property
    def draft(self) -> str:
        """The text in the answer field, checked or not."""
        return self.progress.draft(self.exercise)

    @property
    def result(self) -> ExerciseResult:
        return self.progress.result(self.exercise)

    @property
    def revealed(self) -> bool:
        return self.result.revealed

    @property
    def attempt(self) -> Attempt | Message | None:
        """The answer that was last checked, or why it could not be read. None before the first check."""
        text = self.result.checked
        return None if text is None else _grade(self.exercise, text)

    def check(self, text: str) -> None:
        """Grade an answer. A right one reveals the solution, and counts as solved if that was hidden."""
        attempt = _grade(self.exercise, text)
        result = self.result._replace(checked=text)
        if isinstance(attempt, Attempt) and attempt.grade == "right" and not result.revealed:
            result = result._replace(revealed=True, solved=True)
        self.progress.save_draft(self.exercise, text)
        self.progress.save_result(self.exercise, result)

    def reveal(self) -> None:
        self.progress.save_result(self.exercise, self.result._replace(revealed=True))

    def apply(self, edit: Edit) -> None:
        """Pan or zoom."""
        if not isinstance(edit, SetView | ResetView):
            raise InputError("An exercise’s classes are fixed. Use the Explorer to move them.")
        self.scene = edited(self.scene, edit)

    def picture(self, aspect: float, *, at_rest: bool) -> Picture:
        """The classes, a wrong answer's curve, and the regions and boundary once they are revealed."""
        model, picture = self.scene.model, blank_picture(self.scene, aspect)
        marks: list[Mark] = [Means((0, 1)), Ellipses((0, 1))]
        if self.revealed:
            marks += [Regions(), Boundary(trace_boundary(model, picture.window) if at_rest else None)]
        if isinstance(attempt := self.attempt, Attempt) and attempt.grade != "right":
            arcs = trace_answer(attempt.answer, picture.window)
            marks.append(Curve(tracing_of(arcs, picture.window), "dashed", tr("your answer")))
        title = tr("Exercise {seed} · {case}", seed=self.exercise.seed, case=case_title(model))
        kind = describe_boundary(model, 0, 1).name if self.revealed else tr("Find the boundary")
        verdict = headline((title, kind, "conic-kind"))
        return replace(picture, marks=tuple(marks), readouts={"verdict": verdict})

    def query(self) -> Query:
        """The exercise's keys. An answer is never part of a link."""
        return write_fields(self.exercise, _LINK_KEYS)

    def open(self, query: Query) -> None:
        self.choose(Exercise(**read_fields(query, _LINK_KEYS)))

    def rerun_key(self) -> Hashable:
        """The exercise, because the page shows its statement."""
        return self.exercise
