"""Steps with one or three features, and steps on the stage "risk"."""

import re

import pytest
from scipy.stats import norm

from gda import InputError
from gda_ui.features.lessons.board import LessonBoard
from gda_ui.features.lessons.claims import read_claim
from gda_ui.features.lessons.library import read_lesson, read_library
from gda_ui.links.query import join_query, split_query
from gda_ui.stage import edits, marks
from tests.support.boards import in_capitals

FISH, CELLS = "lesson=salmon-or-sea-bass&step=", "lesson=minimum-risk&step="
ONE_FEATURE = 'scene = "mean=0&mean=1&cov=1&cov=1"'
THREE_FEATURES = 'scene = "mean=0,0,0&mean=1,0,0&cov=1,0,0,1,0,1&cov=1,0,0,1,0,1"'


def opened(link):
    board = LessonBoard(read_library().lessons)
    board.open(split_query(link))
    return board


def picture_of(board):
    return board.picture(1.4, at_rest=True)


@pytest.mark.parametrize(
    ("link", "place"),
    [
        ("", ("salmon-or-sea-bass", "prior")),
        ("lang=zh", ("salmon-or-sea-bass", "prior")),
        ("step=mass", ("gaussian", "mass")),
        ("mean=1,1&mean=0,0", ("gaussian", "mean")),
    ],
)
def test_a_link_without_a_lesson_keeps_its_step(link, place):
    board = opened(link)
    assert (board.lesson.id, board.step.id) == place


def test_names_follow_the_language_and_stay_out_of_the_link():
    board = opened(f"{FISH}threshold")
    with in_capitals():
        assert [shown.name for shown in picture_of(board).classes] == ["SALMON", "SEA BASS"]
    assert board.scene.names == ("salmon", "sea bass")
    assert not board.changes()


def test_bayes_rule_is_worked_in_numbers():
    likelihoods = norm.pdf(58, [50, 65], 6)
    products = likelihoods * [2 / 3, 1 / 3]
    table = picture_of(opened(f"{FISH}posterior")).readouts["products"]
    cells = [float(cell) for cell in re.findall(r"<td>([\d.]+)%?</td>", table)]
    rows = [
        [likelihoods[k], prior, products[k], 100 * products[k] / products.sum()]
        for k, prior in enumerate([2 / 3, 1 / 3])
    ]
    assert cells == pytest.approx([*rows[0], *rows[1], products.sum()], rel=2e-3)


@pytest.mark.parametrize(
    ("step", "claim", "expected"),
    [
        ("ratio", {"that": "missed", "class": 2}, norm.cdf(12.405465, 14, 2)),
        ("ratio", {"that": "risk"}, 0.9 * norm.sf(12.405465, 10, 2) + 0.6 * norm.cdf(12.405465, 14, 2)),
        # Rejecting wins where the posterior of an abnormal cell is between 1/15 and 3/5.
        ("reject", {"that": "thresholds"}, [11.558167, 14.602690]),
        ("reject", {"that": "missed", "class": 2}, norm.cdf(11.558167, 14, 2)),
        ("roc", {"that": "power"}, norm.sf(norm.isf(0.05) - 2)),
    ],
)
def test_quantities_of_losses_match_closed_forms(step, claim, expected):
    demo = opened(CELLS + step).demo
    assert read_claim({**claim, "above": 0}, demo).evaluate(demo) == pytest.approx(expected, abs=1e-6)


def test_a_question_on_losses_shows_the_rule_of_least_error():
    board = opened(f"{CELLS}loss-table")
    [before] = picture_of(board).marks_of(marks.AxisRegions)
    board.forward()
    [after] = picture_of(board).marks_of(marks.AxisRegions)
    assert (before.intervals.texts, after.intervals.texts) == (("14.2",), ("12.41",))


@pytest.mark.parametrize(
    ("link", "edit", "key"),
    [
        (f"{CELLS}miss-fewer", edits.SetLoss(1, 0, 20), "loss"),
        (f"{CELLS}roc", edits.SetAlpha(0.15), "alpha"),
        (f"{FISH}beat&guess=3", edits.MoveThreshold(0, 62), "threshold"),
    ],
)
def test_a_change_of_the_rule_travels_in_the_link(link, edit, key):
    board = opened(link)
    before = picture_of(board).readouts
    board.apply(edit)
    assert list(board.changes()) == [key]
    assert picture_of(opened(join_query(board.query()))).readouts == picture_of(board).readouts != before


def test_the_surface_of_three_features_waits_for_the_prediction():
    board = opened("lesson=case-3&step=three-features")
    assert not board.subject().shows_boundary
    board.forward()
    assert board.subject().shows_boundary
    board.back()
    assert board.subject() is None


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        (f'{ONE_FEATURE}\nsweep = {{ label = "a", stops = ["prior=1,2"] }}', "two features"),
        (f'{ONE_FEATURE}\nclaims = [{{ that = "decision", at = [0, 0], is = 1 }}]', "each feature"),
        (f'{ONE_FEATURE}\nnames = ["a"]', "name for each class"),
        (f'{THREE_FEATURES}\nhandles = ["mean"]', "Nothing can be dragged"),
        (f'{THREE_FEATURES}\nstage = "risk"', "need the stage “scene”"),
    ],
)
def test_what_a_scene_cannot_show_is_refused(keys, message):
    with pytest.raises(InputError, match=message):
        read_lesson("mine", f'title = "t"\n[[step]]\nid = "a"\ntitle = "t"\ntext = "t"\n{keys}')
