"""Decisions and posteriors as a table, with a line for each row."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import repeat

import numpy as np

from gda import Model
from gda.checks import Floats
from gda.progress import steps
from gda_ui.data import TrainingSet
from gda_ui.features.fit.predict.rows import RowSet
from gda_ui.text import Cell, as_csv, round_significant, tr, translate

# Lines are made in batches, because Python's numbers take several times the memory of an array's.
_CELLS_PER_BATCH = 50_000
_SAMPLE_ROWS = 50
_DIGITS = 8
# Spreadsheets take a number that is close to underflow for text.
_SMALLEST = 1e-300


def has_losses(model: Model) -> bool:
    """Whether the model decides by a loss table other than 0–1."""
    return not np.array_equal(model.losses, 1 - np.eye(len(model.labels)))


@dataclass(frozen=True, eq=False)
class Predictions:
    """A model's answers for some sets of rows. A column that would say nothing is left out."""

    training: TrainingSet
    model: Model
    sets: Sequence[RowSet]

    @property
    def row_count(self) -> int:
        return sum(len(rows.numbers) for rows in self.sets)

    @property
    def id_name(self) -> str | None:
        return next((rows.id_name for rows in self.sets if rows.id_name), None)

    def head(self) -> list[str]:
        names = self._class_names()
        head = [tr("set")] if len(self.sets) > 1 else []
        head += [tr("row"), translate(self.id_name)] if self.id_name else [tr("row")]
        head += map(translate, self.training.feature_names)
        head += [tr("class"), tr("predicted")] if self._has_classes else [tr("predicted")]
        head += [f"P({name})" for name in names]
        return head + [f"R({name})" for name in names if has_losses(self.model)]

    def lines(self) -> Iterator[tuple[Cell, ...]]:
        """The cells under `head`. Names and ids are text, exactly as they were given."""
        size = max(1, _CELLS_PER_BATCH // len(self.head()))
        batches = [(rows, start) for rows in self.sets for start in range(0, len(rows.numbers), size)]
        for rows, start in steps(batches):
            yield from zip(*self._columns(rows, slice(start, start + size)), strict=True)

    def csv_size(self) -> int:
        """About how many bytes the lines take as CSV, judged by some from each set."""
        size = 0
        for rows in self.sets:
            sample = slice(None, None, len(rows.numbers) // _SAMPLE_ROWS + 1)
            if lines := list(zip(*self._columns(rows, sample), strict=True) if len(rows.numbers) else ()):
                size += len(as_csv([], lines)) * len(rows.numbers) // len(lines)
        return size

    def _columns(self, rows: RowSet, batch: slice) -> Iterator[Sequence[Cell]]:
        X, names = rows.features[batch], self._class_names()
        blank = [""] * len(X)
        if len(self.sets) > 1:
            yield [translate(rows.name)] * len(X)
        yield rows.numbers[batch].tolist()
        if self.id_name:
            yield blank if rows.ids is None else rows.ids[batch].tolist()
        yield from X.T.tolist()
        if self._has_classes:
            yield blank if rows.classes is None else [names[k] for k in rows.classes[batch]]
        yield [names[k] for k in self.model.predict_indices(X)]
        yield from _rounded_columns(self.model.predict_proba(X))
        if has_losses(self.model):
            yield from _rounded_columns(self.model.risks(X))

    @property
    def _has_classes(self) -> bool:
        return any(rows.classes is not None for rows in self.sets)

    def _class_names(self) -> list[str]:
        return [translate(name) for name in self.training.dataset.class_names]


def _rounded_columns(values: Floats) -> Iterator[list[float]]:
    for column in np.where(values < _SMALLEST, 0.0, values).T.tolist():
        yield list(map(round_significant, column, repeat(_DIGITS)))
