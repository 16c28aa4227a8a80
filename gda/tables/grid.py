"""Sort rows into data and the rest, and store the data by column."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain, groupby

import numpy as np

from gda.checks import Indices
from gda.errors import InputError
from gda.messages import Message, plural
from gda.tables import limits
from gda.tables.layout import NO_DATA, Layout, filled_width, find_layout, is_comment
from gda.tables.numerals import is_number, is_text
from gda.tables.splitting import Row
from gda.tables.vocabulary import is_total

# A column's cells are joined into one string for each block of rows. A string for each cell would take
# ten times the memory, and one for the whole column would make other threads wait while it is split.
CELL_SEPARATOR = "\0"
_BLOCK_CELLS = 20_000
_TOP_ROWS, _TOP_CELLS = 200, 30_000
_FOOTER_ROWS = 16

# Why rows are left out.
WRONG_LENGTH = Message("There are too few or too many cells.")
_COMMENT = Message("Comments are not data.")
_TITLE = Message("Titles and notes above the table are not data.")
_REPEATED_HEADER = Message("The column names are repeated there.")
_TEXT = Message("There is text there, not data.")
_SUMMARY = Message("Totals and other summaries are not data.")


@dataclass(frozen=True)
class Grid:
    """The cells of the rows of data, by column."""

    layout: Layout
    blocks: list[list[str]]  # for each column
    rows: Indices
    rows_left_out: dict[Message, Indices]


def read_grid(
    rows: Iterator[Row], header: int | None, separator: str | None, progress: Callable[[Message], object]
) -> Grid:
    """Find the layout, and keep the rows of data."""
    non_empty = _non_empty_rows(rows)
    top = _top_rows(non_empty, header or 0)
    layout = find_layout(top, header, separator)
    if layout.min_width > limits.MAX_COLUMNS or filled_width(layout.names) > limits.MAX_COLUMNS:
        raise InputError(limits.TOO_MANY_COLUMNS)
    left_out: dict[Message, list[int]] = defaultdict(list)
    blocks: list[list[str]] = [[] for _ in range(layout.width)]
    numbers: list[int] = []
    block: list[list[str]] = []

    def store(count: int) -> None:
        if len(numbers) > limits.MAX_ROWS:
            raise InputError(limits.TOO_MANY_ROWS)
        if len(numbers) * layout.width > limits.MAX_CELLS:
            raise InputError(limits.TOO_MANY_CELLS)
        for column, cells in zip(blocks, zip(*block[:count], strict=True), strict=False):
            column.append(CELL_SEPARATOR.join(cells))
        del block[:count]
        progress(plural("Read {count:,} row", "Read {count:,} rows", count=len(numbers)))

    size = max(1, _BLOCK_CELLS // layout.width)
    for row, cells in _data_rows(chain(top, non_empty), layout, separator, left_out):
        numbers.append(row)
        block.append(cells)
        # The last rows stay in the block, because they may turn out to be totals.
        if len(block) >= size + _FOOTER_ROWS:
            store(size)
    while len(block) > 1 and _ends_with_summary(block, blocks):
        block.pop()
        left_out[_SUMMARY].insert(0, numbers.pop())
    store(len(block))
    wrong_length = np.array(left_out.get(WRONG_LENGTH, []), dtype=np.intp)
    if len(wrong_length) > max(2, 0.1 * len(numbers)):
        raise InputError(
            "Most rows have {cells} cells, but {count:,} rows ({rows}) do not. Check the separator, "
            "and put quotes around cells that hold it.",
            cells=layout.min_width,
            count=len(wrong_length),
            rows=row_numbers(wrong_length),
        )
    if not numbers:
        raise InputError(NO_DATA)
    reasons = {reason: np.array(found, dtype=np.intp) for reason, found in left_out.items()}
    return Grid(layout, blocks, np.array(numbers, dtype=np.intp), reasons)


def row_numbers(rows: Indices, limit: int = 8) -> tuple[int | str, ...]:
    """The first few rows' numbers, as a list for a message."""
    return (*rows[:limit].tolist(), "…") if len(rows) > limit else tuple(rows.tolist())


def _non_empty_rows(rows: Iterator[Row]) -> Iterator[Row]:
    for row, cells in rows:
        if any(stripped := list(map(str.strip, cells))):
            yield row, stripped


def _top_rows(rows: Iterator[Row], header: int) -> list[Row]:
    """Enough rows to judge the layout by, even if many comments come first."""
    top, row_count, cell_count = [], 0, 0
    for row, cells in rows:
        if row < header:
            top.append((row, cells[:1]))
            continue
        width, limit = filled_width(cells), limits.MAX_COLUMNS
        if width > limit and sum(map(is_number, cells[:limit])) > limit / 2:
            raise InputError(limits.TOO_MANY_COLUMNS)
        top.append((row, cells[: max(width, limit)]))
        if not is_comment(cells):
            row_count += 1
        cell_count += len(cells)
        if row_count >= _TOP_ROWS or cell_count > _TOP_CELLS:
            break
    if not top:
        raise InputError("The file is empty. Choose one that holds a table.")
    return top


def _data_rows(
    rows: Iterator[Row], layout: Layout, separator: str | None, left_out: dict[Message, list[int]]
) -> Iterator[Row]:
    """The rows of data, at the table's width. Other rows' numbers are added to `left_out`."""
    width, header = layout.width, None
    for row, cells in rows:
        if row == layout.header:
            header = cells
        elif cells[0].startswith(layout.comment_marks) and is_comment(cells):
            left_out[_COMMENT].append(row)
        elif row < layout.first_row:
            left_out[_TITLE].append(row)
        elif cells == header:
            left_out[_REPEATED_HEADER].append(row)
        elif len(cells) == width:
            yield row, cells
        elif resized := _resize(cells, layout, separator):
            yield row, resized
        else:
            is_note = not any(map(is_number, cells)) or (is_text(cells[0]) and len(cells) < width / 2)
            left_out[_TEXT if is_note else WRONG_LENGTH].append(row)


def _resize(cells: list[str], layout: Layout, separator: str | None) -> list[str] | None:
    """The row at the table's width, if there is only one way to bring it to that."""
    width = layout.width
    if layout.min_width <= len(cells) and filled_width(cells) <= width:
        return (cells + [""] * width)[:width]
    if separator == "\t":
        cells = list(filter(None, cells))
    elif separator == " " and len(cells) > width:
        # Neighbouring words are one name with a space in it.
        runs = groupby(cells, is_text)
        cells = [cell for is_name, run in runs for cell in ([" ".join(run)] if is_name else run)]
    return cells if len(cells) == width else None


def _ends_with_summary(block: list[list[str]], stored: list[list[str]]) -> bool:
    """Whether the last row starts with a word such as Total, and that word is not a class."""
    for j, cell in enumerate(block[-1]):
        if is_total(cell):
            earlier = any(cells[j] == cell for cells in block[:-1])
            return not earlier and not any(cell in text.split(CELL_SEPARATOR) for text in stored[j])
    return False
