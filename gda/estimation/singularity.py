"""Tell a singular covariance from a nearly singular one, and say why it is so."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from gda.checks import SINGULAR, Floats
from gda.errors import InputError
from gda.estimation.options import FitOptions
from gda.estimation.scatter import ROUNDING, Sample, Scatter

# A column whose weight in a linear relation is below this share of the largest is no part of it.
_BYSTANDER = 1e-5
_MOST_NAMED = 8


class SingularError(InputError):
    """A covariance that has no inverse.

    Attributes:
        columns: the positions of the columns involved.
        droppable: positions whose removal cures every class; empty if no removal does.
    """

    def __init__(self, message: str, columns: Sequence[int] = (), droppable: Sequence[int] = ()) -> None:
        super().__init__(message)
        self.columns = tuple(map(int, columns))
        self.droppable = tuple(map(int, droppable))


def is_regular(covariances: Floats, scatter: Scatter, recipe: FitOptions) -> bool:
    """Whether every covariance has an inverse that is more than rounding error."""
    if recipe.covariance != "full":
        return bool(covariances.diagonal(0, 1, 2).all())
    if not recipe.shrinkage and _ranks(scatter, recipe).min() < covariances.shape[1]:
        return False
    try:
        np.linalg.cholesky(_clear_correlations(covariances, scatter, recipe))
    except np.linalg.LinAlgError:
        return False
    return True


def rounding_floor(variances: Floats, sizes: Floats) -> Floats:
    """The share of each positive variance that rounding could explain, in values of the given sizes."""
    return np.asarray(2 * SINGULAR + 8 * variances.shape[-1] * ROUNDING + (ROUNDING * sizes) ** 2 / variances)


def diagnose(covariances: Floats, sample: Sample, recipe: FitOptions, names: list[str]) -> SingularError:
    """The refusal for covariances that are not regular."""
    scatter, dimension = sample.scatter, covariances.shape[1]
    matrices = _clear_correlations(covariances, scatter, recipe)
    ranks = _ranks(scatter, recipe)
    limits = ranks if recipe.covariance == "full" and not recipe.shrinkage else np.full(len(ranks), dimension)
    k, kept = next(
        (
            (k, own)
            for k in range(len(matrices))
            if len(own := _independent(matrices[k : k + 1], int(limits[k]))) < dimension
        ),
        (0, []),
    )
    common = _independent(matrices, int(limits.min()))
    droppable = sorted(set(range(dimension)) - set(common)) if common else []

    constant = np.flatnonzero(covariances[k].diagonal() == 0).tolist()
    within = "within every class" if recipe.shared else "within that class"
    rows, needed = (
        int(recipe.pool(scatter.counts.astype(float))[k]),
        dimension if recipe.covariance == "full" else 1,
    )
    remedies = [f"leave out {_name(droppable, names)}"] if droppable else []
    if ranks[k] < needed and not recipe.shrinkage:
        columns = list(range(dimension))
        cause = (
            f"there are too few rows ({rows}) for {_name(columns, names)}; "
            f"it takes at least {rows - ranks[k] + needed:.0f}"
        )
        remedies = ["add rows"]
    else:
        related = _related(matrices[k], kept, sorted(set(range(dimension)) - set(kept) - set(constant)))
        columns = sorted(constant + related)
        causes = [
            f"{_name(group, names)} {'is' if len(group) == 1 else 'are'} {fault}"
            for group, fault in ((constant, "constant"), (related, "collinear"))
            if group
        ]
        cause = f"{', and '.join(causes)} {within}"
    if not recipe.shared:
        pooled = replace(recipe, shared=True)
        if is_regular(pooled.covariances(scatter), scatter, pooled):
            remedies.append("share one covariance")
    remedies.append("raise the shrinkage" if recipe.shrinkage else "use shrinkage")
    owner = (
        f"shared by classes {_join(list(map(str, sample.labels)), 'and')}"
        if recipe.shared
        else f"of class {sample.labels[k]}"
    )
    remedy = _join(remedies, "or")
    return SingularError(
        f"The covariance {owner} is singular: {cause}. {remedy[0].upper()}{remedy[1:]}.", columns, droppable
    )


def _ranks(scatter: Scatter, recipe: FitOptions) -> Floats:
    """The most that each scatter matrix's rank can be."""
    return recipe.pool(scatter.counts.astype(float) - 1)


def _clear_correlations(covariances: Floats, scatter: Scatter, recipe: FitOptions) -> Floats:
    """The correlation matrices less what rounding could explain, so that units play no part."""
    variances = covariances.diagonal(0, 1, 2)
    variances = np.where(variances > 0, variances, 1)
    deviations = np.sqrt(variances)
    matrices = covariances / (deviations[:, :, None] * deviations[:, None])
    # What shrinkage adds is exact, however coarsely the data are rounded.
    exact = recipe.shrinkage or recipe.covariance != "full"
    counts = scatter.counts[:, None]
    sizes = np.sqrt(recipe.pool(counts * scatter.means**2) / recipe.pool(counts.astype(float)))
    np.einsum("kaa->ka", matrices)[:] -= rounding_floor(variances, 0 * sizes if exact else sizes)
    return np.asarray(matrices)


def _independent(matrices: Floats, most: int) -> list[int]:
    """The earliest columns that leave every matrix positive definite, by Cholesky steps."""
    factors = np.zeros_like(matrices)
    kept: list[int] = []
    for column in range(matrices.shape[1]):
        done = factors[:, : len(kept)]
        rest = matrices[:, column] - (done[:, None, :, column] @ done)[:, 0]
        if len(kept) < most and rest[:, column].min() > 0:
            factors[:, len(kept), column:] = rest[:, column:] / np.sqrt(rest[:, column, None])
            kept.append(column)
    return kept


def _related(matrix: Floats, kept: list[int], dependent: list[int]) -> list[int]:
    """The dependent columns, with those of which they are combinations."""
    if not kept or not dependent:
        return dependent
    weights = np.abs(np.linalg.solve(matrix[np.ix_(kept, kept)], matrix[np.ix_(kept, dependent)]))
    used = (weights > _BYSTANDER * weights.max(0)).any(1)
    return sorted(dependent + np.compress(used, kept).tolist())


def _name(columns: list[int], names: list[str]) -> str:
    return _join([names[j] for j in columns], "and")


def _join(words: list[str], conjunction: str) -> str:
    if len(words) > _MOST_NAMED:
        words = [*words[: _MOST_NAMED - 1], f"{len(words) - _MOST_NAMED + 1} more"]
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}" if len(words) > 1 else words[0]
