"""One-click changes that make a failed fit possible."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from gda.estimation import SingularError
from gda_ui.data import TrainingSet
from gda_ui.features.fit.board import FitBoard
from gda_ui.features.fit.result import with_model
from gda_ui.text import tr

_SHRINKAGE = 0.1
_MAX_NAMED_FEATURES = 3


class Remedy(NamedTuple):
    label: str  # plain text
    apply: Callable[[], None]


def remedies(board: FitBoard) -> list[Remedy]:
    """The changes that were tried, and that give a fit."""
    training, found = board.data.training, []
    if board.trial_fit(training, with_model(board.options, "lda")).model:
        found.append(Remedy(tr("Share one Σ (LDA)"), partial(board.use_model, "lda")))
    if board.trial_fit(training, replace(board.options, shrinkage=_SHRINKAGE)).model:
        label = tr("Use shrinkage {amount}", amount=_SHRINKAGE)
        found.append(Remedy(label, partial(board.change_options, shrinkage=_SHRINKAGE)))
    # Last, because with too few rows it would throw real features away.
    if remedy := _leaving_features_out(board):
        found.append(remedy)
    return found


def _leaving_features_out(board: FitBoard) -> Remedy | None:
    dataset, trial, columns = board.data.dataset, board.result, list[int]()
    already_out = set(range(len(dataset.feature_names))) - set(trial.training.available)
    # A feature that takes a dropped one's place on an axis may be just as bad.
    while isinstance(trial.failure, SingularError) and trial.failure.droppable:
        columns += [trial.training.columns[k] for k in trial.failure.droppable]
        smaller = TrainingSet(dataset, board.data.choice.axes, already_out.union(columns))
        trial = board.trial_fit(smaller, board.options)
    if not (columns and trial.model):
        return None
    names = tuple(dataset.feature_names[k] for k in columns[:_MAX_NAMED_FEATURES])
    if len(columns) > len(names):
        label = tr("Leave out {names} and {count} more", names=names, count=len(columns) - len(names))
    else:
        label = tr("Leave out {names}", names=names)
    return Remedy(label, partial(board.data.choose, left_out=tuple(sorted(already_out.union(columns)))))
