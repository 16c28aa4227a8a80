import math

import numpy as np
import pytest
from scipy.spatial.distance import mahalanobis
from scipy.stats import norm

import gda
from gda.exercises import BayesErrorProblem, generate_bayes_error_problem


@pytest.fixture(scope="module")
def seeded():
    return [generate_bayes_error_problem(seed) for seed in range(80)]


@pytest.fixture(scope="module")
def of_models():
    """With one to three features, small errors, and thresholds that are not between the means."""
    generator, problems = np.random.default_rng(0), []
    for dimension in (1, 2, 3) * 30:
        root, prior = generator.normal(size=(dimension, dimension)), generator.choice([0.02, 0.3, 0.5, 0.9])
        covariance = (root @ root.T + np.eye(dimension)).round(1)
        means = generator.normal(0, 2.5, (2, dimension)).round(1)
        problems.append(BayesErrorProblem.from_model(gda.Model(means, [covariance] * 2, [prior, 1 - prior])))
    problems = [problem for problem in problems if problem]
    assert min(min(problem.margins) for problem in problems) < 0
    assert min(problem.error for problem in problems) < 0.005
    return problems


def test_answers_agree_with_scipy_and_with_integration(seeded, of_models):
    for problem in seeded + of_models:
        model = problem.model
        distance = mahalanobis(*model.means, np.linalg.inv(model.covariances[0]))
        assert problem.distance_key().value == pytest.approx(distance)
        assert problem.error_key().value == pytest.approx(gda.error_rate(model))


def test_the_given_table_is_enough_and_zero_is_not_right(seeded, of_models):
    for problem in seeded + of_models:
        table, key = dict(problem.normal_table()), problem.error_key()
        tails = [1 - table[round(z, 2)] if z > 0 else table[round(-z, 2)] for z in problem.margins]
        assert key.grade(float(f"{problem.model.priors @ tails:.3g}")) == "right"
        assert key.grade(0) != "right"
        assert list(table.values()) == pytest.approx(norm.cdf(list(table)), abs=5e-5)


def test_problems_are_varied_and_tell_every_mistake(seeded):
    for problem in seeded:
        assert len(problem.normal_table()) >= 3
        for key in (problem.distance_key(), problem.error_key()):
            assert [key.grade(value) for value in key.mistakes.values()] == list(key.mistakes)
    assert 20 < sum(problem.prior_ratio == 1 for problem in seeded) < 60
    assert 20 < sum(problem.first.covariance[0][1] != 0 for problem in seeded) < 60


def test_each_mistake_in_a_problem_worked_by_hand():
    problem = BayesErrorProblem.from_model(gda.Model([[3, 1], [0, 0]], [[[3, 1], [1, 3]]] * 2, [0.75, 0.25]))
    assert problem.distance_key().mistakes == pytest.approx(
        {
            "squared distance": 3,
            "half distance": math.sqrt(3) / 2,
            "euclidean": math.sqrt(10),
            "no inverse": 6,
            "no determinant": math.sqrt(24),
            "off-diagonal sign": math.sqrt(4.5),
            "no correlation": math.sqrt(10 / 3),
        }
    )

    def tails(r, log_ratio):
        return norm.sf([r / 2 + log_ratio / r, r / 2 - log_ratio / r])

    priors, r, log_ratio = np.array([0.75, 0.25]), math.sqrt(3), math.log(3)
    right = tails(r, log_ratio)
    assert problem.error_key().mistakes == pytest.approx(
        {
            "accuracy": 1 - priors @ right,
            "no weights": right.sum(),
            "plain average": right.mean(),
            "first class only": 0.75 * right[0],
            "second class only": 0.25 * right[1],
            "whole distance": norm.sf(r),
            "squared distance": priors @ tails(3, log_ratio),
            "euclidean": priors @ tails(math.sqrt(10), log_ratio),
            "midpoint": priors @ tails(r, 0),
            "prior sign": priors @ tails(r, -log_ratio),
        }
    )


@pytest.mark.parametrize(
    ("means", "variances", "priors"),
    [
        ([0, 2], [1, 2], [0.5, 0.5]),
        ([0, 0], [1, 1], [0.5, 0.5]),
        ([0, 20], [1, 1], [0.5, 0.5]),
        ([0, 2], [1, 1], [1, 0]),
        ([0, 2, 4], [1, 1, 1], [0.2, 0.3, 0.5]),
    ],
)
def test_a_model_that_the_formula_and_the_table_do_not_cover_has_no_problem(means, variances, priors):
    model = gda.Model(np.reshape(means, (-1, 1)), np.reshape(variances, (-1, 1, 1)), priors)
    assert BayesErrorProblem.from_model(model) is None
