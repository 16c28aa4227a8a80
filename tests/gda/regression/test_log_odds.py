import numpy as np
import pytest
from scipy.special import expit

from gda import InputError
from gda.regression.sigmoids import sigmoids, turn_between

POINTS = np.random.default_rng(0).normal(size=(50, 3))
RULES = [(np.array([1.0, -2, 0.5]), 0.3), (np.array([300.0, -500, 0]), -40.0)]


@pytest.mark.parametrize("standardise", [False, True])
def test_each_sigmoid_is_its_rules_posterior_on_the_line(standardise):
    found = sigmoids(RULES, POINTS, standardise=standardise)
    line = found.foot + found.t[:, None] * found.direction
    for (w, b), posterior in zip(RULES, found.posteriors, strict=True):
        np.testing.assert_allclose(posterior, expit(line @ w + b), atol=1e-10)
        assert np.abs(np.diff(posterior)).max() < 0.11
    w, b = RULES[0]
    np.testing.assert_allclose((found.foot + found.places[:, None] * found.direction) @ w, POINTS @ w)
    assert found.foot @ w + b == pytest.approx(0, abs=1e-12)


def test_standardised_places_do_not_depend_on_units():
    units = np.array([1e-9, 1e12, 1])
    scaled = sigmoids([(w / units, b) for w, b in RULES], POINTS * units, standardise=True)
    np.testing.assert_allclose(scaled.places, sigmoids(RULES, POINTS, standardise=True).places)


def test_no_line_is_refused():
    with pytest.raises(InputError, match="same mean"):
        sigmoids([(np.zeros(3), 1.0)], POINTS)


@pytest.mark.parametrize(("after", "angle"), [((5, 0), 0), ((1, 1), 45), ((0, -2), 90)])
def test_the_turn_is_in_degrees(after, angle):
    assert turn_between((np.array([2.0, 0]), 1), (np.array(after), 7)) == pytest.approx(angle)
