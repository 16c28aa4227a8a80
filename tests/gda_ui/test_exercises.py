import pytest

from gda import InputError
from gda_ui.exercises.board import ExerciseBoard
from gda_ui.exercises.exercise import Exercise
from gda_ui.exercises.sheets import MOST_VARIANTS, key_document, sheet_document, variants
from gda_ui.links import split_query
from gda_ui.solution.lines import Formula
from gda_ui.solution.steps import solution_steps
from gda_ui.stage.board import Edit


@pytest.mark.parametrize("case", [1, 2, 3])
def test_each_form_of_the_worked_answer_is_marked_right(case):
    board = ExerciseBoard()
    for seed in range(60):
        board.choose(Exercise(case, seed))
        forms = [line for line in solution_steps(board.scene)[-1].lines if isinstance(line, Formula)]
        assert forms
        for form in forms:
            board.check(form.latex)
            assert (board.fault, board.attempt.finding, board.revealed) == ("", "right", True)


def test_the_boundary_is_hidden_until_asked_for():
    board = ExerciseBoard()
    board.check("x² + y² = 1")
    picture = board.picture(1.3, at_rest=True)
    assert picture["undecided"]
    assert "arcs" not in picture
    assert picture["curves"][0]["arcs"]
    board.reveal()
    assert board.picture(1.3, at_rest=True)["arcs"]
    board.choose(board.exercise.following())
    assert (board.text, board.attempt, board.revealed) == ("", None, False)


@pytest.mark.parametrize("query", ["case=4", "seed=-1", "seed=1.5", "seed=x", "seed=1e30"])
def test_a_bad_link_loses_nothing(query):
    board = ExerciseBoard()
    board.open(split_query("case=3&seed=7"))
    with pytest.raises(InputError):
        board.open(split_query(query))
    assert board.query() == {"case": ["3"], "seed": ["7"]}


def test_the_classes_cannot_be_moved():
    with pytest.raises(InputError, match="fixed"):
        ExerciseBoard().apply(Edit("mean", 0, (1, 1)))


def test_variants_differ_and_the_key_matches_the_sheet():
    assert len({e.scene.classes for e in variants(Exercise(), MOST_VARIANTS, mixed=False)}) == MOST_VARIANTS
    chosen = variants(Exercise(2, 999_999_998), 4, mixed=True)
    assert [(e.case, e.seed) for e in chosen] == [(2, 999_999_998), (3, 999_999_999), (1, 0), (2, 1)]
    sheet, key = sheet_document(chosen), key_document(chosen)
    for exercise in chosen:
        answer = solution_steps(exercise.scene)[-1].lines[-1].latex
        assert exercise.statement[-1].latex in sheet
        assert exercise.statement[-1].latex in key
        assert answer in key
        assert answer not in sheet
