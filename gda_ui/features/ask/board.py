"""The question on the projector. Its answer is drawn only once the room's round has been revealed."""

from collections.abc import Callable, Hashable
from dataclasses import replace

from gda import InputError
from gda_ui.editor import edited
from gda_ui.features.ask.lecture import Lecture, RoundResults
from gda_ui.features.ask.readouts import results_headline, round_colour
from gda_ui.features.ask.source import QuestionSource
from gda_ui.features.lessons import Lesson, LessonBoard
from gda_ui.links import AskKeys, Query, join_query
from gda_ui.rooms import Round, question_picture, with_answer
from gda_ui.scene import Scene, View
from gda_ui.stage import Picture, marks
from gda_ui.stage.edits import Edit, ResetView, SetView
from gda_ui.views import Subject

_ROUNDS_COMPARED = 2


class AskBoard:
    """The link's question is only shown until the lecturer asks it."""

    name = "ask"

    def __init__(self, lecture: Lecture, lessons: Callable[[], tuple[Lesson, ...]]) -> None:
        self.lecture, self._lessons = lecture, lessons
        self.came_from = ""  # the id of the page whose button led here
        self.open({})

    def open(self, query: Query) -> None:
        self.source = QuestionSource(query, self._lessons)
        self.asks_on_arrival = False
        self.previewed_round = 0  # the number of a closed round whose votes are shown without the answer
        self.drawn_attempt = 0  # the attempt whose boundaries are drawn, or 0 for both
        self._view: View | None = None

    def query(self) -> Query:
        return self.source.query()

    def choose_kind(self, kind: str) -> None:
        """Turn to another question about the same scene."""
        self.open({**self.source.keys, **AskKeys.kind.write(kind)})

    def ask(self) -> None:
        """Ask the question, or ask it again. What was dragged after a reveal goes back."""
        query = self.query()
        self.open(query)
        self.lecture.ask(self.source.question, join_query(query))

    @property
    def round(self) -> Round | None:
        """The room's latest round, if it is of this question."""
        rounds = self.lecture.rounds
        return rounds[-1].round if rounds and rounds[-1].round.question == self.source.question else None

    @property
    def is_revealed(self) -> bool:
        return self.round is not None and self.round.state == "revealed"

    @property
    def shown_rounds(self) -> list[RoundResults]:
        """The rounds whose votes may be seen. There are none while students answer."""
        asked = self.round
        is_previewed = asked is not None and asked.state == "closed" and asked.number == self.previewed_round
        return self.lecture.rounds[-_ROUNDS_COMPARED:] if self.is_revealed or is_previewed else []

    @property
    def _step(self) -> LessonBoard | None:
        if not self.source.question.prediction:
            return None
        return self.source.answered_step if self.is_revealed else self.source.unanswered_step

    def scene(self) -> Scene:
        """The classes on the stage, or InputError."""
        return self._step.scene if self._step else self.source.question.shown_scene

    def subject(self) -> Subject | None:
        """What the chart shows, for a prediction about three features."""
        return self._step.subject() if self._step else None

    def apply(self, edit: Edit) -> None:
        """Pan or zoom. A revealed prediction also takes the edits that its step allows."""
        if self._step:
            self._step.apply(edit)
        elif isinstance(edit, SetView):
            self._view = edited(self.scene(), edit).view
        elif isinstance(edit, ResetView):
            self._view = None
        else:
            raise InputError("That cannot be changed here.")

    def picture(self, aspect: float, *, at_rest: bool) -> Picture:
        picture = self._step.picture(aspect, at_rest=at_rest) if self._step else self._scene_picture(aspect)
        verdict = results_headline(self.shown_rounds[-1]) if self.is_revealed else ""
        return replace(picture, readouts={"verdict": verdict}, hint="")

    def _scene_picture(self, aspect: float) -> Picture:
        question = self.source.question
        picture = question_picture(question, aspect, self._view)
        if question.kind == "boundary":
            picture = picture.with_marks(*self._placed_boundaries())
        return with_answer(question, picture) if self.is_revealed else picture

    def _placed_boundaries(self) -> list[marks.Mark]:
        shown = self.shown_rounds
        chosen = [part for part in shown if part.round.attempt == self.drawn_attempt] or shown
        return [
            marks.PlacedBoundaries(
                thresholds=tuple(answer for answer in results.answers if not isinstance(answer, tuple)),
                lines=tuple(answer for answer in results.answers if isinstance(answer, tuple)),
                colour=round_colour(asked),
            )
            for asked, results in chosen
        ]

    def rerun_key(self) -> Hashable:
        return join_query(self.query())
