"""The integrals in other dimensions than two, against closed forms, peers and the plane's integrator."""

import gc
import weakref
from itertools import pairwise

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.integrate import quad
from scipy.linalg import block_diag
from scipy.stats import chi2, ncx2, norm

import gda
from tests.support.quadric_scenes import QUADRICS, moved, random_losses, random_model


def close(got, want, tolerance):
    assert_allclose(got, want, rtol=0, atol=tolerance)


def padded(model, dimension):
    """The same problem, with features added that decide nothing, and all of them mixed."""
    extra = dimension - model.dimension
    covariances = [block_diag(covariance, np.eye(extra)) for covariance in model.covariances]
    wider = gda.Model(
        np.pad(model.means, ((0, 0), (0, extra))), covariances, model.priors, losses=model.losses
    )
    rng = np.random.default_rng(dimension)
    return moved(
        wider, rng.normal(size=(dimension, dimension)) + 2 * np.eye(dimension), rng.normal(size=dimension)
    )


def nested_spheres(variances, dimension):
    """Classes with one mean, and their confusion matrix. The variances are in order, and all win."""
    v = np.array(variances, float)
    model = gda.Model(np.zeros((len(v), dimension)), v[:, None, None] * np.eye(dimension))
    squared_radii = dimension * np.diff(np.log(v)) / -np.diff(1 / v)
    return model, np.diff(chi2.cdf(squared_radii / v[:, None], dimension), prepend=0, append=1)


def star(count, dimension, distance):
    """Classes along the axes, and their error rate, which is an integral of one variable."""
    right, _ = quad(lambda t: norm.pdf(t) * norm.cdf(t + distance) ** (count - 1), -12, 12, epsabs=1e-12)
    return gda.Model(distance * np.eye(count, dimension), [np.eye(dimension)] * count), 1 - right


@pytest.mark.parametrize("seed", range(8))
def test_one_feature_agrees_with_the_plane(seed):
    model, truth = random_model(seed, 2 + seed, 1), random_model(100 + seed, 2 + seed, 1)
    close(gda.confusion(model, truth), gda.confusion(padded(model, 2), padded(truth, 2)), 1e-9)
    assert gda.integration_accuracy(model, truth) == 1e-9


@pytest.mark.parametrize("seed", range(3))
def test_one_feature_under_losses_agrees_with_the_integral_of_the_least_risk(seed):
    model = random_model(seed, 4, 1, losses=random_losses(seed, 4))
    means, deviations = model.means[:, 0], np.sqrt(model.covariances[:, 0, 0])

    def least_risk(x):
        return (model.priors * norm.pdf(x, means, deviations) @ model.losses).min()

    ends = [-30, *gda.thresholds(model).clip(-30, 30), 30]
    close(
        gda.bayes_risk(model), sum(quad(least_risk, a, b, epsabs=1e-12)[0] for a, b in pairwise(ends)), 1e-9
    )


def test_narrow_classes_far_from_the_origin_keep_their_digits():
    model = gda.Model([[0], [1], [3]], [[[1]], [[4]], [[2]]])
    close(gda.confusion(moved(model, np.eye(1) / 1024, 2.0**30)), gda.confusion(model), 1e-12)


@pytest.mark.parametrize("dimension", [3, 6])
@pytest.mark.parametrize("seed", range(5))
def test_two_classes_agree_with_the_plane(seed, dimension):
    model, truth = random_model(seed, 2, 2, losses=[[1, 3], [2, 0]]), random_model(100 + seed, 2, 2)
    wider = padded(model, dimension), padded(truth, dimension)
    close(gda.confusion(*wider), gda.confusion(model, truth), 1e-9)
    assert gda.integration_accuracy(*wider) == 1e-9


@pytest.mark.parametrize("dimension", [1, 3, 10, 60])
@pytest.mark.parametrize("variance", [1.01, 3, 1e6])
def test_two_nested_spheres(dimension, variance):
    model, want = nested_spheres([1, variance], dimension)
    close(gda.confusion(model), want, 1e-9)


@pytest.mark.parametrize(
    ("dimension", "count", "with_losses"),
    [(3, 3, False), (3, 5, False), (3, 3, True), (5, 4, False), (4, 3, True)],
)
def test_more_classes_agree_with_the_plane(dimension, count, with_losses):
    for seed in range(1 if with_losses else 4):
        model = random_model(seed, count, 2, losses=random_losses(seed, count) if with_losses else None)
        wider = padded(model, dimension)
        accuracy = gda.integration_accuracy(wider)
        assert accuracy == 1e-5 if dimension == 3 else accuracy < 2e-3
        close(gda.confusion(wider), gda.confusion(model), accuracy)


@pytest.mark.parametrize("kind", QUADRICS)
def test_each_quadric_beside_a_distant_third_class_agrees_with_two_classes(kind):
    pair = QUADRICS[kind]
    model = gda.Model([*pair.means, [99, 0, 0]], [*pair.covariances, np.eye(3) / 9], [*pair.priors, 1])
    close(gda.confusion(model)[:2, :2], gda.confusion(pair), 1e-5)


@pytest.mark.parametrize("dimension", [3, 5])
def test_more_nested_spheres(dimension):
    model, want = nested_spheres([0.01, 1, 2, 30], dimension)
    close(gda.confusion(model), want, gda.integration_accuracy(model))


@pytest.mark.parametrize("losses", [None, [[0, 1, 9], [1, 0, 8], [1, 2, 0]]])
def test_a_small_region_is_not_stepped_over(losses):
    mean, v = np.array([0.7, -0.9, 0.4]), 1e-3
    model = gda.Model([[0, 0, 0], mean, [40, 0, 0]], [np.eye(3), v * np.eye(3), np.eye(3)], losses=losses)
    centre = mean / (1 - v)
    squared_radius = v / (1 - v) * (mean @ centre - 3 * np.log(v))
    close(gda.confusion(model)[0, 1], ncx2.cdf(squared_radius, 3, centre @ centre), 1e-5)


@pytest.mark.parametrize(
    ("count", "dimension", "at_most"), [(3, 3, 1e-9), (3, 9, 1e-9), (4, 7, 1e-5), (6, 6, 1e-3)]
)
def test_a_shared_covariance_needs_only_the_span_of_the_means(count, dimension, at_most):
    model, want = star(count, dimension, 1.5)
    assert gda.integration_accuracy(model) <= at_most
    close(gda.error_rate(model), want, gda.integration_accuracy(model))


def test_means_on_a_line_are_a_problem_of_one_feature():
    model = random_model(0, 5, 1, shared=True, losses=random_losses(0, 5))
    close(gda.confusion(padded(model, 3)), gda.confusion(model), 1e-9)


@pytest.mark.parametrize(("dimension", "count"), [(1, 3), (3, 2), (3, 3), (3, 4), (5, 3)])
@pytest.mark.parametrize("quadratic", [False, True])
def test_logistic_regression_agrees_with_sampling(dimension, count, quadratic):
    truth = random_model(count, count, dimension)
    model = gda.fit_logistic(*truth.sample(400, seed=0), quadratic=quadratic)
    X, y = truth.sample(200_000, seed=1)
    close(gda.error_rate(model, truth), np.mean(model.predict(X) != y), 4e-3)


@pytest.mark.parametrize(("dimension", "count"), [(1, 2), (1, 3), (3, 2), (3, 3), (4, 2), (4, 3)])
@pytest.mark.parametrize("gap", [1e-16, 1e-13, 1e-9, 1e-6])
def test_the_error_is_continuous_through_a_tie(dimension, count, gap):
    base = random_model(0, count, dimension)
    twins = [0, *range(count - 1)]
    means, covariances = base.means[twins], base.covariances[twins]
    tied = gda.Model(means, covariances)
    assert not gda.confusion(tied)[:, 1].any()
    near = gda.Model(means + gap * base.means, covariances + gap * base.covariances)
    close(gda.error_rate(near), gda.error_rate(tied), 2 * gda.integration_accuracy(near) + 10 * gap)


@pytest.mark.parametrize("dimension", [1, 3, 5])
@pytest.mark.parametrize("priors", [[0, 1, 0, 0], [1, 0, 0, 2], [1, 0, 1, 2]])
def test_a_class_that_cannot_occur_is_never_decided(dimension, priors):
    base = random_model(0, 4, dimension)
    matrix = gda.confusion(gda.Model(base.means, base.covariances, priors))
    assert not matrix[:, np.equal(priors, 0)].any()
    close(matrix.sum(1), 1, 1e-9)


def test_many_features_give_the_same_result_each_time():
    assert_array_equal(gda.confusion(random_model(0, 3, 5)), gda.confusion(random_model(0, 3, 5)))


def test_the_kept_integral_cannot_be_changed_and_does_not_keep_its_model():
    model = random_model(0, 3, 1)
    gda.confusion(model)[:] = 0
    close(gda.confusion(model).sum(1), 1, 1e-9)
    rule = weakref.ref(model.rule)
    del model
    gc.collect()
    assert rule() is None


@pytest.mark.parametrize("dimension", [3, 4])
def test_the_two_class_tools_ignore_features_that_decide_nothing(dimension):
    def figures(model):
        curve = gda.roc(model)
        bounds = gda.chernoff_bound(model), gda.bhattacharyya_bound(model)
        return [curve.auc, *curve.point, *bounds, *gda.minimax_prior(model), *gda.reject_option(model, 0.8)]

    model = random_model(1, 2, 1, losses=[[1, 4], [2, 0.5]])
    close(figures(padded(model, dimension)), figures(model), 1e-7)
    close(gda.roc(model).point, gda.confusion(model)[:, 1], 1e-9)


@pytest.mark.parametrize("seed", range(4))
def test_five_classes_about_one_mean_agree_with_the_plane(seed):
    # Their regions have many corners, which can lie just inside the end of a panel.
    model = gda.Model(np.zeros((5, 2)), random_model(seed, 5, 2).covariances, [3, 2, 2, 3, 4])
    close(gda.confusion(padded(model, 3)), gda.confusion(model), 1e-5)


def test_a_narrow_class_under_unequal_losses_agrees_with_the_plane():
    covariances = [np.diag([25, 86]), np.diag([0.07, 0.23]), np.diag([0.001, 0.012])]
    model = gda.Model(
        [[0, 0], [2, 1], [-1, 2]], covariances, losses=[[0, 100, 0.2], [3.5, 0, 0.3], [0.01, 0.02, 0]]
    )
    close(gda.confusion(padded(model, 3)), gda.confusion(model), 1e-5)
