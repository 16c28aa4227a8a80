"""Models with loss tables for tests, and their risks by a separate route."""

import numpy as np
from scipy.special import softmax
from scipy.stats import multivariate_normal

import gda

TWO_CLASS_TABLES = {
    "plain": [[0, 1], [6, 0]],
    "right decisions lose": [[0.5, 3], [4, 1]],
    "unequal least losses": [[2, 3], [4, 0]],
    "reversed": [[3, 1], [0, 2]],
    "first always better": [[0, 1], [2, 5]],
    "second always better": [[3, 1], [2, 0]],
    "free miss": [[1, 1], [2, 0]],
    "equal columns": [[1, 1], [2, 2]],
    "no losses": [[0, 0], [0, 0]],
}


def with_losses(model, losses, priors=None):
    priors = model.priors if priors is None else priors
    return gda.Model(model.means, model.covariances, priors, losses=losses)


def model_with_table(seed, count=4, dimension=2):
    """Whole losses, so that rows have ties. With an even seed a right decision may have the largest loss."""
    rng = np.random.default_rng(seed)
    factors = 0.7 * rng.normal(size=(count, dimension, dimension))
    losses = rng.integers(0, 8, (count, count))
    if seed % 2:
        losses = (losses + 1) * (1 - np.eye(count))
    means, covariances = (
        rng.uniform(-3, 3, (count, dimension)),
        factors @ factors.mT + 0.2 * np.eye(dimension),
    )
    return gda.Model(means, covariances, rng.uniform(0.2, 1, count), losses=losses)


def log_joint(model, points):
    classes = zip(model.means, model.covariances, strict=True)
    return np.column_stack([multivariate_normal(*c).logpdf(points) for c in classes]) + np.log(model.priors)


def risks_by_scipy(model, points):
    return softmax(log_joint(model, points), axis=1) @ model.losses
