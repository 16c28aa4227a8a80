from pathlib import Path

import pytest

from gda_ui.features.exercises.board import ExerciseBoard
from gda_ui.features.exercises.exercise import Exercise
from gda_ui.stage.browser_storage import Storage


def test_work_stored_in_format_1_opens():
    storage = Storage()
    board = ExerciseBoard(storage)
    storage.load((Path(__file__).parents[3] / "fixtures" / "exercise_progress_1.json").read_text())
    board.choose(Exercise(3, 3))
    assert (board.draft, board.attempt.grade, board.revealed) == ("x2 = -x1 or", "one of two lines", False)
    board.choose(Exercise(3, 19))
    assert (board.attempt.grade, board.revealed, board.progress.count_solved(3)) == ("right", True, 1)
    board.progress.forget(board.exercise)
    assert (board.draft, board.attempt, board.revealed, board.progress.count_solved(3)) == (
        "",
        None,
        False,
        0,
    )


@pytest.mark.parametrize("damaged", [7, [], {"checked": 7, "revealed": "no"}])
def test_a_damaged_entry_counts_as_missing(damaged):
    storage = Storage()
    for name in ("draft/1/1", "result/1/1"):
        storage.write("exercises", name, damaged)
    board = ExerciseBoard(storage)
    assert (board.draft, board.attempt, board.revealed) == ("", None, False)
