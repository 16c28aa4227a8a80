from fractions import Fraction

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import stats

import gda

SIGMA, MU_0, SIGMA_0 = np.array([[2.0, 0.6], [0.6, 1.0]]), np.array([1.0, -1.0]), np.diag([0.5, 3.0])


def random_covariance(rng, dimension, orders=0):
    """A covariance whose features' units differ by up to so many powers of ten, each way."""
    root, units = rng.normal(size=(dimension, dimension + 2)), 10 ** rng.uniform(-orders, orders, dimension)
    return root @ root.T * np.outer(units, units)


def exact_posterior(X, covariance, prior_mean, prior_covariance):
    """The textbook's formula for two features, in fractions."""
    exact = np.vectorize(Fraction, otypes=[object])

    def inverse(matrix):
        (a, b), (c, d) = matrix
        return np.array([[d, -b], [-c, a]]) / (a * d - b * c)

    precision, prior_precision = inverse(exact(covariance)), inverse(exact(prior_covariance))
    spread = inverse(prior_precision + len(X) * precision)
    mean = spread @ (prior_precision @ exact(prior_mean) + precision @ exact(X).sum(0))
    return mean.astype(float), spread.astype(float)


@pytest.mark.parametrize("X", [[65, 55, 62, 58], [[65], [55], [62], [58]]])
def test_one_feature_takes_plain_numbers(X):
    posterior = gda.mean_posterior(X, 36, 50, 9)
    assert_allclose(posterior.mean, [55])
    assert_allclose(posterior.covariance, [[4.5]])
    assert_allclose(posterior.predictive_covariance, [[40.5]])


@pytest.mark.parametrize("X", [[], np.empty((0, 2))])
def test_no_points_leave_the_prior(X):
    posterior = gda.mean_posterior(X, SIGMA, MU_0, SIGMA_0)
    assert_array_equal(posterior.mean, MU_0)
    assert_array_equal(posterior.covariance, SIGMA_0)
    assert_array_equal(posterior.predictive_covariance, SIGMA + SIGMA_0)
    assert not np.shares_memory(posterior.mean, MU_0)
    assert not np.shares_memory(posterior.covariance, SIGMA_0)


@pytest.mark.parametrize("dimension", [1, 2, 3, 8])
def test_the_posterior_is_in_proportion_to_prior_times_likelihood(dimension):
    rng = np.random.default_rng(dimension)
    covariance, prior_covariance = random_covariance(rng, dimension), random_covariance(rng, dimension)
    X, prior_mean = rng.normal(size=(5, dimension)), rng.normal(size=dimension)
    posterior = gda.mean_posterior(X, covariance, prior_mean, prior_covariance)
    log_density = stats.multivariate_normal.logpdf
    log_evidences = [
        log_density(mu, prior_mean, prior_covariance)
        + log_density(X, mu, covariance).sum()
        - log_density(mu, posterior.mean, posterior.covariance)
        for mu in rng.normal(size=(60, dimension))
    ]
    assert np.ptp(log_evidences) < 1e-9


def test_points_may_arrive_one_by_one():
    X, mean, covariance = np.random.default_rng(0).normal(size=(20, 2)), MU_0, SIGMA_0
    for point in X:
        posterior = gda.mean_posterior(point, SIGMA, mean, covariance)
        mean, covariance = posterior.mean, posterior.covariance
    at_once = gda.mean_posterior(X, SIGMA, MU_0, SIGMA_0)
    assert_allclose(mean, at_once.mean)
    assert_allclose(covariance, at_once.covariance)


@pytest.mark.parametrize("seed", range(30))
def test_units_far_apart_cost_no_accuracy(seed):
    rng = np.random.default_rng(seed)
    covariance, prior_covariance = random_covariance(rng, 2, 30), random_covariance(rng, 2, 30)
    X = rng.normal(size=(3, 2)) * np.sqrt(covariance.diagonal())
    problem = X, covariance, rng.normal(size=2) * np.sqrt(prior_covariance.diagonal()), prior_covariance
    posterior, (mean, spread) = gda.mean_posterior(*problem), exact_posterior(*problem)
    deviations = np.sqrt(spread.diagonal())
    assert (abs(posterior.mean - mean) < 1e-12 * deviations).all()
    assert (abs(posterior.covariance - spread) < 1e-12 * np.outer(deviations, deviations)).all()
    assert_array_equal(posterior.covariance, posterior.covariance.T)


def test_a_vague_prior_gives_maximum_likelihood_however_far_its_mean():
    posterior = gda.mean_posterior([[0.1, 2], [0.3, 4]], SIGMA, [1e20, -1e20], 1e60 * np.eye(2))
    assert_allclose(posterior.mean, [0.2, 3], rtol=1e-14)
    assert_allclose(posterior.covariance, SIGMA / 2, rtol=1e-14)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"X": [[1, 2, 3]]}, "2 columns"),
        ({"X": [[1, np.nan]]}, "Row 1, column 2"),
        ({"X": [[1, 2], [3]]}, "rows of equal length"),
        ({"covariance": 1}, "The covariance has shape .* 2 × 2"),
        ({"covariance": [[1, 2], [2, 1]]}, "The covariance is not positive definite"),
        ({"prior_covariance": np.zeros((2, 2))}, "The prior covariance has the variance 0"),
        ({"prior_covariance": [[1, 0.5], [0, 1]]}, "The prior covariance is not symmetric"),
        ({"prior_mean": [0, np.inf]}, "The prior mean must be finite"),
        ({"prior_mean": []}, "The prior mean has shape"),
        ({"prior_mean": [[0, 0], [1, 1]]}, "The prior mean has shape"),
        ({"prior_mean": ["a", "b"]}, "The prior mean must be real numbers"),
    ],
)
def test_bad_input_is_named(change, words):
    good = {"X": [[0, 0]], "covariance": SIGMA, "prior_mean": MU_0, "prior_covariance": SIGMA_0}
    with pytest.raises(gda.InputError, match=words):
        gda.mean_posterior(**good | change)
