"""Read the visitor's file of rows to predict."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from gda import InputError
from gda.messages import Message
from gda.phrases import sentences
from gda_ui.data import TrainingSet
from gda_ui.text import translate

if TYPE_CHECKING:
    from gda.tables import Rows


def read_new_rows(data: bytes, training: TrainingSet) -> "Rows":
    """The file's rows, or InputError.

    They have all the data's features if the file gives them all, so that others can be chosen later.
    Otherwise they have the fitted ones.
    """
    every_name = training.dataset.names_before_logs or training.dataset.feature_names
    rows = _read(data, training.source_names, every_name)
    if not len(rows.rows):
        refusal = Message("No row can be predicted. Each needs a number for every fitted feature.")
        raise InputError(sentences(refusal, *list(rows.rows_left_out)[:1]))
    if len(rows.feature_names) < len(every_name):
        with suppress(InputError):
            whole = _read(data, every_name, every_name)
            if len(whole.rows) == len(rows.rows):
                return whole
    return rows


def _read(data: bytes, names: Sequence[str], every_name: Sequence[str]) -> "Rows":
    """The columns of these features. A bundled data set's may be named in English or as they are shown."""
    from gda.tables import read_rows

    shown = [translate(name) for name in names]
    if shown != list(names):
        with suppress(InputError):
            return read_rows(data, names, every_name)
    rows = read_rows(data, shown, [translate(name) for name in every_name])
    return replace(rows, feature_names=tuple(names))
