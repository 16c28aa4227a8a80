import numpy as np
import pytest

import gda
from gda.geometry.transformed_boundaries import log_feature_boundary, one_feature_boundary

CLASSES = np.arange(80) % 2
X = np.random.default_rng(0).normal(size=(80, 3)) * (1 + CLASSES[:, None]) + CLASSES[:, None]


@pytest.mark.parametrize(
    ("model", "count"),
    [(gda.fit(X[:, :1], CLASSES, shared=False), 2), (gda.fit_logistic(X[:, :1], CLASSES), 1)],
)
def test_thresholds_become_vertical_lines(model, count):
    arcs = one_feature_boundary(model, (-20, 20, -1, 1))
    assert len(arcs) == count
    for arc in arcs:
        np.testing.assert_allclose(model.predict_proba(arc.points[:, :1]), 0.5, atol=1e-6)
        assert np.ptp(arc.points[:, 1]) == pytest.approx(2)


def test_a_line_between_logarithms_is_a_hyperbola():
    model = gda.Model([[-1, -1], [1, 1]], [np.eye(2)] * 2)
    [arc] = log_feature_boundary(model, (-1, 5, -1, 5))
    np.testing.assert_allclose(arc.points.prod(1), 1)
    assert np.linalg.norm(np.diff(arc.points, axis=0), axis=1).max() < 0.2
    assert log_feature_boundary(model, (-5, 0, 1, 2)) == []


def test_one_feature_follows_a_loss_table():
    model = gda.Model([[2], [0], [-2]], [[[1]]] * 3, losses=[[0, 1, 4], [1, 0, 1], [8, 1, 0]])
    arcs = one_feature_boundary(model, (-9, 9, 0, 1))
    assert [arc.classes for arc in arcs] == [(1, 2), (0, 1)]
    for arc, x in zip(arcs, gda.thresholds(model), strict=True):
        assert arc.points.tolist() == [[x, 1], [x, 0]]
