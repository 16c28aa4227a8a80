"""The options of a fit, and the estimates that they make of a scatter."""

from dataclasses import dataclass, replace
from numbers import Real
from typing import Self

import numpy as np

from gda.checks import LARGEST, PRIOR, Floats, Indices, Labels, Quantity, as_floats, as_weights
from gda.errors import InputError
from gda.estimation.scatter import ROUNDING, Scatter
from gda.messages import Message
from gda.name_matching import ClassOrder, PerClass

COVARIANCES = ("spherical", "diagonal", "full")


@dataclass(frozen=True, eq=False)
class FitOptions:
    """Checked options. Counts (K,), means and squares (K, d) may have leading axes, for many fits at once."""

    covariance: str
    shared: bool
    unbiased: bool
    priors: Floats | None
    shrinkage: float
    prior_counts: Floats

    def subset(self, classes: Indices) -> Self:
        """The same options for some of the classes."""
        priors = None if self.priors is None else self.priors[classes]
        return replace(self, priors=priors, prior_counts=self.prior_counts[classes])

    def weights(self, counts: Indices) -> Floats:
        """The priors, not yet normalised: as given, or the mode Nₖ + aₖ − 1 of their posterior."""
        return (counts - 1) + self.prior_counts if self.priors is None else self.priors

    def divisors(self, counts: Indices) -> Floats:
        """What divides each scatter matrix, shape (K,), or (1,) if they are pooled."""
        free = counts - float(self.unbiased)
        # With no freedom left the scatter is 0, whatever divides it.
        return np.asarray(np.maximum(free.sum(-1, keepdims=True) if self.shared else free, 1))

    def pool(self, sums: Floats, axis: int = 0) -> Floats:
        """The classes' sums, added up if they share a covariance."""
        return np.asarray(sums.sum(axis, keepdims=True)) if self.shared else sums

    def variances(self, counts: Indices, means: Floats, squares: Floats) -> Floats:
        """The diagonals of the covariances, shape (K, d), or (1, d) if shared."""
        variances = self.pool(squares, -2) / self.divisors(counts)[..., None]
        if self.shrinkage:
            variances += self.shrinkage * (self._target(counts, means, squares) - variances)
        if self.covariance == "spherical":
            variances[:] = variances.mean(-1, keepdims=True)
        return variances

    def covariances(self, scatter: Scatter) -> Floats:
        """The covariances, shape (K, d, d), or (1, d, d) if shared."""
        kept = 1 - self.shrinkage if self.covariance == "full" else 0
        matrices = self.pool(scatter.matrices) * (kept / self.divisors(scatter.counts))[:, None, None]
        np.einsum("kaa->ka", matrices)[:] = self.variances(scatter.counts, scatter.means, scatter.squares)
        return matrices

    def _target(self, counts: Indices, means: Floats, squares: Floats) -> Floats:
        """The variances to shrink toward. Each scales with its column, so that units play no part."""
        pooled = replace(self, shared=True, shrinkage=0, covariance="diagonal").variances(
            counts, means, squares
        )
        usable = pooled.any(-1, keepdims=True) if self.covariance == "spherical" else pooled > 0
        if usable.all():
            return pooled
        # A column that is constant in every class takes its variance between them. If that is 0 too,
        # any variance far above its rounding gives the same posteriors.
        shares = (counts / counts.sum(-1, keepdims=True))[..., None]
        first = means[..., :1, :]
        gaps = means - first
        between = (shares * (gaps - (shares * gaps).sum(-2, keepdims=True)) ** 2).sum(-2, keepdims=True)
        differs = between > (ROUNDING * first) ** 2
        idle = np.where(first == 0, 1, first**2)
        if self.covariance == "spherical":
            differs = differs.any(-1, keepdims=True)
        return np.where(usable, pooled, np.where(differs, between, idle))


def as_fit_options(
    labels: Labels,
    *,
    covariance: str = "full",
    shared: bool = True,
    unbiased: bool = False,
    priors: PerClass | None = None,
    shrinkage: float = 0.0,
    prior_counts: PerClass | None = None,
) -> FitOptions:
    """The options of `fit`, checked against the classes."""
    check_covariance_kind(covariance)
    if not isinstance(shrinkage, Real) or not 0 <= float(shrinkage) <= 1:
        raise InputError(f"The shrinkage is {shrinkage}. Use a number from 0 to 1.")
    if priors is not None and prior_counts is not None:
        raise InputError("Priors that are given are not estimated. Give priors or prior counts, not both.")
    weights = None if priors is None else as_weights(_in_order(priors, labels, PRIOR), labels, PRIOR)
    counts = np.ones(len(labels))
    if prior_counts is not None:
        given = _in_order(prior_counts, labels, Quantity(Message("prior count"), Message("prior counts")))
        if given.shape not in ((), labels.shape) or not ((given > 0) & (given <= LARGEST)).all():
            raise InputError(f"Give one prior count, or {len(labels)} of them, each finite and above 0.")
        counts *= given
    return FitOptions(covariance, bool(shared), bool(unbiased), weights, float(shrinkage), counts)


def check_covariance_kind(covariance: str) -> None:
    """Refuse an unknown form of covariance."""
    if not isinstance(covariance, str) or covariance not in COVARIANCES:
        raise InputError(f"There is no covariance {covariance!r}. Use one of: {', '.join(COVARIANCES)}.")


def _in_order(values: PerClass, labels: Labels, quantity: Quantity) -> Floats:
    return as_floats(ClassOrder(tuple(labels.tolist())).arrange(values, quantity), quantity.subject)
