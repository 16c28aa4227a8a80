"""Fisher's discriminant projection: the few directions that best separate the classes."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from gda.blocks import blocks
from gda.checks import Floats, frozen
from gda.errors import InputError
from gda.estimation.sample import as_sample
from gda.estimation.scatter import ROUNDING, Scatter
from gda.estimation.singularity import rounding_floor
from gda.name_matching import Columns, points_in_order
from gda.progress import checkpoint

# A separation below this share of the largest, or of a standard deviation, counts as none.
_NEGLIGIBLE = 1e-9
# A direction along which no class varies is scaled to this many times the separation of the others.
_PERFECT_SEPARATION = 10


@dataclass(frozen=True, eq=False)
class Projection:
    """Coordinates that are uncorrelated within classes, and have pooled variance 1 (with divisor N).

    The variance is 0 instead along a direction in which no class varies, and along the zero vector,
    which is the second direction of data that vary in only one.
    """

    centre: Floats  # (d,), the mean of all rows
    directions: Floats  # (d, m), best first; m is at least min(2, d)
    shares: Floats  # (m,), of the variance between classes
    columns: Columns | None = None

    def transform(self, X: ArrayLike) -> Floats:
        """The coordinates of each row, shape (n, m)."""
        points = points_in_order(X, self.columns, len(self.centre))
        coordinates = np.empty((len(points), self.directions.shape[1]))
        for rows in blocks(*points.shape):
            coordinates[rows] = (points[rows] - self.centre) @ self.directions
        return coordinates


def fisher_projection(
    X: ArrayLike, y: ArrayLike, *, feature_names: Sequence[str] | None = None
) -> Projection:
    """Find the directions, at most K − 1, that best separate the class means.

    See Duda, Hart and Stork (2001), sections 3.8.2 and 3.8.3. The first class is on the low side of each.
    If there are fewer than two, it adds those in which the classes' spreads differ most, with share 0.

    Parameters
    ----------
    X, y, feature_names : as for `fit`, but columns may be constant or collinear

    Examples
    --------
    >>> projection = fisher_projection([[0, 0], [2, 0], [6, 1], [8, 1], [1, 1], [7, 0]], list("aabbab"))
    >>> projection.shares.tolist(), projection.transform([[1, 0], [7, 1]])[:, 0].round(2).tolist()
    ([1.0, 0.0], [-3.76, 3.76])
    """
    sample = as_sample(X, y, feature_names)
    scatter = sample.scatter(full=True)
    counts, means = scatter.counts, scatter.means
    weights, min_directions = counts / counts.sum(), min(2, means.shape[1])
    gaps = means - means[0]
    gaps[np.abs(gaps) <= 2 * ROUNDING * np.abs(means)] = 0
    shift = weights @ gaps
    between = np.sqrt(weights)[:, None] * (gaps - shift)  # betweenᵀ between is the covariance of the means
    within = scatter.matrices.sum(0) / counts.sum()
    basis = _within_class_basis(within, between, np.sqrt(weights @ means**2))
    if not basis.size:
        raise InputError(
            "Every column, from {first} on, is constant. Add one that varies.", first=sample.column_name(0)
        )

    class_positions, separations, axes = np.linalg.svd(between @ basis)
    rank = min(len(counts) - 1, int((separations > _NEGLIGIBLE * max(1, separations[0])).sum()))
    by_means = basis @ axes[:rank].T * -_first_signs(class_positions[:, :rank])

    by_spreads = np.zeros((len(within), 0))
    if rank < min_directions:
        by_spreads = _by_spreads(basis @ axes[rank:].T, scatter, within)[:, : min_directions - rank]
        by_spreads *= _first_signs(by_spreads * np.sqrt(within.diagonal())[:, None])

    padding = np.zeros((len(within), max(0, min_directions - basis.shape[1])))
    directions = np.hstack([by_means, by_spreads, padding])
    shares = np.zeros(directions.shape[1])
    shares[:rank] = separations[:rank] ** 2 / (separations[:rank] ** 2).sum()
    return Projection(frozen(means[0] + shift), frozen(directions), frozen(shares), sample.columns)


def _by_spreads(basis: Floats, scatter: Scatter, within: Floats) -> Floats:
    """The basis (d, r), rotated so that the classes' spreads differ most along its first directions."""
    squared_excess = np.zeros((basis.shape[1],) * 2)
    for count, matrix in zip(scatter.counts, scatter.matrices, strict=True):
        checkpoint()
        excess = basis.T @ (matrix / count - within) @ basis
        squared_excess += count / scatter.counts.sum() * (excess @ excess)
    return np.asarray(basis @ np.linalg.eigh(squared_excess).eigenvectors[:, ::-1])


def _within_class_basis(within: Floats, between: Floats, sizes: Floats) -> Floats:
    """Directions (d, r) of unit variance within classes, then any in which only the means differ.

    `within` may be singular, so it has no Cholesky factor to whiten with.
    """
    variances = np.where(within.diagonal() > 0, within.diagonal(), (between**2).sum(0))
    varies = variances > 0
    standardise = np.eye(len(within))[:, varies] / np.sqrt(variances[varies])
    eigenvalues, axes = np.linalg.eigh(standardise.T @ within @ standardise)
    floors = rounding_floor(variances[varies], sizes[varies]) @ axes**2
    positive = eigenvalues > floors
    basis = standardise @ axes[:, positive] / np.sqrt(eigenvalues[positive])
    null_space = standardise @ axes[:, ~positive]
    _, separations, null_axes = np.linalg.svd(between @ null_space, full_matrices=False)
    noise = 100 * floors[~positive].max(initial=0) * max(1, ((between @ standardise) ** 2).sum())
    perfect = separations**2 > min(noise, 0.01)
    length = _PERFECT_SEPARATION * max(1, float(np.linalg.norm(between @ basis)))
    return np.hstack([basis, null_space @ null_axes[perfect].T * (length / separations[perfect])])


def _first_signs(columns: Floats) -> Floats:
    """The sign of each column's first entry that is clearly not 0."""
    clear = np.abs(columns) > 1e-6 * np.abs(columns).max(0)
    return np.where(columns[clear.argmax(0), np.arange(columns.shape[1])] < 0, -1.0, 1.0)
