import gx2
import numpy as np
import pytest
from scipy.stats import chi2, norm

import gda
from tests.gda.decision.models import every_model
from tests.support.two_classes import AWKWARD, random_model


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
    linear = (precisions @ model.means[..., None])[..., 0]
    constants = model.discriminants(np.zeros(4))[0]
    difference = {
        "q2": (precisions[1] - precisions[0]) / 2,
        "q1": linear[0] - linear[1],
        "q0": constants[0] - constants[1],
    }
    normals = zip(model.means, model.covariances, strict=True)
    rates = [
        gx2.cdf(0, *gx2.norm_quad_to_gx2_params(*normal, difference), method="imhof") for normal in normals
    ]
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
