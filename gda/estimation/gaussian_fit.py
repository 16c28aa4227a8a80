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
    feature_names: Sequence[str] | None = None,
) -> Model:
    """Fit one Gaussian to each class by maximum likelihood: LDA, QDA or naive Bayes.

    Parameters
    ----------
    X : array-like of shape (n, d)
    y : array-like of shape (n,)
        Labels of 2 or more classes.
    covariance : {"full", "diagonal", "spherical"}
        Only "spherical" depends on the units of the columns.
    shared : bool
        One covariance for all classes (LDA), or one each (QDA, or naive Bayes if diagonal).
    unbiased : bool
        Divide the scatter by N − K or Nₖ − 1, instead of N or Nₖ.
    priors : array-like of shape (K,) or mapping, optional
        By label, or in the order of the sorted labels. The default is Nₖ/N. They do not affect Σ.
    shrinkage : float from 0 to 1
        With shrinkage s, Σ becomes (1 − s)Σ + sD. The diagonal matrix D holds each column's pooled
        variance within the classes or, if that is 0, its variance between them.
    prior_counts : float, array-like of shape (K,) or mapping, optional
        The parameters of a Beta or Dirichlet distribution. The priors are then their MAP estimate.
    feature_names : sequence of d str, optional
        What messages call the columns.

    Returns
    -------
    Model
        Its classes are sorted by label.

    Raises
    ------
    SingularError
        If there are too few rows, or constant or collinear columns.

    References
    ----------
    Hastie, Tibshirani and Friedman, *The Elements of Statistical Learning*, 2nd ed., section 4.3.

    Examples
    --------
    >>> model = fit([[0], [2], [5], [7]], ["cod", "cod", "hake", "hake"])
    >>> model.means.tolist(), model.covariances.tolist()
    ([[1.0], [6.0]], [[[1.0]], [[1.0]]])
    """
    sample = as_sample(X, y, feature_names)
    options = FitOptions(covariance, shared, unbiased, shrinkage, priors, prior_counts)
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
    named = replace(
        sample, labels=np.array(class_names, dtype=object)[sample.labels], feature_names=feature_names
    )
    return fit_sample(named, options)


def fit_sample(sample: Sample, options: FitOptions) -> Model:
    """`fit` for rows that are already checked."""
    scatter, estimator = sample.scatter, Estimator.for_classes(sample.labels, options)
    covariances = estimator.covariances(scatter)
    if not is_regular(covariances, scatter, estimator):
        raise explain_singularity(covariances, sample, estimator)
    covariances = np.broadcast_to(covariances, scatter.matrices.shape)
    model = Model(scatter.means, covariances, estimator.prior_weights(scatter.counts), labels=sample.labels)
    return model.with_columns(sample.columns)
