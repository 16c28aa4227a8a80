"""Tell a singular covariance from a nearly singular one, and explain why it is singular."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from gda.checks import SINGULAR, Floats
from gda.class_matrices import ClassMatrices
from gda.errors import InputError
from gda.estimation.estimator import Estimator
from gda.estimation.sample import Sample
from gda.estimation.scatter import ROUNDING, Scatter
from gda.messages import Message, plural
from gda.phrases import listed, sentences
from gda.progress import checkpoint

# A column whose weight in a linear relation is below this share of the largest is not part of it.
_NEGLIGIBLE_WEIGHT = 1e-5
_MAX_NAMED = 8


class SingularError(InputError):
    """A fitted covariance has no inverse."""

    def __init__(self, message: str, columns: Sequence[int] = (), droppable: Sequence[int] = ()) -> None:
        super().__init__(message)
        self.columns = tuple(map(int, columns))  # the positions of the columns involved
        self.droppable = tuple(map(int, droppable))  # without these, if any, every covariance is regular


def is_regular(covariances: ClassMatrices, scatter: Scatter, estimator: Estimator) -> bool:
    """Whether every covariance has an inverse that is more than rounding error."""
    if covariances.is_diagonal:
        return bool(covariances.entries.all())
    if not estimator.shrinkage and _max_ranks(scatter, estimator).min() < scatter.means.shape[1]:
        return False
    sizes = _rounded_sizes(scatter, estimator)
    try:
        for block in covariances.blocks():
            np.linalg.cholesky(_correlations_above_rounding(covariances.entries[block], sizes[block]))
    except np.linalg.LinAlgError:
        return False
    return True


def rounding_floor(variances: Floats, sizes: Floats) -> Floats:
    """The share of each positive variance that rounding could explain, in values of the given sizes."""
    return np.asarray(2 * SINGULAR + 8 * variances.shape[-1] * ROUNDING + (ROUNDING * sizes) ** 2 / variances)


def explain_singularity(covariances: ClassMatrices, sample: Sample, estimator: Estimator) -> SingularError:
    """The error for covariances that are not regular: whose is singular, the cause, and the remedies."""
    scatter, dimension = sample.scatter(full=estimator.is_full), sample.points.shape[1]
    ranks = _max_ranks(scatter, estimator).astype(int)
    if covariances.is_diagonal:
        varies = covariances.entries > 0
        k, common, collinear = (
            int(varies.all(1).argmin()),
            np.flatnonzero(varies.all(0)).tolist(),
            list[int](),
        )
    else:
        k, common, collinear = _linear_relations(covariances.entries, scatter, estimator)
    droppable = sorted(set(range(dimension)) - set(common)) if common else []

    # A label that is a Message stays one, so that it can be translated.
    labels = [label if isinstance(label, str) else str(label) for label in sample.labels]
    if estimator.shared:
        parts = [Message("The covariance shared by classes {labels} is singular.", labels=listed(labels))]
    else:
        parts = [Message("The covariance of class {label} is singular.", label=labels[k])]
    missing_rows = int((dimension if estimator.is_full else 1) - ranks[k])
    if missing_rows > 0 and not estimator.shrinkage:
        columns = list(range(dimension))
        rows = int(scatter.counts.sum() if estimator.shared else scatter.counts[k])
        too_few = Message(
            "There are too few rows ({rows}) for {columns}: it takes at least {needed}. "
            "Add rows, or use shrinkage.",
            rows=rows,
            columns=_names(sample, columns),
            needed=rows + missing_rows,
        )
        parts.append(too_few)
    else:
        constant = np.flatnonzero(covariances.diagonals[k] == 0).tolist()
        columns = sorted(constant + collinear)
        parts += _causes(sample, constant, collinear, estimator.shared)
        parts.append(_remedy(_names(sample, droppable), bool(estimator.shrinkage)))
    pooled = replace(estimator, shared=True)
    if not estimator.shared and is_regular(pooled.covariances(scatter), scatter, pooled):
        parts.append(Message("You can also share one covariance."))
    return SingularError(sentences(*parts), columns, droppable)


def _linear_relations(
    covariances: Floats, scatter: Scatter, estimator: Estimator
) -> tuple[int, list[int], list[int]]:
    """Which matrix is the first singular one, the columns that keep all regular, and its collinear ones."""
    count, dimension = covariances.shape[:2]
    correlations = _correlations_above_rounding(covariances, _rounded_sizes(scatter, estimator))
    limits = np.full(count, dimension) if estimator.shrinkage else _max_ranks(scatter, estimator).astype(int)
    by_class = (_independent_columns(correlations[[k]], limit) for k, limit in enumerate(limits))
    k, independent = next(((k, own) for k, own in enumerate(by_class) if len(own) < dimension), (0, []))
    dependent = sorted(set(np.flatnonzero(covariances[k].diagonal()).tolist()) - set(independent))
    collinear = _collinear_columns(correlations[k], independent, dependent)
    return k, _independent_columns(correlations, limits.min()), collinear


def _causes(sample: Sample, constant: list[int], collinear: list[int], shared: bool) -> Iterator[Message]:
    if constant and shared:
        yield plural(
            "Within every class, {columns} is constant.",
            "Within every class, {columns} are constant.",
            count=len(constant),
            columns=_names(sample, constant),
        )
    elif constant:
        yield plural(
            "Within that class, {columns} is constant.",
            "Within that class, {columns} are constant.",
            count=len(constant),
            columns=_names(sample, constant),
        )
    if collinear and shared:
        yield Message("Within every class, {columns} are collinear.", columns=_names(sample, collinear))
    elif collinear:
        yield Message("Within that class, {columns} are collinear.", columns=_names(sample, collinear))


def _remedy(droppable: str, has_shrinkage: bool) -> Message:
    if droppable and has_shrinkage:
        return Message("Leave out {columns}, or raise the shrinkage.", columns=droppable)
    if droppable:
        return Message("Leave out {columns}, or use shrinkage.", columns=droppable)
    return Message("Raise the shrinkage.") if has_shrinkage else Message("Use shrinkage.")


def _names(sample: Sample, columns: list[int]) -> str:
    return listed([sample.column_name(j) for j in columns], _MAX_NAMED)


def _max_ranks(scatter: Scatter, estimator: Estimator) -> Floats:
    """The largest rank that each scatter matrix can have, given its number of rows."""
    return estimator.pool(scatter.counts.astype(float) - 1)


def _rounded_sizes(scatter: Scatter, estimator: Estimator) -> Floats:
    """For each covariance, the size of each column's values, to which their rounding is in proportion."""
    counts = scatter.counts[:, None].astype(float)
    sizes = np.sqrt(estimator.pool(counts * scatter.means**2) / estimator.pool(counts))
    # The diagonal that shrinkage adds is exact, however coarsely the data are rounded.
    return np.zeros_like(sizes) if estimator.shrinkage else sizes


def _correlations_above_rounding(covariances: Floats, sizes: Floats) -> Floats:
    """The correlation matrices, in which units do not matter, minus what rounding could explain."""
    variances = covariances.diagonal(0, 1, 2)
    variances = np.where(variances > 0, variances, 1)
    deviations = np.sqrt(variances)
    matrices = deviations[:, :, None] * deviations[:, None]
    np.divide(covariances, matrices, out=matrices)
    np.einsum("kaa->ka", matrices)[:] -= rounding_floor(variances, sizes)
    return np.asarray(matrices)


def _independent_columns(matrices: Floats, limit: int) -> list[int]:
    """The earliest columns, up to a limit, that keep every matrix positive definite, by Cholesky steps."""
    factors = np.zeros_like(matrices)
    kept: list[int] = []
    for column in range(matrices.shape[1]):
        checkpoint()
        done = factors[:, : len(kept)]
        rest = matrices[:, column] - (done[:, None, :, column] @ done)[:, 0]
        if len(kept) < limit and rest[:, column].min() > 0:
            factors[:, len(kept), column:] = rest[:, column:] / np.sqrt(rest[:, column, None])
            kept.append(column)
    return kept


def _collinear_columns(matrix: Floats, independent: list[int], dependent: list[int]) -> list[int]:
    """The dependent columns, and the independent ones of which they are linear combinations."""
    if not independent or not dependent:
        return dependent
    weights = np.abs(np.linalg.solve(matrix[independent][:, independent], matrix[independent][:, dependent]))
    used = (weights > _NEGLIGIBLE_WEIGHT * weights.max(0)).any(1)
    return sorted(dependent + np.compress(used, independent).tolist())
