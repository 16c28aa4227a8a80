"""A student's work on one exercise: checking answers, counting tries, and when the solution may show."""

from dataclasses import dataclass
from typing import TypeAlias

from gda import InputError
from gda.messages import Message
from gda_ui.features.exercises.exercise import Exercise
from gda_ui.features.exercises.progress import ExerciseProgress, ExerciseResult
from gda_ui.questions import Feedback, Part

# What is said of one part's answer: its feedback, why it cannot be read, or None if there is no answer.
Outcome: TypeAlias = Feedback | Message | None


def is_right(outcome: Outcome) -> bool:
    return isinstance(outcome, Feedback) and outcome.is_right


def is_wrong(outcome: Outcome) -> bool:
    return isinstance(outcome, Feedback) and not outcome.is_right


@dataclass(frozen=True)
class Work:
    """It holds no state of its own: all is read from the progress, which another tab can change."""

    exercise: Exercise
    progress: ExerciseProgress
    tries_needed: int | None = 0  # wrong answers before the solution may show; None for never

    @property
    def result(self) -> ExerciseResult:
        return self.progress.result(self.exercise)

    @property
    def tries_left(self) -> int | None:
        """How many more wrong answers come before the solution may show. None if it never does."""
        if self.tries_needed is None:
            return None
        return 0 if self.result.solved else max(self.tries_needed - self.result.tries, 0)

    @property
    def may_reveal(self) -> bool:
        return self.tries_left == 0

    @property
    def revealed(self) -> bool:
        """Whether the worked solution shows. It may have been revealed under another link's rule."""
        return self.result.revealed and self.may_reveal

    @property
    def knows_answer(self) -> bool:
        return self.result.solved or self.revealed

    def draft(self, part: int = 0) -> str:
        """The text in a part's field, checked or not."""
        return self.progress.draft(self.exercise, part)

    def save_draft(self, part: int, text: str) -> None:
        self.progress.save_draft(self.exercise, part, text)

    def outcomes(self) -> list[Outcome]:
        """What is said of each part's answer, as it was last checked."""
        return self._outcomes(self.result.checked)

    def check(self, *texts: str) -> None:
        """Grade an answer to each part. If all are right, it counts as solved unless the solution showed."""
        before, outcomes = self.result, self._outcomes(texts)
        result = before._replace(checked=texts)
        if all(map(is_right, outcomes)):
            result = result._replace(revealed=True, solved=before.solved or not self.revealed)
        # An answer that is checked again, as by a double click, is not another try.
        earlier = {(part, text.strip()) for part, text in enumerate(before.checked)}
        if any(is_wrong(outcomes[n]) and (n, text.strip()) not in earlier for n, text in enumerate(texts)):
            result = result._replace(tries=before.tries + 1)
        for part, text in enumerate(texts):
            self.save_draft(part, text)
        self.progress.save_result(self.exercise, result)

    def reveal(self) -> None:
        if self.may_reveal:
            self.progress.save_result(self.exercise, self.result._replace(revealed=True))

    def _outcomes(self, texts: tuple[str, ...]) -> list[Outcome]:
        parts = self.exercise.question.parts()
        if len(texts) != len(parts):
            return [None] * len(parts)
        if not any(text.strip() for text in texts):
            return [_outcome(parts[0], ""), *[None] * len(parts[1:])]
        return [
            _outcome(part, text) if text.strip() else None for part, text in zip(parts, texts, strict=True)
        ]


def _outcome(part: Part, text: str) -> Outcome:
    try:
        return part.check(text)
    except InputError as error:
        return error.message
