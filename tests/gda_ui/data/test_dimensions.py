"""Fit and Versus logistic on samples of scenes with one feature and with three."""

import numpy as np
import pytest

import gda
from gda_ui.features.fit.board import FitBoard
from gda_ui.features.logistic.board import LogisticBoard
from gda_ui.links import read_scene, split_query
from gda_ui.stage import marks
from gda_ui.stage.edits import MovePoint, SetCovariance, SetMean
from tests.support.boards import Visit, data_session

ONE = "mean=0&mean=3&cov=1&cov=4"
THREE = "mean=0,0,0&mean=1,2,2&cov=1,0,0,1,0,1&cov=2,0,0,1,0,3&axes=fisher"


def visit(link, board=FitBoard):
    opened = Visit(board(data_session()), link)
    assert not opened.notice
    return opened


def test_a_fit_to_one_feature_shows_its_bells_beside_the_bayes_thresholds():
    opened = visit(f"{ONE}&model=qda")
    picture, training = opened.picture(), opened.board.data.training
    bayes, fitted = picture.marks_of(marks.Thresholds)
    assert picture.axes.names == ("x",)
    assert picture.marks_of(marks.Bells)
    assert bayes.intervals.thresholds == pytest.approx(gda.thresholds(training.true_model))
    model = gda.fit(training.features, training.classes, shared=False)
    assert fitted.intervals.thresholds == pytest.approx(gda.thresholds(model))


@pytest.mark.parametrize("link", [ONE, THREE])
def test_the_fit_opens_as_a_scene(link):
    board = visit(f"{link}&model=qda").board
    assert np.allclose(board.scene().model.means, board.result.model.means)
    assert np.allclose(board.scene().model.covariances, board.result.model.covariances)


def test_bells_dragged_from_the_maximum_stay_in_the_link():
    opened = visit(f"{ONE}&model=spherical&tab=beat")
    assert not opened.send(SetMean(0, (-1.0,)))
    assert not opened.send(SetCovariance(1, (2.0,)))
    first, second = visit(opened.link).picture().classes
    assert (first.mean, first.cov, second.cov) == ((-1,), (2,), (2,))


def test_three_features_cannot_be_dragged_from_the_maximum():
    assert "one or two features" in visit(f"{THREE}&tab=beat").send(SetMean(0, (0.0, 0.0, 0.0)))


def test_dragged_classes_of_another_dimension_are_refused():
    assert "number of features" in Visit(FitBoard(data_session()), "try=0,1,0.5&try=1,1,0.5").notice


@pytest.mark.parametrize("board", [FitBoard, LogisticBoard])
@pytest.mark.parametrize("link", [ONE, THREE, THREE.replace("fisher", "1,3"), f"{ONE}&prior=1,0"])
def test_points_of_other_dimensions_show_and_stay_put(board, link):
    opened = visit(f"{link}&fan=1&moved=1,1,1", board)
    assert "cannot be changed" in opened.send(MovePoint(0, (1.0, 1.0)))
    assert opened.picture().marks_of(marks.Points)


@pytest.mark.parametrize("link", [ONE, THREE, f"{THREE}&prior=1,0"])
def test_the_sample_follows_a_scene_that_changed_its_dimension(link):
    opened = visit("moved=1,1,1&axes=fisher")
    scene = read_scene(split_query(link))
    opened.board.data.history.open(scene)
    opened.board.data.follow_scene()
    assert opened.board.data.dataset.features.shape[1] == scene.dimension
    assert opened.picture().marks_of(marks.Points)


def test_a_sample_of_three_features_starts_on_all_three():
    link = THREE.removesuffix("&axes=fisher")
    assert visit(link).board.data.training.dimension == 3
    data = data_session().data
    data.history.edit(read_scene(split_query(link)))
    data.follow_scene()
    assert data.training.dimension == 3
    data.use_source("iris")
    data.use_source("sample")
    assert data.training.dimension == 3


def test_two_chosen_features_of_three_stay_in_the_link_and_through_a_new_sample():
    opened = visit(THREE)
    opened.board.data.use_two_features(True)
    opened.board.data.resample()
    opened.board.data.follow_scene()
    assert visit(opened.link).board.data.training.columns == [0, 1]
