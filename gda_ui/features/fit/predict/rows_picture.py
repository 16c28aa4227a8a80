"""The rows without a class on the stage."""

import zlib
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from gda import Model
from gda.checks import Floats, Indices
from gda_ui.data import TrainingSet
from gda_ui.features.fit.predict.rows import RowSet
from gda_ui.limits import MAX_DRAWN_ROWS
from gda_ui.stage import Picture, marks
from gda_ui.text import caption, join_sentences, tr


class PlottedRows(NamedTuple):
    """Where rows are drawn and what is decided for each, and how many there are in all."""

    points: Floats
    decisions: Indices
    total: int


def drawn_features(sets: Sequence[RowSet], training: TrainingSet) -> Floats:
    """The rows that are drawn: all, or a seeded subsample."""
    total = sum(len(rows.features) for rows in sets)
    drawn = np.arange(total)
    if total > MAX_DRAWN_ROWS:
        drawn = np.random.default_rng(0).choice(total, MAX_DRAWN_ROWS, replace=False)
    features, start = np.empty((len(drawn), training.dimension)), 0
    for rows in sets:
        is_own = (drawn >= start) & (drawn < start + len(rows.features))
        features[is_own] = rows.features[drawn[is_own] - start]
        start += len(rows.features)
    return features


def plot_rows(sets: Sequence[RowSet], training: TrainingSet, model: Model) -> PlottedRows | None:
    """The rows in the plot's coordinates, if there are any."""
    features = drawn_features(sets, training)
    if not len(features):
        return None
    total = sum(len(rows.numbers) for rows in sets)
    return PlottedRows(training.plot.coordinates(features), model.predict_indices(features), total)


def with_rows(picture: Picture, rows: PlottedRows) -> Picture:
    """The Predict tab's picture with the rows, and a caption that names their marker."""
    points, decisions, total = rows
    version = f"predicted {zlib.crc32(points.tobytes() + decisions.tobytes())}"
    data = marks.LargeData(version, lambda: marks.PointRows(points.tolist(), decisions.tolist()))
    notes = [tr("Asterisks are the new rows, each in the colour of its predicted class.")]
    if len(points) < total:
        notes.append(tr("A random {count:,} are drawn.", count=len(points)))
    readouts = {**picture.readouts, "details": picture.readouts["details"] + caption(join_sentences(*notes))}
    return replace(picture.with_marks(marks.PredictedPoints(data)), readouts=readouts)
