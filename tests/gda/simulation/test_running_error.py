"""The error on a growing sample, against counting and SciPy's binomial quantiles."""

import numpy as np
import pytest
from scipy import stats

import gda
from gda.simulation.monte_carlo import running_error
from tests.support.two_classes import AWKWARD, random_model


def test_the_running_error_counts_the_sample():
    model = random_model(7)
    sizes, errors, low, high = running_error(model, 5000, 3)
    points, labels = model.sample(5000, 3)
    assert (sizes[0], sizes[-1]) == (10, 5000)
    assert errors == pytest.approx([np.mean(model.predict(points[:m]) != labels[:m]) for m in sizes])
    assert np.array([low, high]) * sizes == pytest.approx(
        np.array(stats.binom.interval(0.95, sizes, gda.error_rate(model)))
    )


@pytest.mark.parametrize("model", AWKWARD.values(), ids=AWKWARD)
def test_awkward_scenes_give_a_finite_running_error(model):
    assert all(np.isfinite(part).all() for part in running_error(model, 50, 0))
