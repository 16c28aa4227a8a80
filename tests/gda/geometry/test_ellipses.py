import numpy as np
import pytest
from scipy import stats

import gda
from gda.geometry.ellipses import ellipse_mass, ellipse_points, narrower_class
from tests.support.two_classes import EYE, random_model


def test_an_ellipse_is_closed_and_at_its_radius():
    model = random_model(6)
    offsets = ellipse_points(model, 1, 2) - model.means[1]
    assert (offsets[0] == offsets[-1]).all()
    assert (offsets @ np.linalg.inv(model.covariances[1]) * offsets).sum(1) == pytest.approx(4)


@pytest.mark.parametrize("radius", [0, 1e-9, 1, 2, 3])
def test_the_probability_inside_an_ellipse_is_chi_squared(radius):
    assert ellipse_mass(radius) == pytest.approx(stats.chi2(2).cdf(radius**2), rel=1e-12, abs=0)


def test_narrower_compares_areas_whatever_the_priors():
    model = gda.Model([(0, 0), (1, 0)], [np.diag([9, 0.1]), EYE], (0.01, 0.99))
    assert narrower_class(model, 0, 1) == narrower_class(model, 1, 0) == 0
