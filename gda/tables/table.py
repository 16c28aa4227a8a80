"""What reading a table takes and gives."""

from collections.abc import Mapping
from dataclasses import dataclass

from gda.checks import Floats, Indices, Labels


@dataclass(frozen=True)
class Format:
    """How a file is written. None stands for "guess", and in a result for "does not apply"."""

    encoding: str | None = None
    separator: str | None = None  # one character; " " is any run of white space
    decimal: str | None = None
    header: int | None = None  # the row of column names, from 1; 0 for none
    sheet: str | int | None = None
    missing: tuple[str, ...] | None = None


@dataclass(frozen=True, eq=False)
class Table:
    """Labelled rows of numbers, with an account of how they were read. Its arrays are read-only."""

    features: Floats  # (n, d)
    labels: Labels  # (n,), strings
    feature_names: tuple[str, ...]
    notes: tuple[str, ...]  # the whole account: format, doubts, and what was left out
    classes: Indices  # (n,), positions in class_names
    class_names: tuple[str, ...]  # in natural order: 2 comes before 10
    rows: Indices  # (n,), each row's number in the file, from 1
    label_name: str | None  # None when the labels come from a second file
    format: Format
    doubts: tuple[str, ...]  # the notes that the user should check
    columns_left_out: Mapping[str, str]  # name: reason
    rows_left_out: Mapping[str, Indices]  # reason: row numbers
