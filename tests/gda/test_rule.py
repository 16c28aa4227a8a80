import numpy as np
import pytest

from tests.support.two_classes import random_model


@pytest.mark.parametrize("dimension", [1, 2, 3])
def test_the_decision_has_the_least_conditional_risk(dimension):
    model = random_model(0, dimension, count=3, costs=[5, 1, 0.2])
    points, _ = model.sample(500, 0)
    risks = model.predict_proba(points) @ model.rule.losses
    assert np.array_equal(model.rule.decide(points), risks.argmin(1))
