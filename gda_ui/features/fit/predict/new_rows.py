"""Read the visitor's file of rows to predict."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from gda import InputError
from gda.messages import Message
from gda.phrases import sentences
from gda_ui.data import ChosenData
from gda_ui.text import translate

if TYPE_CHECKING:
    from gda.tables import Rows


def read_new_rows(data: bytes, chosen: ChosenData) -> "Rows":
    """The file's rows, or InputError.

    They have all the data's features if the file gives them all, so that others can be chosen later.
    Otherwise they have the fitted ones.
    """
    from gda.tables import read_rows

    training = chosen.training
    read = read_rows if chosen.choice.source == "table" else _read_with_built_in_names
    every_name = training.dataset.names_before_logs or training.dataset.feature_names
    rows = read(data, training.source_names, every_name)
    if not len(rows.rows):
        refusal = Message("No row can be predicted. Each needs a number for every fitted feature.")
        raise InputError(sentences(refusal, *list(rows.rows_left_out)[:1]))
    if len(rows.feature_names) < len(every_name):
        with suppress(InputError):
            whole = read(data, every_name, every_name)
            if len(whole.rows) == len(rows.rows):
                return whole
    return rows


def _read_with_built_in_names(data: bytes, names: Sequence[str], every_name: Sequence[str]) -> "Rows":
    """The columns of the app's own features, which a file may name in English or as they are shown."""
    from gda.tables import read_rows

    def read(spell: Callable[[str], str]) -> "Rows":
        # As plain text. The reader takes Messages for names that it made up, and matches those by order.
        rows = read_rows(data, list(map(spell, names)), list(map(spell, every_name)))
        return replace(rows, feature_names=tuple(names))

    if any(translate(name) != name for name in names):
        with suppress(InputError):
            return read(str)
    return read(translate)
