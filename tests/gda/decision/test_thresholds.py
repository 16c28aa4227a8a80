import gx2
import numpy as np
import pytest
from scipy.stats import chi2, norm

import gda
from gda.decision.thresholds import reject_edges, risk_against_prior
from tests.support.two_classes import AWKWARD, EYE, random_model, reweighted

MODELS = AWKWARD | {f"seed {seed}": random_model(seed, costs=[1, 1 + seed % 3]) for seed in range(12)}
every_model = pytest.mark.parametrize("model", MODELS.values(), ids=MODELS)


@pytest.mark.parametrize("dimension", [1, 2, 7])
def test_equal_covariances_give_the_binormal_curve(dimension):
    curve = gda.roc(gda.Model([np.zeros(dimension), 2 * np.eye(dimension)[0]], [np.eye(dimension)] * 2))
    assert curve.auc == pytest.approx(norm.cdf(2**0.5), abs=1e-12)
    assert curve.tpr == pytest.approx(norm.cdf(norm.ppf(curve.fpr) + 2), abs=1e-9)
    assert curve.point == pytest.approx((norm.cdf(-1), norm.cdf(1)), abs=1e-12)


@pytest.mark.parametrize("dimension", [1, 2, 5, 60])
def test_concentric_classes_give_chi_squares(dimension):
    curve = gda.roc(gda.Model(np.zeros((2, dimension)), [np.eye(dimension), 1.5 * np.eye(dimension)]))
    assert curve.tpr == pytest.approx(chi2.sf(chi2.isf(curve.fpr, dimension) / 1.5, dimension), abs=1e-9)


def test_the_area_of_a_curved_rule_has_a_closed_form():
    # The squared radii are exponential, with means in the ratio 1 : 4.
    assert gda.roc(AWKWARD["concentric"]).auc == pytest.approx(0.8, abs=1e-12)


@pytest.mark.parametrize("seed", range(3))
def test_four_features_agree_with_gx2(seed):
    model = random_model(seed, 4)
    precisions = np.linalg.inv(model.covariances)
    pulls = (precisions @ model.means[..., None])[..., 0]
    levels = model.discriminants(np.zeros(4))[0]
    lead = {"q2": (precisions[1] - precisions[0]) / 2, "q1": pulls[0] - pulls[1], "q0": levels[0] - levels[1]}
    normals = zip(model.means, model.covariances, strict=True)
    rates = [gx2.cdf(0, *gx2.norm_quad_to_gx2_params(*normal, lead), method="imhof") for normal in normals]
    assert gda.roc(model).point == pytest.approx(np.ravel(rates), abs=1e-6)


@every_model
def test_the_curve_is_well_spread_and_holds_the_models_rule(model):
    fpr, tpr, auc, point = gda.roc(model)
    steps = np.diff([fpr, tpr])
    assert (fpr[0], tpr[0], fpr[-1], tpr[-1]) == (0, 0, 1, 1)
    assert 100 <= len(fpr) <= 200
    assert steps.min() >= 0
    assert steps.sum(0).max() < 0.03
    assert auc == pytest.approx(np.trapezoid(tpr, fpr), abs=2e-4)
    assert point == pytest.approx(gda.confusion(model)[:, 1], abs=1e-9)


@every_model
def test_risk_against_prior_peaks_at_the_minimax_prior(model):
    priors, risks = risk_against_prior(model)
    assert (priors[0], priors[-1], risks[0], risks[-1]) == (0, 1, 0, 0)
    for prior, risk in zip(priors[7::22], risks[7::22], strict=True):
        scene = reweighted(model, [prior, 1 - prior], model.costs)
        assert risk == pytest.approx(gda.bayes_risk(scene), abs=1e-9)
    prior, risk = gda.minimax_prior(model)
    assert risks.max() - 1e-9 <= risk <= risks.max() + 1e-3
    assert risk == pytest.approx(gda.bayes_risk(reweighted(model, [prior, 1 - prior], model.costs)), abs=1e-9)


def test_the_minimax_rule_balances_the_costs_of_the_misses():
    model = random_model(3, costs=[3, 1])
    prior, risk = gda.minimax_prior(model)
    misses = 1 - gda.confusion(reweighted(model, [prior, 1 - prior], model.costs)).diagonal()
    assert misses * model.costs == pytest.approx([risk, risk], abs=1e-9)


@pytest.mark.parametrize("distance", [0, 1, 10, 14, 15, 16, 17, 20, 40, 1e6])
def test_mirrored_classes_have_the_minimax_prior_one_half(distance):
    found = gda.minimax_prior(gda.Model([[0, 0], [distance, 0]], [EYE, EYE], [0.9, 0.1]))
    assert found == pytest.approx((0.5, norm.cdf(-distance / 2)), abs=1e-6)


def test_identical_classes_risk_the_cheaper_miss_at_each_prior():
    priors, risks = risk_against_prior(reweighted(AWKWARD["identical"], None, [9, 1]))
    assert risks == pytest.approx(np.minimum(9 * priors, 1 - priors))


def test_risk_takes_priors_and_costs_from_the_truth():
    truth = random_model(1, count=3, costs=[5, 1, 2])
    rule = reweighted(truth, None)
    misses = 1 - gda.confusion(rule, truth).diagonal()
    assert gda.bayes_risk(rule, truth) == pytest.approx(misses @ (truth.priors * truth.costs))
    assert gda.bayes_risk(truth) < gda.bayes_risk(rule, truth)


def test_a_reject_band_between_lines_has_a_closed_form():
    edge = np.log(9) / 2
    right, wrong = norm.cdf(1 - edge), norm.cdf(-1 - edge)
    found = gda.reject_option(gda.Model([[-1, 0], [1, 0]], [EYE, EYE], costs=[7, 1]), 0.9)
    assert found == pytest.approx((1 - right - wrong, wrong / (right + wrong), right + wrong), abs=1e-12)


@every_model
@pytest.mark.parametrize("threshold", [0.2, 0.5, 0.65, 0.99, 1])
def test_rejection_is_the_mass_between_the_edges(model, threshold):
    edges = reject_edges(model, threshold)
    first, second = (model.priors * gda.confusion(edge)[:, k] for k, edge in enumerate(edges))
    rejected, error, accepted = gda.reject_option(model, threshold)
    assert (1 - rejected, accepted) == pytest.approx([first.sum() + second.sum()] * 2, abs=1e-9)
    assert error * accepted == pytest.approx(first[1] + second[0], abs=1e-9)


@pytest.mark.parametrize("threshold", [-0.1, 80, np.nan, "high"])
def test_a_threshold_must_be_a_probability(threshold):
    with pytest.raises(gda.InputError, match="from 0 to 1"):
        gda.reject_option(random_model(0), threshold)
