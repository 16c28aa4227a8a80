import re

import numpy as np
import pytest
from hypothesis import given, settings
from scipy.stats import norm

import gda
from gda.decision.simple_rules import line_rule
from gda.integration.confusion_matrix import ACCURACY
from gda_ui.features.risk import controls
from gda_ui.features.risk.board import RiskBoard
from gda_ui.features.risk.state import TOPICS
from gda_ui.scene.examples import DEFAULT, EXAMPLES
from gda_ui.scene.history import History
from gda_ui.scene.view import contains
from tests.support.boards import Visit, charted
from tests.support.scenes import scenes

PAIR = "mean=-1,0&mean=1,0&cov=1,0,1&cov=1,0,1"
THREE = f"{PAIR}&mean=0,2&cov=2,1,2"
HARD = [
    f"{PAIR}&prior=1,0",
    f"{PAIR}&cost=1e-6,1e6&name=<u>&name=$x_1$",
    f"{PAIR}&view=5e10,9e10,5e10,9e10",
    f"{PAIR}&view=0,1e-7,0,1e-7",
    f"{THREE}&prior=0,0,1&cost=1,2,3",
    f"{THREE}&prior=1e-300,1,1&pair=1,3",
    "mean=0,0&mean=0,0&cov=1,0,1&cov=1,0,1",
    "mean=0,0&mean=0,0&cov=1e-12,0,1e-12&cov=1e18,0,1e18",
    "mean=-1e9,0&mean=1e9,1e9&cov=1e-12,0,1e-12&cov=1e-12,0,1e-12",
    "mean=0,0&mean=1,1&cov=1e-12,0,1e18&cov=1e18,0,1e-12",
    "mean=0,0&mean=1,0&cov=1,0.99999999,1&cov=1,-0.99999999,1&prior=1,0",
]


def visit(link=""):
    opened = Visit(RiskBoard(History(DEFAULT)), link)
    assert not opened.notice
    return opened


def look_at_every_view(board):
    for topic in TOPICS:
        board.set(topic=topic, sampled=True)
        with charted() as (figures, said):
            controls.view(board)
        text = Visit(board).look()["text"]
        assert TOPICS[topic].lesson in text
        assert figures or said or topic in ("costs", "reject", "beat") or "no Fisher direction" in text


@settings(max_examples=25)
@given(scenes())
def test_every_view_of_any_scene_is_shown(scene):
    look_at_every_view(RiskBoard(History(scene)))


@pytest.mark.parametrize("link", HARD)
def test_every_view_of_a_hard_scene_is_shown(link):
    look_at_every_view(visit(link).board)


@pytest.mark.parametrize("name", EXAMPLES)
def test_no_line_beats_bayes(name):
    page = Visit(RiskBoard(History(EXAMPLES[name])))
    page.board.set(topic="beat")
    for ends in np.random.default_rng(0).uniform(-3, 3, (3, 4)).tolist():
        assert not page.edit("segment", *ends)
        pair = page.board.study.pair
        yours, least = gda.error_rate(line_rule(ends[:2], ends[2:], pair), pair), gda.error_rate(pair)
        assert least - ACCURACY <= yours <= 0.5 + ACCURACY
        shown = re.search(r"Your line ([\d.]+)%.* Bayes ([\d.]+)%", page.look()["text"])
        assert [float(percent) / 100 for percent in shown.groups()] == pytest.approx([yours, least], abs=5e-5)


@pytest.mark.parametrize("topic", TOPICS)
def test_a_view_either_uses_the_costs_or_says_that_it_ignores_them(topic):
    plain, costed = (visit(f"{PAIR}&tab={topic}&cost={costs}").look() for costs in ("1,1", "1,5"))
    boundary_moved = costed["arcs"] != plain["arcs"]
    assert boundary_moved == (topic in ("costs", "roc", "priors"))
    assert ("ignores the costs" in costed["text"]) == (not boundary_moved)
    assert "ignores the costs" not in plain["text"]


@pytest.mark.parametrize(("costs", "said"), [("2,2,2", False), ("1,1,5", False), ("1,5,1", True)])
def test_only_costs_that_differ_within_the_pair_are_mentioned(costs, said):
    assert ("ignores the costs" in visit(f"{THREE}&tab=reject&cost={costs}").look()["text"]) == said


def test_a_lines_error_is_the_closed_form():
    assert (
        f"Your line {50 * (norm.cdf(-2) + 0.5):.2f}%" in visit(f"{PAIR}&tab=beat&line=1,0,1,1").look()["text"]
    )
    assert "as good as the Bayes" in visit(f"{PAIR}&tab=beat&line=0,0,0,1").look()["text"]


@pytest.mark.parametrize("link", ["cost=1,4", f"{THREE}&pair=2,3&prior=1,2,5", f"{PAIR}&cost=1e3,1e-3"])
def test_the_minimax_rule_does_equally_well_under_every_prior(link):
    board = visit(f"{link}&tab=priors").board
    board.use_minimax()
    pair = board.study.pair
    (_, first), (second, _) = gda.confusion(pair) * pair.costs[:, None]
    assert first == pytest.approx(second, rel=1e-3)


def test_minimax_says_when_it_cannot_be_used_or_needs_chance():
    with pytest.raises(gda.InputError, match="prior 0"):
        visit(f"{THREE}&prior=0,0,1&tab=priors").board.use_minimax()
    with charted() as (_, said):
        controls.view(visit("mean=0,0&mean=0,0&cov=1,0,1&cov=1,0,1&tab=priors").board)
    assert "at random" in said[0]


def test_a_line_stays_put_in_a_pan_and_comes_back_with_the_view():
    page = visit("tab=beat")
    line = page.board.study.line
    assert not page.edit("view", 100, 110, 100, 110)
    assert page.board.study.line == line
    page.edit("segment", 101, 101, 102, 105)
    page.edit("fit")
    assert all(contains(page.board.scene.view, end) for end in page.board.study.line)


def test_a_view_beyond_the_limits_of_a_line_still_pans():
    assert not visit("tab=slice&view=5e10,9e10,5e10,9e10").edit("view", -1, 1, -1, 1)


@pytest.mark.parametrize("edit", [("segment", 1, 1, 1, 1), ("segment", 0, 0, 1e10, 0), ("view", 1, 0, 0, 1)])
def test_a_refused_edit_changes_nothing(edit):
    page = visit("tab=slice")
    before = page.board.settings, page.link
    assert page.edit(*edit)
    assert (page.board.settings, page.link) == before
