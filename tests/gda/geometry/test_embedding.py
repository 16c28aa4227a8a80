import numpy as np
import pytest

import gda
from gda.geometry.embedding import completed, exponentiated_boundary, extruded, extruded_boundary, projected

RNG = np.random.default_rng(0)
CLASSES = np.arange(80) % 2
X = RNG.normal(size=(80, 3)) * (1 + CLASSES[:, None]) + CLASSES[:, None]


def test_absent_classes_get_no_posterior():
    model = gda.fit(X, CLASSES, shared=False)
    posteriors = completed(model, list("zyxw"), [1, 3]).predict_proba(X)
    np.testing.assert_allclose(posteriors[:, [1, 3]], model.predict_proba(X))
    assert not posteriors[:, [0, 2]].any()


def test_projecting_a_fit_is_fitting_the_projection():
    centre, directions = X[0], np.array([[1.0, 0], [2, 1], [0, -3]])
    flat = projected(gda.fit(X, CLASSES, shared=False), centre, directions)
    peer = gda.fit((X - centre) @ directions, CLASSES, shared=False)
    np.testing.assert_allclose(flat.means, peer.means)
    np.testing.assert_allclose(flat.covariances, peer.covariances)


def test_an_added_feature_decides_nothing():
    model = gda.fit(X[:, :1], CLASSES, shared=False)
    np.testing.assert_allclose(extruded(model).predict_proba(X[:, :2]), model.predict_proba(X[:, :1]))


@pytest.mark.parametrize(
    ("model", "count"),
    [(gda.fit(X[:, :1], CLASSES, shared=False), 2), (gda.fit_logistic(X[:, :1], CLASSES), 1)],
)
def test_thresholds_become_upright_lines(model, count):
    arcs = extruded_boundary(model, (-20, 20, -1, 1))
    assert len(arcs) == count
    for arc in arcs:
        np.testing.assert_allclose(model.predict_proba(arc.points[:, :1]), 0.5, atol=1e-6)
        assert np.ptp(arc.points[:, 1]) == pytest.approx(2)


def test_a_line_between_logarithms_is_a_hyperbola():
    model = gda.Model([[-1, -1], [1, 1]], [np.eye(2)] * 2)
    [arc] = exponentiated_boundary(model, (-1, 5, -1, 5))
    np.testing.assert_allclose(arc.points.prod(1), 1)
    assert np.linalg.norm(np.diff(arc.points, axis=0), axis=1).max() < 0.2
    assert exponentiated_boundary(model, (-5, 0, 1, 2)) == []
