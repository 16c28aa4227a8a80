"""What the user set for some classes stays with them, and comes back from the address."""

import csv
import io
from dataclasses import replace

import numpy as np
import pytest

import gda
from gda_ui.data.gaussian_models import fitted_scene
from gda_ui.data.scenarios import SCENARIOS
from gda_ui.features.fit.board import FitBoard
from gda_ui.features.fit.priors import Priors
from gda_ui.features.fit.tabs import TABS
from gda_ui.features.logistic.board import LogisticBoard
from gda_ui.scene import changes
from gda_ui.stage.edits import (
    OpenLink,
    SetCovariance,
    SetMean,
    SetPriors,
)
from gda_ui.stage.marks import CircledPoints
from tests.support.boards import TABLES, Visit, contents, data_session, predictions_csv, table

CLASSES = np.repeat([0, 1, 2], [20, 10, 10])
FIRST = table(np.random.default_rng(0).normal(size=(40, 2)) + CLASSES[:, None], CLASSES)
OTHERS = [replace(FIRST, class_names=("a", "b", "c")), replace(FIRST, feature_names=("p", "q"))]


def visit(link, board=FitBoard):
    opened = Visit(board(data_session()), link)
    assert not opened.notice
    return opened


def shares(board):
    return np.bincount(board.data.dataset.classes) / len(board.data.dataset.classes)


def is_at_the_maximum(board):
    return board.scene() == fitted_scene(board.session, board.result.model, board.options)


def predictions(board):
    text = predictions_csv(board).decode("utf-8-sig")
    rows = np.array(list(csv.reader(io.StringIO(text)))[1:])
    count = len(board.result.class_names)
    return rows[:, -count - 2], rows[:, -count - 1], rows[:, -count:].astype(float)


@pytest.mark.parametrize("priors", ["phi=8,1,1", "dirichlet=500,1,1"])
@pytest.mark.parametrize("other", ["wine", "penguins", "table"])
def test_priors_stay_with_their_classes(priors, other):
    page = visit(f"data=iris&{priors}")
    board, typed = page.board, page.board.result.model.priors
    if other == "table":
        board.data.use_table(FIRST)
    else:
        board.session.use_source(other)
    board.use_model("qda")
    np.testing.assert_allclose(board.result.model.priors, shares(board))
    assert priors not in page.link
    board.session.use_source("iris")
    np.testing.assert_allclose(board.result.model.priors, typed)


@pytest.mark.parametrize("other", OTHERS)
def test_priors_stay_with_their_table(other):
    board = FitBoard(data_session(FIRST))
    board.use_priors(Priors("hand", (1, 1, 8)))
    board.data.use_table(other)
    np.testing.assert_allclose(board.result.model.priors, [0.5, 0.25, 0.25])
    board.data.use_table(replace(FIRST))
    np.testing.assert_allclose(board.result.model.priors, [0.1, 0.1, 0.8])


def test_priors_outlast_a_new_sample_but_not_a_new_scene():
    board = visit("phi=1,9").board
    board.data.resample()
    board.data.choose(size=50)
    np.testing.assert_allclose(board.result.model.priors, [0.1, 0.9])
    board.data.history.edit(changes.with_class(board.data.history.scene, 0, mean=(9, 9)))
    np.testing.assert_allclose(board.result.model.priors, shares(board))


@pytest.mark.parametrize("data", ["data=iris", "data=wine&axes=fisher", "data=iris&without=1&log=1", "n=30"])
@pytest.mark.parametrize("tab", TABS)
def test_predictions_are_wrong_where_the_stage_circles_a_point(data, tab):
    page = visit(f"{data}&tab={tab}&model=spherical&shrinkage=0.3")
    page.board.use_priors(Priors("hand", (200, 1, 1)[: len(page.board.result.class_names)]))
    if tab == "beat" and not page.board.scene_problem():
        assert not page.send(SetMean(0, page.board.scene().classes[1].mean))
    actual, decided, _ = predictions(page.board)
    [circled] = page.picture().marks_of(CircledPoints)
    assert np.flatnonzero(actual != decided).tolist() == list(circled.rows)


def test_predictions_and_the_exported_scene_hold_the_dragged_parameters():
    page = visit("data=iris&tab=beat")
    board, best = page.board, page.board.result.model
    page.send(SetMean(0, (4, 1)))
    dragged = gda.Model([[4, 1], *best.means[1:]], best.covariances, best.priors)
    np.testing.assert_allclose(predictions(board)[2], dragged.predict_proba(board.result.training.features))
    assert board.scene().classes[0].mean == (4, 1)
    board.tab = "compare"
    np.testing.assert_allclose(predictions(board)[2], best.predict_proba(board.result.training.features))
    assert board.scene().classes[0].mean == tuple(best.means[0])


@pytest.mark.parametrize("model", ["lda", "qda", "spherical", "naive-bayes"])
def test_dragged_parameters_come_back_from_the_address(model):
    page = visit(f"data=iris&tab=beat&model={model}")
    for edit in (SetMean(0, (4, 1)), SetCovariance(0, (2, 0, 2)), SetPriors((1, 2, 5))):
        assert not page.send(edit)
    page.board.leave_one_out = True
    again = visit(page.link)
    assert again.board.scene().classes[0][:3] == ((4, 1), (2, 0, 2), 0.125)
    assert (again.link, contents(again)) == (page.link, contents(page))
    again.send(OpenLink(f"data=iris&tab=beat&model={model}"))
    assert is_at_the_maximum(again.board)


@pytest.mark.parametrize(
    "change",
    [
        lambda board: board.session.use_source("wine"),
        lambda board: board.data.choose(axes=(1, 0)),
        lambda board: board.use_model("qda"),
    ],
)
def test_dragged_parameters_stay_with_their_data_and_model(change):
    page = visit("data=iris&tab=beat")
    page.send(SetMean(0, (4, 1)))
    change(page.board)
    assert is_at_the_maximum(page.board)
    assert "try" not in page.board.query()


def test_a_tables_estimates_stay_out_of_the_address():
    page = Visit(FitBoard(data_session(FIRST)))
    page.board.tab = "beat"
    page.send(SetMean(0, (4, 1)))
    assert "try" not in page.board.query()
    page.send(OpenLink(page.link))
    assert page.board.scene().classes[0].mean == (4, 1)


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
    page = Visit(board(data_session()), link)
    assert message in page.notice
    assert page.link == visit("", board).link


def test_the_sigmoids_pair_is_in_the_address_and_stays_with_its_classes():
    page = visit("data=iris&tab=sigmoid", LogisticBoard)
    page.board.choose_pair((1, 2))
    assert page.board.query()["sigmoid"] == ["2,3"]
    assert visit(page.link, LogisticBoard).board.pair == (1, 2)
    page.board.data.use_table(TABLES["far from zero"])
    assert page.board.pair == (0, 1)


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_scenarios_link_opens_as_its_button_does(scenario):
    clicked = visit("", LogisticBoard)
    clicked.board.open_scenario(scenario)
    linked = visit(f"data={scenario}", LogisticBoard)
    assert (linked.link, linked.text()) == (clicked.link, clicked.text())
    linked.board.show_models(["lda", "qda", "naive-bayes", "logistic"])
    assert visit(linked.link, LogisticBoard).board.shown == linked.board.shown


def test_going_back_to_another_scene_redraws_the_learning_curves():
    page = visit("tab=curves", LogisticBoard)
    before = page.board.rerun_key()
    page.send(OpenLink("mean=0,0&mean=1,1&cov=1,0,1&cov=1,0,1&tab=curves"))
    assert page.board.rerun_key() != before


@pytest.mark.parametrize(("opened", "same"), [(FIRST, True), (OTHERS[0], False), (OTHERS[1], False)])
def test_settings_in_a_link_wait_for_their_own_table(opened, same):
    fit, logistic = Visit(FitBoard(data_session(FIRST))), Visit(LogisticBoard(data_session(FIRST)))
    fit.board.use_priors(Priors("hand", (1, 1, 8)))
    logistic.board.choose_pair((1, 2))
    later_fit, later_logistic = visit(fit.link), visit(logistic.link, LogisticBoard)
    assert (later_fit.link, later_logistic.link) == (fit.link, logistic.link)
    later_fit.board.data.use_table(opened)
    later_logistic.board.data.use_table(opened)
    np.testing.assert_allclose(
        later_fit.board.result.model.priors, [0.1, 0.1, 0.8] if same else [0.5, 0.25, 0.25]
    )
    assert later_logistic.board.pair == ((1, 2) if same else (0, 1))
