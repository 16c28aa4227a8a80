"""Gaussian discriminant analysis: a Model fitted by joint maximum likelihood."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from gda.checks import Indices
from gda.estimation.estimator import Estimator
from gda.estimation.options import CovarianceForm, FitOptions
from gda.estimation.sample import Sample, as_sample
from gda.estimation.singularity import explain_singularity, is_regular
from gda.model import Model
from gda.name_matching import PerClass


def fit(
    X: ArrayLike,
    y: ArrayLike,
    *,
    covariance: CovarianceForm = FitOptions.covariance,
    shared: bool = FitOptions.shared,
    unbiased: bool = FitOptions.unbiased,
    priors: PerClass | None = FitOptions.priors,
    shrinkage: float = FitOptions.shrinkage,
    prior_counts: PerClass | None = FitOptions.prior_counts,
    losses: PerClass | None = FitOptions.losses,
    feature_names: Sequence[str] | None = None,
) -> Model:
    """Fit one Gaussian to each class by maximum likelihood: LDA, QDA or naive Bayes.

    See Hastie, Tibshirani and Friedman (2009), section 4.3. The classes are sorted by label.
    Too few rows, or constant or collinear columns, raise a `SingularError`.

    Parameters
    ----------
    X, y : array-likes of shapes (n, d) and (n,), with labels of 2 or more classes
    covariance : "full", "diagonal" or "spherical". Only the last depends on the columns' units.
    shared : one covariance for all classes (LDA), or one each (QDA, or naive Bayes if diagonal)
    unbiased : whether to divide the scatter by N − K or Nₖ − 1, instead of N or Nₖ
    priors : array-like of shape (K,), or a mapping by label; Nₖ/N by default. They do not affect Σ.
    shrinkage : s from 0 to 1, which turns Σ into (1 − s)Σ + sD
        The diagonal D holds each column's pooled variance or, if that is 0, its variance between classes.
    prior_counts : one number, or one for each class, given like the priors
        The parameters of a Beta or Dirichlet distribution. The priors are then their MAP estimate.
    losses : a loss table, as for `Model`. It changes the decisions, but no estimate.
    feature_names : d names, which messages use for the columns

    Examples
    --------
    >>> model = fit([[0], [2], [5], [7]], ["cod", "cod", "hake", "hake"])
    >>> model.means.tolist(), model.covariances.tolist()
    ([[1.0], [6.0]], [[[1.0]], [[1.0]]])
    """
    sample = as_sample(X, y, feature_names)
    options = FitOptions(covariance, shared, unbiased, shrinkage, priors, prior_counts, losses)
    return fit_sample(sample, options)


def fit_indexed(
    X: ArrayLike,
    classes: Indices,
    class_names: Sequence[str],
    options: FitOptions,
    feature_names: Sequence[str] | None = None,
) -> Model:
    """`fit` for classes given as positions in `class_names`. Those that have rows keep their order."""
    sample = as_sample(X, classes)
    labels = np.array(class_names, dtype=object)[sample.labels]
    return fit_sample(replace(sample, labels=labels, feature_names=feature_names), options)


def fit_sample(sample: Sample, options: FitOptions) -> Model:
    """`fit` for rows that are already checked."""
    estimator = Estimator.for_classes(sample.labels, options)
    scatter = sample.scatter(full=estimator.is_full)
    covariances = estimator.covariances(scatter)
    if not is_regular(covariances, scatter, estimator):
        raise explain_singularity(covariances, sample, estimator)
    priors = estimator.prior_weights(scatter.counts)
    model = Model(scatter.means, covariances, priors, labels=sample.labels, losses=estimator.losses)
    return model.with_columns(sample.columns)
