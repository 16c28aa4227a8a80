"""One class of a scene, and the way between such classes and a model of `gda`."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

import gda

Point: TypeAlias = tuple[float, ...]  # One number for each feature.
Cov: TypeAlias = tuple[float, ...]  # The upper triangle, row by row: σ₁₁, σ₁₂, σ₂₂ for two features.
Losses: TypeAlias = tuple[tuple[float, ...], ...]  # A row for each true class, a column for each decision.


class Gaussian(NamedTuple):
    """One class. An empty name stands for ω and the class's number."""

    mean: Point
    cov: Cov
    prior: float
    name: str = ""
    cost: float = 1.0

    @property
    def variances(self) -> tuple[float, ...]:
        return tuple(row[i] for i, row in enumerate(cov_matrix(self.cov)))


def cov_length(dimension: int) -> int:
    """How many numbers the covariance of so many features has."""
    return dimension * (dimension + 1) // 2


def cov_matrix(cov: Cov) -> list[list[float]]:
    """The whole matrix of an upper triangle."""
    features = range(math.isqrt(2 * len(cov)))
    upper = dict(zip(((i, j) for i in features for j in features[i:]), cov, strict=True))
    return [[upper[min(i, j), max(i, j)] for j in features] for i in features]


def upper_triangle(matrix: Iterable[Sequence[float]]) -> Cov:
    return tuple(entry for i, row in enumerate(matrix) for entry in row[i:])


def spherical_cov(variance: float, dimension: int) -> Cov:
    """σ²I."""
    return tuple(variance if i == j else 0.0 for i in range(dimension) for j in range(i, dimension))


def model_of(
    classes: tuple[Gaussian, ...], labels: tuple[str, ...] | None = None, *, costed: bool = False
) -> gda.Model:
    """The classifier of least error for these classes, or of least risk if `costed`."""
    means, covs, priors, _, costs = zip(*classes, strict=True)
    matrices = [cov_matrix(cov) for cov in covs]
    return gda.Model(means, matrices, priors, labels=labels, costs=costs if costed else None)


def classes_of(model: gda.Model) -> tuple[Gaussian, ...]:
    """The classes of a model, unnamed."""
    parts = model.means.tolist(), model.covariances.tolist(), model.priors.tolist(), model.costs.tolist()
    return tuple(
        Gaussian(tuple(mean), upper_triangle(matrix), prior, cost=cost)
        for mean, matrix, prior, cost in zip(*parts, strict=True)
    )
