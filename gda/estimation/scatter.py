"""Each class's count, mean and scatter matrix: the sufficient statistics of a Gaussian model."""

from typing import NamedTuple

import numpy as np

from gda.blocks import blocks
from gda.checks import Floats, Indices

# A spread below this share of a number's size is only rounding, as between 0.3 and 0.1 + 0.2.
ROUNDING = float(np.finfo(float).eps)
# A product of matrices is slow with fewer rows.
_MIN_BLOCK_ROWS = 1024


class Scatter(NamedTuple):
    """The statistics of some rows. A class with no rows has zeros."""

    counts: Indices  # (K,)
    means: Floats  # (K, d)
    squares: Floats  # (K, d), the sums of (x − μ)²
    # (K, d, d), the sums of (x − μ)(x − μ)ᵀ. Only full covariances need them, so they may be left out.
    products: Floats | None

    @property
    def matrices(self) -> Floats:
        """The scatter matrices, if they were not left out."""
        assert self.products is not None
        return self.products

    def merged(self, other: "Scatter") -> "Scatter":
        """The scatter of both sets of rows. The sums are only added, so no digits cancel."""
        if not self.counts.any():
            return other
        counts, gaps = self.counts + other.counts, other.means - self.means
        shares = other.counts / np.maximum(counts, 1)
        weighted = (self.counts * shares)[:, None] * gaps
        squares, matrices = self.squares + other.squares + weighted * gaps, None
        if self.products is not None:
            matrices = self.matrices + other.matrices
            for block in blocks(len(matrices), matrices[0].size):
                matrices[block] += weighted[block, :, None] * gaps[block, None]
        return Scatter(counts, self.means + shares[:, None] * gaps, squares, matrices)

    def subset(self, classes: Indices) -> "Scatter":
        matrices = None if self.products is None else self.products[classes]
        return Scatter(self.counts[classes], self.means[classes], self.squares[classes], matrices)

    def without_rounding(self) -> "Scatter":
        """The same, with exact zeros for each column that varies in a class only by rounding."""
        varies = self.squares > self.counts[:, None] * (ROUNDING * self.means) ** 2
        if not self.squares[~varies].any():
            return self
        matrices = self.products
        if matrices is not None:
            matrices = np.where(varies[:, :, None] & varies[:, None], matrices, 0)
        return Scatter(self.counts, self.means, np.where(varies, self.squares, 0), matrices)


def mean_and_scatter(points: Floats, rows: Indices, *, full: bool) -> tuple[Floats, Floats]:
    """The mean (d,) of one or more of the rows, and their scatter matrix (d, d) or only its diagonal (d,)."""
    # Measured from one of the rows, a constant column is exactly 0 and a large offset costs no digits.
    origin = points[rows[0]]
    total, scatter = np.zeros(len(origin)), np.zeros((len(origin),) * (2 if full else 1))
    for part in blocks(len(rows), len(origin), _MIN_BLOCK_ROWS if full else 1):
        # `take` is the faster, but it would first copy all of an array that is stored by columns.
        block = (points.take(rows[part], 0) if points.flags.c_contiguous else points[rows[part]]).T.copy()
        done, size = part.start, block.shape[1]
        block -= origin[:, None]
        sums = block.sum(1)
        block -= sums[:, None] / size
        scatter += block @ block.T if full else np.einsum("an,an->a", block, block)
        if done:
            gap = sums / size - total / done
            scatter += (np.outer(gap, gap) if full else gap**2) * (done * size / (done + size))
        total += sums
    return origin + total / len(rows), scatter
