"""The coordinates in which the pooled covariance is the identity."""

import numpy as np

from gda.checks import Floats
from gda.geometry.anatomy import pooled_covariance
from gda.model import Model


def pooled_whitener(model: Model) -> Floats:
    """The symmetric inverse root of the prior-weighted pooled covariance."""
    factor = np.linalg.cholesky(pooled_covariance(model))
    scales = factor.diagonal()
    whitener = np.linalg.inv(factor / scales[:, None]) / scales
    # Turning the Cholesky whitener keeps it exact for thin classes, where eigenvalues lose digits.
    left, _, right = np.linalg.svd(whitener)
    return np.asarray((left @ right).T @ whitener)


def whitened(model: Model) -> Model:
    """The same classes in the coordinates Σ^−½ (x − overall mean), where Case 2 is Case 1."""
    whitener = pooled_whitener(model)
    factors = whitener @ model._factors
    covariances = factors @ factors.mT
    if model.case < 3:
        covariances[:] = np.eye(len(whitener))
    means = (model.means - model.priors @ model.means) @ whitener.T
    return Model(means, covariances, model.priors, labels=model.labels, costs=model.costs)
