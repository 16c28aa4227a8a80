from pathlib import Path
from typing import get_args

import numpy as np
import pytest

from gda import InputError
from gda.exercises.answers import read_answer
from gda.exercises.grading import Grade
from gda_ui.features.exercises.answer_preview import answer_preview
from gda_ui.features.exercises.board import ExerciseBoard
from gda_ui.features.exercises.exercise import Exercise
from gda_ui.features.exercises.feedback import FEEDBACK
from gda_ui.features.exercises.sheets import key_document, sheet_document, variants
from gda_ui.limits import MAX_SHEET_VARIANTS
from gda_ui.links.query import split_query
from gda_ui.solution.content import Formula
from gda_ui.solution.steps import solution_steps
from gda_ui.stage.browser_storage import Storage
from gda_ui.stage.edits import SetMean
from gda_ui.stage.marks import Boundary, Curve, Ellipses, Means, Regions


@pytest.mark.parametrize("case", [1, 2, 3])
def test_each_form_of_the_worked_answer_is_graded_right(case):
    board = ExerciseBoard()
    for seed in range(60):
        board.choose(Exercise(case, seed))
        forms = [line for line in solution_steps(board.scene)[-1].paragraphs if isinstance(line, Formula)]
        assert forms
        for form in forms:
            board.check(form.latex)
            assert (board.attempt.grade, board.revealed) == ("right", True)


def test_the_boundary_is_hidden_until_asked_for():
    board = ExerciseBoard()
    board.check("x² + y² = 1")
    picture = board.picture(1.3, at_rest=True)
    assert [type(mark) for mark in picture.marks] == [Means, Ellipses, Curve]
    assert picture.marks_of(Curve)[0].tracing.paths
    board.reveal()
    picture = board.picture(1.3, at_rest=True)
    assert picture.marks_of(Regions)
    assert picture.marks_of(Boundary)[0].tracing.paths
    board.choose(board.exercise.next())
    assert (board.draft, board.attempt, board.revealed) == ("", None, False)


@pytest.mark.parametrize("query", ["case=4", "seed=-1", "seed=1.5", "seed=x", "seed=1e30"])
def test_a_bad_link_loses_nothing(query):
    board = ExerciseBoard()
    board.open(split_query("case=3&seed=7"))
    with pytest.raises(InputError):
        board.open(split_query(query))
    assert board.query() == {"case": ["3"], "seed": ["7"]}


def test_the_classes_cannot_be_moved():
    with pytest.raises(InputError, match="fixed"):
        ExerciseBoard().apply(SetMean(0, (1, 1)))


def test_variants_differ_and_the_key_matches_the_sheet():
    assert (
        len({e.scene.classes for e in variants(Exercise(), MAX_SHEET_VARIANTS, mixed=False)})
        == MAX_SHEET_VARIANTS
    )
    chosen = variants(Exercise(2, 999_999_998), 4, mixed=True)
    assert [(e.case, e.seed) for e in chosen] == [(2, 999_999_998), (3, 999_999_999), (1, 0), (2, 1)]
    sheet, key = sheet_document(chosen), key_document(chosen)
    for exercise in chosen:
        answer = solution_steps(exercise.scene)[-1].paragraphs[-1].latex
        assert exercise.statement()[-1].latex in sheet
        assert exercise.statement()[-1].latex in key
        assert answer in key
        assert answer not in sheet


def test_an_unreadable_answer_keeps_its_text_and_a_translatable_reason():
    board = ExerciseBoard()
    board.check("y = x)")
    assert (board.draft, board.revealed) == ("y = x)", False)
    assert board.attempt.parameters == {"token": ")"}


def test_every_grade_has_a_message():
    assert set(FEEDBACK) == set(get_args(Grade))


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("y = ln 1/3 - 1/2x", r"x_2 = \ln\left(\frac{1}{3}\right) - \frac{1}{2} x_1"),
        ("y = -(x-1)^2 +- √2", r"x_2 = - \left(x_1 - 1\right)^{2} \pm \sqrt{2}"),
        ("centre (-4, 6), r = 2", r"\left(x_1 + 4\right)^{2} + \left(x_2 - 6\right)^{2} = 2^{2}"),
    ],
)
def test_an_answer_is_shown_as_it_was_read(text, shown):
    assert answer_preview(read_answer(text))[1].latex == shown


def test_only_the_typed_half_of_a_curve_is_drawn():
    def heights(text):
        board = ExerciseBoard()
        board.check(text)
        (curve,) = board.picture(1.3, at_rest=True).marks_of(Curve)
        return np.concatenate([path.coordinates[1::2] for path in curve.tracing.paths])

    whole, upper = heights("y = ±sqrt(1 - x²)"), heights("y = sqrt(1 - x²)")
    assert upper.max() == pytest.approx(whole.max(), abs=20)
    assert upper.min() == pytest.approx((whole.min() + whole.max()) / 2, abs=50)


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


def test_an_answer_copied_from_the_solution_does_not_count_as_solved():
    board = ExerciseBoard()
    board.reveal()
    board.check("3x + 2y + 13/2 + ln 3 = 0")
    assert (board.attempt.grade, board.result.solved) == ("right", False)
