import numpy as np
import pytest

import gda
from gda.decision.risk import risk_against_prior
from tests.gda.decision.models import every_model
from tests.support.two_classes import AWKWARD, random_model, reweighted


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


def test_identical_classes_risk_the_cheaper_miss_at_each_prior():
    priors, risks = risk_against_prior(reweighted(AWKWARD["identical"], None, [9, 1]))
    assert risks == pytest.approx(np.minimum(9 * priors, 1 - priors))


def test_risk_takes_priors_and_costs_from_the_truth():
    truth = random_model(1, count=3, costs=[5, 1, 2])
    rule = reweighted(truth, None)
    misses = 1 - gda.confusion(rule, truth).diagonal()
    assert gda.bayes_risk(rule, truth) == pytest.approx(misses @ (truth.priors * truth.costs))
    assert gda.bayes_risk(truth) < gda.bayes_risk(rule, truth)
