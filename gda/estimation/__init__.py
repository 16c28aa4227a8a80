"""Learning Gaussian classes from labelled rows, and measuring how well a learner does.

To "fit" always means to estimate a model's parameters from rows.

- scatter: each class's count, mean and scatter matrix, which is all that a fit needs.
- sample, options: checked rows with their labels, and the options of a fit.
- estimator: the priors and covariances that those options make from a scatter.
- singularity: whether a covariance is singular, and the explanation if it is.
- gaussian_fit: LDA, QDA and naive Bayes.
- cross_validation: for any learner. leave_one_out: its shortcut for Gaussian models, with no refitting.
- holdout: a stratified share of test rows, and the confusion matrix of decisions.
- fisher: Fisher's projection.
- bayesian_mean: the posterior of one Gaussian's mean.
"""

from gda.estimation.bayesian_mean import MeanPosterior, mean_posterior
from gda.estimation.cross_validation import (
    DEFAULT_FOLDS,
    Learner,
    ScoredModel,
    Validation,
    compare_models,
    cross_validate,
)
from gda.estimation.fisher import Projection, fisher_projection
from gda.estimation.gaussian_fit import fit, fit_indexed
from gda.estimation.holdout import confusion_counts, stratified_holdout
from gda.estimation.options import NAMED_MODELS, FitOptions
from gda.estimation.sample import as_sample
from gda.estimation.scatter import ROUNDING
from gda.estimation.singularity import SingularError

__all__ = [
    "DEFAULT_FOLDS", "NAMED_MODELS", "ROUNDING", "FitOptions", "Learner", "MeanPosterior", "Projection",
    "ScoredModel", "SingularError", "Validation", "as_sample", "compare_models", "confusion_counts",
    "cross_validate", "fisher_projection", "fit", "fit_indexed", "mean_posterior", "stratified_holdout",
]  # fmt: skip
