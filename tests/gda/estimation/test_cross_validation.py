"""Cross-validation, against published counts and against refitting every fold."""

from contextlib import suppress
from functools import partial

import numpy as np
import pytest
from sklearn.datasets import load_iris, load_wine

import gda
from gda.estimation.cross_validation import compare_models, stratified_folds
from gda.estimation.options import NAMED_MODELS, FitOptions
from gda.estimation.singularity import SingularError
from tests.support.confusion_counts import count_confusion

X, Y = load_iris(return_X_y=True)
MODELS = list(NAMED_MODELS.values())


def refit(points, labels, parts, options, learner=gda.fit):
    predictions = np.full(len(labels), None)
    for rows in parts:
        with suppress(gda.InputError):
            model = learner(np.delete(points, rows, 0), np.delete(labels, rows), **options)
            predictions[rows] = model.predict(points[rows])
    return predictions.tolist()


@pytest.mark.parametrize(("load", "counts"), [(load_iris, [3, 4]), (load_wine, [2, 1])])
def test_published_leave_one_out_errors(load, counts):
    data = load(return_X_y=True)
    assert [gda.cross_validate(*data, folds=None, shared=s).errors for s in (True, False)] == counts


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize("folds", [None, 4])
@pytest.mark.parametrize("seed", range(6))
def test_every_decision_is_that_of_a_refit(model, folds, seed):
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
    options = {**vars(model), "unbiased": seed % 2, "shrinkage": [0, 0, 0, 0.2, 0, 0.6][seed]}
    options |= [{"prior_counts": 3}, {"priors": [1, 2, 3]}, {}][min(seed, 2)]
    want = refit(
        points, labels, stratified_folds(labels, folds, seed) or np.arange(len(labels))[:, None], options
    )
    if set(want) == {None}:
        with pytest.raises(gda.InputError, match="held out"):
            gda.cross_validate(points, labels, folds=folds, seed=seed, **options)
        return
    result = gda.cross_validate(points, labels, folds=folds, seed=seed, **options)
    assert result.predictions.tolist() == want
    assert result.unscored == want.count(None)
    assert result.error == np.mean([p != k for p, k in zip(want, labels, strict=True) if p is not None])


@pytest.mark.parametrize("rows", [9, 60])
def test_refitting_agrees_with_the_gaussian_shortcut(rows):
    classes = np.arange(rows) % 3
    points = np.random.default_rng(0).normal(size=(rows, 2)) + classes[:, None]
    refitted = gda.cross_validate(points, classes, learner=partial(gda.fit))
    assert refitted.error == gda.cross_validate(points, classes).error > 0


@pytest.mark.parametrize("folds", [None, 4])
def test_another_learner_gets_the_options_and_the_labels(folds):
    # The one row of class "a" is missing from the training rows of its fold.
    labels = np.array(["a", *"cb" * 10])
    points = np.random.default_rng(0).normal(size=(21, 2))
    parts = stratified_folds(np.unique(labels, return_inverse=True)[1], folds, 0) or np.arange(21)[:, None]
    result = gda.cross_validate(points, labels, folds=folds, learner=gda.fit_logistic, penalty=2)
    assert result.predictions.tolist() == refit(points, labels, parts, {"penalty": 2}, gda.fit_logistic)


def test_a_learner_that_fits_no_fold_gives_no_error_rate():
    points = np.random.default_rng(0).normal(size=(4, 2))
    with pytest.raises(gda.InputError, match="held out"):
        gda.cross_validate(points, np.arange(4) % 2, learner=partial(gda.fit))


def test_folds_are_seeded_and_stratified():
    parts = stratified_folds(Y, 10, 1)
    assert sorted(np.concatenate(parts)) == list(range(150))
    assert all(np.bincount(Y[rows]).tolist() == [5, 5, 5] for rows in parts)
    assert np.array_equal(parts, stratified_folds(Y, 10, 1))
    assert not np.array_equal(parts, stratified_folds(Y, 10, 2))
    assert gda.cross_validate(X, Y, folds=999).folds == 150


def test_a_comparison_keeps_the_models_that_can_be_fitted():
    points = np.c_[X, X[:, 0]]
    results = compare_models(points, Y, MODELS, seed=3)
    assert all(isinstance(result, SingularError) for result in results[4:])
    for options, result in zip(map(vars, MODELS[:4]), results, strict=False):
        assert result.training_errors == (gda.fit(points, Y, **options).predict(points) != Y).sum()
        assert result.validation.errors == gda.cross_validate(points, Y, seed=3, **options).errors


def test_no_row_can_be_scored_if_every_fold_is_singular():
    data = [[0], [1], [5], [7]], list("aabb")
    with pytest.raises(gda.InputError, match="held out"):
        gda.cross_validate(*data, shared=False)
    assert compare_models(*data, [FitOptions(shared=False)])[0].validation is None


@pytest.mark.parametrize("options", [{"folds": 1}, {"folds": 2.5}, {"seed": -1}])
def test_bad_folds_and_seeds_are_refused(options):
    with pytest.raises(gda.InputError, match="whole number"):
        gda.cross_validate(X, Y, **options)


def test_confusion_counts_have_a_row_for_each_true_class():
    model = gda.fit(X, Y)
    assert count_confusion(model, X, Y).tolist() == [[50, 0, 0], [0, 48, 2], [0, 1, 49]]
    assert count_confusion(model, X[100:], Y[100:]).tolist() == [[0, 0, 0], [0, 0, 0], [0, 1, 49]]
