"""Each class's count, mean and scatter matrix: the sufficient statistics of a Gaussian model."""

from typing import NamedTuple

import numpy as np

from gda.checks import Floats, Indices

# A spread below this share of a number's size is only rounding, as between 0.3 and 0.1 + 0.2.
ROUNDING = float(np.finfo(float).eps)
# Few enough rows that the work stays in the processor's cache.
_BLOCK_ROWS = 4096


class Scatter(NamedTuple):
    """The statistics of some rows. A class with no rows has zeros."""

    counts: Indices  # (K,)
    means: Floats  # (K, d)
    matrices: Floats  # (K, d, d), the sums of (x − μ)(x − μ)ᵀ

    @property
    def squares(self) -> Floats:
        """The sums of squares, which are the diagonals of the matrices, shape (K, d)."""
        return self.matrices.diagonal(0, 1, 2)

    def merged(self, other: "Scatter") -> "Scatter":
        """The scatter of both sets of rows. The matrices are only added, so no digits cancel."""
        counts, gaps = self.counts + other.counts, other.means - self.means
        shares = other.counts / np.maximum(counts, 1)
        between = (self.counts * shares)[:, None, None] * gaps[:, :, None] * gaps[:, None]
        return Scatter(counts, self.means + shares[:, None] * gaps, self.matrices + other.matrices + between)

    def subset(self, classes: Indices) -> "Scatter":
        return Scatter(self.counts[classes], self.means[classes], self.matrices[classes])

    def without_rounding(self) -> "Scatter":
        """The same, with exact zeros for each column that varies in a class only by rounding."""
        varies = self.squares > self.counts[:, None] * (ROUNDING * self.means) ** 2
        if varies.all():
            return self
        return self._replace(matrices=np.where(varies[:, :, None] & varies[:, None], self.matrices, 0))


def mean_and_scatter(points: Floats, rows: Indices) -> tuple[Floats, Floats]:
    """The mean (d,) and the scatter matrix (d, d) of one or more of the rows."""
    # Measured from one of the rows, a constant column is exactly 0 and a large offset costs no digits.
    origin = points[rows[0]]
    total, scatter = np.zeros(len(origin)), np.zeros((len(origin), len(origin)))
    for done in range(0, len(rows), _BLOCK_ROWS):
        block = points.take(rows[done : done + _BLOCK_ROWS], 0).T.copy()
        size = block.shape[1]
        block -= origin[:, None]
        sums = block.sum(1)
        block -= sums[:, None] / size
        scatter += block @ block.T
        if done:
            gap = sums / size - total / done
            scatter += np.outer(gap, gap) * (done * size / (done + size))
        total += sums
    return origin + total / len(rows), scatter
