from pathlib import Path

import pytest

from gda_ui.features.exercises.board import ExerciseBoard
from gda_ui.features.exercises.exercise import Exercise
from gda_ui.questions import FEEDBACK
from gda_ui.stage.browser_storage import Storage


def test_work_stored_in_format_1_opens():
    storage = Storage()
    board = ExerciseBoard(storage)
    storage.load((Path(__file__).parents[3] / "fixtures" / "exercise_progress_1.json").read_text())
    board.choose(Exercise(3, 3))
    [outcome] = board.work.outcomes()
    assert outcome.hint == FEEDBACK["one of two lines"]
    assert (board.work.draft(), board.work.revealed) == ("x2 = -x1 or", False)
    board.choose(Exercise(3, 19))
    work = board.work
    assert (work.outcomes()[0].is_right, work.revealed, work.progress.count_solved("3")) == (True, True, 1)
    work.progress.forget(board.exercise)
    assert (work.draft(), work.outcomes(), work.revealed) == ("", [None], False)
    assert work.progress.count_solved("3") == 0


def test_clearing_one_problem_clears_each_of_its_parts_and_no_other_problem():
    board = ExerciseBoard()
    for seed in (12, 1):
        board.choose(Exercise(seed=seed, kind="estimates"))
        board.work.check("1", "2", "3", "4")
    board.work.progress.forget(board.exercise)
    assert [board.work.draft(part) for part in range(4)] == [""] * 4
    board.choose(Exercise(seed=12, kind="estimates"))
    assert [board.work.draft(part) for part in range(4)] == ["1", "2", "3", "4"]


@pytest.mark.parametrize(
    "damaged", [7, [], {"checked": 7, "revealed": "no"}, {"checked": ["1", "2"], "tries": "x"}]
)
def test_a_damaged_entry_counts_as_missing(damaged):
    storage = Storage()
    for name in ("draft/1/1", "result/1/1"):
        storage.write("exercises", name, damaged)
    board = ExerciseBoard(storage)
    assert (board.work.draft(), board.work.outcomes(), board.work.revealed) == ("", [None], False)
