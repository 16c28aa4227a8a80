"""Bayesian learning of a Gaussian's mean, when its covariance is known."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from gda.checks import LARGEST, Floats, as_floats, as_points, check_covariance
from gda.covariance import Covariance
from gda.errors import InputError
from gda.messages import Message


@dataclass(frozen=True, eq=False)
class MeanPosterior:
    """The Gaussian posterior of a mean. Its own `mean` is also the MAP estimate.

    The predictive density of a new point is Gaussian too, with that mean and `predictive_covariance`.
    """

    mean: Floats
    covariance: Floats
    predictive_covariance: Floats


def mean_posterior(
    X: ArrayLike, covariance: ArrayLike, prior_mean: ArrayLike, prior_covariance: ArrayLike
) -> MeanPosterior:
    """The posterior of μ, for points X from N(μ, covariance) and the prior N(prior_mean, prior_covariance).

    With no points it is the prior. With one feature, X may be a flat list, and the others plain numbers.

    >>> posterior = gda.mean_posterior([2, 4, 6], covariance=1, prior_mean=0, prior_covariance=1)
    >>> posterior.mean.round(9).tolist(), posterior.covariance.round(9).tolist()
    ([3.0], [[0.25]])
    """
    prior_mean = _as_prior_mean(prior_mean)
    dimension = len(prior_mean)
    covariance = _as_covariance(covariance, dimension, Message("The covariance"))
    prior_covariance = _as_covariance(prior_covariance, dimension, Message("The prior covariance"))
    points = as_floats(X, "X")
    if points.shape[:1] == (0,):
        return MeanPosterior(prior_mean, prior_covariance, covariance + prior_covariance)
    points = as_points(points, dimension)
    mean, posterior_covariance = _combine(
        prior_mean, prior_covariance, points.mean(axis=0), covariance / len(points)
    )
    return MeanPosterior(mean, posterior_covariance, covariance + posterior_covariance)


def _combine(a: Floats, A: Floats, b: Floats, B: Floats) -> tuple[Floats, Floats]:
    """The mean and covariance of the Gaussian that is in proportion to N(a, A) times N(b, B).

    It is a least-squares problem. QR solves it without forming A⁻¹ + B⁻¹, which would lose twice the digits.
    """
    identity = np.eye(len(a))
    root_a, root_b = Covariance(A).whiten(identity).T, Covariance(B).whiten(identity).T
    # Each feature is measured from the mean that knows it better, so that large offsets do not cancel.
    origin = np.where(A.diagonal() < B.diagonal(), a, b)
    target = np.concatenate([root_a @ (a - origin), root_b @ (b - origin)])
    Q, R = np.linalg.qr(np.concatenate([root_a, root_b]))
    root = np.linalg.inv(R)
    return origin + root @ (Q.T @ target), np.asarray(root @ root.T, float)


def _as_prior_mean(values: ArrayLike) -> Floats:
    mean = np.array(as_floats(values, Message("The prior mean")), ndmin=1)
    if mean.ndim != 1 or not mean.size:
        raise InputError(
            "The prior mean has shape {shape}. Give a list with one number for each feature.",
            shape=str(mean.shape),
        )
    if not np.abs(mean).max() <= LARGEST:
        raise InputError("The prior mean must be finite numbers within ±{limit:g}.", limit=LARGEST)
    return mean


def _as_covariance(values: ArrayLike, dimension: int, subject: Message) -> Floats:
    given = as_floats(values, subject)
    matrix = np.atleast_2d(given)
    if matrix.shape != (dimension, dimension):
        raise InputError(
            "{subject} has shape {shape}. Give a {d} × {d} matrix, to match the length of the prior mean.",
            subject=subject,
            shape=str(given.shape),
            d=dimension,
        )
    check_covariance(matrix, subject)
    return (matrix + matrix.T) / 2
