"""A covariance matrix, and the linear algebra that is done with it."""

import numpy as np

from gda.caching import cached_property
from gda.checks import Floats


class Covariance:
    """A positive definite matrix Σ of shape (d, d), or a stack of them of shape (..., d, d).

    Vectors are rows, of shape (d,) or (..., n, d). The design follows `scipy.stats.Covariance`,
    which takes no stacks and is slow to import.

    >>> covariance = Covariance(np.diag([4.0, 0.25]))
    >>> covariance.whiten(np.array([2.0, 2.0])).tolist(), float(covariance.log_det)
    ([1.0, 4.0], 0.0)
    """

    def __init__(self, matrix: Floats) -> None:
        self.matrix = matrix
        self._cholesky: Floats = np.asarray(np.linalg.cholesky(matrix), float)

    def __getitem__(self, index: int | np.intp) -> "Covariance":
        return Covariance(self.matrix[index])

    @property
    def log_det(self) -> Floats:
        """ln|Σ|, for each matrix."""
        return np.asarray(2 * np.log(self._cholesky.diagonal(0, -2, -1)).sum(-1))

    def whiten(self, x: Floats) -> Floats:
        """Map vectors of covariance Σ to vectors whose covariance is the identity."""
        return x @ self.whitener.mT

    def colourise(self, z: Floats) -> Floats:
        """The inverse of `whiten`."""
        return z @ self._cholesky.mT

    def deviation_along(self, direction: Floats) -> Floats:
        """√(vᵀΣv): the standard deviation of x · v, for each matrix."""
        return np.asarray(np.linalg.norm(direction @ self._cholesky, axis=-1))

    def squared_distance(self, x: Floats) -> Floats:
        """xᵀΣ⁻¹x, for one x of shape (..., d) for each matrix. It inverts nothing, so it suits big stacks."""
        z = np.empty_like(x)
        for j in range(x.shape[-1]):
            known = np.einsum("...a,...a->...", self._cholesky[..., j, :j], z[..., :j])
            z[..., j] = (x[..., j] - known) / self._cholesky[..., j, j]
        return np.asarray((z**2).sum(-1))

    @cached_property
    def whitener(self) -> Floats:
        """The inverse of the Cholesky factor, which whitens a column vector."""
        # Scaling the rows first keeps the inverse accurate when the features have different units.
        scales = np.sqrt(self.matrix.diagonal(0, -2, -1))
        return np.asarray(np.linalg.inv(self._cholesky / scales[..., None]) / scales[..., None, :])
