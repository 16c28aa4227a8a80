"""The estimates of `gda.fit` in exact numbers, with each result that one would write down on paper."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Self

import numpy as np

from gda.caching import cached_property
from gda.checks import Floats, Indices
from gda.estimation import FitOptions
from gda.exercises.derivation import ExactGaussian
from gda.exercises.exact_matrices import ExactMatrix, ExactVector, dot, scale, subtract
from gda.exercises.exact_numbers import as_fraction

_ZERO = Fraction(0)


@dataclass(frozen=True)
class ExactSample:
    """The points of one class."""

    points: tuple[ExactVector, ...]

    @property
    def count(self) -> int:
        return len(self.points)

    @cached_property
    def total(self) -> ExactVector:
        return _sum(self.points)

    @cached_property
    def mean(self) -> ExactVector:
        return tuple(entry / self.count for entry in self.total)

    @cached_property
    def deviations(self) -> tuple[ExactVector, ...]:
        """x − μ for each point."""
        return tuple(subtract(point, self.mean) for point in self.points)

    @property
    def outer_products(self) -> list[ExactMatrix]:
        """(x − μ)(x − μ)ᵀ for each point."""
        return [tuple(tuple(a * b for b in deviation) for a in deviation) for deviation in self.deviations]

    @cached_property
    def scatter(self) -> ExactMatrix:
        """The sum of (x − μ)(x − μ)ᵀ."""
        columns = list(zip(*self.deviations, strict=True))
        return tuple(tuple(dot(u, v) for v in columns) for u in columns)


@dataclass(frozen=True)
class ExactFit:
    """Gaussians fitted to classes that all have points. A covariance may be singular.

    The options give any priors or prior counts as one number for each class. Lists of divisors and of
    matrices have one item if the covariance is shared, and otherwise one for each class.
    """

    samples: tuple[ExactSample, ...]
    options: FitOptions

    @classmethod
    def from_rows(cls, features: Floats, classes: Indices, options: FitOptions) -> Self:
        """The fit to the numbers that a person would have typed for these rows. Classes count from 0."""
        by_class = (features[classes == k].tolist() for k in range(classes.max() + 1))
        samples = (ExactSample(tuple(tuple(map(as_fraction, row)) for row in rows)) for rows in by_class)
        return cls(tuple(samples), options)

    @property
    def count(self) -> int:
        return sum(sample.count for sample in self.samples)

    @property
    def dimension(self) -> int:
        return len(self.samples[0].mean)

    @property
    def prior_counts(self) -> ExactVector:
        """The parameters of the Dirichlet prior. If they are all 1, the priors are the class shares."""
        given = self.options.prior_counts
        return (Fraction(1),) * len(self.samples) if given is None else _as_fractions(given)

    @property
    def prior_weights(self) -> ExactVector:
        """The priors before they are scaled to add up to 1."""
        if self.options.priors is not None:
            return _as_fractions(self.options.priors)
        return tuple(s.count + a - 1 for s, a in zip(self.samples, self.prior_counts, strict=True))

    @property
    def priors(self) -> ExactVector:
        total = sum(self.prior_weights)
        return tuple(weight / total for weight in self.prior_weights)

    @property
    def pooled_scatter(self) -> ExactMatrix:
        return tuple(map(_sum, zip(*(sample.scatter for sample in self.samples), strict=True)))

    @property
    def scatters(self) -> list[ExactMatrix]:
        return [self.pooled_scatter] if self.options.shared else [sample.scatter for sample in self.samples]

    @property
    def divisors(self) -> list[int]:
        """What divides each scatter matrix. It is 0 if the points leave no degree of freedom."""
        return [sum(self._own_divisors)] if self.options.shared else self._own_divisors

    @property
    def _own_divisors(self) -> list[int]:
        return [sample.count - 1 if self.options.unbiased else sample.count for sample in self.samples]

    @property
    def full_covariances(self) -> list[ExactMatrix]:
        """Each scatter over its divisor, before any constraint or shrinkage."""
        return list(map(_divided, self.scatters, self.divisors))

    @property
    def constrained_covariances(self) -> list[ExactMatrix]:
        """The full, diagonal or spherical covariances, before any shrinkage."""
        return list(map(self._constrained, self.full_covariances))

    @cached_property
    def shrinkage_target(self) -> ExactMatrix:
        """The diagonal matrix D of `gda.fit`, made spherical if the covariances are."""
        pooled = _diagonal(_divided(self.pooled_scatter, sum(self._own_divisors)))
        between = _diagonal(_divided(self._all_points.scatter, self.count))
        arbitrary = tuple(entry**2 or Fraction(1) for entry in self.samples[0].mean)
        if self.options.covariance == "spherical":
            return self._constrained(_diagonal_matrix(next(filter(any, (pooled, between, arbitrary)))))
        return _diagonal_matrix([a or b or c for a, b, c in zip(pooled, between, arbitrary, strict=True)])

    @property
    def shrinkage(self) -> Fraction:
        return as_fraction(self.options.shrinkage)

    @cached_property
    def covariances(self) -> list[ExactMatrix]:
        if not self.shrinkage:
            return self.constrained_covariances
        target = scale(self.shrinkage_target, self.shrinkage)
        kept = (scale(matrix, 1 - self.shrinkage) for matrix in self.constrained_covariances)
        return [tuple(map(_sum, zip(matrix, target, strict=True))) for matrix in kept]

    @cached_property
    def classes(self) -> list[ExactGaussian]:
        covariances = self.covariances * (len(self.samples) if self.options.shared else 1)
        return list(map(ExactGaussian, (sample.mean for sample in self.samples), covariances, self.priors))

    @property
    def _all_points(self) -> ExactSample:
        return ExactSample(tuple(point for sample in self.samples for point in sample.points))

    def _constrained(self, matrix: ExactMatrix) -> ExactMatrix:
        variances = _diagonal(matrix)
        if self.options.covariance == "spherical":
            return _diagonal_matrix([sum(variances, _ZERO) / self.dimension] * self.dimension)
        return _diagonal_matrix(variances) if self.options.covariance == "diagonal" else matrix


def _as_fractions(values: object) -> ExactVector:
    return tuple(map(as_fraction, np.asarray(values, float).tolist()))


def _sum(vectors: Iterable[ExactVector]) -> ExactVector:
    return tuple(sum(column, _ZERO) for column in zip(*vectors, strict=True))


def _divided(scatter: ExactMatrix, divisor: int) -> ExactMatrix:
    # With no degrees of freedom the scatter is 0, so any divisor will do.
    return scale(scatter, Fraction(1, max(divisor, 1)))


def _diagonal(matrix: ExactMatrix) -> ExactVector:
    return tuple(row[i] for i, row in enumerate(matrix))


def _diagonal_matrix(entries: Sequence[Fraction]) -> ExactMatrix:
    axes = range(len(entries))
    return tuple(tuple(entries[i] if i == j else _ZERO for j in axes) for i in axes)
