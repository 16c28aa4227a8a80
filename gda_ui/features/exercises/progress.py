"""A student's work on the exercises, kept in the browser's storage.

Each exercise has up to two entries. `draft/CASE/SEED` is the text in the field. `result/CASE/SEED` is
an object with the fields of `ExerciseResult`. They are separate so that typing can never replace a result.
"""

from typing import NamedTuple

from gda_ui.features.exercises.exercise import Exercise
from gda_ui.stage import Storage

_SECTION = "exercises"


class ExerciseResult(NamedTuple):
    """How far a student got. The grade is not stored, because the checked text gives it again."""

    checked: str | None = None  # the answer that was last checked
    revealed: bool = False
    solved: bool = False


class ExerciseProgress:
    """Reads and writes the entries. A damaged one counts as missing."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def draft(self, exercise: Exercise) -> str:
        """The text that was last in the field."""
        text = self._storage.read(_SECTION, _entry_name("draft", exercise))
        return text if isinstance(text, str) else ""

    def save_draft(self, exercise: Exercise, text: str) -> None:
        self._storage.write(_SECTION, _entry_name("draft", exercise), text)

    def result(self, exercise: Exercise) -> ExerciseResult:
        return self._read_result(_entry_name("result", exercise))

    def save_result(self, exercise: Exercise, result: ExerciseResult) -> None:
        self._storage.write(_SECTION, _entry_name("result", exercise), result._asdict())

    def count_solved(self, case: int) -> int:
        names = self._storage.names(_SECTION)
        return sum(self._read_result(name).solved for name in names if name.startswith(f"result/{case}/"))

    def forget(self, exercise: Exercise) -> None:
        for kind in ("draft", "result"):
            self._storage.remove(_SECTION, _entry_name(kind, exercise))

    def forget_all(self) -> None:
        self._storage.clear(_SECTION)

    def _read_result(self, name: str) -> ExerciseResult:
        entry = self._storage.read(_SECTION, name)
        if not isinstance(entry, dict):
            return ExerciseResult()
        checked = entry.get("checked")
        return ExerciseResult(
            checked if isinstance(checked, str) else None,
            revealed=entry.get("revealed") is True,
            solved=entry.get("solved") is True,
        )


def _entry_name(kind: str, exercise: Exercise) -> str:
    return f"{kind}/{exercise.case}/{exercise.seed}"
