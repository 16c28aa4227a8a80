"""Read labelled tables as people save them. docs/tables.md lists the guesses and the limits.

`read_table`, in `reader`, has two steps. `parse_file` is slow, and turns a file into columns:

    parsing         runs that step
    decoding        bytes to text
    splitting       text to rows of cells
    workbooks       a workbook to rows of cells, through the process in `workbook_child`
    layout          finds the header, with `first_row`
    grid            keeps the rows of data, and stores them by column
    columns         a column's numbers

`build_table` is fast, so a user can try other columns without parsing the file again:

    assembly        runs that step, and writes the notes
    roles           guesses the class column and the features
    classes         a column's cells as classes
    label_file      labels in a second file

Both use `table` (the result), `limits`, `numerals` (numbers in cells) and `vocabulary` (known names).
"""

from gda.tables.assembly import build_table, describe_format, read_rows
from gda.tables.label_file import parse_label_file
from gda.tables.limits import MAX_BYTES
from gda.tables.numerals import MISSING_MARKERS
from gda.tables.parsing import ParsedFile, Progress, parse_file
from gda.tables.reader import read_table
from gda.tables.splitting import SEPARATOR_NAMES
from gda.tables.table import LAYOUT_NAMES, Rows, Table, TableFormat
from gda.tables.workbooks import is_workbook

__all__ = [
    "LAYOUT_NAMES", "MAX_BYTES", "MISSING_MARKERS", "SEPARATOR_NAMES", "ParsedFile", "Progress", "Rows",
    "Table", "TableFormat",
    "build_table", "describe_format", "is_workbook", "parse_file", "parse_label_file", "read_rows",
    "read_table",
]  # fmt: skip
