import pytest

from gda import InputError
from gda_ui.features.exercises.board import ExerciseBoard
from gda_ui.features.exercises.exercise import Exercise
from gda_ui.features.exercises.progress import store_student_number
from gda_ui.links import split_query
from gda_ui.questions import KINDS
from gda_ui.stage.edits import SetView
from gda_ui.stage.marks import AxisRegions, Bells, Boundary, Probe, Regions, Thresholds

DECISIONS = (AxisRegions, Boundary, Regions, Thresholds)


def homework(link):
    board = ExerciseBoard()
    board.open(split_query(link))
    store_student_number(board.storage, "17")
    return board


def right_answers(board):
    return [part.answer_text for part in board.work.exercise.question.parts()]


def marks(board, *types):
    return board.picture(1.3, at_rest=True).marks_of(*types)


@pytest.mark.parametrize("kind", KINDS)
def test_a_right_answer_solves_each_kind_and_only_then_are_the_decisions_drawn(kind):
    board = ExerciseBoard()
    board.choose(Exercise(kind=kind))
    assert not marks(board, *DECISIONS)
    board.work.check(*right_answers(board))
    assert (board.work.result.solved, board.work.revealed) == (True, True)
    assert bool(marks(board, *DECISIONS)) == bool(board.scene)
    assert bool(marks(board, Probe)) == (kind == "posterior")
    assert board.solved_count().startswith("1 solved")


def test_a_problem_is_not_solved_while_a_part_is_blank():
    board = homework("ask=thresholds&solutions=tries")
    board.work.check(right_answers(board)[0], "")
    first, second = board.work.outcomes()
    assert (first.is_right, second, board.work.result.solved, board.work.tries_left) == (True, None, False, 3)


def test_only_a_new_wrong_answer_that_can_be_read_is_a_try():
    board = homework("ask=boundary&solutions=tries&tries=2")
    work = board.work
    for text, left in [("", 2), ("x = (", 2), ("x = 99", 1), ("x = 99", 1), (" x = 99 ", 1)]:
        work.check(text)
        work.reveal()
        assert (work.tries_left, work.revealed) == (left, False)
    work.check("x = 98")
    assert (work.may_reveal, work.revealed) == (True, False)
    with pytest.raises(InputError, match="Show the solution"):
        board.scene_to_export()
    work.reveal()
    assert board.scene_to_export() == work.exercise.scene
    work.check(*right_answers(board))
    assert not work.result.solved


def test_a_right_answer_opens_the_solution_before_the_tries_are_used():
    board = homework("ask=posterior&solutions=tries")
    board.work.check(*right_answers(board))
    assert (board.work.result.solved, board.work.revealed) == (True, True)


@pytest.mark.parametrize("kind", ["boundary", "thresholds"])
def test_a_solution_that_never_shows_is_not_in_the_plot_or_the_export(kind):
    board = homework(f"ask={kind}")
    board.work.reveal()
    board.open(split_query(f"ask={kind}&solutions=never"))
    assert not board.work.revealed
    assert not marks(board, Bells, *DECISIONS)
    board.work.check(*right_answers(board))
    assert (board.work.result.solved, board.work.revealed) == (True, False)
    with pytest.raises(InputError, match="does not show"):
        board.scene_to_export()
    board.open(split_query(f"ask={kind}"))
    assert board.work.revealed


def test_students_at_one_computer_keep_their_own_progress_even_on_a_shared_question():
    board = homework("scene=kind%3Dthresholds%26mean%3D0%26mean%3D2%26cov%3D1%26cov%3D1")
    board.work.check("1", "1")
    counts = []
    for number in ("18", "017"):
        store_student_number(board.storage, number)
        counts.append(board.solved_count())
    assert counts == ["0 of 1 solved", "1 of 1 solved"]


def test_homework_waits_for_a_number_if_the_stored_one_is_damaged():
    board = homework("ask=shape")
    board.storage.write("homework", "student", "<b>")
    assert board.work is None
    assert not board.picture(1.3, at_rest=True).marks


def test_a_moved_view_belongs_to_its_question():
    board = homework("ask=boundary,2")
    board.apply(SetView((0, 1, 0, 1)))
    assert board.scene.view == (0, 1, 0, 1)
    board.place = 1
    assert board.scene == board.work.exercise.scene
