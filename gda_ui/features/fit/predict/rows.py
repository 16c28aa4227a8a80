"""The sets of rows that can be predicted, each in the features that the model was fitted to."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import numpy as np

from gda import InputError
from gda.checks import Floats, Indices, Labels
from gda.memory import reserve_memory
from gda.messages import Message
from gda.phrases import quoted_list
from gda_ui.data import Dataset, TrainingSet, take_columns
from gda_ui.memory_budget import BUDGET

if TYPE_CHECKING:
    from gda.tables import Rows

# Translators: these four stand in the column "set" of the predictions.
TRAINING, TEST = Message("training"), Message("test")
UNLABELLED, NEW = Message("no class"), Message("new")


@dataclass(frozen=True, eq=False)
class RowSet:
    """Rows from one place."""

    name: Message
    features: Floats  # (n, d), as the model takes them
    numbers: Indices  # (n,), in their file, from 1
    ids: Labels | None  # (n,)
    id_name: str | None
    classes: Indices | None = None  # (n,), if they are known
    left_out: Mapping[Message, Indices] = field(default_factory=dict)  # reason: row numbers
    doubts: tuple[Message, ...] = ()


def labelled_sets(training: TrainingSet) -> list[RowSet]:
    """The training rows, and the test rows if there are any."""
    sets = [_labelled(TRAINING, training.dataset, training.features)]
    if training.test:
        sets.append(_labelled(TEST, training.test.dataset, training.test.features))
    return sets


def _labelled(name: Message, dataset: Dataset, features: Floats) -> RowSet:
    numbers = np.arange(1, len(features) + 1) if dataset.row_numbers is None else dataset.row_numbers
    return RowSet(name, features, numbers, dataset.ids, dataset.id_name, dataset.classes)


def as_row_set(name: Message, rows: "Rows", training: TrainingSet) -> RowSet:
    """Rows without a class, with the same features and logarithms as the training rows; or InputError."""
    if missing := [feature for feature in training.source_names if feature not in rows.feature_names]:
        raise InputError(
            "The new rows lack {features}, which the model now uses. Give rows that have them.",
            features=quoted_list(missing),
        )
    columns = [rows.feature_names.index(feature) for feature in training.source_names]
    measurements = take_columns(rows.features, columns)
    numbers, ids, left_out = rows.rows, rows.ids, dict(rows.rows_left_out)
    if training.dataset.names_before_logs:
        reserve_memory(2 * measurements.nbytes)
    if training.dataset.names_before_logs and not (kept := (measurements > 0).all(1)).all():
        left_out[Message("A value is not positive, so it has no logarithm.")] = numbers[~kept]
        measurements, numbers, ids = measurements[kept], numbers[kept], None if ids is None else ids[kept]
    features = training.prepare(measurements)
    BUDGET.count(features, features.nbytes)
    return RowSet(name, features, numbers, ids, rows.id_name, left_out=left_out, doubts=rows.doubts)
