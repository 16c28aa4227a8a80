"""Sigmoids along a line, and the angle between lines."""

import numpy as np
import pytest
from scipy.special import expit

from gda import InputError
from gda.regression.log_odds import angle_between, sigmoid_curves

POINTS = np.random.default_rng(0).normal(size=(50, 3))
WEIGHTS = [(np.array([1.0, -2, 0.5]), 0.3), (np.array([300.0, -500, 0]), -40.0)]


@pytest.mark.parametrize("standardise", [False, True])
def test_each_sigmoid_is_the_posterior_on_the_line(standardise):
    found = sigmoid_curves(WEIGHTS, POINTS, standardise=standardise)
    line = found.origin + found.t[:, None] * found.direction
    for (w, b), posterior in zip(WEIGHTS, found.posteriors, strict=True):
        np.testing.assert_allclose(posterior, expit(line @ w + b), atol=1e-10)
        assert np.abs(np.diff(posterior)).max() < 0.11
    w, b = WEIGHTS[0]
    np.testing.assert_allclose((found.origin + found.projections[:, None] * found.direction) @ w, POINTS @ w)
    assert found.origin @ w + b == pytest.approx(0, abs=1e-12)


def test_standardised_projections_do_not_depend_on_units():
    units = np.array([1e-9, 1e12, 1])
    scaled = sigmoid_curves([(w / units, b) for w, b in WEIGHTS], POINTS * units, standardise=True)
    np.testing.assert_allclose(
        scaled.projections, sigmoid_curves(WEIGHTS, POINTS, standardise=True).projections
    )


def test_no_line_is_refused():
    with pytest.raises(InputError, match="same mean"):
        sigmoid_curves([(np.zeros(3), 1.0)], POINTS)


@pytest.mark.parametrize(("after", "angle"), [((5, 0), 0), ((1, 1), 45), ((0, -2), 90)])
def test_the_angle_is_in_degrees(after, angle):
    assert angle_between((np.array([2.0, 0]), 1), (np.array(after), 7)) == pytest.approx(angle)
