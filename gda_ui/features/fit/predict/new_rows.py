"""Read the visitor's file of rows to predict."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from gda import InputError
from gda_ui.data import TrainingSet
from gda_ui.text import translate

if TYPE_CHECKING:
    from gda.tables import Rows


def read_new_rows(data: bytes, training: TrainingSet) -> "Rows":
    """The file's rows, or InputError.

    They have all the data's features if the file does, so that other features can be chosen later.
    Otherwise they have the fitted ones.
    """
    every_name = training.dataset.names_before_logs or training.dataset.feature_names
    fitted = tuple(training.source_names)
    if sorted(fitted) != sorted(every_name):
        with suppress(InputError):
            return _read(data, every_name)
    return _read(data, fitted)


def _read(data: bytes, names: Sequence[str]) -> "Rows":
    """The columns of these features. A bundled data set's may be named in English or as they are shown."""
    from gda.tables import read_rows

    shown = [translate(name) for name in names]
    if shown != list(names):
        with suppress(InputError):
            return replace(read_rows(data, [str(name) for name in names]), feature_names=tuple(names))
    return replace(read_rows(data, shown), feature_names=tuple(names))
