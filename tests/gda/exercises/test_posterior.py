import math

import numpy as np
import pytest
from scipy.stats import multivariate_normal, norm

import gda
from gda.exercises import generate_posterior_problem, point_decision_key, posterior_key

ONE_FEATURE = gda.Model([[0], [3]], [[[1]], [[4]]], [0.25, 0.75])


@pytest.fixture(scope="module")
def problems():
    return [generate_posterior_problem(seed) for seed in range(100)]


def share(first, second):
    return first / (first + second)


def densities(model, point):
    return [
        multivariate_normal(*pair).pdf(point) for pair in zip(model.means, model.covariances, strict=True)
    ]


def test_answers_agree_with_scipy(problems):
    for model, point in problems:
        posterior = share(*model.priors * densities(model, point))
        assert posterior_key(model, point).value == pytest.approx(posterior)
        assert point_decision_key(model, point).right == ("1" if posterior > 0.5 else "2")


def test_densities_with_three_digits_are_enough(problems):
    for model, point in problems:
        rounded = [float(f"{density:.3g}") for density in densities(model, point)]
        assert posterior_key(model, point).grade(round(share(*model.priors * rounded), 3)) == "right"


def test_problems_are_varied_and_tell_every_mistake(problems):
    for model, point in problems:
        key = posterior_key(model, point)
        assert [key.grade(value) for value in key.mistakes.values()] == list(key.mistakes)
        assert 0.04 < abs(key.value - 0.5) < 0.42
    assert {model.dimension for model, _ in problems} == {1, 2}
    assert 30 < sum(point_decision_key(*problem).right == "1" for problem in problems) < 70


@pytest.mark.parametrize(
    ("typed", "grade"),
    [
        (share(0.25 * norm.pdf(1), 0.75 * norm.pdf(1, 3, 2)), "right"),
        (share(0.75 * norm.pdf(1, 3, 2), 0.25 * norm.pdf(1)), "other class"),
        (share(norm.pdf(1), norm.pdf(1, 3, 2)), "no priors"),
        (share(0.75 * norm.pdf(1), 0.25 * norm.pdf(1, 3, 2)), "priors swapped"),
        (0.25 * norm.pdf(1), "no evidence"),
        (norm.pdf(1), "likelihood"),
        (share(0.25, 0.75 / 4), "no root"),
        (share(0.25 * norm.pdf(1), 0.75 * norm.pdf(1, 3, 4)), "variance as deviation"),
    ],
)
def test_mistakes_with_one_feature(typed, grade):
    key = posterior_key(ONE_FEATURE, (1,))
    assert {"right": key.value, **key.mistakes}[grade] == pytest.approx(typed)


@pytest.mark.parametrize(
    ("first", "second", "mistake"),
    [
        (math.exp(-1), math.exp(-5 / 8), "no determinants"),
        (math.exp(-2), math.exp(-5 / 4) / 2, "no half"),
        (math.exp(-1), math.exp(-5 / 2) / 2, "no inverse"),
    ],
)
def test_mistakes_with_two_features(first, second, mistake):
    model = gda.Model([[0, 0], [2, 2]], [np.eye(2), np.diag([4, 1])], [0.4, 0.6])
    assert posterior_key(model, (1, 1)).mistakes[mistake] == pytest.approx(share(0.4 * first, 0.6 * second))


def test_a_wrong_decision_is_blamed_only_on_what_favours_it():
    assert point_decision_key(ONE_FEATURE, (1,)).grade("1") == "largest likelihood"
    assert point_decision_key(ONE_FEATURE, (0,)).grade("2") == "largest prior"
    equal_priors = gda.Model([[0], [3]], [[[1]], [[4]]], [0.5, 0.5])
    assert point_decision_key(equal_priors, (5,)).grade("1") == "wrong"
    assert point_decision_key(equal_priors, (-9,)).grade("1") == "nearest mean"


@pytest.mark.parametrize(("priors", "x", "posterior"), [([0.5, 0.5], 1e6, 0), ([1, 0], 3, 1), ([0, 1], 0, 0)])
def test_a_far_point_and_a_prior_of_zero_give_finite_numbers(priors, x, posterior):
    key = posterior_key(gda.Model([[0], [3]], [[[1]], [[4]]], priors), (x,))
    assert key.value == posterior
    assert np.isfinite(list(key.mistakes.values())).all()
