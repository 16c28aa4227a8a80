import pytest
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
