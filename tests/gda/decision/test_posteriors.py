import numpy as np
import pytest
from scipy import stats
from scipy.spatial.distance import mahalanobis

import gda
from gda.decision.posteriors import bayes_rule_at
from tests.support.two_classes import EYE, random_model


@pytest.mark.parametrize("seed", range(5))
def test_bayes_rule_agrees_with_scipy(seed):
    model, x = random_model(seed, count=3), (0.3, -1.2)
    rule = bayes_rule_at(model, x)
    classes = list(zip(model.means, model.covariances, strict=True))
    logs = np.array([stats.multivariate_normal(*c).logpdf(x) for c in classes])
    joint = np.exp(logs) * model.priors
    np.testing.assert_allclose(rule.distances, [mahalanobis(x, m, np.linalg.inv(c)) for m, c in classes])
    np.testing.assert_allclose(rule.log_likelihoods, logs)
    np.testing.assert_allclose(rule.discriminants, np.log(joint))
    np.testing.assert_allclose(rule.posteriors, joint / joint.sum())
    assert rule.best == [joint.argmax()]


def test_a_point_on_the_boundary_is_a_tie():
    assert bayes_rule_at(gda.Model([(0.1, 0), (0.5, 0)], [EYE, EYE]), (0.3, 7)).best == [0, 1]


def test_a_far_point_off_the_boundary_is_no_tie():
    model = gda.Model([(-1, 0), (1, 0)], [EYE, EYE])
    rule = bayes_rule_at(model, (2, 1e8))
    assert rule.posteriors[1] == pytest.approx(1 / (1 + np.exp(-4)))
    assert rule.best == [1]
