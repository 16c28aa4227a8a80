"""Cross-validation, against published counts and against refitting every fold."""

from contextlib import suppress
from itertools import product

import numpy as np
import pytest
from sklearn.datasets import load_iris, load_wine

import gda
from gda.estimation.cross_validation import compare_models, count_confusion, split
from gda.estimation.gaussian_fit import SingularError

X, Y = load_iris(return_X_y=True)
OPTIONS = [
    {"covariance": covariance, "shared": shared}
    for covariance, shared in product(["spherical", "diagonal", "full"], [True, False])
]


def refit(points, labels, parts, options):
    predictions = np.full(len(labels), None)
    for rows in parts:
        with suppress(gda.InputError):
            model = gda.fit(np.delete(points, rows, 0), np.delete(labels, rows), **options)
            predictions[rows] = model.predict(points[rows])
    return predictions.tolist()


@pytest.mark.parametrize(("load", "counts"), [(load_iris, [3, 4]), (load_wine, [2, 1])])
def test_published_leave_one_out_errors(load, counts):
    data = load(return_X_y=True)
    assert [gda.cross_validate(*data, folds=None, shared=s).errors for s in (True, False)] == counts


@pytest.mark.parametrize("kind", OPTIONS)
@pytest.mark.parametrize("folds", [None, 4])
@pytest.mark.parametrize("seed", range(6))
def test_every_decision_is_that_of_a_refit(kind, folds, seed):
    rng = np.random.default_rng(seed)
    labels = np.repeat([0, 1, 2], [9, 7, [6, 6, 4, 1, 5, 2][seed]])
    points = rng.normal(size=(len(labels), 3))
    if seed == 1:
        points[0] *= [1e9, 1e4, 1]
    if seed == 4:
        points[:, 0] = 0.1
        points[[0, 9, 16], 0] = 0.7
    if seed == 5:
        points[:, 0] = labels / 10
    options = {**kind, "unbiased": seed % 2, "shrinkage": [0, 0, 0, 0.2, 0, 0.6][seed]}
    options |= [{"prior_counts": 3}, {"priors": [1, 2, 3]}, {}][min(seed, 2)]
    want = refit(points, labels, split(labels, folds, seed) or np.arange(len(labels))[:, None], options)
    if set(want) == {None}:
        with pytest.raises(gda.InputError, match="held out"):
            gda.cross_validate(points, labels, folds=folds, seed=seed, **options)
        return
    result = gda.cross_validate(points, labels, folds=folds, seed=seed, **options)
    assert result.predictions.tolist() == want
    assert result.unscored == want.count(None)
    assert result.error == np.mean([p != k for p, k in zip(want, labels, strict=True) if p is not None])


def test_folds_are_seeded_and_stratified():
    parts = split(Y, 10, 1)
    assert sorted(np.concatenate(parts)) == list(range(150))
    assert all(np.bincount(Y[rows]).tolist() == [5, 5, 5] for rows in parts)
    assert np.array_equal(parts, split(Y, 10, 1))
    assert not np.array_equal(parts, split(Y, 10, 2))
    assert gda.cross_validate(X, Y, folds=999).folds == 150


def test_a_comparison_keeps_the_models_that_can_be_fitted():
    points = np.c_[X, X[:, 0]]
    results = compare_models(points, Y, OPTIONS, seed=3)
    assert all(isinstance(result, SingularError) for result in results[4:])
    for options, result in zip(OPTIONS[:4], results, strict=False):
        assert result.training_errors == (gda.fit(points, Y, **options).predict(points) != Y).sum()
        assert result.validation.errors == gda.cross_validate(points, Y, seed=3, **options).errors


def test_nothing_to_score():
    data = [[0], [1], [5], [7]], list("aabb")
    with pytest.raises(gda.InputError, match="held out"):
        gda.cross_validate(*data, shared=False)
    assert compare_models(*data, [{"shared": False}])[0].validation is None


@pytest.mark.parametrize("options", [{"folds": 1}, {"folds": 2.5}, {"seed": -1}])
def test_bad_folds_and_seeds(options):
    with pytest.raises(gda.InputError, match="whole number"):
        gda.cross_validate(X, Y, **options)


def test_confusion_counts_are_true_by_decided():
    model = gda.fit(X, Y)
    assert count_confusion(model, X, Y).tolist() == [[50, 0, 0], [0, 48, 2], [0, 1, 49]]
    assert count_confusion(model, X[100:], Y[100:]).tolist() == [[0, 0, 0], [0, 0, 0], [0, 1, 49]]
