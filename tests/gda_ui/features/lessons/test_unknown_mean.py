"""The stage "mean", in the bundled lesson and in a lecturer's own."""

import pytest

from gda import InputError
from gda_ui.features.lessons.board import LessonBoard
from gda_ui.features.lessons.library import read_lesson, read_library
from gda_ui.links.query import join_query, split_query
from gda_ui.stage import edits, marks
from gda_ui.stage.channel import Channel

OWN_LESSON = """
title = "Mine"
stage = "mean"
[[step]]
id = "one"
title = "One"
text = "Text"
facts = ["verdict"]
"""


def open_step(keys):
    board = LessonBoard(read_library().lessons)
    board.open(split_query(f"lesson=unknown-mean&{keys}"))
    return board


def picture_of(board):
    return board.picture(1.4, at_rest=True)


def estimates(board):
    return {mark.label: mark.at for mark in picture_of(board).marks_of(marks.Estimate)}


def test_the_curves_and_estimates_follow_the_points():
    board = open_step("step=predictive&guess=0")
    board.apply(edits.SetPointCount(4, picture_of(board).revision))
    curves = [number for shown in picture_of(board).classes[:3] for number in (*shown.mean, *shown.cov)]
    assert curves == pytest.approx([50, 9, 55, 4.5, 55, 40.5])
    assert estimates(board) == pytest.approx({"ML": 60, "MAP": 55})


def test_without_points_there_is_no_maximum_likelihood_estimate():
    assert estimates(open_step("step=arrive&guess=0&seen=0")) == {"MAP": 50}


@pytest.mark.parametrize(
    ("step", "edit", "keys"),
    [
        ("arrive", edits.SetPointCount(0, "arrive"), "seen=0"),
        ("first", edits.SetMean(0, (0.0,)), "prior_mean=0"),
        ("first", edits.SetCovariance(0, (1.0,)), "prior_variance=1"),
        ("first", edits.SetView((0.0, 90.0, 0.0, 1.0)), "view=0,90"),
    ],
)
def test_a_link_keeps_a_change_even_to_a_keys_default(step, edit, keys):
    board = open_step(f"step={step}&guess=0")
    board.apply(edit)
    assert join_query(board.query()) == f"lesson=unknown-mean&step={step}&guess=0&{keys}"
    assert picture_of(open_step(f"step={step}&guess=0&{keys}")) == picture_of(board)


def test_a_point_that_comes_late_from_the_last_step_is_dropped():
    board = open_step("step=arrive&guess=0")
    revision = picture_of(board).revision
    board.forward()
    board.choose(1)
    board.apply(edits.SetPointCount(5, revision))
    assert board.demo.unknown_mean.seen == 32


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("seen=33", "from 0 to 32"),
        ("seen=1.5", "whole"),
        ("prior_variance=0", "prior_variance"),
        ("view=2,1", "view"),
    ],
)
def test_a_bad_link_is_refused_and_changes_nothing(keys, words):
    board = open_step("step=arrive&guess=0&seen=7")
    before = picture_of(board)
    with pytest.raises(InputError, match=words):
        board.open(split_query(f"lesson=unknown-mean&step=arrive&{keys}"))
    assert picture_of(board) == before


@pytest.mark.parametrize(
    "keys", ["prior_variance=1e-12&prior_mean=-1e9", "prior_variance=1e18&prior_mean=1e9"]
)
def test_the_view_can_be_fitted_to_any_prior(keys):
    board = open_step(f"step=first&guess=0&{keys}")
    board.apply(edits.ResetView())
    low, high, *_ = picture_of(board).view
    assert all(low < place < high for place in (65, board.demo.unknown_mean.prior_mean))


def test_a_step_needs_no_keys():
    assert b"map-estimate" in Channel().reply(LessonBoard((read_lesson("mine", OWN_LESSON),)), "")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('scene = "values=1,2&seen=3"', "from 0 to 2"),
        ('scene = "values=1e30"', "too far out"),
        ('handles = ["probe"]', "cannot have “probe”"),
        ('names = ["a"]', "“names” needs"),
        ('compare = { label = "a", with = "seen=0" }', "no classifier"),
    ],
)
def test_what_the_stage_cannot_show_is_refused(line, words):
    with pytest.raises(InputError, match=words):
        read_lesson("mine", OWN_LESSON + line)
