"""Two-class models for tests: seeded random ones, and awkward ones."""

import numpy as np

import gda

EYE = np.eye(2)
THIN = np.array([[1, 0.999999], [0.999999, 1]])

AWKWARD = {
    "identical": gda.Model([[1, 2], [1, 2]], [THIN, THIN], [0.3, 0.7]),
    "nearly identical": gda.Model([[0, 0], [1e-9, 0]], [EYE, EYE * (1 + 1e-9)], [0.3, 0.7]),
    "no first": gda.Model([[0, 0], [1, 0]], [EYE, 2 * EYE], [0, 1]),
    "no second": gda.Model([[0, 0], [1, 0]], [EYE, 2 * EYE], [1, 0]),
    "free miss": gda.Model([[0, 0], [1, 0]], [EYE, 2 * EYE], costs=[0, 1]),
    "far": gda.Model([[0, 0], [60, 0]], [EYE, 4 * EYE]),
    "very far": gda.Model([[0, 0], [1e12, 0]], [EYE, THIN]),
    "speck": gda.Model([[0, 0], [1, 0]], [EYE, 1e-12 * EYE]),
    "concentric": gda.Model([[0, 0], [0, 0]], [EYE, 4 * EYE]),
    "parallel lines": gda.Model([[0, 0], [1, 0]], [EYE, np.diag([4, 1])]),
    "crossing lines": gda.Model([[0, 0], [0, 0]], [np.diag([1, 4]), np.diag([4, 1])]),
    "parabola": gda.Model([[0, 0], [0, 1]], [EYE, np.diag([4, 1])]),
    "nearly a parabola": gda.Model([[0, 0], [0, 0.01]], [EYE, np.diag([4, 1 - 1e-5])]),
    "unlike units": gda.Model([[0, 0], [1e-8, 1e8]], [np.diag([1e-16, 1e16]), np.diag([3e-16, 2e15])]),
}


def random_model(seed, dimension=2, count=2, costs=None):
    rng = np.random.default_rng(seed)
    factors = rng.normal(size=(count, dimension, dimension))
    covariances = factors @ factors.mT + 0.05 * np.eye(dimension)
    return gda.Model(
        rng.normal(size=(count, dimension)), covariances, rng.uniform(0.1, 1, count), costs=costs
    )


def reweighted(model, priors, costs=None):
    return gda.Model(model.means, model.covariances, priors, costs=costs)
