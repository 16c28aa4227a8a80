"""An exercise on the stage, and the student's progress with it."""

from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

from gda import InputError
from gda.exercises.answer_curve import trace_answer
from gda.exercises.answers import Answer, read_answer
from gda.exercises.grading import Grade, grade_answer
from gda.messages import Message
from gda_ui.editor.board import edited, scene_frame
from gda_ui.editor.verdict import case_title, shape_of
from gda_ui.features.exercises.exercise import Exercise
from gda_ui.features.exercises.progress import ExerciseProgress, ExerciseResult
from gda_ui.links.query import Query
from gda_ui.scene.view import widened, with_margin
from gda_ui.stage import drawing
from gda_ui.stage.board import Edit, Json
from gda_ui.storage import Storage
from gda_ui.text.markup import headline
from gda_ui.text.translation import tr


class Attempt(NamedTuple):
    """An answer that could be read, and its grade."""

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
        """How far the student got with this exercise."""
        return self.progress.result(self.exercise)

    @property
    def revealed(self) -> bool:
        """Whether the boundary and the solution are shown."""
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
        """Show the boundary and the solution."""
        self.progress.save_result(self.exercise, self.result._replace(revealed=True))

    def apply(self, edit: Edit) -> None:
        """Pan or zoom."""
        if edit.kind not in ("view", "fit"):
            raise InputError("An exercise’s classes are fixed. Use the Explorer to move them.")
        self.scene = edited(self.scene, edit)

    def picture(self, aspect: float, *, at_rest: bool) -> Json:
        """The classes, a wrong answer's curve, and the boundary once it is revealed."""
        model, window = self.scene.model, with_margin(widened(self.scene.view, aspect))
        picture = scene_frame(self.scene, window)
        if self.revealed and at_rest:
            picture["arcs"] = drawing.arcs(model, window)
        if isinstance(attempt := self.attempt, Attempt) and attempt.grade != "right":
            arcs = drawing.packed(trace_answer(attempt.answer, window), window)
            picture["curves"] = [{"arcs": arcs, "stroke": "dashed", "label": tr("your answer")}]
        name = shape_of(model, 0, 1).name if self.revealed else tr("Find the boundary")
        title = tr("Exercise {seed} · {case}", seed=self.exercise.seed, case=case_title(model))
        readouts = {"verdict": headline((title, name, "conic-kind"))}
        return picture | {"undecided": not self.revealed, "handles": [], "readouts": readouts}

    def query(self) -> Query:
        """The exercise's keys. An answer is never part of a link."""
        return self.exercise.query

    def open(self, query: Query) -> None:
        """Start on the link's exercise."""
        self.choose(Exercise.read(query))

    def rerun_key(self) -> Hashable:
        """The page shows the exercise's statement."""
        return self.exercise
