"""One-click changes that make a failed fit possible."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from gda import InputError
from gda.estimation import FitOptions, SingularError
from gda.messages import Message
from gda.progress import checkpoint
from gda_ui.data import TrainingSet
from gda_ui.features.fit.result import FitResult, with_model
from gda_ui.memory_budget import BUDGET

_SHRINKAGE = 0.1
_MAX_NAMED_FEATURES = 3


class Remedy(NamedTuple):
    """Other options, or other features to leave out."""

    label: Message
    options: FitOptions
    left_out: tuple[int, ...] | None = None


def find_remedies(
    training: TrainingSet, options: FitOptions, axes: tuple[int, int] | None, *, at_maximum: bool
) -> list[Remedy]:
    """The changes that were tried, and that give a fit. With `at_maximum`, only the model counts in a fit."""

    def trial_fit(rows: TrainingSet, changed: FitOptions) -> FitResult:
        checkpoint()
        result = FitResult(rows, changed)
        return result.maximum if at_maximum else result

    candidates = [
        Remedy(Message("Share one Σ (LDA)"), with_model(options, "lda")),
        Remedy(Message("Use shrinkage {amount}", amount=_SHRINKAGE), replace(options, shrinkage=_SHRINKAGE)),
    ]
    found = [remedy for remedy in candidates if trial_fit(training, remedy.options).model]
    # Last, because with too few rows it would throw real features away.
    if remedy := _leaving_features_out(training, options, axes, trial_fit):
        found.append(remedy)
    return found


def _leaving_features_out(
    training: TrainingSet,
    options: FitOptions,
    axes: tuple[int, int] | None,
    trial_fit: Callable[[TrainingSet, FitOptions], FitResult],
) -> Remedy | None:
    dataset, trial, columns = training.dataset, trial_fit(training, options), list[int]()
    already_out = set(range(len(dataset.feature_names))) - set(training.available)
    # A feature that takes a dropped one's place on an axis may be just as bad.
    while isinstance(trial.failure, SingularError) and trial.failure.droppable:
        columns += [trial.training.columns[k] for k in trial.failure.droppable]
        try:
            with BUDGET.reserving():
                fewer = TrainingSet(dataset, axes, already_out.union(columns))
        except InputError:
            return None
        trial = trial_fit(fewer, options)
    if not (columns and trial.model):
        return None
    names = tuple(dataset.feature_names[k] for k in columns[:_MAX_NAMED_FEATURES])
    if len(columns) > len(names):
        label = Message("Leave out {names} and {count} more", names=names, count=len(columns) - len(names))
    else:
        label = Message("Leave out {names}", names=names)
    return Remedy(label, options, tuple(sorted(already_out.union(columns))))
