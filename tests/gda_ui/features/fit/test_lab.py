"""Test errors, loss tables, ROC curves and the regions in Fisher's plane, against scikit-learn."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.stats import norm
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.metrics import confusion_matrix, roc_auc_score
from sklearn.naive_bayes import GaussianNB

import gda
from gda_ui.features.fit.board import FitBoard
from gda_ui.features.fit.tabs import TABS
from gda_ui.scene import view_contains
from gda_ui.stage.edits import SetLoss, TypePrior
from gda_ui.stage.marks import AxisRegions, LossTable, PredictedPoints, PriorValues, Regions, RocCurve
from tests.support.boards import TABLES, Visit, contents, data_session, table, words

LOSSES = np.array([[0, 1, 1], [9, 0, 20], [1, 1, 0.5]])
WITH_LOSSES = "lambda=0,1,1&lambda=9,0,20&lambda=1,1,0.5"
PEERS = {"lda": LinearDiscriminantAnalysis(solver="lsqr"), "naive-bayes": GaussianNB(var_smoothing=0)}


def visit(link="", data=None):
    opened = Visit(FitBoard(data_session(data)), link)
    assert not opened.notice
    return opened


def readout(page, name):
    return words(page.picture().readouts[name])


def peer_posteriors(page, model):
    training = page.board.result.training
    return PEERS[model].fit(training.features, training.classes).predict_proba(training.test.features)


@pytest.mark.parametrize("model", PEERS)
@pytest.mark.parametrize("losses", [None, LOSSES])
def test_the_test_error_and_loss_are_scikit_learns_in_the_verdict_and_the_tabs(model, losses):
    link = f"data=wine&axes=3,4&test=share&{'' if losses is None else WITH_LOSSES}"
    page = visit(f"{link}&model={model}&tab=confusion")
    classes = page.board.result.training.test.classes
    decisions = (peer_posteriors(page, model) @ (1 - np.eye(3) if losses is None else losses)).argmin(1)
    counts, error = confusion_matrix(classes, decisions), f"{np.mean(decisions != classes):.1%}"
    assert f"Test error {error}" in readout(page, "verdict")
    for row in counts:
        assert " ".join(map(str, row)) in readout(page, "details").partition("Test")[2]
    if losses is not None:
        loss = f"{(counts * losses).sum() / counts.sum():.3g}"
        assert f"{loss} in the test" in readout(page, "verdict")
        error += f" {loss}"
    assert error in readout(visit(f"{link}&model=qda&tab=compare"), "details")


@pytest.mark.parametrize("shift", [0, 3])
def test_cross_validation_is_doubted_only_when_the_test_contradicts_it(shift):
    rng, classes = np.random.default_rng(0), np.arange(200) % 2
    training, test = (
        table(rng.normal(size=(200, 2)) + 3 * classes[:, None] + s, classes) for s in (0, shift)
    )
    page = visit("data=table&tab=compare", training)
    assert "independent rows" in page.text()
    page.board.data.use_test_table(test)
    assert ("Trust the test error" in page.text()) == bool(shift)


def test_a_typed_loss_reaches_the_regions_the_link_and_the_scene():
    page = visit("data=iris&axes=1,2")
    plain = page.board.result.decisions
    page.board.switch_losses(True)
    assert page.picture().marks_of(LossTable)[0].rows == ((0, 1, 1), (1, 0, 1), (1, 1, 0))
    for (true, decided), loss in np.ndenumerate(LOSSES):
        assert page.send(SetLoss(true, decided, loss)) == ""
    assert "must be 0, or from" in page.send(SetLoss(0, 1, -1))
    result, [regions] = page.board.result, page.picture().marks_of(Regions)
    np.testing.assert_array_equal(regions.rule.losses, LOSSES)
    assert (result.decisions != plain).any()
    in_explorer = page.board.scene().risk_model.predict_indices(result.training.features)
    np.testing.assert_array_equal(in_explorer, result.decisions)
    assert contents(visit(page.link)) == contents(page)

    page.board.switch_losses(False)
    np.testing.assert_array_equal(page.board.result.decisions, plain)
    assert "lambda" not in page.link
    page.board.switch_losses(True)
    np.testing.assert_array_equal(page.board.result.losses, LOSSES)


def test_with_one_feature_a_loss_moves_the_threshold_as_the_closed_form_says():
    page = visit("data=table&lambda=0,4&lambda=1,0", table(np.c_[[0.0, 2, 5, 7]], np.array([0, 0, 1, 1])))
    [regions] = page.picture().marks_of(AxisRegions)
    assert regions.intervals.thresholds == pytest.approx([3.5 + np.log(4) / 5])


def test_losses_wait_for_their_table_and_stay_off_another():
    data = TABLES["unlike units"]
    link = visit(f"data=table&{WITH_LOSSES}", data).link
    assert "lambda" in visit(link).link
    np.testing.assert_array_equal(visit(link, data).board.result.losses, LOSSES)
    assert not visit(link, replace(data, class_names=tuple("xyz"))).board.result.losses


@pytest.mark.parametrize("losses", ["lambda=0,1&lambda=1,0", "lambda=0,1,1", f"{WITH_LOSSES},1"])
def test_a_link_with_a_table_of_another_size_is_refused(losses):
    assert "must be 3 × 3" in Visit(FitBoard(data_session()), f"data=iris&{losses}").notice


@pytest.mark.parametrize("name", TABLES)
def test_awkward_data_take_losses_and_a_test_in_every_tab(name):
    page = visit("data=table&axes=1,2&test=share&model=naive-bayes", TABLES[name])
    assert page.send(SetLoss(0, 1, 7)) == page.send(SetLoss(1, 1, 2)) == ""
    for page.board.tab in TABS:
        assert bool(page.picture().classes) != bool(page.board.result.failure)


def test_the_roc_in_13_dimensions_has_its_closed_form_and_scikit_learns_area():
    page = visit("data=wine&axes=fisher&test=share&model=spherical&tab=roc&roc=2,3")
    model, test = page.board.result.model, page.board.result.training.test
    gap = model.means[2] - model.means[1]
    d_prime = np.sqrt(gap @ gap / model.covariances[0, 0, 0])
    [chart] = page.picture().marks_of(RocCurve)
    # The chart's rates are rounded to five places.
    low, high = (norm.cdf(norm.ppf(np.clip(np.add(chart.fpr, e), 0, 1)) + d_prime) + e for e in (-1e-5, 1e-5))
    assert ((low <= chart.tpr) & (chart.tpr <= high)).all()
    rows = test.classes > 0
    area = roc_auc_score(test.classes[rows] == 2, test.features[rows] @ gap)
    assert np.trapezoid(*np.transpose(chart.empirical)[::-1]) == pytest.approx(area, abs=1e-4)
    assert f"Area {norm.cdf(d_prime / np.sqrt(2)):.3f} {area:.3f}" in readout(page, "roc-legend")
    bound = np.sqrt(model.priors[1:].prod()) / model.priors[1:].sum() * np.exp(-(d_prime**2) / 8)
    assert readout(page, "details").endswith(f"{bound:.2%}")


def test_the_roc_is_computed_only_in_its_tab(monkeypatch):
    monkeypatch.delattr(gda, "roc")
    assert not visit("data=iris&test=share").picture().marks_of(RocCurve)


def test_the_regions_in_fishers_plane_are_those_of_a_fit_to_that_plane():
    page = visit("data=wine&axes=fisher&model=naive-bayes")
    training, picture = page.board.result.training, page.picture()
    peer = GaussianNB(var_smoothing=0).fit(training.plot.points, training.classes)
    np.testing.assert_allclose([shown.mean for shown in picture.classes], peer.theta_)
    np.testing.assert_allclose([shown.cov for shown in picture.classes], np.insert(peer.var_, 1, 0, axis=1))
    assert picture.marks_of(Regions)
    assert "Naive Bayes fitted in this plane alone" in page.text()


def test_a_prior_is_typed_over_the_shares_and_a_bad_one_is_refused():
    page = visit("data=iris")
    assert not page.send(TypePrior(1, "1/2"))
    assert "above 0" in page.send(TypePrior(0, "-1"))
    assert "no longer there" in page.send(TypePrior(3, "1"))
    [shown] = page.picture().marks_of(PriorValues)
    assert shown == PriorValues(("setosa", "versicolor", "virginica"), (0.3333, 0.5, 0.3333))


def test_a_table_keeps_its_priors_and_losses_while_other_data_get_their_own():
    page = visit(data=table([[0, 0], [1, 2], [2, 1], [5, 5], [6, 4]], [0, 0, 0, 1, 1]))
    for source, prior, loss in ("table", 0.9, 6), ("iris", 0.5, 2):
        page.board.session.use_source(source)
        page.send(TypePrior(0, prior))
        page.send(SetLoss(0, 1, loss))
    page.board.session.use_source("table")
    assert (page.board.options.priors, page.board.options.losses) == ((0.9, 0.1), ((0, 6), (1, 0)))


def test_new_rows_are_drawn_in_view_with_their_decisions_while_predict_is_open():
    page = visit("data=iris&axes=3,4&tab=predict")
    page.board.predictor.use_file("", b"1.4,0.2\n12,5")
    picture = page.picture()
    rows = picture.marks_of(PredictedPoints)[0].rows.make()
    assert (rows.points, rows.classes) == ([[1.4, 0.2], [12, 5]], [0, 2])
    assert all(view_contains(picture.view, point) for point in rows.points)
    page.board.tab = "roc"
    assert not page.picture().marks_of(PredictedPoints)
    page.board.tab = "predict"
    page.board.predictor.remove_new_rows()
    assert not page.picture().marks_of(PredictedPoints)


def test_dots_stand_for_the_entries_of_a_mean_and_a_covariance_that_are_not_shown():
    text = readout(visit("data=wine&axes=fisher"), "details")
    assert [text.count(dots) for dots in "⋮⋯⋱"] == [3 + 6, 6, 1]
    assert "⋮" not in readout(visit("data=iris&axes=fisher"), "details")
