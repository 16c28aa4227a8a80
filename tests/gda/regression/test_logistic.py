"""Logistic regression against scikit-learn, closed forms and linear programming."""

import dataclasses

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import linprog
from scipy.stats import norm
from sklearn.datasets import load_iris
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import PolynomialFeatures, scale
from sklearn.svm import SVC

import gda
from gda.regression.log_odds import linear_weights
from gda.regression.outlier import influential_outlier

TILTED = [[1, 0.4], [0.4, 1]]
TRUTH = gda.Model([[-1, 0.4], [1, -0.4]], [TILTED, TILTED], [0.6, 0.4])


def blobs(count, dimension, size=300, spread=0.6, seed=0):
    rng = np.random.default_rng(seed)
    y = np.arange(size) % count
    return rng.normal(size=(size, dimension)) + spread * rng.normal(size=(count, dimension))[y], y


def separation_by_linear_programming(X, y):
    signs = np.eye(y.max() + 1)
    rows = zip(np.c_[np.ones(len(X)), X], y, strict=True)
    A = np.array([np.kron(signs[c] - signs[k], z) for z, c in rows for k in range(len(signs)) if k != c])
    if linprog(np.zeros(A.shape[1]), -A, -np.ones(len(A)), bounds=(None, None)).success:
        return "complete"
    return "partial" if linprog(-A.sum(0), -A, np.zeros(len(A)), bounds=(-1, 1)).fun < -1e-6 else "none"


@pytest.mark.parametrize("penalty", [0, 3])
@pytest.mark.parametrize("quadratic", [False, True])
@pytest.mark.parametrize(("count", "dimension"), [(2, 1), (2, 4), (4, 3)])
def test_posteriors_match_scikit_learn(count, dimension, quadratic, penalty):
    X, y = blobs(count, dimension)
    terms = scale(PolynomialFeatures(2 if quadratic else 1, include_bias=False).fit_transform(scale(X)))
    peer = LogisticRegression(C=1 / (penalty or 1e-12), solver="newton-cg", tol=1e-12).fit(terms, y)
    model = gda.fit_logistic(X, y, quadratic=quadratic, penalty=penalty)
    assert_allclose(model.predict_proba(X), peer.predict_proba(terms), atol=1e-7)
    assert model.parameter_count == (count - 1) * (terms.shape[1] + 1)
    assert not model.separable


def test_a_binary_feature_gives_the_observed_odds():
    model = gda.fit_logistic([[0]] * 4 + [[1]] * 3, list("aaababb"))
    w, b = linear_weights(model)
    assert_allclose([w[0], b], np.log([6, 1 / 3]), atol=1e-13)
    assert model.predict([[0], [1]]).tolist() == ["a", "b"]


@pytest.mark.parametrize("options", [{}, {"penalty": 2}, {"quadratic": True}])
@pytest.mark.parametrize("spread", [0.6, 9])
def test_units_and_offsets_do_not_matter(options, spread):
    X, y = blobs(3, 3, spread=spread)
    other = (X + np.array([1e5, 0, -40])) * [1e-12, 1e20, -3]
    expected = gda.fit_logistic(X, y, **options).predict_proba(X)
    assert_allclose(gda.fit_logistic(other, y, **options).predict_proba(other), expected, atol=1e-7)


@pytest.mark.parametrize("quadratic", [False, True])
def test_constant_and_collinear_columns_change_nothing(quadratic):
    X, y = blobs(3, 2)
    padded = np.c_[X, np.full(len(X), 0.1), X @ [2, -1] + 1e7, np.where(y, 0.3, 0.1 + 0.2)]
    expected = gda.fit_logistic(X, y, quadratic=quadratic).predict_proba(X)
    model = gda.fit_logistic(padded, y, quadratic=quadratic)
    assert_allclose(model.predict_proba(padded), expected, atol=1e-7)
    assert not model.separable


def test_with_constant_columns_the_posteriors_are_the_shares():
    model = gda.fit_logistic(np.ones((4, 2)), [0, 1, 1, 1])
    assert_allclose(model.predict_proba([[5, 2]]), [[0.25, 0.75]])
    assert gda.conic(model).kind == "none"


def test_separation_agrees_with_linear_programming():
    seen = set()
    for seed in range(90):
        X, y = blobs(2 + seed % 4, 1 + seed % 3, size=8 + seed // 3, spread=1 + seed % 5, seed=seed)
        X = X.round() if seed % 7 < 4 else X  # Whole numbers put rows exactly on a boundary.
        model = gda.fit_logistic(X, y)
        assert model.separation == separation_by_linear_programming(X, y), seed
        assert model.separation != "complete" or (model.predict(X) == y).all()
        seen.add(model.separation)
    assert seen == {"none", "partial", "complete"}


@pytest.mark.parametrize(("overlap", "separation"), [(1e-8, "none"), (0, "partial"), (-1e-8, "complete")])
def test_a_steep_fit_is_not_a_separable_one(overlap, separation):
    X = np.array([-3, -2, -1, overlap, -overlap, 1, 2, 3])[:, None]
    assert gda.fit_logistic(X, [0] * 4 + [1] * 4).separation == separation


@pytest.mark.parametrize("penalty", [0, 1])
def test_one_iris_is_separable_from_the_others(penalty):
    model = gda.fit_logistic(*load_iris(return_X_y=True), penalty=penalty)
    assert (model.separable, model.separation) == (True, "partial")


def test_the_classes_that_overlap_are_still_fitted_accurately():
    X, y = load_iris(return_X_y=True)
    pair = gda.fit_logistic(X[50:], y[50:])
    assert_allclose(linear_weights(gda.fit_logistic(X, y), 1, 2)[0], linear_weights(pair)[0], rtol=1e-7)


def test_separable_classes_get_the_widest_margin():
    X, y = blobs(2, 2, size=200)
    X = scale(X + y[:, None] * [9, 4])
    peer = SVC(kernel="linear", C=1e6, tol=1e-9).fit(X, y)
    w, b = linear_weights(gda.fit_logistic(X, y))
    assert_allclose(np.r_[w, b] / np.log(999), np.r_[peer.coef_[0], peer.intercept_], atol=1e-3)


def test_more_columns_than_rows_are_separated():
    X, y = blobs(3, 300, size=120)
    model = gda.fit_logistic(X, y)
    assert model.separation == "complete"
    assert (model.predict(X) == y).all()


def test_the_geometry_accepts_a_logistic_model():
    X, y = TRUTH.sample(200, 0)
    model = gda.fit_logistic(X, y)
    w, b = linear_weights(model)
    wrong = norm.cdf((TRUTH.means @ w + b) * [1, -1] / np.sqrt(w @ TILTED @ w))
    assert_allclose(gda.error_rate(model, TRUTH), TRUTH.priors @ wrong, atol=1e-9)
    assert_allclose(gda.conic(model).coefficients, [0, 0, 0, *-w, -b], atol=1e-12)
    curved = gda.fit_logistic(X, y, quadratic=True)
    points = np.vstack([arc.points for arc in gda.boundary(curved, (-4, 4, -4, 4))])
    assert_allclose(curved.predict_proba(points), 0.5, atol=1e-9)


def test_a_shared_covariance_implies_logistic_weights():
    w, b = linear_weights(TRUTH)
    X, _ = TRUTH.sample(10, 0)
    assert_allclose(X @ w + b, TRUTH.predict_log_proba(X) @ [-1, 1], atol=1e-12)


def test_curved_log_odds_have_no_linear_weights():
    X, y = TRUTH.sample(100, 0)
    for model in gda.fit(X, y, shared=False), gda.fit_logistic(X, y, quadratic=True):
        with pytest.raises(gda.InputError, match="not linear"):
            linear_weights(model)


@pytest.mark.parametrize("seed", range(5))
def test_the_outlier_turns_lda_and_not_logistic_regression(seed):
    X, y = TRUTH.sample(80, seed)
    model = gda.fit_logistic(X, y)
    row, place = influential_outlier(X, y, model)
    moved = X.copy()
    moved[row] = place

    def turn(learn):
        before, after = (complex(*linear_weights(learn(rows, y))[0]) for rows in (X, moved))
        return abs(np.angle(after / before, deg=True))

    assert (model.predict([X[row], place]) == y[row]).all()
    assert turn(gda.fit) > 8
    assert turn(gda.fit_logistic) < 0.5


@pytest.mark.parametrize(("count", "quadratic"), [(12, False), (2, True)])
def test_too_large_a_problem_is_refused(count, quadratic):
    with pytest.raises(gda.InputError, match=r"too long.*fewer columns"):
        gda.fit_logistic(*blobs(count, 500, size=1000), quadratic=quadratic)


@pytest.mark.parametrize("penalty", [-1, np.nan, np.inf, "1", None])
def test_a_bad_penalty_is_refused(penalty):
    with pytest.raises(gda.InputError, match="penalty"):
        gda.fit_logistic(*blobs(2, 2), penalty=penalty)


def test_the_model_cannot_be_changed():
    with pytest.raises(dataclasses.FrozenInstanceError):
        gda.fit_logistic(*blobs(2, 2)).separation = "complete"
