"""Gaussian class-conditional densities. They know nothing about priors, costs or decisions."""

import numpy as np

from gda.checks import Floats
from gda.covariance import Covariance
from gda.quadratic import Quadratics


def gaussian_log_densities(means: Floats, covariances: Floats) -> Quadratics:
    """ln p(x | ωᵢ) = −½ ‖z‖² − (d/2) ln 2π − ½ ln|Σᵢ|, where z is x − μᵢ whitened. Nothing is checked."""
    count, dimension = means.shape
    covariance, identity = Covariance(covariances), np.eye(dimension)
    return Quadratics(
        centres=means,
        whiteners=covariance.whiten(identity).mT.copy(),
        constant=-covariance.log_det / 2 - dimension / 2 * np.log(2 * np.pi),
        linear=np.zeros((count, dimension)),
        square=np.zeros((count, 1, 1)) - identity / 2,
    )
