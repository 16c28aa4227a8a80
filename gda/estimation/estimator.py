"""The formulas that turn a scatter into priors and covariances."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from gda.checks import LARGEST, PRIOR, Floats, Indices, Labels, Quantity, as_floats, as_losses, as_weights
from gda.class_matrices import ClassMatrices
from gda.errors import InputError
from gda.estimation.options import CovarianceForm, FitOptions
from gda.estimation.scatter import ROUNDING, Scatter
from gda.messages import Message
from gda.name_matching import ClassOrder, losses_in_order

_PRIOR_COUNT = Quantity(Message("prior count"), Message("prior counts"))


@dataclass(frozen=True, eq=False)
class Estimator:
    """The options of a fit, applied to K known classes.

    Counts have shape (K,), and means and sums of squares (K, d). Those two may have leading axes,
    for many fits at once. Results have 1 in place of K if the covariance is shared.
    """

    covariance: CovarianceForm
    shared: bool
    unbiased: bool
    shrinkage: float
    priors: Floats | None
    prior_counts: Floats
    losses: Floats  # (K, K)

    @classmethod
    def for_classes(cls, labels: Labels, options: FitOptions) -> Self:
        """Check the options' priors, prior counts and losses, and put them in the order of the labels."""
        order = ClassOrder(tuple(labels.tolist()))
        priors, prior_counts = None, np.ones(len(labels))
        if options.priors is not None:
            priors = as_weights(order.arrange(options.priors, PRIOR), labels, PRIOR)
        if options.prior_counts is not None:
            given = as_floats(order.arrange(options.prior_counts, _PRIOR_COUNT), _PRIOR_COUNT.subject)
            if given.shape not in ((), labels.shape) or not ((given > 0) & (given <= LARGEST)).all():
                raise InputError(
                    "Give one prior count, or {count} of them, each finite and above 0.", count=len(labels)
                )
            prior_counts[:] = given
        losses = 1 - np.eye(len(labels))
        if options.losses is not None:
            losses = as_losses(losses_in_order(options.losses, order), labels)
        shared, unbiased, shrinkage = bool(options.shared), bool(options.unbiased), float(options.shrinkage)
        return cls(options.covariance, shared, unbiased, shrinkage, priors, prior_counts, losses)

    @property
    def is_full(self) -> bool:
        """Whether the covariances have entries off the diagonal, and so need the scatter matrices."""
        return self.covariance == "full"

    def subset(self, classes: Indices) -> Self:
        priors = None if self.priors is None else self.priors[classes]
        losses = self.losses[np.ix_(classes, classes)]
        return replace(self, priors=priors, prior_counts=self.prior_counts[classes], losses=losses)

    def prior_weights(self, counts: Indices) -> Floats:
        """The priors before they are normalised: as given, or the mode Nₖ + aₖ − 1 of their posterior."""
        return (counts - 1) + self.prior_counts if self.priors is None else self.priors

    def pool(self, sums: Floats, axis: int = 0) -> Floats:
        """Each class's sums, or their total if the classes share a covariance."""
        return np.asarray(sums.sum(axis, keepdims=True)) if self.shared else sums

    def divisors(self, counts: Indices) -> Floats:
        """What divides each scatter matrix, shape (K,)."""
        degrees_of_freedom = counts - 1 if self.unbiased else counts
        # With no degrees of freedom the scatter is 0, so any divisor will do.
        return np.maximum(self.pool(degrees_of_freedom.astype(float)), 1)

    def variances(self, counts: Indices, means: Floats, squares: Floats) -> Floats:
        """The diagonals of the covariances, shape (K, d)."""
        variances = self.pool(squares, -2) / self.divisors(counts)[:, None]
        if self.shrinkage:
            variances += self.shrinkage * (self._shrinkage_target(counts, means, squares) - variances)
        if self.covariance == "spherical":
            variances[:] = variances.mean(-1, keepdims=True)
        return variances

    def covariances(self, scatter: Scatter) -> ClassMatrices:
        variances = self.variances(scatter.counts, scatter.means, scatter.squares)
        if not self.is_full:
            return ClassMatrices(variances, len(scatter.counts))
        factors = (1 - self.shrinkage) / self.divisors(scatter.counts)
        matrices = self.pool(scatter.matrices) * factors[:, None, None]
        np.einsum("kaa->ka", matrices)[:] = variances
        return ClassMatrices(matrices, len(scatter.counts))

    def _shrinkage_target(self, counts: Indices, means: Floats, squares: Floats) -> Floats:
        """The pooled variances. Each scales with its column, so the units do not matter."""
        diagonal_lda = replace(self, covariance="diagonal", shared=True, shrinkage=0)
        pooled = diagonal_lda.variances(counts, means, squares)
        usable = pooled.any(-1, keepdims=True) if self.covariance == "spherical" else pooled > 0
        if usable.all():
            return pooled
        # A column that is constant in every class takes its variance between the classes. If that is
        # 0 too, any variance far above the column's rounding gives the same posteriors.
        shares = (counts / counts.sum())[:, None]
        first = means[..., :1, :]
        gaps = means - first
        between = (shares * (gaps - (shares * gaps).sum(-2, keepdims=True)) ** 2).sum(-2, keepdims=True)
        differs = between > (ROUNDING * first) ** 2
        if self.covariance == "spherical":
            differs = differs.any(-1, keepdims=True)
        arbitrary = np.where(first == 0, 1, first**2)
        return np.where(usable, pooled, np.where(differs, between, arbitrary))
