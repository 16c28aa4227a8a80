"""How large a table may be, and the message for each limit."""

from gda.errors import InputError
from gda.messages import Message

_MEGABYTE = 2**20

MAX_BYTES = 25 * _MEGABYTE
MAX_ROWS = 500_000
MAX_COLUMNS = 500
MAX_CLASSES = 12
# As many as fit into a text file of the largest size.
MAX_CELLS = MAX_BYTES // 2
# These leave room for titles and comments, and in text for an empty line after every row.
MAX_LINES, MAX_SHEET_ROWS = 2 * MAX_ROWS + 10_000, MAX_ROWS + 1000
MAX_LINE_LENGTH = 2**17
# For a workbook, and the process that reads it.
MAX_UNPACKED, MAX_WORKBOOK_SECONDS = 200 * _MEGABYTE, 60
MIN_WORKBOOK_MEMORY, MAX_WORKBOOK_MEMORY = 96 * _MEGABYTE, 1024 * _MEGABYTE

TOO_MANY_BYTES = Message(
    "The file is larger than {limit} MB. Keep a sample of its rows.", limit=MAX_BYTES // _MEGABYTE
)
TOO_MANY_ROWS = Message("The table has more than {limit:,} rows. Keep a sample of them.", limit=MAX_ROWS)
TOO_MANY_COLUMNS = Message(
    "The table has more than {limit} columns. Keep fewer, with one observation in each row.",
    limit=MAX_COLUMNS,
)
TOO_MANY_CELLS = Message(
    "The table has more than {limit:,} cells. Keep fewer rows or columns.", limit=MAX_CELLS
)
TOO_LARGE_UNPACKED = Message(
    "The workbook unpacks to more than {limit} MB. Save one sheet as CSV.", limit=MAX_UNPACKED // _MEGABYTE
)


def check_size(rows: int, columns: int) -> None:
    if rows > MAX_ROWS:
        raise InputError(TOO_MANY_ROWS)
    if rows * columns > MAX_CELLS:
        raise InputError(TOO_MANY_CELLS)
