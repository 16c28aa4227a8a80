"""Fits with a loss table, and their ROC curves on rows, against scikit-learn and closed forms."""

import numpy as np
import pytest
from scipy.stats import chi2_contingency, multivariate_normal, norm
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.metrics import confusion_matrix, roc_auc_score, roc_curve
from sklearn.model_selection import LeaveOneOut, cross_val_predict
from sklearn.naive_bayes import GaussianNB

import gda
from gda.decision import average_loss, empirical_roc
from gda.estimation.cross_validation import Validation, stratified_folds
from gda.transforms import with_absent_classes

PEERS = [
    ({}, LinearDiscriminantAnalysis(solver="lsqr")),
    ({"covariance": "diagonal", "shared": False}, GaussianNB(var_smoothing=0)),
]


def problem(seed, count=3):
    rng = np.random.default_rng(seed)
    y = rng.permutation(np.arange(60) % count)
    X = rng.normal(size=(60, 4)) + rng.normal(size=(count, 4))[y] / 2
    return X, y, rng.uniform(0, 5, (count, count)) * (1.1 - np.eye(count))


@pytest.mark.parametrize(("options", "peer"), PEERS)
@pytest.mark.parametrize("folds", [None, 5])
@pytest.mark.parametrize("seed", range(4))
def test_decisions_have_the_least_risk_under_scikit_learns_posteriors(options, peer, folds, seed):
    X, y, losses = problem(seed, 2 + seed % 3)
    fitted = (peer.fit(X, y).predict_proba(X) @ losses).argmin(1)
    assert gda.fit(X, y, losses=losses, **options).predict(X).tolist() == fitted.tolist()

    parts = stratified_folds(y, folds, 0)
    splits = [(np.delete(np.arange(60), rows), rows) for rows in parts] if parts else LeaveOneOut()
    held_out = (cross_val_predict(peer, X, y, cv=splits, method="predict_proba") @ losses).argmin(1)
    validation = gda.cross_validate(X, y, folds=folds, losses=losses, **options)
    assert validation.predictions.tolist() == held_out.tolist()
    assert validation.average_loss == pytest.approx((confusion_matrix(y, held_out) * losses).sum() / 60)
    assert held_out.tolist() != gda.cross_validate(X, y, folds=folds, **options).predictions.tolist()


def test_losses_by_name_move_the_threshold_as_the_closed_form_says():
    losses = {"hake": {"hake": 0, "cod": 1}, "cod": {"hake": 4, "cod": 0}}
    model = gda.fit([[5], [7], [0], [2]], ["hake", "hake", "cod", "cod"], losses=losses)
    assert gda.thresholds(model) == pytest.approx([3.5 + np.log(4) / 5])


def test_a_table_of_the_wrong_size_is_refused():
    X, y, _ = problem(0)
    with pytest.raises(gda.InputError, match="3 rows of 3 losses"):
        gda.fit(X, y, losses=np.ones((2, 2)))


def test_without_a_table_the_average_loss_is_the_error():
    X, y, _ = problem(0)
    for learner in gda.fit, gda.fit_logistic:
        validation = gda.cross_validate(X, y, learner=learner)
        assert validation.average_loss == pytest.approx(validation.error)
    assert average_loss(np.array([[0, 2], [7, 1]]), np.array([0, 0, 1, 1]), np.array([0, 1, 0, 0])) == 4


def test_a_class_without_rows_is_never_decided_whatever_the_losses():
    X, y, _ = problem(1, 2)
    model = gda.fit(X, y, losses=[[0, 50], [80, 0]])
    widened = with_absent_classes(model, list("abc"), [1, 2])
    assert widened.predict_indices(X).tolist() == (model.predict_indices(X) + 1).tolist()


@pytest.mark.parametrize("seed", range(6))
def test_the_empirical_roc_is_scikit_learns(seed):
    X, y, losses = problem(seed, 2)
    model = gda.fit(X, y, shared=seed < 3, losses=losses)
    # Repeated rows tie, also across the classes.
    rows = np.random.default_rng(seed).integers(60, size=90)
    X, y = X[rows], np.where(np.arange(90) % 7, y[rows], 1 - y[rows])
    first, second = (multivariate_normal(model.means[k], model.covariances[k]).logpdf(X) for k in (0, 1))
    ratios, curve = (second - first).round(9), empirical_roc(model, X, y)
    peer = np.column_stack(roc_curve(y, ratios)[:2])
    along = curve.fpr + curve.tpr
    np.testing.assert_allclose(np.interp(peer.sum(1), along, curve.tpr), peer[:, 1], atol=1e-12)
    assert curve.auc == pytest.approx(roc_auc_score(y, ratios))
    assert curve.point == pytest.approx(confusion_matrix(y, model.predict(X), normalize="true")[:, 1])


def test_an_empirical_roc_needs_both_classes():
    with pytest.raises(gda.InputError, match="both classes"):
        empirical_roc(gda.Model([[0], [2]], [[[1]], [[1]]]), np.zeros((2, 1)), np.array([0, 0]))


@pytest.mark.parametrize("test_errors", range(0, 60, 3))
def test_a_clearly_higher_test_error_is_one_that_the_chi_square_test_finds(test_errors):
    validation = Validation(40, 10, 0, np.zeros(200), 0.2)
    p = chi2_contingency([[40, 160], [test_errors, 100 - test_errors]], correction=False).pvalue
    assert validation.is_clearly_below(test_errors, 100) == (test_errors > 20 and p < 2 * norm.sf(3))


def test_two_errors_in_six_rows_are_not_clearly_more_than_none_in_28():
    # Fisher's exact test gives 0.027 for two errors, and 0.00002 for five.
    validation = Validation(0, 10, 0, np.zeros(28), 0.0)
    assert not validation.is_clearly_below(2, 6)
    assert validation.is_clearly_below(5, 6)
