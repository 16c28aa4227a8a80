"""The question that a link names: one about a scene, or a lesson's prediction."""

from collections.abc import Callable
from dataclasses import replace
from typing import cast

from gda import InputError
from gda.caching import cached_property
from gda.messages import Message
from gda_ui.features.lessons import NO_GUESS, Lesson, LessonBoard
from gda_ui.links import AskKeys, LessonKeys, Query, read_scene, scene_query
from gda_ui.rooms import Prediction, Question, QuestionKind, as_stored
from gda_ui.scene import Scene


def kind_titles(dimension: int) -> dict[str, Message]:
    """The questions that a scene of so many features offers, by their word in a link."""
    if dimension == 1:
        choice, boundary = Message("Count the thresholds"), Message("Place the threshold")
    else:
        choice, boundary = Message("Name the boundary"), Message("Place the boundary")
    return {"choice": choice, "probe": Message("Classify the probe"), "boundary": boundary}


def scene_keys(scene: Scene) -> Query:
    """The link keys of a question's scene, without layers or a pinned boundary, which could give it away."""
    return scene_query(_plain(scene))


def lesson_keys(board: LessonBoard, *, with_changes: bool) -> Query:
    """The link keys of a lesson's step, without the prediction that was made there."""
    keys = LessonKeys.lesson.write(board.lesson.id) | LessonKeys.step.write(board.step.id)
    return {**keys, **board.changes()} if with_changes else keys


class QuestionSource:
    """A link that names no question that can be asked raises InputError."""

    def __init__(self, query: Query, lessons: Callable[[], tuple[Lesson, ...]]) -> None:
        self._lessons = lessons
        self.is_from_lesson = LessonKeys.lesson.name in query
        if self.is_from_lesson:
            question, self.keys = self._lesson_question(query)
        else:
            scene = _plain(read_scene(query))
            question, self.keys = Question(_scene_kind(query), scene), scene_query(scene)
        self.question = as_stored(question)

    def _lesson_question(self, query: Query) -> tuple[Question, Query]:
        board = self._open_step(query)
        step = board.step
        if step.prediction and AskKeys.kind.name not in query:
            prediction = Prediction(
                text=step.prediction.question,
                choices=step.prediction.choices,
                right_choice=step.prediction.answer - 1,
                explanation=step.prediction.explanation,
                context=step.text,
                lesson=board.lesson.id,
                step=step.id,
            )
            return Question("choice", prediction=prediction), lesson_keys(board, with_changes=False)
        question = Question(_scene_kind(query), _plain(board.demo.scene), names=step.names)
        return question, lesson_keys(board, with_changes=True)

    def _open_step(self, query: Query) -> LessonBoard:
        if not self._lessons():
            raise InputError("This server has no lessons.")
        board = LessonBoard(self._lessons())
        board.open(query)
        return board

    @cached_property
    def unanswered_step(self) -> LessonBoard:
        """A prediction's step, as it is before the prediction is made."""
        return self._open_step(self.keys)

    @cached_property
    def answered_step(self) -> LessonBoard:
        return self._open_step({**self.keys, **LessonKeys.guess.write(NO_GUESS)})

    def query(self) -> Query:
        """The link. It names the question, and nothing about a room."""
        if self.question.prediction:
            return self.keys
        return {**AskKeys.kind.write(self.question.kind), **self.keys}


def _scene_kind(query: Query) -> QuestionKind:
    return cast("QuestionKind", AskKeys.kind.read(query))


def _plain(scene: Scene) -> Scene:
    return replace(scene, layers=frozenset(), pinned=(), set_aside=(), seed=0, case=3)
