"""New models made from a model: fewer or more classes, and other coordinates."""

from collections.abc import Sequence

import numpy as np

from gda.checks import Floats
from gda.class_matrices import ClassMatrices
from gda.covariance import Covariance
from gda.model import Model

__all__ = [
    "pair_of", "pooled_covariance", "projected_model", "whitened_model", "with_absent_classes",
    "with_losses",
]  # fmt: skip


def pair_of(model: Model, i: int, j: int) -> Model:
    """Two of the classes by themselves, with their priors in the same ratio and the losses between them."""
    pair = [i, j]
    priors, losses = model.priors[pair], model.losses[np.ix_(pair, pair)]
    # A pair in which nothing is at stake has no rule of its own, so it gets the plainest one.
    if len(model.labels) > 2 and not (priors @ losses).any():
        priors, losses = np.ones(2), 1 - np.eye(2)
    covariances = model.stored_covariances.subset(pair)
    return Model(model.means[pair], covariances, priors, labels=model.labels[pair], losses=losses)


def with_absent_classes(model: Model, names: Sequence[str], present: list[int]) -> Model:
    """A model of all the named classes, from one of those at the `present` positions.

    The others get prior 0. Deciding one loses as much as the worst other decision, so the decisions stay.
    """
    source, priors = np.zeros(len(names), np.intp), np.zeros(len(names))
    source[present], priors[present] = np.arange(len(present)), model.priors
    losses = 1 - np.eye(len(names))
    losses[present] = model.losses.max(1, keepdims=True)
    losses[np.ix_(present, present)] = model.losses
    covariances = model.stored_covariances.subset(source)
    return Model(model.means[source], covariances, priors, labels=names, losses=losses)


def with_losses(model: Model, losses: Floats | None) -> Model:
    """The same classes with another loss table. With None every mistake loses 1."""
    changed = Model(model.means, model.stored_covariances, model.priors, labels=model.labels, losses=losses)
    return changed.with_columns(model.columns)


def projected_model(model: Model, centre: Floats, directions: Floats) -> Model:
    """The classes' distributions of (x − centre) @ directions."""
    covariances = directions.T @ model.stored_covariances.times(directions)
    # Data on a line have no variance in the second direction. A tiny one keeps the covariance valid.
    covariances += 1e-9 * np.eye(directions.shape[1]) * np.maximum(covariances, 1)
    covariances = ClassMatrices(covariances, len(model.labels)).full()
    return Model((model.means - centre) @ directions, covariances, model.priors, labels=model.labels)


def pooled_covariance(model: Model, *, spherical: bool = False) -> Floats:
    """The prior-weighted mean of the covariances, or the σ²I of the same total variance."""
    pooled = np.tensordot(model.priors, model.covariances, 1)
    return np.eye(len(pooled)) * pooled.diagonal().mean() if spherical else pooled


def whitened_model(model: Model) -> Model:
    """The classes in the coordinates Σ^−½ (x − overall mean), for the pooled Σ. Case 2 becomes Case 1."""
    identity = np.eye(model.dimension)
    whitening = Covariance(pooled_covariance(model)).whiten(identity)
    # Σ^−½ is the symmetric whitening. Rotating another one into it stays accurate for thin classes,
    # where the eigenvalues of Σ lose digits.
    left, _, right = np.linalg.svd(whitening)
    whitening = whitening @ (left @ right).T
    roots = Covariance(model.covariances).colourise(identity) @ whitening
    covariances = roots.mT @ roots
    if model.case < 3:
        covariances[:] = identity
    means = (model.means - model.priors @ model.means) @ whitening
    return Model(means, covariances, model.priors, labels=model.labels, losses=model.losses)
