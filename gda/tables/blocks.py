"""Sort a grid's rows into data and the rest."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, groupby, islice

import numpy as np

from gda.checks import Indices, Labels
from gda.errors import InputError
from gda.messages import Message, plural
from gda.tables import limits
from gda.tables.cells import is_number, is_text
from gda.tables.header import NO_DATA, Header, filled_width, find_header, is_comment
from gda.tables.splitting import COMMENT_MARKS, Row
from gda.tables.table import Progress, TableFormat

WRONG_LENGTH = Message("There are too few or too many cells.")
_COMMENT = Message("Comments are not data.")
_TITLE = Message("Titles and notes above the table are not data.")
_REPEATED_HEADER = Message("The column names are repeated there.")
_TEXT = Message("There is text there, not data.")
_TOP_ROWS, _TOP_CELLS, _BATCH_CELLS = 200, 300_000, 10_000


@dataclass(frozen=True)
class Block:
    """A rectangle of data."""

    name: str
    header: Header
    cells: Labels  # (n, d), of NumPy's strings, which take a quarter of the memory of Python's
    rows: Indices
    left_out: dict[int, Message]  # row: reason
    restorable: list[int]  # the rows left out that could be data
    title: list[str]  # the cells above the names


def top_rows(rows: Iterator[Row], header: int) -> list[Row]:
    """Enough rows to judge a grid by, even if many comments come first. Empty rows are skipped."""
    top, row_count, cell_count = [], 0, 0
    for row, cells in rows:
        if any(cells):
            top.append((row, cells))
            row_count += row >= header and not is_comment(cells)
            cell_count += len(cells)
        if row_count >= _TOP_ROWS or cell_count > _TOP_CELLS:
            break
    if not top:
        raise InputError("The file is empty. Choose one that holds a table.")
    return top


def check_size(rows: int, columns: int) -> None:
    if rows > limits.MAX_ROWS:
        raise InputError(limits.TOO_MANY_ROWS)
    if rows * columns > limits.MAX_CELLS:
        raise InputError(limits.TOO_MANY_CELLS)


def read_block(
    name: str, top: list[Row], rest: Iterator[Row], given: TableFormat, offset: int, progress: Progress
) -> Block:
    """Find the header, and keep the rows of data. The offset is added to their numbers."""
    header = find_header(top, given)
    if max(header.min_width, filled_width(header.names)) > limits.MAX_COLUMNS:
        raise InputError(limits.TOO_MANY_COLUMNS)
    width, name_cells, kept = len(header.names), dict(top).get(header.row), set(given.keep_rows)
    numbers, restorable, left_out = [], [], {}

    def data_rows() -> Iterator[list[str]]:
        for row, cells in chain(top, rest):
            if row == header.row or not any(cells):
                continue
            fitted = cells if len(cells) == width else _resize(cells, header, given.separator)
            reason = None
            if cells[0].startswith(COMMENT_MARKS) and header.has_comments and is_comment(cells):
                reason = _COMMENT
                fitted = _resize(list(filter(None, [cells[0].lstrip("#%/ "), *cells[1:]])), header, None)
            elif row < header.first_row:
                reason = _TITLE
            elif cells == name_cells:
                reason = _REPEATED_HEADER
            elif not fitted:
                is_note = not any(map(is_number, cells)) or (is_text(cells[0]) and len(cells) < width / 2)
                reason = _TEXT if is_note else WRONG_LENGTH
            if fitted and (not reason or row + offset in kept):
                numbers.append(row + offset)
                yield fitted
            elif reason:
                left_out[row + offset] = reason
                if fitted and any(map(is_number, fitted)):
                    restorable.append(row + offset)

    rows, batches = data_rows(), []
    while batch := list(chain.from_iterable(islice(rows, _BATCH_CELLS // width + 1))):
        check_size(len(numbers), width)
        batches.append(np.array(batch, dtype="T").reshape(-1, width))
        progress(plural("Read {count:,} row", "Read {count:,} rows", count=len(numbers)))
    wrong = [row for row, reason in left_out.items() if reason == WRONG_LENGTH]
    if len(wrong) > max(2, 0.1 * len(numbers)):
        raise InputError(
            "Most rows have {cells} cells, but {count:,} rows ({rows}) do not. Check the separator, "
            "and put quotes around cells that hold it.",
            cells=header.min_width, count=len(wrong), rows=row_numbers(np.array(wrong) - offset),
        )  # fmt: skip
    if not numbers:
        raise InputError(NO_DATA)
    title = next((cells for row, cells in reversed(top) if row < header.row), [])
    return Block(name, header, np.concatenate(batches), np.array(numbers), left_out, restorable, title)


def row_numbers(rows: Indices, limit: int = 8) -> tuple[int | str, ...]:
    """The first few rows' numbers, as a list for a message."""
    return (*rows[:limit].tolist(), "…") if len(rows) > limit else tuple(rows.tolist())


def _resize(cells: list[str], header: Header, separator: str | None) -> list[str] | None:
    """The row at the table's width, if there is only one way to bring it to that."""
    width = len(header.names)
    if header.min_width <= len(cells) and filled_width(cells) <= width:
        return (cells + [""] * width)[:width]
    if separator == "\t":
        cells = list(filter(None, cells))
    elif separator == " " and len(cells) > width:
        # Neighbouring words are one name with a space in it.
        runs = groupby(cells, is_text)
        cells = [cell for is_name, run in runs for cell in ([" ".join(run)] if is_name else run)]
    return cells if len(cells) == width else None
