import numpy as np
import pytest
from scipy.optimize import brentq
from scipy.special import expit
from scipy.stats import norm

import gda
from tests.support.two_classes import EYE, random_model, reweighted


def test_the_minimax_rule_balances_the_costs_of_the_misses():
    model = random_model(3, costs=[3, 1])
    prior, risk = gda.minimax_prior(model)
    misses = 1 - gda.confusion(reweighted(model, [prior, 1 - prior], model.costs)).diagonal()
    assert misses * model.costs == pytest.approx([risk, risk], abs=1e-9)


@pytest.mark.parametrize("distance", [0, 1, 10, 14, 15, 16, 17, 20, 40, 1e6])
def test_mirrored_classes_have_the_minimax_prior_one_half(distance):
    found = gda.minimax_prior(gda.Model([[0, 0], [distance, 0]], [EYE, EYE], [0.9, 0.1]))
    assert found == pytest.approx((0.5, norm.cdf(-distance / 2)), abs=1e-6)


@pytest.mark.parametrize("cost", [1e-6, 1, 1e3, 1e6])
@pytest.mark.parametrize("deviation", [1, 1.3])
@pytest.mark.parametrize("distance", [9, 12, 15, 16, 17, 20, 60, 1e4])
def test_distant_classes_match_the_closed_form(distance, deviation, cost):
    # With unequal variances there is a second threshold, but too far out to matter.
    first, second = norm(0, 1), norm(distance, deviation)
    x = brentq(lambda x: np.log(cost) + first.logsf(x) - second.logcdf(x), 0, distance)
    prior = expit(second.logpdf(x) - first.logpdf(x) - np.log(cost))
    found = gda.minimax_prior(gda.Model([[0], [distance]], [[[1]], [[deviation**2]]], costs=[cost, 1]))
    assert found == pytest.approx((prior, second.cdf(x)), rel=1e-5, abs=0)


@pytest.mark.parametrize("order", [[0, 1], [1, 0]])
@pytest.mark.parametrize("variance", [1e-8, 1e-12, 1e-30])
def test_a_narrow_class_inside_a_wide_one_matches_the_closed_form(variance, order):
    # The narrow class is decided within a circle, whose squared radius is 2u times its variance.
    u = brentq(lambda u: np.log(-np.expm1(-u * variance)) + u, 1, 100)
    priors = expit(np.array([1, -1]) * (-u + u * variance - np.log(variance)))
    found = gda.minimax_prior(gda.Model(np.zeros((2, 2)), np.array([EYE, variance * EYE])[order]))
    assert found == pytest.approx((priors[order[0]], np.exp(-u)), rel=1e-5, abs=0)
