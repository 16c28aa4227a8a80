"""How often a fit is wrong: on its own rows, and on rows that it has not seen."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from gda.checks import Floats, Indices, Labels
from gda.classifier import Classifier
from gda.errors import InputError
from gda.estimation.gaussian_fit import fit_sample, parameter_count
from gda.estimation.leave_one_out import UNDECIDED, decide_left_out
from gda.estimation.options import FitOptions, as_fit_options
from gda.estimation.scatter import Sample, Scatter, as_sample, check_lengths, encode_labels
from gda.estimation.singularity import is_regular
from gda.model import Model

__all__ = ["Scored", "Validation", "compare_models", "count_confusion", "cross_validate", "parameter_count"]


@dataclass(frozen=True, eq=False)
class Validation:
    """The decisions made for rows that were held out of the fit."""

    errors: int
    folds: int
    unscored: int  # rows without which, and the rest of their fold, no model could be fitted
    predictions: Labels  # (n,), with None for each unscored row

    @property
    def error(self) -> float:
        """The share of the scored rows that were decided wrongly."""
        return self.errors / (len(self.predictions) - self.unscored)


@dataclass(frozen=True, eq=False)
class Scored:
    """A fit to all the rows, and its errors."""

    model: Model
    training_errors: int
    validation: Validation | None  # None if no row could be scored


def cross_validate(
    X: ArrayLike,
    y: ArrayLike,
    *,
    folds: int | None = 10,
    seed: int = 0,
    feature_names: Sequence[str] | None = None,
    **fit_options: Any,  # noqa: ANN401
) -> Validation:
    """Decide each row by a fit to the other folds, made with the options of `fit`.

    The folds are stratified. With `folds=None`, or as many folds as rows, each row is its own.
    Priors that are not given are estimated afresh in each fold.
    """
    sample = as_sample(X, y)
    parts = split(sample.classes, folds, seed)
    recipe = as_fit_options(sample.labels, **fit_options)
    fit_sample(sample, recipe, feature_names)  # If all the rows cannot be fitted, this says why.
    [validation] = _validate(sample, [recipe], parts)
    if validation is None:
        raise InputError(
            "No model can be fitted once a fold is held out. Add rows, or use more folds or shrinkage."
        )
    return validation


def compare_models(
    X: ArrayLike,
    y: ArrayLike,
    options: Sequence[Mapping[str, Any]],
    *,
    folds: int | None = 10,
    seed: int = 0,
    feature_names: Sequence[str] | None = None,
) -> list[Scored | InputError]:
    """For each set of options of `fit`, its scores on the same folds, or why it cannot be fitted."""
    sample = as_sample(X, y)
    parts = split(sample.classes, folds, seed)
    results: dict[int, Scored | InputError] = {}
    models, recipes = {}, []
    for position, chosen in enumerate(options):
        settings = dict(chosen)
        names = settings.pop("feature_names", feature_names)
        try:
            recipe = as_fit_options(sample.labels, **settings)
            models[position] = fit_sample(sample, recipe, names)
            recipes.append(recipe)
        except InputError as error:
            # A traceback would keep the rows alive for as long as the result is kept.
            results[position] = error.with_traceback(None)
    for (position, model), validation in zip(models.items(), _validate(sample, recipes, parts), strict=True):
        errors = np.count_nonzero(model.predict_indices(sample.points) != sample.classes)
        results[position] = Scored(model, int(errors), validation)
    return [results[position] for position in range(len(options))]


def count_confusion(model: Classifier, X: ArrayLike, y: ArrayLike) -> Indices:
    """[i, j] is how many rows of class i are decided as class j, in the order of the model's labels."""
    labels, classes = encode_labels(y)
    points, count = model.checked_points(X), len(model.labels)
    check_lengths(points, classes)
    cells = model.class_indices(labels)[classes] * count + model.predict_indices(points)
    return np.bincount(cells, minlength=count**2).reshape(count, count)


def split(classes: Indices, folds: int | None, seed: int) -> list[Indices] | None:
    """The rows of each fold, with every class dealt out evenly; None if each row is its own fold."""
    if folds is not None and not (np.issubdtype(type(folds), np.integer) and folds >= 2):
        raise InputError(f"There cannot be {folds} folds. Use a whole number from 2, or None for every row.")
    if not (np.issubdtype(type(seed), np.integer) and seed >= 0):
        raise InputError(f"The seed is {seed}. Use a whole number, 0 or more.")
    if folds is None or folds >= len(classes):
        return None
    shuffled = np.random.default_rng(seed).permutation(len(classes))
    deck = shuffled[classes[shuffled].argsort(kind="stable")]
    return [np.sort(deck[fold::folds]) for fold in range(folds)]


class _FoldModel(Model):
    """A Model of estimates known to be sound. Checking them again would take most of a small fold's time."""

    def __init__(self, means: Floats, covariances: Floats, weights: Floats) -> None:
        vars(self).update(means=means, covariances=covariances, priors=weights, costs=np.ones(len(means)))


def _validate(
    sample: Sample, recipes: list[FitOptions], parts: list[Indices] | None
) -> list[Validation | None]:
    decisions = np.full((len(recipes), len(sample.points)), UNDECIDED)
    if parts is None:
        for recipe, decided in zip(recipes, decisions, strict=True):
            decided[:] = decide_left_out(sample, recipe)
            delicate = np.flatnonzero(decided == UNDECIDED)
            others = sample.scatter_of(np.flatnonzero(decided != UNDECIDED))
            for rows, training in _hold_out(sample, list(delicate[:, None]), others):
                decided[rows] = _decide(sample.points[rows], training, recipe)
    elif recipes:
        for rows, training in _hold_out(sample, parts, sample.scatter_of(np.arange(0))):
            points = sample.points[rows]
            for recipe, decided in zip(recipes, decisions, strict=True):
                decided[rows] = _decide(points, training, recipe)
    return [_tally(sample, decided, len(parts or decided)) for decided in decisions]


def _hold_out(sample: Sample, parts: list[Indices], outside: Scatter) -> Iterator[tuple[Indices, Scatter]]:
    """Each part, with the scatter of all other rows. Halving only ever adds scatters, and holds few."""
    if len(parts) == 1:
        yield parts[0], outside.denoised()
    elif parts:
        first, second = parts[: len(parts) // 2], parts[len(parts) // 2 :]
        for held, kept in (first, second), (second, first):
            yield from _hold_out(sample, held, outside.merged(sample.scatter_of(np.concatenate(kept))))


def _decide(points: Floats, training: Scatter, recipe: FitOptions) -> Indices | int:
    """The classes decided by a fit to the training rows, among those that have any."""
    present = np.flatnonzero(training.counts)
    if len(present) < len(training.counts):
        training, recipe = training.subset(present), recipe.subset(present)
    weights = recipe.weights(training.counts)
    if len(present) < 2 or not weights.any():
        return UNDECIDED
    covariances = recipe.covariances(training)
    if not is_regular(covariances, training, recipe):
        return UNDECIDED
    model = _FoldModel(training.means, np.broadcast_to(covariances, training.matrices.shape), weights)
    return present[model.predict_indices(points)]


def _tally(sample: Sample, decided: Indices, folds: int) -> Validation | None:
    scored = decided != UNDECIDED
    if not scored.any():
        return None
    predictions = sample.labels[decided]
    if not scored.all():
        predictions = predictions.astype(object)
        predictions[~scored] = None
    errors = np.count_nonzero(scored & (decided != sample.classes))
    return Validation(int(errors), folds, int(np.count_nonzero(~scored)), predictions)
