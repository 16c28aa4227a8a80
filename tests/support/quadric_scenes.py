"""Scenes in any dimension, and one of three features for each kind of deciding surface."""

import numpy as np

import gda


def against_standard(mean, variances, log_ratio=0.0):
    """N(0, I) against another class. The priors make the two weighted peaks differ by the log ratio."""
    weight = np.sqrt(np.prod(variances)) * np.exp(-log_ratio)
    return gda.Model([[0, 0, 0], mean], [np.eye(3), np.diag(variances)], [1, weight])


QUADRICS = {
    "plane": against_standard([2, 1, 1], [1, 1, 1]),
    "parallel planes": against_standard([1, 0, 0], [4, 1, 1], 1),
    "crossing planes": against_standard([0, 0, 0], [4, 0.5, 1]),
    "sphere": against_standard([1, 1, 0], [4, 4, 4], 1),
    "ellipsoid": against_standard([1, 1, 0], [4, 2, 3], 1),
    "elliptic paraboloid": against_standard([0, 0, 2], [4, 2, 1]),
    "hyperbolic paraboloid": against_standard([0, 0, 2], [4, 0.5, 1]),
    "hyperboloid of one sheet": against_standard([0, 0, 0], [4, 2, 0.5], 1),
    "hyperboloid of two sheets": against_standard([0, 0, 0], [4, 2, 0.5], -1),
    "cone": against_standard([0, 0, 0], [4, 2, 0.5]),
    "elliptic cylinder": against_standard([1, 0, 0], [4, 2, 1], 1),
    "parabolic cylinder": against_standard([0, 2, 1], [4, 1, 1]),
    "hyperbolic cylinder": against_standard([0, 0, 0], [4, 0.5, 1], 1),
    "none": against_standard([0, 0, 0], [4, 2, 3], -1),
    "tie": against_standard([0, 0, 0], [1, 1, 1]),
}


def random_model(seed, count, dimension, *, shared=False, **options):
    """Classes that overlap, with random shapes and priors."""
    rng = np.random.default_rng(seed)
    roots = rng.normal(size=(1 if shared else count, dimension, dimension))
    covariances = roots @ roots.mT / dimension + 0.2 * np.eye(dimension)
    means = 2 * rng.normal(size=(count, dimension)) / np.sqrt(dimension)
    every = np.broadcast_to(covariances, (count, dimension, dimension))
    return gda.Model(means, every, rng.uniform(0.3, 1, count), **options)


def moved(model, matrix, shift):
    """The same classes in the coordinates matrix @ x + shift."""
    covariances = matrix @ model.covariances @ matrix.T
    return gda.Model(model.means @ matrix.T + shift, covariances, model.priors, losses=model.losses)


def random_losses(seed, count):
    """A table in which each wrong decision has its own loss."""
    return np.random.default_rng(seed).uniform(1, 5, (count, count)) * (1 - np.eye(count))
