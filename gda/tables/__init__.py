"""Read labelled tables as people save them, in three stages. docs/tables.md lists the guesses and limits.

1. `grids` turns bytes into grids of cells.
2. `layouts` turns the grids into columns, with one observation a row.
3. `roles` chooses the class and the features, and makes the `table`.

`parse_file` runs the first two, which are slow, so that a user can try other roles without waiting.
`reader` runs all three. They share `cells` (numbers), `texts` (stored cells), `vocabulary` (known names)
and `limits`.
"""

from gda.tables.cells import MISSING_MARKERS
from gda.tables.grids.workbooks import is_workbook
from gda.tables.layouts.parsing import ParsedFile, parse_file
from gda.tables.limits import MAX_BYTES
from gda.tables.reader import read_rows, read_table
from gda.tables.roles.assembly import build_table
from gda.tables.roles.label_file import parse_label_file
from gda.tables.table import (
    LAYOUT_NAMES,
    SEPARATOR_NAMES,
    Rows,
    Table,
    TableFormat,
    describe_format,
)

__all__ = [
    "LAYOUT_NAMES",
    "MAX_BYTES",
    "MISSING_MARKERS",
    "SEPARATOR_NAMES",
    "ParsedFile",
    "Rows",
    "Table",
    "TableFormat",
    "build_table",
    "describe_format",
    "is_workbook",
    "parse_file",
    "parse_label_file",
    "read_rows",
    "read_table",
]
