"""A table that has been read, and the format of its file."""

from collections.abc import Mapping
from dataclasses import dataclass

from gda.checks import Floats, Indices, Labels
from gda.messages import Message


@dataclass(frozen=True)
class TableFormat:
    """How a file is written. None means "guess" in a request, and "does not apply" in a result."""

    encoding: str | None = None
    separator: str | None = None  # one character; " " is any run of white space
    decimal: str | None = None  # "." or ","
    header: int | None = None  # the row of column names, counted from 1; 0 if there is none
    sheet: str | int | None = None  # a name, or a position from 0
    missing: tuple[str, ...] | None = None  # the cells that mark a missing value, besides empty ones


@dataclass(frozen=True, eq=False)
class Table:
    """Labelled rows of numbers, with notes on how they were read. Its arrays are read-only."""

    features: Floats  # (n, d)
    labels: Labels  # (n,), strings
    feature_names: tuple[str, ...]
    notes: tuple[Message, ...]  # the format, the doubts, and what was left out
    classes: Indices  # (n,), positions in class_names
    class_names: tuple[str, ...]  # in natural order: 2 comes before 10
    rows: Indices  # (n,), each row's number in the file, from 1
    label_name: str | None  # None when the labels come from a second file
    format: TableFormat
    doubts: tuple[Message, ...]  # the notes that the user should check
    columns_left_out: Mapping[str, Message]  # name: reason
    rows_left_out: Mapping[Message, Indices]  # reason: row numbers
