import copy
import pickle

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.special import softmax
from scipy.stats import multivariate_normal

import gda
from tests.support.hard_scenes import EYE, KINDS, VIEW


def fish(**changes):
    return gda.Model(
        **{"means": [[0, 0], [2, 0]], "covariances": [EYE, EYE], "labels": ["cod", "hake"]} | changes
    )


@pytest.mark.parametrize("dimension", [1, 2, 10])
def test_scores_agree_with_scipy(dimension):
    random = np.random.default_rng(dimension)
    factors, costs = random.normal(size=(3, dimension, dimension + 3)), np.array([1, 4, 2])
    model = gda.Model(random.normal(size=(3, dimension)), factors @ factors.mT, [2, 3, 5], costs=costs)
    X, y = model.sample(5000, seed=1)
    # Distant rows take another path.
    X[::100] *= 1e4
    classes = zip(model.means, model.covariances, strict=True)
    joint = np.transpose([multivariate_normal(*normal).logpdf(X) for normal in classes]) + np.log(
        [0.2, 0.3, 0.5]
    )
    assert_allclose(model.discriminants(X), joint + np.log(costs), rtol=1e-10)
    assert_allclose(model.predict_proba(X), softmax(joint, 1), atol=1e-11)
    assert_allclose(np.exp(model.predict_log_proba(X)), softmax(joint, 1), atol=1e-11)
    assert_array_equal(model.predict(X), (joint + np.log(costs)).argmax(1))
    assert model.log_likelihood(X, y) == pytest.approx(joint[np.arange(len(y)), y].sum(), rel=1e-11)


@pytest.mark.parametrize("far", [1e3, 1e9, 1e17, 1e100])
def test_far_points_keep_their_odds(far):
    model = fish()
    assert_allclose(model.predict_log_proba([[far, 0]]), [[2 - 2 * far, 0]], rtol=1e-13)
    assert_allclose(model.predict_proba([[1.5, far]]), [softmax([0, 1])], rtol=1e-13)
    assert model.predict([[far, 0], [-far, 0], [1, far]]).tolist() == ["hake", "cod", "cod"]


def test_the_largest_accepted_numbers_do_not_overflow():
    thin = 1.1e-80 * np.array([[1, 1 - 1e-12], [1 - 1e-12, 1]])
    model = fish(means=[[-1e100, 1e100], [0, 0]], covariances=[thin, thin])
    assert_array_equal(model.predict_proba([[1e100, -1e100]]), [[0, 1]])


def test_an_impossible_class_has_no_posterior():
    assert_array_equal(fish(priors=[1, 0]).predict_proba([[2, 0], [1e20, 0]]), [[1, 0], [1, 0]])


@pytest.mark.parametrize("unit", [1e-9, 1, 1e9])
@pytest.mark.parametrize(
    ("variances", "case"),
    [([[3, 3], [3, 3]], 1), ([[1, 2], [1, 2]], 2), ([[1, 1], [2, 2]], 3), ([[1e9, 1e-9], [1e9, 2e-9]], 3)],
)
def test_the_case_does_not_depend_on_the_units(variances, case, unit):
    assert fish(covariances=[unit * np.diag(pair) for pair in variances]).case == case


def test_samples_follow_the_model_and_the_seed():
    model = fish(covariances=[EYE, [[2, 1], [1, 3]]], priors=[1, 3])
    X, y = model.sample(40_000, seed=0)
    assert (y == "hake").mean() == pytest.approx(0.75, abs=0.01)
    assert_allclose(X[y == "hake"].mean(0), [2, 0], atol=0.05)
    assert_allclose(np.cov(X[y == "hake"].T), [[2, 1], [1, 3]], atol=0.1)
    assert_allclose(model.sample(10, seed=0)[0], X[:10])
    assert model.predict_proba(model.sample(0)[0]).shape == (0, 2)


@pytest.mark.parametrize(
    "labels", [[7, 3], ["a", "bb"], [1, "1"], [None, 2.5], [False, True], [(1, 2), "pair"]]
)
def test_labels_come_back_as_given(labels):
    model = fish(labels=labels)
    decided = model.predict(model.means)
    assert [(type(label), label) for label in decided.tolist()] == [(type(label), label) for label in labels]
    assert model.log_likelihood(model.means, labels) == pytest.approx(-2 * np.log(4 * np.pi))


@pytest.mark.parametrize("clone", [lambda m: m, copy.deepcopy, lambda m: pickle.loads(pickle.dumps(m))])
def test_models_and_their_copies_cannot_be_changed(clone):
    original = gda.Model(*KINDS["hyperbola"])
    error = gda.error_rate(original)
    model = clone(original)
    assert gda.error_rate(model) == error
    with pytest.raises(ValueError, match="read-only"):
        model.means[0, 0] = 5
    with pytest.raises(AttributeError, match="cannot be changed"):
        model.priors = [1, 0]
    with pytest.raises(AttributeError, match="cannot be changed"):
        del model.priors


def test_inputs_are_copied():
    means, priors = np.eye(2), np.array([1.0, 3.0])
    model = fish(means=means, priors=priors)
    means[:] = 0
    assert_array_equal(model.means, EYE)
    assert_array_equal(priors, [1, 3])


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"means": [[0, 0]]}, "2 or more classes"),
        ({"means": [[0, 0], [1]]}, "equal length"),
        ({"means": [[0, 0], [1j, 0]]}, "real numbers"),
        ({"means": [[0, 0], ["one", 0]]}, "real numbers"),
        ({"means": [[0, 0], [10**400, 0]]}, "real numbers"),
        ({"means": [[0, 0], [np.nan, 0]]}, "hake must be finite"),
        ({"means": None}, "one row each"),
        ({"covariances": EYE}, "one 2 × 2 matrix for each"),
        ({"covariances": [EYE, [[2, 1.5], [0, 2]]]}, "hake is not symmetric"),
        ({"covariances": [EYE, [[1, 1e308], [-1e308, 1]]]}, "hake is not symmetric"),
        ({"covariances": [EYE, [[1, 3], [3, 4]]]}, r"hake .* \|σ₁₂\| < 2"),
        ({"covariances": [EYE, [[1, 2], [2, 4]]]}, "hake is not positive definite"),
        ({"covariances": [EYE, np.diag([1, 0])]}, "hake .* above 0"),
        ({"covariances": [EYE, np.diag([1, np.inf])]}, "hake .* finite"),
        ({"covariances": [EYE, 1e-90 * EYE]}, "hake .* Change the units"),
        ({"priors": [1]}, "2 priors"),
        ({"priors": [1.2, -0.2]}, "hake .* 0 or more"),
        ({"priors": [1, np.nan]}, "hake .* finite"),
        ({"priors": [0, 0]}, "at least one"),
        ({"costs": [1, -1]}, "cost of class hake"),
        ({"priors": [1, 0], "costs": [0, 1]}, "positive cost"),
        ({"priors": [1e100, 1e-300], "costs": [0, 1]}, "positive cost"),
        ({"labels": ["cod", (1, 2)], "priors": [1, -1]}, r"class \(1, 2\) is -1"),
        ({"labels": "ab"}, "2 labels"),
        ({"labels": ["cod", "cod"]}, "both called cod"),
        ({"labels": ["cod", ["hake"]]}, "number or text"),
        ({"labels": ["cod", {}]}, "number or text"),
        ({"labels": [0, np.nan]}, "number or text"),
    ],
)
def test_bad_parameters_are_refused(changes, words):
    with pytest.raises(gda.InputError, match=words):
        fish(**changes)


@pytest.mark.parametrize(
    ("method", "arguments", "words"),
    [
        ("predict", ([[1, 2, 3]],), "2 columns"),
        ("predict", ([[1, 2], [3, np.nan]],), "Row 2, column 2"),
        ("predict_proba", ([[1e200, 0]],), "Row 1, column 1"),
        ("sample", (-1,), "whole number"),
        ("sample", (2.5,), "whole number"),
        ("sample", (True,), "whole number"),
        ("sample", (2, -1), "seed"),
        ("log_likelihood", ([[0, 0]], ["ling"]), "no class ling. Use one of: cod, hake"),
        ("log_likelihood", ([[0, 0]], [{}]), "no class"),
        ("log_likelihood", ([[0, 0]], ["cod", "cod"]), "one for each"),
    ],
)
def test_bad_arguments_are_refused(method, arguments, words):
    with pytest.raises(gda.InputError, match=words):
        getattr(fish(), method)(*arguments)


@pytest.mark.parametrize("dimension", [1, 3])
@pytest.mark.parametrize("call", [gda.conic, lambda model: gda.boundary(model, VIEW)])
def test_plane_functions_refuse_other_dimensions(call, dimension):
    with pytest.raises(gda.InputError, match=f"2 features, not {dimension}"):
        call(gda.Model(np.eye(2, dimension), [np.eye(dimension)] * 2))
