import tracemalloc

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import stats
from scipy.special import softmax

import gda
from gda.estimation import NAMED_MODELS, compare_models
from gda.estimation.cross_validation import stratified_folds
from gda.transforms import projected_model, with_absent_classes, with_losses

DIAGONAL_MODELS = ["spherical", "spherical-own", "diagonal", "naive-bayes"]


def table(rows, columns, count):
    random, y = np.random.default_rng(0), np.arange(rows) % count
    return random.normal(size=(rows, columns)) * (1 + y[:, None] / 20) + random.normal(size=(count, columns))[
        y
    ] / 8, y


def peak_bytes(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("name", DIAGONAL_MODELS)
def test_diagonal_models_build_no_full_matrix(name):
    (X, y), options = table(24, 2000, 3), vars(NAMED_MODELS[name])

    def work():
        model = with_absent_classes(with_losses(gda.fit(X, y, **options), None), list("abcd"), [0, 1, 3])
        assert model.case == {"spherical": 1, "diagonal": 2}.get(name, 3)
        model.predict_proba(np.vstack([X, 1e6 * X]))
        model.log_likelihood(X, np.array(list("abd"))[y])
        projected_model(model, X[0], X[:2].T)
        for folds in 4, None:
            gda.cross_validate(X, y, folds=folds, **options)
        with pytest.raises(gda.SingularError):
            gda.fit(0 * X, y, **options)

    assert peak_bytes(work) < 2000 * 2000 * 8 / 2


@pytest.mark.parametrize("order", "CF")
def test_a_long_table_is_not_copied(order):
    X, y = table(40_000, 100, 3)
    X = np.asarray(X, order=order)

    def work():
        gda.fisher_projection(X, y).transform(X)
        gda.fit(X, y, shared=False).log_likelihood(X, y)
        compare_models(X, y, list(NAMED_MODELS.values()))

    assert peak_bytes(work) < X.nbytes / 3


def test_cross_validation_keeps_few_sets_of_large_matrices():
    X, y = table(600, 250, 12)
    one_set = 12 * 250 * 250 * 8
    assert peak_bytes(lambda: gda.cross_validate(X, y, shrinkage=0.1)) < 4 * one_set


@pytest.mark.parametrize(
    ("shape", "name"), [((300, 220, 12), "lda"), ((3000, 30, 3), "qda"), ((300, 499, 12), "naive-bayes")]
)
def test_every_way_to_share_the_work_of_folds_equals_refitting(shape, name):
    (X, y), options = table(*shape), vars(NAMED_MODELS[name])
    predictions = gda.cross_validate(X, y, **options).predictions
    for rows in stratified_folds(y, 10, seed=0):
        model = gda.fit(np.delete(X, rows, 0), np.delete(y, rows), **options)
        assert_array_equal(predictions[rows], model.predict(X[rows]))


@pytest.mark.parametrize("offset", [0, 1e12])
@pytest.mark.parametrize("name", NAMED_MODELS)
def test_posteriors_of_many_features_equal_scipys(name, offset):
    X, y = table(600, 40, 3)
    X[y == 0] += offset
    model, points = gda.fit(X, y, **vars(NAMED_MODELS[name])), X[y > 0]
    classes = zip(model.means, model.covariances, strict=True)
    scores = np.transpose([stats.multivariate_normal(*own).logpdf(points) for own in classes])
    assert_allclose(model.predict_proba(points), softmax(scores + np.log(model.priors), 1), atol=1e-11)


@pytest.mark.parametrize("name", ["spherical", "diagonal", "lda"])
def test_far_out_a_shared_covariance_keeps_its_log_odds(name):
    corners = np.array([[1, 1], [1, -1], [-1, 1], [-1, -1]])
    model = gda.fit(
        np.vstack([corners, corners + np.array([2, 0])]), [0] * 4 + [1] * 4, **vars(NAMED_MODELS[name])
    )
    assert_allclose(np.diff(model.predict_log_proba([[1.5, 1e12]])), [[1]])


def test_logistic_regression_of_a_long_table_needs_little_more_than_one_copy():
    X, y = table(60_000, 40, 2)
    assert peak_bytes(lambda: gda.fit_logistic(X, y)) < 1.7 * X.nbytes
