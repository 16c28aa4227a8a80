"""The columns that logistic regression works on, and the way back to the user's columns."""

from dataclasses import dataclass

import numpy as np

from gda.blocks import blocks
from gda.checks import Floats
from gda.estimation import ROUNDING
from gda.quadratic import Quadratics

# A combination of standardised terms with a smaller standard deviation counts as constant.
_MIN_DEVIATION = 1e-10
# Factoring fewer rows at a time is slow.
_MIN_BLOCK_ROWS = 4096


@dataclass(frozen=True, eq=False)
class DesignMatrix:
    """A constant 1, then the principal components of the standardised terms, scaled to variance 1.

    The terms are the columns and, for a quadratic model, their products. Constant components are left out.
    """

    values: Floats  # (p, n): one column for each row of the data
    deviations: Floats  # (p − 1,), of each component before it was scaled
    centre: Floats  # (d,)
    scales: Floats  # (d,), 0 for a constant column
    term_means: Floats  # (terms,)
    loadings: Floats  # (p − 1, terms)

    def discriminants(self, weights: Floats) -> Quadratics:
        """The functions of the user's columns that weights of shape (K, p) stand for."""
        count, dimension = len(weights), len(self.centre)
        shape = (count, dimension, dimension)
        term_weights = weights[:, 1:] @ self.loadings
        square = np.broadcast_to(0.0, shape)
        if term_weights.shape[1] > dimension:
            upper = np.zeros(shape)
            upper[:, *np.triu_indices(dimension)] = term_weights[:, dimension:]
            square = (upper + upper.mT) / 2
        # A constant column has no weight, so any unit in proportion to its value will do.
        scales = np.where(self.scales > 0, self.scales, 1 / np.maximum(np.abs(self.centre), 1))
        return Quadratics(
            np.tile(self.centre, (count, 1)),
            np.broadcast_to(np.diag(scales), shape),
            weights[:, 0] - term_weights @ self.term_means,
            term_weights[:, :dimension],
            square,
        )


def term_count(dimension: int, quadratic: bool) -> int:
    """How many terms there are besides the intercept."""
    return dimension + (dimension * (dimension + 1) // 2 if quadratic else 0)


def design_matrix(points: Floats, quadratic: bool) -> DesignMatrix:
    size, dimension = points.shape
    # This array can be as large as the table, so every step works in place.
    values = np.ones((1 + term_count(dimension, quadratic), size))
    terms, columns = values[1:], values[1 : 1 + dimension]
    columns[:] = points.T
    centre, scales = _standardise(columns, 0.0)
    noise = 4 * ROUNDING * (1 + np.abs(centre) * scales)
    term_means, term_scales = np.zeros(dimension), np.sign(scales)
    if quadratic:
        i, j = np.triu_indices(dimension)
        for product, first, second in zip(terms[dimension:], i, j, strict=True):
            product[:] = columns[first] * columns[second]
        noise = np.r_[noise, noise[i] + noise[j]]
        term_means, term_scales = _standardise(terms, noise / 4)
    _, deviations, axes = np.linalg.svd(_triangular_factor(terms) / np.sqrt(size), full_matrices=False)
    varies = deviations > _MIN_DEVIATION + np.abs(axes) @ (noise * term_scales)
    loadings = axes[varies] / deviations[varies, None]
    for rows in blocks(size, len(terms), _MIN_BLOCK_ROWS):
        terms[: len(loadings), rows] = loadings @ terms[:, rows]
    values = values[: 1 + len(loadings)]
    return DesignMatrix(values, deviations[varies], centre, scales, term_means, loadings * term_scales)


def _triangular_factor(terms: Floats) -> Floats:
    """R of the QR factorisation. It has the same singular values, and is small for any number of rows."""
    factor = np.empty((0, len(terms)))
    for rows in blocks(terms.shape[1], len(terms), _MIN_BLOCK_ROWS):
        factor = np.asarray(np.linalg.qr(np.vstack([factor, terms[:, rows].T]), "r"))
    return factor


def _standardise(terms: Floats, noise: Floats | float) -> tuple[Floats, Floats]:
    """Standardise terms (t, n) in place. Give their means, and their scales: 0 if only rounding varies."""
    # Measured from one of its values, a constant term is exactly 0.
    first = terms[:, 0].copy()
    terms -= first[:, None]
    shift = terms.mean(1)
    terms -= shift[:, None]
    means, deviations = first + shift, np.sqrt(np.einsum("an,an->a", terms, terms) / terms.shape[1])
    varies = deviations > ROUNDING * np.abs(means) + noise
    scales = 1 / np.where(varies, deviations, np.inf)
    terms *= scales[:, None]
    return means, scales
