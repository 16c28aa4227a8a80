import json
from dataclasses import replace
from pathlib import Path

import pytest

from gda_ui.features.lessons.board import LessonBoard
from gda_ui.features.lessons.library import read_library
from gda_ui.links.query import join_query, split_query
from gda_ui.stage.browser_storage import PREFIX, Storage
from gda_ui.stage.edits import SetMean

LESSONS = read_library().lessons
FORMAT_1 = (Path(__file__).parents[3] / "fixtures" / "storage_format_1.json").read_text(encoding="utf-8")
SOLVING_DRAG = SetMean(1, (1.5, 0))


def opened(link, storage=None):
    board = LessonBoard(LESSONS, storage)
    board.open(split_query(link))
    return board


def finished(board):
    return [
        f"{lesson.id}/{step.id}"
        for lesson in LESSONS
        for step in lesson.steps
        if board.progress.finished(lesson, step)
    ]


def challenge_status(board):
    return board.picture(1.4, at_rest=True).readouts["challenge"]


def test_format_1_opens_without_changing_the_address():
    storage = Storage()
    board = opened("lesson=case-1&step=sign", storage)
    storage.load(FORMAT_1)
    assert (board.guess, board.lines) == (2, 2)
    assert finished(board) == ["gaussian/mean", "gaussian/covariance", "gaussian/mass"]
    assert join_query(board.query()) == "lesson=case-1&step=sign"


def test_a_prediction_and_its_lines_survive_next_then_back():
    board = opened("lesson=case-1&step=sign")
    board.choose(2)
    board.choose(1)
    for _ in range(3):
        board.forward()
    board.back()
    assert join_query(board.query()) == "lesson=case-1&step=sign&guess=2&line=3"
    assert finished(board) == ["case-1/sign"]


def test_a_solved_challenge_is_remembered_but_the_fresh_stage_is_not_called_solved():
    board = opened("lesson=case-1&step=lose-a-mean")
    board.apply(replace(SOLVING_DRAG, final=False))
    assert (board.solved, finished(board)) == (True, [])
    board.apply(SOLVING_DRAG)
    board.forward()
    board.back()
    assert (board.solved, finished(board)) == (False, ["case-1/lose-a-mean"])
    assert "Solved earlier" in challenge_status(board)


def test_walking_through_finishes_every_step_but_the_challenges():
    board = opened("")
    while board.predicting or board.has_more_lines or board.neighbour(1):
        board.forward()
    assert finished(board) == [
        f"{lesson.id}/{step.id}" for lesson in LESSONS for step in lesson.steps if not step.challenge
    ]


def test_a_link_shows_its_own_guess_and_keeps_the_stored_one():
    storage = Storage()
    storage.load(FORMAT_1)
    board = opened("lesson=case-1&step=sign&guess=0", storage)
    assert board.guess == 0
    board.back()
    board.go(board.lesson, board.neighbour(1)[1])
    assert board.guess == 2


def test_clearing_progress_forgets_one_lesson_or_all_and_nothing_else():
    storage = Storage()
    storage.load(FORMAT_1)
    storage.write("notes", "a", 1)
    board = opened("lesson=case-1&step=sign&guess=2", storage)
    board.clear_progress(board.lesson)
    assert join_query(board.query()) == "lesson=case-1&step=linear"
    assert {name.partition("/")[0] for name in storage.names("lessons")} == {"gaussian"}
    board.clear_progress()
    assert (storage.names("lessons"), storage.names("notes")) == ([], ["a"])


@pytest.mark.parametrize("text", ["-1", "true", '"1"', "1.5", "NaN", "[1]", "{"])
def test_an_entry_that_does_not_fit_its_step_is_ignored(text):
    storage = Storage()
    storage.load(json.dumps({f"{PREFIX}lessons/case-1/sign/{fact}": text for fact in ("guess", "lines")}))
    board = opened("lesson=case-1&step=sign", storage)
    assert (board.predicting, board.lines) == (True, 1)


def test_scikit_learn_does_what_the_lesson_on_divisors_says():
    import numpy as np
    import sklearn
    from sklearn.discriminant_analysis import LinearDiscriminantAnalysis, QuadraticDiscriminantAnalysis

    demo = opened("lesson=likelihood&step=divisor").demo
    rows = np.array([point.split(",") for point in demo.query()["point"]], float)
    points, labels = rows[:, :2], rows[:, 2]
    ddof = 1 if tuple(map(int, sklearn.__version__.split(".")[:2])) < (1, 9) else 0
    first, second = (np.cov(points[labels == k].T, ddof=0) for k in (1, 2))
    pooled = (4 * first + 6 * second) / (10 - 2 * ddof)

    lda = LinearDiscriminantAnalysis().fit(points, labels)
    assert np.allclose(lda.coef_[0], np.linalg.solve(pooled, lda.means_[1] - lda.means_[0]))
    qda = QuadraticDiscriminantAnalysis(store_covariance=True).fit(points, labels)
    assert np.allclose(qda.covariance_[0], first * 4 / (4 - ddof))
    weighted = LinearDiscriminantAnalysis(priors=[0.9, 0.1], store_covariance=True).fit(points, labels)
    assert np.allclose(weighted.covariance_, 0.9 * first + 0.1 * second)
