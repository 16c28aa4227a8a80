"""Read a table in one call."""

from collections.abc import Iterable

from gda.tables.assembly import build_table
from gda.tables.label_file import parse_label_file
from gda.tables.parsing import Source, parse_file
from gda.tables.table import Table, TableFormat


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
    r"""Read labelled rows from a text table or a workbook. Each option that is None is guessed.

    See docs/tables.md for the guesses, and RFC 4180, section 2, for the quoting of cells. The result
    has `features` of shape (n, d), `labels` of shape (n,), and `notes` on every guess.

    Parameters
    ----------
    source : a path or bytes
    label, features : a column and a list of columns, by name or by position from 0
    label_source : a second file that holds the labels. `label` is then a column of that file.
    encoding, separator, decimal, header, sheet, missing : see `TableFormat`
    match_case : whether to keep classes apart whose names differ only in letter case

    Examples
    --------
    >>> table = read_table(b"length;species\n1,5;cod\n2,5;cod\n4;hake\n?;hake\n5;hake\n")
    >>> table.features.tolist(), table.class_names
    ([[1.5], [2.5], [4.0], [5.0]], ('cod', 'hake'))
    >>> table.notes[-1]
    'Left out row 5. “length” is missing.'
    """
    if isinstance(missing, str | int | float):
        missing = [missing]
    markers = None if missing is None else tuple(map(str, missing))
    parsed = parse_file(source, TableFormat(encoding, separator, decimal, header, sheet, markers))
    label_file = None if label_source is None else parse_label_file(label_source, markers)
    return build_table(parsed, label, features, label_file, match_case)
