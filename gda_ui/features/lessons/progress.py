"""What a student has done in the lessons, as kept in the browser's storage.

An entry's name is `LESSON/STEP/FIELD`, with the ids that links use. Each field is an entry of its own,
so that recording one can never undo another:

- `guess`: the choice made, counted from 1, or 0 for looking without choosing
- `lines`: how many lines of the derivation have been shown
- `solved`: true once the challenge has been solved
- `read`: true once the student has gone on from a step that asks for nothing
"""

from gda_ui.features.lessons.lesson import Lesson, LessonStep
from gda_ui.stage import Storage

# Stored as the guess of a student who asks for the answer without choosing.
NO_GUESS = 0
_SECTION = "lessons"


class Progress:
    """Each step's prediction, derivation and challenge. An entry that does not fit its step is ignored."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def _read(self, lesson: Lesson, step: LessonStep, field: str) -> object:
        return self._storage.read(_SECTION, f"{lesson.id}/{step.id}/{field}")

    def _write(self, lesson: Lesson, step: LessonStep, field: str, value: object) -> None:
        self._storage.write(_SECTION, f"{lesson.id}/{step.id}/{field}", value)

    def guess(self, lesson: Lesson, step: LessonStep) -> int | None:
        guess = self._read(lesson, step, "guess")
        if step.prediction and type(guess) is int and NO_GUESS <= guess <= len(step.prediction.choices):
            return guess
        return None

    def lines(self, lesson: Lesson, step: LessonStep) -> int:
        """How many lines of the derivation have been shown. The first always is."""
        lines = self._read(lesson, step, "lines")
        return max(1, min(lines, len(step.derivation))) if type(lines) is int else 1

    def solved(self, lesson: Lesson, step: LessonStep) -> bool:
        """Whether the challenge has ever been solved."""
        return self._read(lesson, step, "solved") is True

    def finished(self, lesson: Lesson, step: LessonStep) -> bool:
        """Whether all that the step asks for is done. One that asks for nothing must have been read."""
        tasks = []
        if step.prediction:
            tasks.append(self.guess(lesson, step) is not None)
        if len(step.derivation) > 1:
            tasks.append(self.lines(lesson, step) == len(step.derivation))
        if step.challenge:
            tasks.append(self.solved(lesson, step))
        return all(tasks) if tasks else self._read(lesson, step, "read") is True

    def count_finished(self, lesson: Lesson) -> int:
        # The menu asks this of every lesson at every click, and most have not been begun.
        if not any(name.startswith(f"{lesson.id}/") for name in self._storage.names(_SECTION)):
            return 0
        return sum(self.finished(lesson, step) for step in lesson.steps)

    def record(
        self, lesson: Lesson, step: LessonStep, guess: int | None, lines: int, *, solved: bool
    ) -> None:
        """Add to what is known of a step. The first guess is kept, even if a later link has another."""
        if guess is not None and self.guess(lesson, step) is None:
            self._write(lesson, step, "guess", guess)
        if lines > self.lines(lesson, step):
            self._write(lesson, step, "lines", lines)
        if solved:
            self._write(lesson, step, "solved", value=True)

    def record_reading(self, lesson: Lesson, step: LessonStep) -> None:
        """Note that the student has come to the end of a step."""
        if not (step.prediction or step.challenge or len(step.derivation) > 1):
            self._write(lesson, step, "read", value=True)

    def clear(self, lesson: Lesson | None = None) -> None:
        """Forget one lesson, or all."""
        self._storage.clear(_SECTION if lesson is None else f"{_SECTION}/{lesson.id}")
