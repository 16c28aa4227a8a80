"""What the user set for some classes stays with them, and comes back from the address."""

import csv
import io
from dataclasses import replace

import numpy as np
import pytest

import gda
from gda_ui.data.scenarios import SCENARIOS
from gda_ui.features.fit.board import TABS, FitBoard
from gda_ui.features.logistic.board import LogisticBoard
from gda_ui.scene import edits
from tests.support.boards import TABLES, Visit, desk_with, table

CLASSES = np.repeat([0, 1, 2], [20, 10, 10])
FIRST = table(np.random.default_rng(0).normal(size=(40, 2)) + CLASSES[:, None], CLASSES)
OTHERS = [replace(FIRST, class_names=("a", "b", "c")), replace(FIRST, feature_names=("p", "q"))]


def visit(link, board=FitBoard):
    opened = Visit(board(desk_with()), link)
    assert not opened.notice
    return opened


def shares(board):
    return board.fit.counts / board.fit.counts.sum()


def predictions(board):
    rows = np.array(list(csv.reader(io.StringIO(board.predictions().decode("utf-8-sig"))))[1:])
    count = len(board.fit.names)
    return rows[:, -count - 2], rows[:, -count - 1], rows[:, -count:].astype(float)


@pytest.mark.parametrize("priors", ["phi=8,1,1", "dirichlet=500,1,1"])
@pytest.mark.parametrize("other", ["wine", "penguins", "table"])
def test_priors_stay_with_their_classes(priors, other):
    page = visit(f"data=iris&{priors}")
    board, typed = page.board, page.board.fit.model.priors
    if other == "table":
        board.session.use_table(FIRST)
    else:
        board.session.use_source(other)
    board.set(model="qda")
    np.testing.assert_allclose(board.fit.model.priors, shares(board))
    assert priors not in page.link
    board.session.use_source("iris")
    np.testing.assert_allclose(board.fit.model.priors, typed)


@pytest.mark.parametrize("other", OTHERS)
def test_priors_stay_with_their_table(other):
    board = FitBoard(desk_with(FIRST))
    board.set(prior_rule="hand", prior_values=(1, 1, 8))
    board.session.use_table(other)
    np.testing.assert_allclose(board.fit.model.priors, [0.5, 0.25, 0.25])
    board.session.use_table(replace(FIRST))
    np.testing.assert_allclose(board.fit.model.priors, [0.1, 0.1, 0.8])


def test_priors_outlast_a_new_sample_but_not_a_new_scene():
    board = visit("phi=1,9").board
    board.session.resample()
    board.session.choose(size=50)
    np.testing.assert_allclose(board.fit.model.priors, [0.1, 0.9])
    board.session.history.edit(edits.with_class(board.session.history.scene, 0, mean=(9, 9)))
    np.testing.assert_allclose(board.fit.model.priors, shares(board))


@pytest.mark.parametrize("data", ["data=iris", "data=wine&axes=fisher", "data=iris&without=1&log=1", "n=30"])
@pytest.mark.parametrize("tab", TABS)
def test_predictions_are_wrong_where_the_stage_rings_a_point(data, tab):
    page = visit(f"{data}&tab={tab}&model=spherical&shrinkage=0.3")
    page.board.set(prior_rule="hand", prior_values=(200, 1, 1)[: len(page.board.fit.names)])
    if tab == "beat" and not page.board.obstacle():
        assert not page.edit("mean", *page.board.attempt.classes[1].mean)
    actual, decided, _ = predictions(page.board)
    assert np.flatnonzero(actual != decided).tolist() == page.look()["wrong"]


def test_predictions_and_the_exported_scene_hold_the_dragged_parameters():
    page = visit("data=iris&tab=beat")
    board, best = page.board, page.board.fit.model
    page.edit("mean", 4, 1)
    dragged = gda.Model([[4, 1], *best.means[1:]], best.covariances, best.priors)
    np.testing.assert_allclose(predictions(board)[2], dragged.predict_proba(board.fit.plane.features))
    assert board.scene_on_show().classes[0].mean == (4, 1)
    board.tab = "compare"
    np.testing.assert_allclose(predictions(board)[2], best.predict_proba(board.fit.plane.features))
    assert board.scene_on_show().classes[0].mean == tuple(best.means[0])


@pytest.mark.parametrize("model", ["lda", "qda", "spherical", "naive-bayes"])
def test_dragged_parameters_come_back_from_the_address(model):
    page = visit(f"data=iris&tab=beat&model={model}")
    for edit in (("mean", 4, 1), ("cov", 2, 0, 2), ("priors", 1, 2, 5)):
        assert not page.edit(*edit)
    page.board.set(leave_one_out=True)
    again = visit(page.link)
    assert again.board.attempt.classes[0][:3] == ((4, 1), (2, 0, 2), 0.125)
    assert (again.link, again.look()) == (page.link, page.look())
    again.edit("address", f"data=iris&tab=beat&model={model}")
    assert again.board.attempt == again.board.as_scene()


@pytest.mark.parametrize(
    "change",
    [
        lambda board: board.session.use_source("wine"),
        lambda board: board.session.choose(axes=(1, 0)),
        lambda board: board.set(model="qda"),
    ],
)
def test_dragged_parameters_stay_with_their_data_and_model(change):
    page = visit("data=iris&tab=beat")
    page.edit("mean", 4, 1)
    change(page.board)
    assert page.board.attempt == page.board.as_scene()
    assert "try" not in page.board.query()


def test_a_tables_estimates_stay_out_of_the_address():
    page = Visit(FitBoard(desk_with(FIRST)))
    page.board.tab = "beat"
    page.edit("mean", 4, 1)
    assert "try" not in page.board.query()
    page.edit("address", page.link)
    assert page.board.attempt.classes[0].mean == (4, 1)


@pytest.mark.parametrize(
    ("board", "link", "message"),
    [
        (FitBoard, "data=few&try=0,0,1,0,1,1", "1 of “try” for 2 classes"),
        (FitBoard, "data=few&try=0,0,1,0,1,1&try=0,0,2,0,1,1", "the same Σ"),
        (FitBoard, "data=few&model=naive-bayes&try=0,0,1,0.5,1,1&try=0,0,2,0,1,1", "stays diagonal"),
        (LogisticBoard, "data=iris&sigmoid=1,4", "from 1 to 3"),
        (LogisticBoard, "data=iris&sigmoid=2,2", "two different classes"),
    ],
)
def test_a_bad_key_is_refused_and_changes_nothing(board, link, message):
    page = Visit(board(desk_with()), link)
    assert message in page.notice
    assert page.link == visit("", board).link


def test_the_sigmoids_pair_is_in_the_address_and_stays_with_its_classes():
    page = visit("data=iris&tab=sigmoid", LogisticBoard)
    page.board.choose_pair((1, 2))
    assert page.board.query()["sigmoid"] == ["2,3"]
    assert visit(page.link, LogisticBoard).board.pair == (1, 2)
    page.board.session.use_table(TABLES["far from zero"])
    assert page.board.pair == (0, 1)


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_scenarios_link_opens_as_its_button_does(scenario):
    clicked = visit("", LogisticBoard)
    clicked.board.start(scenario)
    linked = visit(f"data={scenario}", LogisticBoard)
    assert (linked.link, linked.look()["text"]) == (clicked.link, clicked.look()["text"])
    linked.board.show(["lda", "qda", "naive-bayes", "logistic"])
    assert visit(linked.link, LogisticBoard).board.shown == linked.board.shown


def test_going_back_to_another_scene_redraws_the_learning_curves():
    page = visit("tab=curves", LogisticBoard)
    before = page.board.rerun_key()
    page.edit("address", "mean=0,0&mean=1,1&cov=1,0,1&cov=1,0,1&tab=curves")
    assert page.board.rerun_key() != before


@pytest.mark.parametrize(("opened", "same"), [(FIRST, True), (OTHERS[0], False), (OTHERS[1], False)])
def test_settings_in_a_link_wait_for_their_own_table(opened, same):
    fit, versus = Visit(FitBoard(desk_with(FIRST))), Visit(LogisticBoard(desk_with(FIRST)))
    fit.board.set(prior_rule="hand", prior_values=(1, 1, 8))
    versus.board.choose_pair((1, 2))
    later_fit, later_versus = visit(fit.link), visit(versus.link, LogisticBoard)
    assert (later_fit.link, later_versus.link) == (fit.link, versus.link)
    later_fit.board.session.use_table(opened)
    later_versus.board.session.use_table(opened)
    np.testing.assert_allclose(
        later_fit.board.fit.model.priors, [0.1, 0.1, 0.8] if same else [0.5, 0.25, 0.25]
    )
    assert later_versus.board.pair == ((1, 2) if same else (0, 1))
