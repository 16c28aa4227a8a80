"""Read labelled tables as people save them, in three stages. docs/tables.md lists the guesses and limits.

1. Bytes to grids of cells: `files`, with `splitting` for text, `matrices` for MATLAB's matrices and sets
   of points, and `workbooks`, which runs `workbook_child` in a process of its own.
2. Grids to one observation a row: `header` finds the names, `blocks` keeps the rows of data, `layouts`
   rearranges them, `columns` reads their numbers, and `summaries` finds totals.
3. Roles: `roles` guesses the class and the features, `classes` and `label_file` read the classes, and
   `assembly` makes the `table`.

`parsing` runs the first two, which are slow, so that a user can try other roles without waiting.
`reader` runs all three. They share `cells` (numbers), `vocabulary` (known names) and `limits`.
"""

from gda.tables.assembly import build_table
from gda.tables.cells import MISSING_MARKERS
from gda.tables.label_file import parse_label_file
from gda.tables.limits import MAX_BYTES
from gda.tables.parsing import ParsedFile, parse_file
from gda.tables.reader import read_rows, read_table
from gda.tables.table import (
    LAYOUT_NAMES,
    SEPARATOR_NAMES,
    Progress,
    Rows,
    Table,
    TableFormat,
    describe_format,
)  # fmt: skip
from gda.tables.workbooks import is_workbook

__all__ = [
    "LAYOUT_NAMES", "MAX_BYTES", "MISSING_MARKERS", "SEPARATOR_NAMES", "ParsedFile", "Progress", "Rows",
    "Table", "TableFormat", "build_table", "describe_format", "is_workbook", "parse_file",
    "parse_label_file", "read_rows", "read_table",
]  # fmt: skip
