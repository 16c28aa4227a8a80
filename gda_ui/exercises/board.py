"""An exercise on the stage, and the student's progress with it."""

from collections.abc import Hashable
from typing import NamedTuple

from gda import InputError
from gda.equations import Answer, read_equation
from gda.marking import Finding, mark
from gda_ui.exercises.answer_curve import answer_curve
from gda_ui.exercises.exercise import Exercise
from gda_ui.links import Query
from gda_ui.markup import headline
from gda_ui.scene_board import edited, scene_frame
from gda_ui.stage import drawing
from gda_ui.stage.board import Edit, Json
from gda_ui.verdict import case_title, shape_of
from gda_ui.view import widened, with_margin


class Attempt(NamedTuple):
    """An answer that could be read, and how it was marked."""

    answer: Answer
    finding: Finding


class ExerciseBoard:
    """The classes cannot be moved, and the boundary is hidden until it is found or asked for."""

    name = "exercises"

    def __init__(self) -> None:
        self._begin(Exercise())

    def _begin(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self.scene = exercise.scene
        self.text = ""
        self.attempt: Attempt | None = None
        self.fault = ""  # why the text could not be read
        self.revealed = False

    def choose(self, exercise: Exercise) -> None:
        """Start on another exercise. Choosing the present one loses nothing."""
        if exercise != self.exercise:
            self._begin(exercise)

    def check(self, text: str) -> None:
        """Mark an answer. A right one reveals the solution."""
        self.text, self.attempt, self.fault = text, None, ""
        try:
            answer = read_equation(text)
        except InputError as error:
            self.fault = str(error)
            return
        self.attempt = Attempt(answer, mark(self.scene.model, answer))
        self.revealed |= self.attempt.finding == "right"

    def reveal(self) -> None:
        """Show the boundary and the solution."""
        self.revealed = True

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

    def outline(self) -> Hashable:
        """The page shows the exercise's statement."""
        return self.exercise
