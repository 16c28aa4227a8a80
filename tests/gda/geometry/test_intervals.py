import math
from decimal import Decimal, localcontext

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import gda
from gda.geometry import decision_intervals, on_fisher_direction, slice_along
from tests.support.quadric_scenes import random_losses, random_model


def on_a_line(means, variances, priors=None, **options):
    return gda.Model(np.reshape(means, (-1, 1)), np.reshape(variances, (-1, 1, 1)), priors, **options)


def exact_roots(means, variances):
    """Of two classes with equal priors and different variances, in 80 digits."""
    with localcontext(prec=80):
        (m, n), (u, v) = map(Decimal, means), map(Decimal, variances)
        a, b, c = 1 / v - 1 / u, 2 * (m / u - n / v), n * n / v - m * m / u + (v / u).ln()
        return sorted(float((-b + sign * (b * b - 4 * a * c).sqrt()) / (2 * a)) for sign in (1, -1))


@pytest.mark.parametrize(
    ("means", "variances", "tolerance"),
    [
        ([0, 1], [1, 1e6], 1e-13),
        ([0, 1], [1e-12, 1e12], 1e-13),
        ([0, 1], [1, 1 + 1e-6], 1e-9),
        ([0, 1e8], [1, 2], 1e-13),
        ([1e9, 1e9 + 1], [1e-4, 3], 1e-15),
        ([3, 3], [2, 2.5], 1e-13),
    ],
)
def test_two_thresholds_keep_their_digits(means, variances, tolerance):
    assert_allclose(
        gda.thresholds(on_a_line(means, variances)), exact_roots(means, variances), rtol=tolerance
    )


@pytest.mark.parametrize(
    ("model", "thresholds", "decisions"),
    [
        (on_a_line([10, 0], [36, 36], [0.8, 0.2]), [5 - 3.6 * math.log(4)], [1, 0]),
        (on_a_line([0, 2], [1, 1], costs=[3, 1]), [1 + math.log(3) / 2], [0, 1]),
        (on_a_line([0, 2], [1, 1], losses=[[1, 0], [0, 1]]), [1], [1, 0]),
        (on_a_line([0, 2], [1, 1], losses=[[2, 1], [3, 0]]), [], [1]),
        (on_a_line([0, 1], [0.3, 0.3 + 1e-16]), [0.5], [0, 1]),
        (on_a_line([0, 0], [1, 1]), [], [0]),
        (on_a_line([0, 0], [1, 1], [1, 2]), [], [1]),
        (on_a_line([0, 2, 2], [1, 1, 1]), [1], [0, 1]),
        (on_a_line([0, 2], [1, 4], [0, 1]), [], [1]),
        (on_a_line([0, 1, 2], [1, 1, 1], [1, 0, 1]), [1], [0, 2]),
        (on_a_line([0, 1, 2], [1, 1, 1], [1, 0.1, 1]), [1], [0, 2]),
        (on_a_line([-0.7, 0.3, 1.3], [1, 1, 1], [1, math.exp(-0.5), 1]), [0.3], [0, 2]),
        (on_a_line([0, 0], [1, 9], [1, 3]), [], [1]),
        (on_a_line([0, 3], [1, 4], [1, 2 * math.exp(1.5)]), [], [1]),
    ],
    ids=[
        "priors", "costs", "reversed losses", "always better", "variances equal but for rounding", "tie",
        "same shape", "twins", "zero prior", "zero prior between", "never wins", "three meet", "touching",
        "touching off centre",
    ],
)  # fmt: skip
def test_special_scenes(model, thresholds, decisions):
    found = decision_intervals(model)
    assert found.decisions.tolist() == decisions
    assert_allclose(found.thresholds, thresholds, rtol=0, atol=1e-13)


@pytest.mark.parametrize("with_losses", [False, True])
@pytest.mark.parametrize("seed", range(10))
def test_the_intervals_hold_what_the_model_predicts(seed, with_losses):
    count = 3 + seed
    model = random_model(seed, count, 1, losses=random_losses(seed, count) if with_losses else None)
    found = decision_intervals(model)
    around = np.outer(found.thresholds, [1 - 1e-9, 1 + 1e-9])
    x = np.concatenate([np.linspace(-30, 30, 2001), around.ravel(), [-1e6, 1e6]])
    assert_array_equal(found.decide(x), model.predict_indices(x[:, None]))
    assert np.diff(found.decisions).all()


def test_thresholds_under_losses_keep_their_digits_among_narrow_classes_far_away():
    losses = [[0, 1, 4], [3, 0, 3], [4, 1, 0]]
    near = gda.thresholds(on_a_line([-1, 0, 1], [1, 1, 1], losses=losses))
    far = gda.thresholds(on_a_line(np.array([-1, 0, 1]) / 1024 + 1e4, [1024**-2] * 3, losses=losses))
    assert len(near) == 2
    assert_allclose((far - 1e4) * 1024, near, rtol=0, atol=1e-8)


@pytest.mark.parametrize(("quadratic", "count"), [(False, 1), (True, 2)])
def test_a_logistic_threshold_is_where_the_odds_are_even(quadratic, count):
    model = gda.fit_logistic(*on_a_line([0, 2], [1, 6]).sample(500, seed=0), quadratic=quadratic)
    assert_allclose(model.predict_proba(gda.thresholds(model)[:, None]), np.full((count, 2), 0.5))


def test_other_dimensions_are_refused():
    with pytest.raises(gda.InputError, match="1 feature, not 2"):
        gda.thresholds(random_model(0, 2, 2))


@pytest.mark.parametrize("dimension", [1, 3])
def test_a_slice_follows_a_loss_table(dimension):
    model = random_model(3, 4, dimension, losses=random_losses(3, 4))
    p, q = np.full(dimension, -3.0), np.full(dimension, 3.0)
    cut = slice_along(model, p, q)
    between = ~np.isin(cut.t, cut.thresholds)
    assert len(cut.thresholds)
    assert_array_equal(cut.decisions[between], model.predict(p + np.outer(cut.t[between] / cut.t[-1], q - p)))


@pytest.mark.parametrize("dimension", [1, 3])
def test_fishers_direction_loses_nothing_for_a_shared_covariance(dimension):
    model = random_model(1, 2, dimension, shared=True, losses=[[1, 4], [2, 0.5]])
    assert on_fisher_direction(model).errors.sum() == pytest.approx(gda.error_rate(model), abs=1e-9)


def test_variances_that_nearly_agree_under_a_loss_table():
    # The classes cross again 1e13 standard deviations out, where rounding hides which score is the largest.
    means, priors, losses = [[-0.3], [-2], [2.75]], [1, 1e-12, 1e-200], [[1, 3, 0], [1, 0, 1], [1e6, 1e-6, 1]]
    found = gda.thresholds(gda.Model(means, [[[100 + 1e-11]], [[100]], [[100]]], priors, losses=losses))
    shared = gda.thresholds(gda.Model(means, [[[100]]] * 3, priors, losses=losses))
    assert found[np.abs(found) < 1e9] == pytest.approx(shared)
