"""Leave-one-out decisions without refitting: each row's part is subtracted from the whole scatter."""

import numpy as np

from gda.blocks import blocks
from gda.checks import Floats, Indices
from gda.covariance import Covariance
from gda.estimation.estimator import Estimator
from gda.estimation.sample import Sample
from gda.estimation.scatter import Scatter
from gda.progress import steps
from gda.rule import least_risk, log_weights

UNDECIDED = -1
# Subtracting a row that leaves less than this share of some variance would cancel too many digits.
_MIN_REMAINDER = 1e-3
# A product of matrices is slow with fewer rows.
_MIN_BLOCK_ROWS = 64


def decide_left_out(sample: Sample, estimator: Estimator) -> Indices:
    """The class that a model of the other rows decides for each row, or UNDECIDED where it must be refitted.

    The covariances of all the rows together must be regular.
    """
    is_full = estimator.is_full
    scatter = sample.scatter(full=is_full)
    count, dimension = scatter.means.shape
    factored = Covariance(estimator.pool(scatter.matrices)) if is_full and not estimator.shrinkage else None
    numbers_per_row = count * dimension * (dimension if is_full and estimator.shrinkage else 1)
    decided = np.full(len(sample.points), UNDECIDED)
    groups = []
    for k in np.flatnonzero(scatter.counts > 1).tolist():
        members = np.flatnonzero(sample.classes == k)
        parts = blocks(len(members), numbers_per_row, _MIN_BLOCK_ROWS if factored else 1)
        groups += [(k, members[part]) for part in parts]
    for k, rows in steps(groups):
        decided[rows] = _decide(sample.points[rows], k, scatter, estimator, factored)
    return decided


def _decide(
    points: Floats, k: int, scatter: Scatter, estimator: Estimator, factored: Covariance | None
) -> Indices:
    """`decide_left_out` for some rows of class k. A deviance is (x − μ)ᵀΣ⁻¹(x − μ) + ln|Σ|.

    `factored` holds the scatter matrices, if the covariances are only multiples of them.
    """
    counts = scatter.counts.copy()
    counts[k] -= 1
    growth = scatter.counts[k] / counts[k]
    # Without a row, its class's mean moves away from it, and the scatter loses removed · removedᵀ.
    gaps = points[:, None] - scatter.means
    removed = np.sqrt(growth) * gaps[:, k]
    gaps[:, k] *= growth
    divisors = estimator.divisors(counts)

    if factored is not None:
        # The Sherman–Morrison formula and the matrix determinant lemma.
        z = factored.whiten(gaps.swapaxes(0, 1))
        u = z[k] / np.sqrt(growth)  # `removed`, whitened
        remainder = 1 - np.einsum("na,na->n", u, u)
        safe = remainder > _MIN_REMAINDER
        remainder[~safe] = 1
        affected = slice(None) if estimator.shared else slice(k, k + 1)
        distances = np.einsum("kna,kna->kn", z, z)
        distances[affected] += np.einsum("kna,na->kn", z[affected], u) ** 2 / remainder
        log_dets = factored.log_det - points.shape[1] * np.log(divisors)
        deviances = divisors * distances.T + log_dets
        deviances[:, affected] += np.log(remainder)[:, None]
    else:
        safe = (removed**2 <= (1 - _MIN_REMAINDER) * scatter.squares[k]).all(1)
        removed[~safe] = 0
        means, squares = (np.tile(part, (len(points), 1, 1)) for part in (scatter.means, scatter.squares))
        means[:, k] -= removed * (np.sqrt(growth) / scatter.counts[k])
        squares[:, k] -= removed**2
        variances = estimator.variances(counts, means, squares)
        if estimator.is_full:
            matrices = np.tile(estimator.pool(scatter.matrices), (len(points), 1, 1, 1))
            matrices[:, 0 if estimator.shared else k] -= removed[:, :, None] * removed[:, None]
            matrices *= ((1 - estimator.shrinkage) / divisors)[:, None, None]
            np.einsum("nkaa->nka", matrices)[:] = variances
            try:
                covariances = Covariance(matrices)
            except np.linalg.LinAlgError:
                return np.full(len(points), UNDECIDED)
            deviances = covariances.squared_distance(gaps) + covariances.log_det
        else:
            deviances = (gaps**2 / variances + np.log(variances)).sum(2)
    scores = log_weights(estimator.prior_weights(counts)) - deviances / 2
    return np.where(safe, least_risk(scores.T, estimator.losses), UNDECIDED)
