"""The columns that logistic regression works on, and the way back to the user's."""

from dataclasses import dataclass

import numpy as np

from gda.checks import Floats
from gda.estimation.scatter import ROUNDING
from gda.quadratic import Quadratics

# A mixture of standardised columns that varies less than this is taken for a constant.
_FLAT = 1e-10


@dataclass(frozen=True, eq=False)
class Features:
    """A row of ones, then uncorrelated mixtures of the standardised terms, each of variance 1.

    The terms are the columns and, if asked for, their products. Constant mixtures are left out.
    """

    values: Floats  # (p, n)
    spreads: Floats  # (p − 1,), each mixture's deviation before it was scaled to 1
    _centre: Floats  # (d,)
    _scales: Floats  # (d,), 0 for a constant column
    _term_means: Floats  # (terms,)
    _mixing: Floats  # (p − 1, terms)

    def surfaces(self, weights: Floats) -> Quadratics:
        """The quadratics that weights of shape (K, p) stand for."""
        count, dimension = len(weights), len(self._centre)
        square = (count, dimension, dimension)
        of_terms = weights[:, 1:] @ self._mixing
        bends = np.broadcast_to(0.0, square)
        if of_terms.shape[1] > dimension:
            upper = np.zeros(square)
            upper[:, *np.triu_indices(dimension)] = of_terms[:, dimension:]
            bends = (upper + upper.mT) / 2
        # A constant column has no weight, so any unit in proportion to it will do.
        sizes = np.where(np.abs(self._centre) > 1, np.abs(self._centre), 1)
        whitener = np.diag(np.where(self._scales > 0, self._scales, 1 / sizes))
        return Quadratics(
            np.tile(self._centre, (count, 1)),
            np.broadcast_to(whitener, square),
            weights[:, 0] - of_terms @ self._term_means,
            of_terms[:, :dimension],
            bends,
        )


def term_count(dimension: int, quadratic: bool) -> int:
    """How many terms there are besides the intercept."""
    return dimension + (dimension * (dimension + 1) // 2 if quadratic else 0)


def features_of(points: Floats, quadratic: bool) -> Features:
    """The features of rows of shape (n, d)."""
    size, dimension = points.shape
    terms, centre, scales = _standardised(np.ascontiguousarray(points.T), 0.0)
    noise = 4 * ROUNDING * (1 + np.abs(centre) * scales)
    term_means, term_scales = np.zeros(dimension), np.sign(scales)
    if quadratic:
        i, j = np.triu_indices(dimension)
        noise = np.r_[noise, noise[i] + noise[j]]
        terms, term_means, term_scales = _standardised(np.vstack([terms, terms[i] * terms[j]]), noise / 4)
    # The triangular factor has the same singular values, and is small however many rows there are.
    _, spreads, directions = np.linalg.svd(np.linalg.qr(terms.T, "r") / np.sqrt(size), full_matrices=False)
    varies = spreads > _FLAT + np.abs(directions) @ (noise * term_scales)
    mixing = directions[varies] / spreads[varies, None]
    values = np.vstack([np.ones(size), mixing @ terms])
    return Features(values, spreads[varies], centre, scales, term_means, mixing * term_scales)


def _standardised(rows: Floats, noise: Floats | float) -> tuple[Floats, Floats, Floats]:
    """Each row with mean 0 and variance 1, its mean, and its factor: 0 if it varies only by rounding."""
    # Measured from one of its entries, a constant row is exactly 0.
    shifted = rows - rows[:, :1]
    shift = shifted.mean(1)
    shifted -= shift[:, None]
    means, deviations = rows[:, 0] + shift, np.sqrt(np.einsum("an,an->a", shifted, shifted) / rows.shape[1])
    varies = deviations > ROUNDING * np.abs(means) + noise
    scales = varies / np.where(varies, deviations, 1)
    return shifted * scales[:, None], means, scales
