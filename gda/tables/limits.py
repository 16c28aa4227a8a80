"""How large a table may be."""

from gda.errors import InputError

MAX_BYTES = 25 * 2**20
MAX_ROWS = 500_000
MAX_COLUMNS = 500
MAX_CLASSES = 12
MAX_UNPACKED = 200 * 2**20
# As many as fit into a text file of the largest size.
MAX_CELLS = MAX_BYTES // 2
# Room for titles, comments and an empty line after every row.
MAX_LINES = 2 * MAX_ROWS + 10_000

_TOO_LARGE = {
    "bytes": f"The file is larger than {MAX_BYTES // 2**20} MB. Keep a sample of its rows.",
    "rows": f"The table has more than {MAX_ROWS:,} rows. Keep a sample of them.",
    "columns": f"The table has more than {MAX_COLUMNS} columns. Keep fewer, and one observation a row.",
    "cells": f"The table has more than {MAX_CELLS:,} cells. Keep fewer rows or columns.",
    "unpacked": f"The workbook unpacks to more than {MAX_UNPACKED // 2**20} MB. Save one sheet as CSV.",
}


def too_large(what: str) -> InputError:
    return InputError(_TOO_LARGE[what])
