"""Leave-one-out decisions without refitting: each row's part is subtracted from the whole scatter."""

import numpy as np

from gda.checks import Floats, Indices
from gda.estimation.estimator import Estimator
from gda.estimation.sample import Sample
from gda.estimation.scatter import Scatter

UNDECIDED = -1
# Subtracting a row that leaves less than this share of some variance would cancel too many digits.
_MIN_REMAINDER = 1e-3
# Numbers in one working array.
_BLOCK_SIZE = 2**16


def decide_left_out(sample: Sample, estimator: Estimator) -> Indices:
    """The class that a model of the other rows decides for each row, or UNDECIDED where it must be refitted.

    The covariances of all the rows together must be regular.
    """
    scatter = sample.scatter
    count, dimension = scatter.means.shape
    is_full = estimator.covariance == "full"
    whiteners = _whiteners(estimator.pool(scatter.matrices)) if is_full and not estimator.shrinkage else None
    numbers_per_row = count * dimension * (dimension if is_full and estimator.shrinkage else 1)
    step = max(1, _BLOCK_SIZE // numbers_per_row)
    decided = np.full(len(sample.points), UNDECIDED)
    for k in np.flatnonzero(scatter.counts > 1):
        members = np.flatnonzero(sample.classes == k)
        for rows in np.split(members, range(step, len(members), step)):
            decided[rows] = _decide(sample.points[rows], int(k), scatter, estimator, whiteners)
    return decided


def _decide(
    points: Floats, k: int, scatter: Scatter, estimator: Estimator, whiteners: Floats | None
) -> Indices:
    """`decide_left_out` for some rows of class k. A deviance is (x − μ)ᵀΣ⁻¹(x − μ) + ln|Σ|."""
    counts = scatter.counts.copy()
    counts[k] -= 1
    growth = scatter.counts[k] / counts[k]
    # Without a row, its class's mean moves away from it, and the scatter loses removed · removedᵀ.
    gaps = points[:, None] - scatter.means
    removed = np.sqrt(growth) * gaps[:, k]
    gaps[:, k] *= growth
    divisors = estimator.divisors(counts)
    changed = 0 if estimator.shared else k  # the scatter matrix that the row is part of

    if whiteners is not None:
        # The Sherman–Morrison formula and the matrix determinant lemma.
        z = gaps.swapaxes(0, 1) @ whiteners.mT
        u = removed @ whiteners[changed].T
        remainder = 1 - np.einsum("na,na->n", u, u)
        safe = remainder > _MIN_REMAINDER
        remainder[~safe] = 1
        is_changed = np.arange(len(divisors)) == changed
        extra = np.where(is_changed, np.einsum("kna,na->nk", z, u) ** 2 / remainder[:, None], 0)
        distances = divisors * (np.einsum("kna,kna->nk", z, z) + extra)
        log_dets = -2 * np.log(whiteners.diagonal(0, 1, 2)).sum(1) - points.shape[1] * np.log(divisors)
        deviances = distances + log_dets + np.where(is_changed, np.log(remainder)[:, None], 0)
    else:
        safe = (removed**2 <= (1 - _MIN_REMAINDER) * scatter.squares[k]).all(1)
        removed[~safe] = 0
        means, squares = (np.tile(part, (len(points), 1, 1)) for part in (scatter.means, scatter.squares))
        means[:, k] -= removed * (np.sqrt(growth) / scatter.counts[k])
        squares[:, k] -= removed**2
        variances = estimator.variances(counts, means, squares)
        if estimator.covariance == "full":
            matrices = np.tile(estimator.pool(scatter.matrices), (len(points), 1, 1, 1))
            matrices[:, changed] -= removed[:, :, None] * removed[:, None]
            matrices *= ((1 - estimator.shrinkage) / divisors)[:, None, None]
            np.einsum("nkaa->nka", matrices)[:] = variances
            try:
                deviances = _deviances(np.asarray(np.linalg.cholesky(matrices), float), gaps)
            except np.linalg.LinAlgError:
                return np.full(len(points), UNDECIDED)
        else:
            deviances = (gaps**2 / variances + np.log(variances)).sum(2)
    with np.errstate(divide="ignore"):
        discriminants = np.log(estimator.prior_weights(counts)) - deviances / 2
    return np.where(safe, discriminants.argmax(1), UNDECIDED)


def _whiteners(matrices: Floats) -> Floats:
    """The inverse Cholesky factors, found in standard units so that unlike columns cost no digits."""
    scales = np.sqrt(matrices.diagonal(0, 1, 2))
    return np.asarray(np.linalg.inv(np.linalg.cholesky(matrices) / scales[..., None]) / scales[:, None])


def _deviances(factors: Floats, gaps: Floats) -> Floats:
    """Shape (n, K). Each factor is used once, so forward substitution is faster than inverting it."""
    z = np.empty_like(gaps)
    for j in range(gaps.shape[2]):
        known = np.einsum("...a,...a->...", factors[..., j, :j], z[..., :j])
        z[..., j] = (gaps[..., j] - known) / factors[..., j, j]
    return np.asarray((z**2 + 2 * np.log(factors.diagonal(0, 2, 3))).sum(2))
