from fractions import Fraction

import numpy as np
import pytest

import gda
from gda.exercises import LeastRiskProblem, generate_least_risk_problem


@pytest.fixture(scope="module")
def problems():
    return [generate_least_risk_problem(seed) for seed in range(100)]


def test_answers_agree_with_a_model_that_has_these_likelihoods(problems):
    for problem in problems:
        # At its mean, a Gaussian of variance 1/(2πp²) has the density p.
        variances = 1 / (2 * np.pi * np.array(problem.likelihoods, float) ** 2)
        priors, losses = np.array(problem.priors, float), np.array(problem.losses, float)
        model = gda.Model([[0], [0]], variances[:, None, None], priors, losses=losses)
        assert [problem.risk_key(j).value for j in (0, 1)] == pytest.approx(model.risks([[0]])[0])
        assert problem.decision_key().right == str(model.predict([[0]])[0] + 1)


def test_posteriors_with_three_decimals_are_enough(problems):
    for problem in problems:
        risks = np.array(problem.posteriors, float).round(3) @ np.array(problem.losses, float)
        assert [problem.risk_key(j).grade(round(risks[j], 2)) for j in (0, 1)] == ["right", "right"]


def test_problems_are_varied_and_tell_every_mistake(problems):
    for problem in problems:
        assert problem.posteriors[0] != problem.posteriors[1]
        for key in map(problem.risk_key, (0, 1)):
            assert [key.grade(value) for value in key.mistakes.values()] == list(key.mistakes)
    assert 30 < sum(problem.decision != problem.likeliest for problem in problems) < 70
    assert 30 < sum(problem.decision for problem in problems) < 70
    assert {problem.losses[0][0] for problem in problems} == {0, 1}


def test_each_mistake_in_a_problem_worked_by_hand():
    likelihoods, priors = (Fraction("0.2"), Fraction("0.4")), (Fraction("0.9"), Fraction("0.1"))
    problem = LeastRiskProblem(likelihoods, priors, ((1, 3), (16, 0)))
    key = problem.risk_key(0)
    assert problem.posteriors == (Fraction(9, 11), Fraction(2, 11))
    assert key.value == pytest.approx(41 / 11)
    assert key.mistakes == pytest.approx(
        {
            "row for column": 15 / 11,
            "other action": 27 / 11,
            "posteriors swapped": 146 / 11,
            "no evidence": 0.82,
            "no priors": 11,
            "priors for posteriors": 2.5,
            "likelihoods for posteriors": 6.6,
            "no losses": 2 / 11,
            "no diagonal": 32 / 11,
        }
    )
    assert [problem.decision_key().grade(option) for option in "12"] == ["largest posterior", "right"]
