"""Gaussian discriminant analysis: a Model learnt by joint maximum likelihood."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from gda.estimation.options import FitOptions, as_fit_options, check_covariance_kind
from gda.estimation.scatter import Sample, as_sample, column_names
from gda.estimation.singularity import SingularError, diagnose, is_regular
from gda.model import Model
from gda.name_matching import PerClass

__all__ = ["SingularError", "fit", "fit_sample", "parameter_count"]


def fit(
    X: ArrayLike,
    y: ArrayLike,
    *,
    covariance: str = "full",
    shared: bool = True,
    unbiased: bool = False,
    priors: PerClass | None = None,
    shrinkage: float = 0.0,
    prior_counts: PerClass | None = None,
    feature_names: Sequence[str] | None = None,
) -> Model:
    """The Gaussian classes that best explain the labelled rows, sorted by label.

    Args:
        X: shape (n, d).
        y: shape (n,), of 2 or more classes.
        covariance: "spherical", "diagonal" or "full". Only the first depends on the columns' units.
        shared: one covariance for all (LDA), or one each (QDA, or naive Bayes if diagonal).
        unbiased: divide by N − K or Nₖ − 1, not by N or Nₖ.
        priors: by label, or in the order of the sorted labels; Nₖ/N by default. They do not enter Σ.
        shrinkage: s from 0 to 1. Σ becomes (1 − s)Σ + sD, where the diagonal D holds the pooled
            within-class variances, or for a column that has none, its variance between classes.
        prior_counts: the parameters of a Beta or Dirichlet distribution on the priors, one for
            all or one for each class. The priors are then its MAP estimate.
        feature_names: what messages call the columns.

    Raises:
        SingularError: if there are too few rows, or constant or collinear columns.
    """
    sample = as_sample(X, y, feature_names)
    recipe = as_fit_options(
        sample.labels,
        covariance=covariance,
        shared=shared,
        unbiased=unbiased,
        priors=priors,
        shrinkage=shrinkage,
        prior_counts=prior_counts,
    )
    return fit_sample(sample, recipe, feature_names)


def fit_sample(sample: Sample, recipe: FitOptions, feature_names: Sequence[str] | None) -> Model:
    """`fit`, for rows and options that are already checked."""
    scatter, names = sample.scatter, column_names(feature_names, sample)
    covariances = recipe.covariances(scatter)
    if not is_regular(covariances, scatter, recipe):
        raise diagnose(covariances, sample, recipe, names)
    covariances = np.broadcast_to(covariances, scatter.matrices.shape)
    model = Model(scatter.means, covariances, recipe.weights(scatter.counts), labels=sample.labels)
    return model.with_columns(sample.columns)


def parameter_count(classes: int, dimension: int, covariance: str, shared: bool) -> int:
    """How many free numbers a fit estimates: K − 1 priors, K means and the covariances."""
    check_covariance_kind(covariance)
    each = {"spherical": 1, "diagonal": dimension, "full": dimension * (dimension + 1) // 2}[covariance]
    return classes - 1 + classes * dimension + each * (1 if shared else classes)
