import numpy as np
import pytest

import gda
from gda.geometry.linear_boundary import line_between
from tests.support.two_classes import random_model


@pytest.mark.parametrize("seed", range(5))
def test_the_line_is_the_boundary(seed):
    source = random_model(seed, count=3)
    model = gda.Model(source.means, source.covariances[[0, 0, 0]], source.priors)
    line = line_between(model, 2, 0)
    points = np.random.default_rng(seed).normal(size=(5, 2))
    scores = model.discriminants(points)
    np.testing.assert_allclose((points - line.x0) @ line.w, scores[:, 2] - scores[:, 0])
    toward = model.means[0] - model.means[2]
    np.testing.assert_allclose(line.midpoint + line.shift * toward / np.linalg.norm(toward), line.x0)
    assert line.past_a_mean == (abs(line.shift) > np.linalg.norm(toward) / 2)
    assert not line.perpendicular


def test_a_shared_matrix_gives_a_right_angle_along_its_own_axes():
    line = line_between(gda.Model([(0, 0), (1, 1)], [[[2, 1], [1, 2]]] * 2), 0, 1)
    assert (line.perpendicular, line.shift) == (True, 0)


def test_the_line_follows_a_table_that_rewards_the_wrong_decision():
    model = gda.Model([(0, 0), (2, 0)], [np.eye(2)] * 2, losses=[[3, 0], [0, 1]])
    assert np.allclose(line_between(model, 0, 1).x0, [1 + np.log(3) / 2, 0])
