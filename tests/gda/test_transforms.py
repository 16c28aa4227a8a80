import numpy as np
import pytest
from scipy import linalg

import gda
from gda.transforms import (
    pair_of,
    pooled_covariance,
    projected_model,
    whitened_model,
    with_absent_classes,
)
from tests.support.two_classes import EYE, THIN, random_model

CLASSES = np.arange(80) % 2
X = np.random.default_rng(0).normal(size=(80, 3)) * (1 + CLASSES[:, None]) + CLASSES[:, None]


def test_a_pair_keeps_its_boundary():
    model = random_model(0, count=3)
    pair = pair_of(model, 2, 1)
    np.testing.assert_allclose(gda.conic(pair).coefficients, gda.conic(model, 2, 1).coefficients)
    unlikely = gda.Model(model.means, model.covariances, (1, 0, 0))
    assert pair_of(unlikely, 1, 2).priors.tolist() == [0.5, 0.5]


def test_absent_classes_get_no_posterior():
    model = gda.fit(X, CLASSES, shared=False)
    posteriors = with_absent_classes(model, list("zyxw"), [1, 3]).predict_proba(X)
    np.testing.assert_allclose(posteriors[:, [1, 3]], model.predict_proba(X))
    assert not posteriors[:, [0, 2]].any()


def test_projecting_a_fit_is_fitting_the_projection():
    centre, directions = X[0], np.array([[1.0, 0], [2, 1], [0, -3]])
    flat = projected_model(gda.fit(X, CLASSES, shared=False), centre, directions)
    peer = gda.fit((X - centre) @ directions, CLASSES, shared=False)
    np.testing.assert_allclose(flat.means, peer.means)
    np.testing.assert_allclose(flat.covariances, peer.covariances)


def test_pooling_weighs_by_the_priors():
    model = gda.Model([(0, 0), (1, 0)], [EYE, [[5, 2], [2, 9]]], (0.75, 0.25))
    np.testing.assert_allclose(pooled_covariance(model), [[2, 0.5], [0.5, 3]])
    np.testing.assert_allclose(pooled_covariance(model, spherical=True), 2.5 * EYE)


def test_whitening_is_symmetric_and_keeps_the_errors():
    model = random_model(5, count=3, costs=[1, 2, 3])
    root = linalg.sqrtm(np.tensordot(model.priors, model.covariances, 1))
    assert whitened_model(model).means @ root == pytest.approx(model.means - model.priors @ model.means)
    assert gda.confusion(whitened_model(model)) == pytest.approx(gda.confusion(model), abs=1e-9)
    assert whitened_model(gda.Model(EYE, [THIN, THIN])).case == 1
