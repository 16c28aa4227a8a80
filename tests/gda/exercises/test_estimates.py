import math

import numpy as np
import pytest

import gda
from gda.estimation import FitOptions
from gda.exercises import EstimatesProblem, ExactFit, generate_estimates_problem

# The means are (1, 5) and (5, 2), and the scatter matrices [[2, -2], [-2, 8]] and [[18, -7], [-7, 10]].
POINTS = np.array([(0, 7), (1, 3), (2, 5), (2, 4), (4, 1), (7, 0), (7, 3)], float)
CLASSES = np.array([0, 0, 0, 1, 1, 1, 1])


@pytest.fixture(scope="module")
def problems():
    return [generate_estimates_problem(seed) for seed in range(60)]


def keys(problem):
    return problem.prior_key(), problem.mean_key(), problem.variance_key(), problem.covariance_key()


def worked_by_hand(**options):
    return EstimatesProblem(ExactFit.from_rows(POINTS, CLASSES, FitOptions(**options)), 1, 0)


def test_answers_agree_with_numpy_and_with_fit(problems):
    for problem in problems:
        options, k, j = problem.fit.options, problem.class_index, problem.feature
        samples = [np.array(sample.points, float) for sample in problem.fit.samples]
        counts = list(map(len, samples))
        used = samples if options.shared else [samples[k]]
        deviations = np.concatenate([points - points.mean(0) for points in used])
        covariance = np.cov(deviations.T, ddof=len(used) if options.unbiased else 0)
        expected = counts[k] / sum(counts), samples[k].mean(0)[j], covariance[j, j], covariance[0, 1]
        assert [key.value for key in keys(problem)] == pytest.approx(expected)
        labels = np.repeat([0, 1], counts)
        model = gda.fit(np.concatenate(samples), labels, shared=options.shared, unbiased=options.unbiased)
        assert model.covariances[k] == pytest.approx(covariance)


def test_problems_are_small_varied_and_tell_every_mistake(problems):
    for problem in problems:
        for sample in problem.fit.samples:
            assert all(x.denominator == 1 and -2 <= x <= 9 for p in (*sample.points, sample.mean) for x in p)
        for key in keys(problem):
            assert [key.grade(value) for value in key.mistakes.values()] == list(key.mistakes)
            assert key.grade(round(key.value, 2)) == "right"
    assert len({(p.fit.options, p.class_index) for p in problems}) == 8


def test_mistakes_in_a_prior_and_a_mean():
    problem = worked_by_hand()
    assert problem.prior_key().mistakes == pytest.approx(
        {"equal priors": 1 / 2, "other class": 3 / 7, "count": 4, "odds": 4 / 3}
    )
    assert problem.mean_key().mistakes == pytest.approx(
        {
            "other class": 1,
            "other feature": 2,
            "sum": 20,
            "all points": 23 / 7,
            "total count": 20 / 7,
            "one less": 20 / 3,
        }
    )


def test_mistakes_in_a_shared_variance():
    key = worked_by_hand().variance_key()
    assert key.value == pytest.approx(20 / 7)
    assert key.mistakes == pytest.approx(
        {
            "unbiased divisor": 20 / 5,
            "one less": 20 / 6,
            "scatter": 20,
            "not centred": 123 / 7,
            "overall mean": POINTS[:, 0].var(),
            "first class only": 2 / 3,
            "second class only": 18 / 4,
            "plain average": (2 / 3 + 18 / 4) / 2,
            "covariances added": 2 / 3 + 18 / 4,
            "other feature": 18 / 7,
            "deviation": math.sqrt(20 / 7),
        }
    )


def test_mistakes_in_the_unbiased_covariance_of_one_class():
    key = worked_by_hand(shared=False, unbiased=True).covariance_key()
    assert key.value == pytest.approx(-7 / 3)
    assert key.mistakes == pytest.approx(
        {
            "divisor N": -7 / 4,
            "scatter": -7,
            "not centred": 33 / 3,
            "overall mean": (POINTS - POINTS.mean(0))[3:].prod(1).sum() / 3,
            "pooled": -9 / 5,
            "other class": -2 / 2,
            "total count": -7 / 7,
            "sign": 7 / 3,
            "correlation": -7 / math.sqrt(180),
        }
    )
