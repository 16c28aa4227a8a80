"""Fisher's discriminant projection: the view of many features that best separates the classes."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from gda.checks import Floats, frozen
from gda.errors import InputError
from gda.estimation.scatter import ROUNDING, as_sample, column_names
from gda.estimation.singularity import rounding_floor
from gda.name_matching import Columns, points_in_order

# A separation below this share of the largest, or of a standard deviation, counts as none.
_NEGLIGIBLE = 1e-9
# A direction along which no class varies is drawn with this many times the separation of the next best.
_PERFECT = 10


@dataclass(frozen=True, eq=False)
class Projection:
    """Coordinates that are uncorrelated within classes, with pooled variance 1 (divisor N).

    Where the data allow no such scale, the variance is 0: along a direction in which no class
    varies, and along the zero direction that pads data with only one to offer.
    """

    centre: Floats  # (d,), the mean of all rows
    directions: Floats  # (d, m), best first; m is at least min(2, d)
    shares: Floats  # (m,), of the variance between classes
    columns: Columns | None = None

    def transform(self, X: ArrayLike) -> Floats:
        """The coordinates of each row, shape (n, m)."""
        return (points_in_order(X, self.columns, len(self.centre)) - self.centre) @ self.directions


def fisher_projection(
    X: ArrayLike, y: ArrayLike, *, feature_names: Sequence[str] | None = None
) -> Projection:
    """The up to K − 1 directions that best separate the class means, with the first class on the low side.

    If there are fewer than two, the directions that best tell the classes' spreads apart fill in,
    with share 0.
    """
    sample = as_sample(X, y, feature_names)
    counts, means, matrices = sample.scatter
    names = column_names(feature_names, sample)
    weights, wanted = counts / counts.sum(), min(2, means.shape[1])
    gaps = means - means[0]
    gaps[np.abs(gaps) <= 2 * ROUNDING * np.abs(means)] = 0
    shift = weights @ gaps
    between = np.sqrt(weights)[:, None] * (gaps - shift)
    within = matrices.sum(0) / counts.sum()
    basis = _whitening_basis(within, between, np.sqrt(weights @ means**2))
    if not basis.size:
        raise InputError(f"Every column, from {names[0]} on, is constant. Add one that varies.")

    sides, strengths, axes = np.linalg.svd(between @ basis)
    rank = min(len(counts) - 1, int((strengths > _NEGLIGIBLE * max(1, strengths[0])).sum()))
    leading = basis @ axes[:rank].T * -_first_signs(sides[:, :rank])

    rest = basis @ axes[rank:].T
    excess = rest.T @ (matrices / counts[:, None, None] - within) @ rest
    unlike = np.linalg.eigh(np.tensordot(weights, excess @ excess, 1)).eigenvectors
    fillers = rest @ unlike[:, ::-1][:, : max(0, wanted - rank)]
    fillers *= _first_signs(fillers * np.sqrt(within.diagonal())[:, None])

    padding = np.zeros((len(within), max(0, wanted - basis.shape[1])))
    directions = np.hstack([leading, fillers, padding])
    shares = np.zeros(directions.shape[1])
    shares[:rank] = strengths[:rank] ** 2 / (strengths[:rank] ** 2).sum()
    return Projection(frozen(means[0] + shift), frozen(directions), frozen(shares), sample.columns)


def _whitening_basis(within: Floats, between: Floats, sizes: Floats) -> Floats:
    """Directions (d, r) of unit variance within classes, then any in which only the means differ."""
    variances = np.where(within.diagonal() > 0, within.diagonal(), (between**2).sum(0))
    varies = variances > 0
    standard = np.eye(len(within))[:, varies] / np.sqrt(variances[varies])
    spreads, axes = np.linalg.eigh(standard.T @ within @ standard)
    floors = rounding_floor(variances[varies], sizes[varies]) @ axes**2
    real = spreads > floors
    basis = standard @ axes[:, real] / np.sqrt(spreads[real])
    flat = standard @ axes[:, ~real]
    _, strengths, turns = np.linalg.svd(between @ flat, full_matrices=False)
    noise = 100 * floors[~real].max(initial=0) * max(1, ((between @ standard) ** 2).sum())
    perfect = strengths**2 > min(noise, 0.01)
    reach = _PERFECT * max(1, float(np.linalg.norm(between @ basis)))
    return np.hstack([basis, flat @ turns[perfect].T * (reach / strengths[perfect])])


def _first_signs(columns: Floats) -> Floats:
    """The sign of each column's first entry that is clearly not 0."""
    clear = np.abs(columns) > 1e-6 * np.abs(columns).max(0)
    return np.where(columns[clear.argmax(0), np.arange(columns.shape[1])] < 0, -1.0, 1.0)
