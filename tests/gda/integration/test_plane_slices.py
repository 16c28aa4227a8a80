import numpy as np
import pytest
from scipy.optimize import brentq
from scipy.stats import norm

import gda
from gda.integration.plane_slices import integrate_by_slices
from tests.support.loss_tables import log_joint, model_with_table
from tests.support.two_classes import AWKWARD, random_model


@pytest.mark.parametrize("seed", range(10))
def test_slices_agree_with_greens_theorem_on_conics(seed):
    model = random_model(seed, count=2 + seed % 5)
    truth = random_model(seed + 50, count=2 + seed % 5) if seed % 2 else model
    assert integrate_by_slices(model.rule, truth) == pytest.approx(gda.confusion(model, truth), abs=1e-6)


@pytest.mark.parametrize("name", [name for name in AWKWARD if "identical" not in name])
def test_slices_agree_with_greens_theorem_on_awkward_classes(name):
    model = AWKWARD[name]
    assert integrate_by_slices(model.rule, model) == pytest.approx(gda.confusion(model), abs=1e-6)


@pytest.mark.parametrize("radius", [0.1, 0.02])
def test_an_island_between_the_first_slices_is_counted(radius):
    prior = np.exp(3 / 8 * radius**2 - 1.5) / 4
    model = gda.Model([[0, 0], [3, 0]], [np.eye(2), 4 * np.eye(2)], [prior, 1])
    assert integrate_by_slices(model.rule, model) == pytest.approx(gda.confusion(model), abs=1e-6)


@pytest.mark.parametrize("seed", range(8))
def test_the_risk_is_the_integral_of_the_least_risk(seed):
    model = model_with_table(seed, 3 + seed % 3)
    axis, step = np.linspace(-14, 14, 701, retstep=True)
    grid = np.stack(np.meshgrid(axis, axis), -1).reshape(-1, 2)
    expected = (np.exp(log_joint(model, grid)) @ model.losses).min(1).sum() * step**2
    # The grid's own error is the larger one.
    assert gda.bayes_risk(model) == pytest.approx(expected, abs=2e-5)


def test_classes_on_a_line_have_a_closed_form():
    means, losses = np.array([-1.0, 0.5, 2]), np.array([[0.5, 2, 7], [1, 0, 3], [6, 1, 0]])
    model = gda.Model(np.outer(means, [0.6, 0.8]), [np.eye(2)] * 3, losses=losses)
    ties = [brentq(lambda t, j=j: norm.pdf(t - means) @ np.diff(losses)[:, j], -6, 6) for j in (0, 1)]
    expected = np.diff(norm.cdf(np.array([-np.inf, *ties, np.inf]) - means[:, None]))
    assert integrate_by_slices(model.rule, model) == pytest.approx(expected, abs=1e-7)
    assert gda.confusion(model) == pytest.approx(expected, abs=1e-7)


def test_another_truth_agrees_with_a_sample():
    model, truth = model_with_table(1), model_with_table(2)
    points, classes = truth.sample(200_000, 0)
    decisions = model.predict(points)
    assert gda.error_rate(model, truth) == pytest.approx((decisions != classes).mean(), abs=0.005)
    assert gda.bayes_risk(model, truth) == pytest.approx(truth.losses[classes, decisions].mean(), abs=0.03)
