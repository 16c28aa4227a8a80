import numpy as np
import pytest
from scipy import integrate, optimize, stats

import gda
from tests.support.two_classes import AWKWARD, EYE, random_model, reweighted


def test_equal_covariances_have_closed_forms():
    model = gda.Model([[2, 0, 0], [0, 0, 0]], [np.diag([0.25, 1, 9])] * 2, costs=[5, 1])
    assert gda.d_prime(model) == pytest.approx(4)
    assert gda.bhattacharyya_bound(model) == pytest.approx(np.exp(-2) / 2)
    assert gda.chernoff_bound(model) == pytest.approx(np.exp(-2) / 2)


def test_d_prime_uses_the_plain_mean_of_the_covariances():
    assert gda.d_prime(gda.Model([[0, 0], [0, 6]], [EYE, 7 * EYE], [0.9, 0.1])) == pytest.approx(3)


def test_the_bounds_are_their_integrals():
    def overlap(s):
        def height(x):
            return (0.3 * stats.norm.pdf(x)) ** s * (0.7 * stats.norm.pdf(x, 4, 3)) ** (1 - s)

        return integrate.quad(height, -30, 30)[0]

    model = gda.Model([[0], [4]], [[[1]], [[9]]], [0.3, 0.7])
    assert gda.bhattacharyya_bound(model) == pytest.approx(overlap(0.5), abs=1e-10)
    least = optimize.minimize_scalar(overlap, bounds=(0.05, 0.95)).fun
    assert gda.chernoff_bound(model) == pytest.approx(least, abs=1e-9)


@pytest.mark.parametrize("model", [*map(random_model, range(40)), *AWKWARD.values()])
def test_error_is_below_chernoff_which_is_below_bhattacharyya(model):
    error = gda.error_rate(reweighted(model, model.priors))
    assert error - 1e-9 <= gda.chernoff_bound(model) <= gda.bhattacharyya_bound(model) <= 0.5


def test_chernoff_is_exact_for_identical_classes():
    assert gda.chernoff_bound(AWKWARD["identical"]) == pytest.approx(0.3)


@pytest.mark.parametrize("measure", [gda.bhattacharyya_bound, gda.chernoff_bound, gda.d_prime, gda.roc])
def test_three_classes_are_refused(measure):
    with pytest.raises(gda.InputError, match="Pick a pair"):
        measure(random_model(0, count=3))
