"""How often a learner is wrong on rows that it was not fitted to."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from gda.checks import Indices, Labels, is_whole
from gda.classifier import Classifier
from gda.decision import average_loss
from gda.densities import gaussian_log_densities
from gda.errors import InputError
from gda.estimation.estimator import Estimator
from gda.estimation.gaussian_fit import fit, fit_sample
from gda.estimation.leave_one_out import UNDECIDED, decide_left_out
from gda.estimation.options import FitOptions
from gda.estimation.sample import Sample, as_sample
from gda.estimation.scatter import Scatter
from gda.estimation.singularity import is_regular
from gda.model import Model
from gda.progress import steps
from gda.rule import DecisionRule, log_weights

# A function that fits a classifier to X and y, or raises InputError.
Learner: TypeAlias = Callable[..., Classifier]

DEFAULT_FOLDS = 10
# Chance gives so many standard errors about once in 700 tests.
_CLEAR_Z = 3
# With fewer errors, the normal approximation finds differences that are not there.
_MIN_TEST_ERRORS = 5
# The numbers in scatter matrices that are too large to keep several sets of.
_LARGE_SCATTER = 2**19
# Reading so many numbers takes less time than merging the scatters that would save it.
_LITTLE_WORK = 2**16


@dataclass(frozen=True, eq=False)
class Validation:
    """The result of cross-validation."""

    errors: int
    folds: int
    unscored: int  # the rows of those folds without which no model could be fitted
    predictions: Labels  # (n,), with None for each unscored row
    average_loss: float  # of the scored rows; without a loss table it equals the error

    @property
    def error(self) -> float:
        """The share of the scored rows that were misclassified."""
        return self.errors / (len(self.predictions) - self.unscored)

    def is_clearly_below(self, test_errors: int, test_rows: int) -> bool:
        """Whether a test's error is higher than chance explains, by the z-test of two proportions."""
        if test_errors < _MIN_TEST_ERRORS:
            return False
        rows = len(self.predictions) - self.unscored
        pooled = (self.errors + test_errors) / (rows + test_rows)
        standard_error = np.sqrt(pooled * (1 - pooled) * (1 / rows + 1 / test_rows))
        return bool(test_errors / test_rows - self.error > _CLEAR_Z * standard_error)


@dataclass(frozen=True, eq=False)
class ScoredModel:
    """A model fitted to all the rows, and its errors."""

    model: Model
    training_errors: int
    validation: Validation | None  # None if no row could be scored


def cross_validate(
    X: ArrayLike,
    y: ArrayLike,
    *,
    folds: int | None = DEFAULT_FOLDS,
    seed: int = 0,
    learner: Learner = fit,
    feature_names: Sequence[str] | None = None,
    **options: Any,  # noqa: ANN401
) -> Validation:
    """Classify each row with a model that was fitted to the other folds.

    See Hastie, Tibshirani and Friedman (2009), section 7.10.

    Parameters
    ----------
    X, y, feature_names : as for `fit`
    folds : the number of stratified folds. None, or n or more, leaves out one row at a time.
    seed : decides which rows go into which fold
    learner : `fit`, `fit_logistic`, or another function of X and y that returns such a model
    **options : passed to the learner. Priors that are not given are estimated again for each fold.

    Examples
    --------
    >>> result = cross_validate([[0], [1], [2], [7], [8], [3]], list("aaabbb"), folds=None)
    >>> result.errors, result.predictions.tolist()
    (1, ['a', 'a', 'a', 'b', 'b', 'a'])
    """
    sample = as_sample(X, y, feature_names)
    fold_rows = stratified_folds(sample.classes, folds, seed)
    method: Estimator | Learner = partial(learner, **options)
    if learner is fit:
        fit_options = FitOptions(**options)
        fit_sample(sample, fit_options)  # If even all the rows cannot be fitted, this says why.
        method = Estimator.for_classes(sample.labels, fit_options)
    [validation] = _validate(sample, [method], fold_rows)
    if validation is None:
        raise InputError(
            "No model can be fitted once a fold is held out. Add rows, or use more folds or shrinkage."
        )
    return validation


def compare_models(
    X: ArrayLike,
    y: ArrayLike,
    candidates: Sequence[FitOptions],
    *,
    folds: int | None = DEFAULT_FOLDS,
    seed: int = 0,
) -> list[ScoredModel | InputError]:
    """For each candidate, its errors on the same folds, or the reason that it cannot be fitted."""
    sample = as_sample(X, y)
    fold_rows = stratified_folds(sample.classes, folds, seed)
    models: list[Model | InputError] = []
    estimators = []
    for options in candidates:
        try:
            models.append(fit_sample(sample, options))
            estimators.append(Estimator.for_classes(sample.labels, options))
        except InputError as error:
            # A traceback would keep the rows in memory for as long as the result is kept.
            models.append(error.with_traceback(None))
    validations = iter(_validate(sample, estimators, fold_rows))

    def scored(model: Model) -> ScoredModel:
        errors = np.count_nonzero(model.predict_indices(sample.points) != sample.classes)
        return ScoredModel(model, int(errors), next(validations))

    return [scored(model) if isinstance(model, Model) else model for model in models]


def stratified_folds(classes: Indices, folds: int | None, seed: int) -> list[Indices] | None:
    """The rows of each fold, with every class spread evenly over them; None to leave one out."""
    if folds is not None and not is_whole(folds, 2):
        raise InputError(
            "There cannot be {folds} folds. Use a whole number from 2, or None to leave one out.",
            folds=str(folds),
        )
    if not is_whole(seed):
        raise InputError("The seed is {seed}. Use a whole number, 0 or more.", seed=str(seed))
    if folds is None or folds >= len(classes):
        return None
    shuffled = np.random.default_rng(seed).permutation(len(classes))
    by_class = shuffled[classes[shuffled].argsort(kind="stable")]
    return [np.sort(by_class[fold::folds]) for fold in range(folds)]


def _validate(
    sample: Sample, methods: Sequence[Estimator | Learner], folds: list[Indices] | None
) -> list[Validation | None]:
    """Cross-validate each method. An Estimator needs only a fold's scatter, so it is much faster."""
    decisions = np.full((len(methods), len(sample.points)), UNDECIDED)
    if folds is None:
        for method, decided in steps(zip(methods, decisions, strict=True)):
            decided[:] = _leave_one_out(sample, method)
    elif methods:
        # With no rows, a scatter needs no matrices.
        no_rows, full = sample.scatter_of(np.arange(0), full=False), any(map(_needs_matrices, methods))
        for rows, training in steps(_training_scatters(sample, folds, no_rows, full), len(folds)):
            for method, decided in zip(methods, decisions, strict=True):
                decided[rows] = _decide_fold(sample, rows, training, method)
    fold_count = len(sample.points) if folds is None else len(folds)
    return [
        _count_errors(sample, method, decided, fold_count)
        for method, decided in zip(methods, decisions, strict=True)
    ]


def _leave_one_out(sample: Sample, method: Estimator | Learner) -> Indices:
    """The decision for each row. Only those rows are refitted for which there is no shortcut."""
    decided = np.full(len(sample.points), UNDECIDED)
    if isinstance(method, Estimator):
        decided = decide_left_out(sample, method)
    if remaining := list(np.flatnonzero(decided == UNDECIDED)[:, None]):
        full = _needs_matrices(method)
        rest = sample.scatter_of(np.flatnonzero(decided != UNDECIDED), full=full)
        for rows, training in steps(_training_scatters(sample, remaining, rest, full), len(remaining)):
            decided[rows] = _decide_fold(sample, rows, training, method)
    return decided


def _needs_matrices(method: Estimator | Learner) -> bool:
    return isinstance(method, Estimator) and method.is_full


def _training_scatters(
    sample: Sample, folds: list[Indices], rest: Scatter, full: bool
) -> Iterator[tuple[Indices, Scatter]]:
    """Each fold, with the scatter of all other rows. `rest` is the scatter of the rows in no fold.

    Scatters are never subtracted, as that would cancel digits. Halving the list of folds saves most
    of the work on a long table, but keeps one scatter for each halving.
    """
    if len(folds) == 1:
        yield folds[0], rest.without_rounding()
        return
    is_large = full and rest.means.size * rest.means.shape[1] > _LARGE_SCATTER
    step = 1 if is_large or len(folds) * sample.points.size < _LITTLE_WORK else (len(folds) + 1) // 2
    for start in range(0, len(folds), step):
        kept = np.concatenate(folds[:start] + folds[start + step :])
        training = rest.merged(sample.scatter_of(kept, full=full))
        yield from _training_scatters(sample, folds[start : start + step], training, full)


def _decide_fold(
    sample: Sample, rows: Indices, training: Scatter, method: Estimator | Learner
) -> Indices | int:
    """The classes that a model of the other rows decides for these, or UNDECIDED if none can be fitted."""
    present = np.flatnonzero(training.counts)
    if not isinstance(method, Estimator):
        try:
            model = method(np.delete(sample.points, rows, 0), sample.labels[np.delete(sample.classes, rows)])
        except InputError:
            return UNDECIDED
        class_at = present[np.argsort(model.class_indices(sample.labels[present]))]
        return class_at[model.predict_indices(sample.points[rows])]
    if len(present) < len(training.counts):
        training, method = training.subset(present), method.subset(present)
    weights = method.prior_weights(training.counts)
    if len(present) < 2 or not weights.any():
        return UNDECIDED
    covariances = method.covariances(training)
    if not is_regular(covariances, training, method):
        return UNDECIDED
    # Building a Model would check the estimates again, which takes most of a small fold's time.
    densities = gaussian_log_densities(training.means, covariances)
    rule = DecisionRule(densities.plus(log_weights(weights)), method.losses)
    return present[rule.decide(sample.points[rows])]


def _count_errors(
    sample: Sample, method: Estimator | Learner, decided: Indices, fold_count: int
) -> Validation | None:
    scored = decided != UNDECIDED
    if not scored.any():
        return None
    predictions = sample.labels[decided]
    if not scored.all():
        predictions = predictions.astype(object)
        predictions[~scored] = None
    errors = np.count_nonzero(scored & (decided != sample.classes))
    losses = method.losses if isinstance(method, Estimator) else 1 - np.eye(len(sample.labels))
    loss = average_loss(losses, sample.classes[scored], decided[scored])
    return Validation(int(errors), fold_count, int(np.count_nonzero(~scored)), predictions, loss)
