import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import stats

from gda.covariance import Covariance
from tests.support.two_classes import random_model


@pytest.mark.parametrize("dimension", [1, 2, 5])
def test_a_stack_agrees_with_scipy_matrix_by_matrix(dimension):
    matrices = random_model(0, dimension, count=3).covariances
    stack, x = Covariance(matrices), np.random.default_rng(0).normal(size=(3, dimension))
    for k, matrix in enumerate(matrices):
        peer = stats.Covariance.from_cholesky(np.linalg.cholesky(matrix))
        assert_allclose([stack.whiten(x)[k], stack[k].whiten(x)], [peer.whiten(x)] * 2)
        assert_allclose(stack.colourise(x)[k], peer.colorize(x))
        assert_allclose(stack.log_det[k], peer.log_pdet)
        assert_allclose(stack.squared_distance(x)[k], x[k] @ np.linalg.solve(matrix, x[k]))
        assert_allclose(stack.deviation_along(x[0])[k] ** 2, x[0] @ matrix @ x[0])


def test_whitening_does_not_depend_on_the_units():
    matrix, units = random_model(1, 3).covariances[0], np.array([1e-30, 1, 1e30])
    rescaled = Covariance(matrix * units * units[:, None])
    assert_allclose(rescaled.whiten(units), Covariance(matrix).whiten(np.ones(3)), rtol=1e-12)
