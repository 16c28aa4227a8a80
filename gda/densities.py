"""Gaussian class-conditional densities. They know nothing about priors, costs or decisions."""

from functools import lru_cache

import numpy as np

from gda.caching import cached_property
from gda.checks import Floats, Indices
from gda.class_matrices import ClassMatrices
from gda.covariance import Covariance
from gda.quadratic import Quadratics

# With fewer features, whitening a point once for all classes saves too little.
_MANY_FEATURES = 16
# In standard deviations. Measuring points from another class this far away costs three digits.
_MAX_SEPARATION = 1e3


class GaussianQuadratics(Quadratics):
    """Quadratics of the form constant − ½ ‖z‖². Their values at points need no stack of full matrices."""

    def __init__(self, centres: Floats, whitening: ClassMatrices, constant: Floats) -> None:
        self.centres, self.constant, self._whitening = centres, constant, whitening
        self.linear = np.zeros(centres.shape)

    @cached_property
    def whiteners(self) -> Floats:
        return self._whitening.full()

    @cached_property
    def square(self) -> Floats:
        return _minus_half_identities(*self.centres.shape)

    def plus(self, amounts: Floats) -> Quadratics:
        return GaussianQuadratics(self.centres, self._whitening, self.constant + amounts)

    def with_centres(self, centres: Floats) -> Quadratics:
        return GaussianQuadratics(centres, self._whitening, self.constant)

    def subset(self, classes: Indices | list[int]) -> Quadratics:
        whitening = self._whitening.subset(classes)
        return GaussianQuadratics(self.centres[classes], whitening, self.constant[classes])

    def __call__(self, points: Floats, origins: Floats | float = 0.0) -> Floats:
        return self._values(self._whitening.times(self._offsets(points, origins))).T

    @property
    def _min_block_rows(self) -> int:
        return 16 if self._whitening.is_diagonal else super()._min_block_rows

    def _evaluate_block(self, points: Floats) -> Floats:
        columns = np.ascontiguousarray(points.T)
        if self._whitened_centres is None:
            return self._values(self._whitening.times(columns - self.centres[..., None]))
        return self._values(
            self._whitening.times(columns - self.centres[0, :, None]) - self._whitened_centres
        )

    def _margins_over(self, k: int, points: Floats, origins: Floats | float) -> Floats:
        # The same steps as in `differences`, without its terms that are 0 here.
        whitening, own = self._whitening, self._whitening.subset([k])
        offsets = self._offsets(points, origins)
        z = whitening.times(offsets)
        z_gap = own.times((self.centres[k] - self.centres)[..., None])
        are_close = np.abs(z_gap) < np.abs(z) + np.abs(z[k])
        if not whitening.is_shared:
            z_gap = z_gap + ClassMatrices(whitening.entries - own.entries, whitening.count).times(offsets)
        z_gap = np.where(are_close, z_gap, z - z[k])
        return np.asarray((self.constant - self.constant[k]) - np.einsum("kan,kan->nk", z_gap, z + z[k]) / 2)

    def _offsets(self, points: Floats, origins: Floats | float) -> Floats:
        """origins + points − centres, shape (K, d, n)."""
        return ((origins - self.centres[:, None]) + points).mT

    def _values(self, z: Floats) -> Floats:
        """The values (K, n) at points in each class's standard units (K, d, n)."""
        return np.asarray(self.constant[:, None] - np.einsum("kan,kan->kn", z, z) / 2)

    @cached_property
    def _whitened_centres(self) -> Floats | None:
        """The centres (K, d, 1) in the first class's standard units, if those can serve every class."""
        whitening = self._whitening
        if not whitening.is_shared or whitening.is_diagonal or self.centres.shape[1] < _MANY_FEATURES:
            return None
        gaps = (self.centres - self.centres[0])[..., None]
        are_near = (np.abs(whitening.entries) @ np.abs(gaps)).max() < _MAX_SEPARATION
        return whitening.times(gaps) if are_near else None


@lru_cache(maxsize=4)
def _minus_half_identities(count: int, dimension: int) -> Floats:
    return np.broadcast_to(np.eye(dimension) / -2, (count, dimension, dimension))


def gaussian_log_densities(means: Floats, covariances: ClassMatrices) -> Quadratics:
    """ln p(x | ωᵢ) = −½ ‖z‖² − (d/2) ln 2π − ½ ln|Σᵢ|, where z is x − μᵢ whitened. Nothing is checked."""
    count, dimension = means.shape
    if covariances.is_diagonal:
        deviations = np.sqrt(covariances.entries)
        whiteners, log_dets = 1 / deviations, 2 * np.log(deviations).sum(1)
    else:
        whiteners, log_dets = np.empty(covariances.entries.shape), np.empty(len(covariances.entries))
        for block in covariances.blocks():
            covariance = Covariance(covariances.entries[block])
            whiteners[block], log_dets[block] = covariance.whitener, covariance.log_det
    constant = np.full(count, -dimension / 2 * np.log(2 * np.pi)) - log_dets / 2
    return GaussianQuadratics(means, ClassMatrices(whiteners, count), constant)
