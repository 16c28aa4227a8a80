"""A student's work on the exercises, as the browser's storage keeps it.

Each exercise has up to two entries. `draft/CASE/SEED` is the text in the field. `result/CASE/SEED` is
an object with the fields of `Result`. They are apart so that typing can never replace a result.
"""

from typing import NamedTuple

from gda_ui.features.exercises.exercise import Exercise
from gda_ui.storage import Storage

_SECTION = "exercises"


class Result(NamedTuple):
    """What came of an exercise. The verdict is not kept, as the checked text gives it again."""

    checked: str | None = None
    revealed: bool = False
    solved: bool = False


class Progress:
    """Reads and writes the entries. A damaged one counts as missing."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def draft(self, exercise: Exercise) -> str:
        """The text that was last in the field."""
        text = self._storage.read(_SECTION, _name("draft", exercise))
        return text if isinstance(text, str) else ""

    def keep_draft(self, exercise: Exercise, text: str) -> None:
        """Remember the text in the field."""
        self._storage.write(_SECTION, _name("draft", exercise), text)

    def result(self, exercise: Exercise) -> Result:
        """What came of an exercise so far."""
        return self._result(_name("result", exercise))

    def keep_result(self, exercise: Exercise, result: Result) -> None:
        """Remember what came of an exercise."""
        self._storage.write(_SECTION, _name("result", exercise), result._asdict())

    def count_solved(self, case: int) -> int:
        """How many problems of a case are solved."""
        names = self._storage.names(_SECTION)
        return sum(self._result(name).solved for name in names if name.startswith(f"result/{case}/"))

    def forget(self, exercise: Exercise) -> None:
        """Forget one exercise."""
        for kind in ("draft", "result"):
            self._storage.remove(_SECTION, _name(kind, exercise))

    def forget_all(self) -> None:
        """Forget every exercise."""
        self._storage.clear(_SECTION)

    def _result(self, name: str) -> Result:
        entry = self._storage.read(_SECTION, name)
        if not isinstance(entry, dict):
            return Result()
        checked = entry.get("checked")
        return Result(
            checked if isinstance(checked, str) else None,
            revealed=entry.get("revealed") is True,
            solved=entry.get("solved") is True,
        )


def _name(kind: str, exercise: Exercise) -> str:
    return f"{kind}/{exercise.case}/{exercise.seed}"
