"""A table that has been read, and the format of its file."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from gda.caching import cached_property
from gda.checks import Floats, Indices, Labels, frozen
from gda.messages import Message
from gda.phrases import quoted, sentences

LAYOUT_NAMES = {
    "rows": Message("One observation a row"),
    "columns": Message("One observation a column"),
    "side_by_side": Message("Classes side by side"),
    "parts": Message("One class a file or set"),
}
SEPARATOR_NAMES = {
    ",": Message("Commas"),
    ";": Message("Semicolons"),
    "\t": Message("Tabs"),
    " ": Message("Spaces"),
    "|": Message("Vertical bars"),
}


@dataclass(frozen=True)
class TableFormat:
    """How a file is written. None means "guess" in a request, and "does not apply" in a result."""

    encoding: str | None = None
    separator: str | None = None  # one character; " " is any run of white space
    decimal: str | None = None  # "." or ","
    header: int | None = None  # the row of column names, counted from 1; 0 if there is none
    sheet: str | int | None = None  # a name, or a position from 0
    missing: tuple[str, ...] | None = None  # the cells that mark a missing value, besides empty ones
    layout: str | None = None  # a key of LAYOUT_NAMES
    keep_rows: tuple[int, ...] = ()  # rows that are data, whatever they look like


@dataclass(frozen=True, eq=False)
class Rows:
    """Rows of numbers. Its arrays are read-only."""

    features: Floats  # (n, d)
    feature_names: tuple[str, ...]
    rows: Indices  # (n,), each row's number in the file, from 1
    ids: Labels | None  # (n,), the cells of the column that identifies the rows
    id_name: str | None
    doubts: tuple[Message, ...]  # the notes that the user should check
    rows_left_out: Mapping[Message, Indices]  # reason: row numbers


@dataclass(frozen=True, eq=False)
class Table(Rows):
    """Labelled rows of numbers, with notes on how they were read."""

    notes: tuple[Message, ...]  # the format, the doubts, and what was left out
    classes: Indices  # (n,), positions in class_names
    class_names: tuple[str, ...]  # in natural order: 2 comes before 10
    label_name: str | None  # None when the labels come from a second file
    format: TableFormat
    columns_left_out: Mapping[str, Message]  # name: reason
    unlabelled: Rows  # the rows that have every feature but no class
    groupings: Mapping[str, Labels]  # name: cells (n,), for the other columns that have few values
    restorable_rows: Indices  # the rows left out that `keep_rows` can put back

    @cached_property
    def labels(self) -> Labels:
        """Each row's class as a string, of shape (n,)."""
        # Fixed-width strings would give every row the memory of the longest name.
        kind = str if max(map(len, self.class_names)) <= 40 else object
        return frozen(np.array(self.class_names, dtype=kind)[self.classes])


def describe_format(found: TableFormat) -> Message:
    """How a file was read, in a few sentences."""
    parts = [Message("{layout}.", layout=LAYOUT_NAMES[found.layout or "rows"])]
    if found.sheet:
        parts.append(Message("Read from {name}.", name=quoted(found.sheet)))
    if found.encoding:
        parts.append(Message("Read as {encoding} text.", encoding=found.encoding))
    if found.separator in SEPARATOR_NAMES:
        parts.append(Message("{separators} separate the cells.", separators=SEPARATOR_NAMES[found.separator]))
    if found.decimal == ",":
        parts.append(Message("Numbers have decimal commas."))
    if found.header and found.layout != "columns":
        parts.append(Message("The column names are in row {row}.", row=found.header))
    elif found.header == 0:
        parts.append(Message("There is no row of column names."))
    return sentences(*parts)
