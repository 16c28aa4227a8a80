"""Fisher's projection, against scikit-learn and its defining properties."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.datasets import load_iris
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

import gda

X, Y = load_iris(return_X_y=True)


def project(points, labels=Y):
    return gda.fisher_projection(points, labels).transform(points)


def test_it_matches_scikit_learn():
    points, labels = X[20:], Y[20:]
    peer = LinearDiscriminantAnalysis(solver="eigen").fit(points, labels)
    want = peer.transform(points - points.mean(0))
    assert_allclose(np.abs(project(points, labels)), np.abs(want), atol=1e-10)
    assert_allclose(gda.fisher_projection(points, labels).shares, peer.explained_variance_ratio_)


@pytest.mark.parametrize("labels", [Y, Y == 2])
def test_it_whitens_whatever_the_units_and_redundant_columns(labels):
    want = project(X, labels)
    assert_allclose(gda.fit(want, labels).covariances[0], np.eye(2), atol=1e-12)
    assert want[labels == 0, 0].mean() < 0
    assert_allclose(project(X * [1e6, 1e-2, 1, 1e-9], labels), want, atol=1e-10)
    assert_allclose(project(X + 1e9, labels), want, atol=1e-4)
    assert_allclose(project(np.c_[X, np.full(150, 0.1), X[:, 0] + X[:, 1]], labels), want, atol=1e-10)


def test_with_two_classes_the_second_direction_shows_the_spreads():
    truth = gda.Model([[0, 0, 0], [3, 0, 0]], [np.eye(3), np.diag([1, 1, 9])])
    projection = gda.fisher_projection(*truth.sample(5000, seed=0))
    assert projection.shares.tolist() == [1, 0]
    assert_allclose(np.abs(projection.directions), [[1, 0], [0, 0], [0, 5**-0.5]], atol=0.06)


@pytest.mark.parametrize("column", [Y / 10, Y + X[:, 0]])
def test_a_direction_that_separates_perfectly_comes_first(column):
    assert np.corrcoef(project(np.c_[X, column])[:, 0], Y)[0, 1] > 0.99


def test_data_with_little_to_project():
    assert project(X[:, :1]).shape == (150, 1)
    assert not project(X[:, [0, 0]])[:, 1].any()
    assert project([[0, 1], [2, 5]], [0, 1])[0, 0] < 0
    with pytest.raises(gda.InputError, match="constant"):
        project(X * 0 + 0.1)
