"""An exercise on the stage, and the student's progress with it."""

from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

from gda import InputError
from gda.exercises.answers import Answer, read_equation
from gda.exercises.grading import Finding, mark
from gda_ui.editor.board import edited, scene_frame
from gda_ui.editor.verdict import case_title, shape_of
from gda_ui.features.exercises.answer_curve import answer_curve
from gda_ui.features.exercises.exercise import Exercise
from gda_ui.features.exercises.progress import Progress, Result
from gda_ui.links.query import Query
from gda_ui.scene.view import widened, with_margin
from gda_ui.stage import drawing
from gda_ui.stage.board import Edit, Json
from gda_ui.storage import Storage
from gda_ui.text.markup import headline


class Attempt(NamedTuple):
    """An answer that could be read, and how it was marked."""

    answer: Answer
    finding: Finding


@lru_cache(maxsize=256)
def _marked(exercise: Exercise, text: str | None) -> tuple[Attempt | None, str]:
    """The marked answer, or why it cannot be read. Every picture of a pan asks for it."""
    if text is None:
        return None, ""
    try:
        answer = read_equation(text)
    except InputError as error:
        return None, str(error)
    return Attempt(answer, mark(exercise.scene.model, answer)), ""


class ExerciseBoard:
    """The classes cannot be moved, and the boundary is hidden until it is found or asked for."""

    name = "exercises"

    def __init__(self, storage: Storage | None = None) -> None:
        self.progress = Progress(storage or Storage())
        self.exercise = Exercise()
        self.scene = self.exercise.scene

    def choose(self, exercise: Exercise) -> None:
        """Turn to another exercise, as the student left it."""
        if exercise != self.exercise:
            self.exercise, self.scene = exercise, exercise.scene

    @property
    def text(self) -> str:
        """What is in the field, checked or not."""
        return self.progress.draft(self.exercise)

    @property
    def result(self) -> Result:
        """What has come of this exercise."""
        return self.progress.result(self.exercise)

    @property
    def revealed(self) -> bool:
        """Whether the boundary and the solution are shown."""
        return self.result.revealed

    @property
    def attempt(self) -> Attempt | None:
        """The answer that was last checked, if it could be read."""
        return _marked(self.exercise, self.result.checked)[0]

    @property
    def fault(self) -> str:
        """Why the answer that was last checked could not be read."""
        return _marked(self.exercise, self.result.checked)[1]

    def check(self, text: str) -> None:
        """Mark an answer. A right one reveals the solution, and solves the problem if it was hidden."""
        attempt, _ = _marked(self.exercise, text)
        result = self.result._replace(checked=text)
        if attempt and attempt.finding == "right" and not result.revealed:
            result = result._replace(revealed=True, solved=True)
        self.progress.keep_draft(self.exercise, text)
        self.progress.keep_result(self.exercise, result)

    def reveal(self) -> None:
        """Show the boundary and the solution."""
        self.progress.keep_result(self.exercise, self.result._replace(revealed=True))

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
        if self.attempt and self.attempt.finding != "right":
            picture["curves"] = [answer_curve(self.attempt.answer, window)]
        name = shape_of(model, 0, 1).name if self.revealed else "Find the boundary"
        title = f"Exercise {self.exercise.seed} · {case_title(model)}"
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
