import numpy as np
import pytest
from scipy.stats import chi2, norm

import gda
from gda.decision import ratio_classifier, ratio_test, rejecting_classifier, risk_against_prior
from tests.support.loss_tables import TWO_CLASS_TABLES, log_joint, model_with_table, with_losses
from tests.support.two_classes import AWKWARD, random_model

each_table = pytest.mark.parametrize("table", TWO_CLASS_TABLES.values(), ids=TWO_CLASS_TABLES)
BELLS = gda.Model([[0], [1.5]], [[[1]], [[2]]], [0.6, 0.4])
GRID, STEP = np.linspace(-12, 14, 100_001, retstep=True)


def least_risk_on_grid(model, losses):
    return (np.exp(log_joint(model, GRID[:, None])) @ losses).min(1).sum() * STEP


@each_table
def test_the_risk_the_threshold_and_the_roc_point_follow_the_table(table):
    model = with_losses(BELLS, table)
    assert gda.bayes_risk(model) == pytest.approx(least_risk_on_grid(model, table), abs=1e-7)
    assert gda.roc(model).point == pytest.approx(gda.confusion(model)[:, 1], abs=1e-9)
    test, points = ratio_test(model), np.linspace(-7, 7, 50)[:, None]
    first = ratio_classifier(model, test.log_threshold).predict(points) == 0
    assert np.array_equal(first != test.is_reversed, model.predict(points) == 0)


def test_the_threshold_is_the_textbooks():
    test = ratio_test(with_losses(BELLS, [[0.5, 3], [4, 1]]))
    assert (test.threshold, test.extra_losses) == (pytest.approx(3 * 0.4 / (2.5 * 0.6)), (2.5, 3))


@each_table
def test_minimax_is_the_top_of_the_risk_curve(table):
    model = with_losses(BELLS, table)
    priors, risks = risk_against_prior(model)
    for k in (0, 30, 70, -1):
        assert risks[k] == pytest.approx(
            gda.bayes_risk(with_losses(model, table, [priors[k], 1 - priors[k]]))
        )
    prior, risk = gda.minimax_prior(model)
    assert risk == pytest.approx(gda.bayes_risk(with_losses(model, table, [prior, 1 - prior])))
    assert risks.max() - 1e-12 <= risk <= risks.max() + 1e-3


@pytest.mark.parametrize("alpha", [1e-300, 1e-30, 1e-9, 9e-6, 2e-5, 0.05, 0.5, 0.9, 1 - 1e-12])
def test_neyman_pearson_has_its_closed_forms(alpha):
    shifted = gda.neyman_pearson(gda.Model([[0, 0], [0, 3]], [np.eye(2)] * 2, [0.9, 0.1]), alpha)
    assert shifted.log_ratio == pytest.approx(3 * norm.isf(alpha) - 4.5, abs=1e-9)
    assert shifted.power == pytest.approx(norm.sf(norm.isf(alpha) - 3), abs=1e-12)
    wider = gda.neyman_pearson(gda.Model(np.zeros((2, 3)), [np.eye(3), 4 * np.eye(3)]), alpha)
    assert wider.log_ratio == pytest.approx(3 / 8 * chi2.isf(alpha, 3) - np.log(8), abs=1e-9)
    assert wider.power == pytest.approx(chi2.sf(chi2.isf(alpha, 3) / 4, 3), abs=1e-12)


@pytest.mark.parametrize("dimension", [1, 2, 4])
@pytest.mark.parametrize("alpha", [0, 1e-4, 0.05, 0.7, 1])
def test_the_neyman_pearson_classifier_has_the_error_and_the_power(alpha, dimension):
    model = random_model(dimension, dimension)
    test = gda.neyman_pearson(model, alpha)
    assert gda.confusion(test.classifier, model)[:, 1] == pytest.approx([alpha, test.power], abs=1e-8)


@pytest.mark.parametrize("model", AWKWARD.values(), ids=AWKWARD)
def test_the_power_grows_with_alpha(model):
    alphas = [0, 1e-200, 1e-12, 1e-3, 0.5, 1 - 1e-9, 1]
    powers = np.array([gda.neyman_pearson(model, alpha).power for alpha in alphas])
    assert (np.diff(powers) >= -1e-9).all()
    assert (powers >= alphas).all()


def test_identical_classes_have_no_more_power_than_a_coin():
    assert gda.neyman_pearson(AWKWARD["identical"], 0.2)[:2] == (1, 0.2)


@pytest.mark.parametrize("alpha", [-0.1, 1.1, np.nan, "0.1", None])
def test_a_bad_alpha_is_refused(alpha):
    with pytest.raises(gda.InputError, match="from 0 to 1"):
        gda.neyman_pearson(BELLS, alpha)


@pytest.mark.parametrize("loss", [0, 0.1, 0.3, 0.5, 2])
def test_chows_rule_is_a_threshold_on_the_posterior(loss):
    model = random_model(3, 3)
    result, same = gda.reject_with_loss(model, loss), gda.reject_option(model, max(1 - loss, 0))
    assert (result.rejected, result.error, result.accepted) == pytest.approx(same, abs=1e-9)
    assert result.risk == pytest.approx(loss * same.rejected + same.error * same.accepted, abs=1e-9)


@pytest.mark.parametrize("loss", [0.3, 1.2, 1.7])
@pytest.mark.parametrize(
    "model", [*(with_losses(BELLS, table) for table in TWO_CLASS_TABLES.values()), model_with_table(1, 4, 1)]
)
def test_the_risk_with_rejection_is_the_least_at_every_point(model, loss):
    table = np.column_stack([model.losses, np.full(len(model.labels), loss)])
    assert gda.reject_with_loss(model, loss).risk == pytest.approx(least_risk_on_grid(model, table), abs=1e-7)


def test_rejecting_among_several_classes_agrees_with_a_sample():
    model = model_with_table(3)
    points, classes = model.sample(100_000, 0)
    result, classifier = gda.reject_with_loss(model, 0.8), rejecting_classifier(model, 0.8)
    accepted = model.risks(points).min(1) <= 0.8
    assert result.rejected == pytest.approx(1 - accepted.mean(), abs=0.006)
    assert result.error == pytest.approx((model.predict(points) != classes)[accepted].mean(), abs=0.006)
    assert [label is not None for label in classifier.predict(points[:200])] == accepted[:200].tolist()


@pytest.mark.parametrize("loss", [-1, np.nan, np.inf, "1"])
def test_a_bad_loss_for_rejecting_is_refused(loss):
    with pytest.raises(gda.InputError, match="loss for rejecting"):
        gda.reject_with_loss(BELLS, loss)


@pytest.mark.parametrize("alpha", [1e-300, 1e-30, 1e-8])
@pytest.mark.parametrize("distance", [0.1, 2, 10, 60])
def test_a_tiny_power_keeps_its_digits(distance, alpha):
    test = gda.neyman_pearson(gda.Model([[0], [distance]], [[[1]], [[1]]]), alpha)
    assert test.power == pytest.approx(norm.cdf(distance - norm.isf(alpha)), rel=1e-7, abs=0)


@pytest.mark.parametrize("alpha", [1e-100, 1e-12, 1e-4, 1 - 1e-4, 1 - 1e-6])
@pytest.mark.parametrize("variance", [1e-12, 1e-4, 0.5, 1e6, 1e12])
@pytest.mark.parametrize("dimension", [1, 2, 10])
def test_the_power_where_the_ratio_is_near_its_bound(dimension, variance, alpha):
    model = gda.Model(np.zeros((2, dimension)), [np.eye(dimension), variance * np.eye(dimension)])
    radii = chi2(dimension)
    power = radii.sf(radii.isf(alpha) / variance) if variance > 1 else radii.cdf(radii.ppf(alpha) / variance)
    assert gda.neyman_pearson(model, alpha).power == pytest.approx(power, abs=1e-9)


@pytest.mark.parametrize("dimension", [1, 2, 3, 4])
def test_free_rejection_rejects_everything(dimension):
    result = gda.reject_with_loss(model_with_table(1, 3, dimension), 0)
    assert (result.risk, result.rejected) == pytest.approx((0, 1), abs=1e-9)


def test_rejection_in_the_plane_where_its_boundary_is_a_conic():
    # Only deciding the first class and rejecting are admissible, which makes it a problem of two classes.
    means, covariances, priors = [[0, 0], [2, 1], [5, 5]], [np.eye(2), 2 * np.eye(2), np.eye(2)], [1, 2, 0]
    table = [[0, 9, 9], [1, 9, 9], [9, 9, 0]]
    result = gda.reject_with_loss(gda.Model(means, covariances, priors, losses=table), 0.4)
    pair = gda.Model(means[:2], covariances[:2], priors[:2], losses=[[0, 0.4], [1, 0.4]])
    assert result.risk == pytest.approx(gda.bayes_risk(pair), abs=1e-9)
