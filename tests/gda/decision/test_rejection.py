import numpy as np
import pytest
from scipy.stats import norm

import gda
from gda.decision.rejection import reject_band_classifiers
from tests.gda.decision.models import every_model
from tests.support.two_classes import EYE, random_model


def test_a_reject_band_between_lines_has_a_closed_form():
    edge = np.log(9) / 2
    right, wrong = norm.cdf(1 - edge), norm.cdf(-1 - edge)
    found = gda.reject_option(gda.Model([[-1, 0], [1, 0]], [EYE, EYE], costs=[7, 1]), 0.9)
    assert found == pytest.approx((1 - right - wrong, wrong / (right + wrong), right + wrong), abs=1e-12)


@every_model
@pytest.mark.parametrize("threshold", [0.2, 0.5, 0.65, 0.99, 1])
def test_rejection_is_the_probability_between_the_edges(model, threshold):
    edges = reject_band_classifiers(model, threshold)
    first, second = (model.priors * gda.confusion(edge)[:, k] for k, edge in enumerate(edges))
    rejected, error, accepted = gda.reject_option(model, threshold)
    assert (1 - rejected, accepted) == pytest.approx([first.sum() + second.sum()] * 2, abs=1e-9)
    assert error * accepted == pytest.approx(first[1] + second[0], abs=1e-9)


@pytest.mark.parametrize("threshold", [-0.1, 80, np.nan, "high"])
def test_a_threshold_must_be_a_probability(threshold):
    with pytest.raises(gda.InputError, match="from 0 to 1"):
        gda.reject_option(random_model(0), threshold)
