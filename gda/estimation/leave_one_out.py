"""Leave-one-out decisions without refitting: each row's share is taken out of the whole scatter."""

import numpy as np

from gda.checks import Floats, Indices
from gda.estimation.options import FitOptions
from gda.estimation.scatter import Sample, Scatter

UNDECIDED = -1
# Taking out a row that leaves less than this share of some variance would cancel too many digits.
_LEAST_LEFT = 1e-3
# Numbers in one working array.
_BLOCK = 2**16


def decide_left_out(sample: Sample, recipe: FitOptions) -> Indices:
    """The class decided for each row by a fit to the others, or UNDECIDED where that needs a real refit.

    The fit to all the rows must be regular.
    """
    scatter = sample.scatter
    count, dimension = scatter.means.shape
    full = recipe.covariance == "full"
    whiteners = _whiteners(recipe.pool(scatter.matrices)) if full and not recipe.shrinkage else None
    step = max(1, _BLOCK // (count * dimension * (dimension if full and recipe.shrinkage else 1)))
    decided = np.full(len(sample.points), UNDECIDED)
    for k in np.flatnonzero(scatter.counts > 1):
        members = np.flatnonzero(sample.classes == k)
        for rows in np.split(members, range(step, len(members), step)):
            decided[rows] = _decide(sample.points[rows], int(k), scatter, recipe, whiteners)
    return decided


def _decide(
    points: Floats, k: int, scatter: Scatter, recipe: FitOptions, whiteners: Floats | None
) -> Indices:
    """`decide_left_out` for some rows of class k."""
    own = np.arange(len(scatter.counts)) == k
    counts = scatter.counts - own
    growth = scatter.counts[k] / counts[k]
    # Without a row, its class's mean moves away from it and the scatter loses lost · lostᵀ.
    gaps = points[:, None] - scatter.means
    lost = np.sqrt(growth) * gaps[:, k]
    gaps[:, k] *= growth
    divisors, touched = recipe.divisors(counts), recipe.pool(own * 1.0)

    if whiteners is not None:
        # The Sherman–Morrison formula and the matrix determinant lemma.
        z = gaps.swapaxes(0, 1) @ whiteners.mT
        u = lost @ whiteners[touched.argmax()].T
        left = 1 - np.einsum("na,na->n", u, u)
        safe = left > _LEAST_LEFT
        left[~safe] = 1
        along = np.einsum("kna,na->nk", z, u) ** 2 / left[:, None]
        distances = divisors * (np.einsum("kna,kna->nk", z, z) + touched * along)
        sizes = -2 * np.log(whiteners.diagonal(0, 1, 2)).sum(1) - points.shape[1] * np.log(divisors)
        costs = distances + sizes + touched * np.log(left)[:, None]
    else:
        safe = (lost**2 <= (1 - _LEAST_LEFT) * scatter.squares[k]).all(1)
        lost[~safe] = 0
        means = np.tile(scatter.means, (len(points), 1, 1))
        means[:, k] -= lost * (np.sqrt(growth) / scatter.counts[k])
        variances = recipe.variances(counts, means, scatter.squares - own[:, None] * lost[:, None] ** 2)
        if recipe.covariance == "full":
            matrices = np.tile(recipe.pool(scatter.matrices), (len(points), 1, 1, 1))
            matrices[:, touched.argmax()] -= lost[:, :, None] * lost[:, None]
            matrices *= ((1 - recipe.shrinkage) / divisors)[:, None, None]
            np.einsum("nkaa->nka", matrices)[:] = variances
            try:
                costs = _costs(np.asarray(np.linalg.cholesky(matrices), float), gaps)
            except np.linalg.LinAlgError:
                return np.full(len(points), UNDECIDED)
        else:
            costs = (gaps**2 / variances + np.log(variances)).sum(2)
    with np.errstate(divide="ignore"):
        scores = np.log(recipe.weights(counts)) - costs / 2
    return np.where(safe, scores.argmax(1), UNDECIDED)


def _whiteners(matrices: Floats) -> Floats:
    """The inverse Cholesky factors, found in standard units so that unlike columns cost no digits."""
    scales = np.sqrt(matrices.diagonal(0, 1, 2))
    return np.asarray(np.linalg.inv(np.linalg.cholesky(matrices) / scales[..., None]) / scales[:, None])


def _costs(factors: Floats, gaps: Floats) -> Floats:
    """Squared Mahalanobis distance plus ln|Σ|, shape (n, K), by forward substitution in all rows at once."""
    z = np.empty_like(gaps)
    for j in range(gaps.shape[2]):
        known = np.einsum("...a,...a->...", factors[..., j, :j], z[..., :j])
        z[..., j] = (gaps[..., j] - known) / factors[..., j, j]
    return np.asarray((z**2 + 2 * np.log(factors.diagonal(0, 2, 3))).sum(2))
