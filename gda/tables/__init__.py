"""Read labelled tables as people save them. docs/tables.md lists the guesses and the limits."""

from collections.abc import Iterable

from gda.tables.assembly import assemble
from gda.tables.label_file import survey_labels
from gda.tables.surveying import Source, survey
from gda.tables.table import Format, Table

__all__ = ["Table", "read_table"]


def read_table(
    source: Source,
    *,
    label: str | int | None = None,
    features: Iterable[str | int] | None = None,
    label_source: Source | None = None,
    encoding: str | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    header: int | None = None,
    sheet: str | int | None = None,
    missing: Iterable[str] | None = None,
    match_case: bool = False,
) -> Table:
    """Read a text table or a workbook from a path or bytes. Whatever is left at None is guessed.

    label, features: columns, by name or by position from 0.
    label_source: a second file that holds the labels; `label` is then a column of that file.
    separator: one character; " " is any run of white space.
    decimal: "." or ",".
    header: the row of column names, counted from 1 as in an editor; 0 if there is none.
    sheet: a name, or a position from 0.
    missing: the cells that mark a missing value, besides empty ones.
    match_case: keep classes apart that differ only in case.
    """
    if isinstance(missing, str | int | float):
        missing = [missing]
    markers = None if missing is None else tuple(map(str, missing))
    found = survey(source, Format(encoding, separator, decimal, header, sheet, markers))
    labels = None if label_source is None else survey_labels(label_source, markers)
    return assemble(found, label, features, labels, match_case)
