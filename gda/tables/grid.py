"""Sort rows into data and the rest, and store the data by column."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain, groupby

import numpy as np

from gda.checks import Indices
from gda.errors import InputError
from gda.tables.layout import Layout, find_layout, is_comment, reach
from gda.tables.limits import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, too_large
from gda.tables.numerals import is_number, is_word
from gda.tables.splitting import Row
from gda.tables.vocabulary import is_total
from gda.tables.wording import row_list

# Cells are kept joined, a block of rows at a time: a string for each would take ten times the
# memory, and short calls let other threads run in between.
JOINT = "\0"
RAGGED = "too few or too many cells"
_BLOCK_CELLS = 20_000
_TOP_ROWS = 200
_FOOT_ROWS = 8


@dataclass(frozen=True)
class Grid:
    layout: Layout
    blocks: list[list[str]]  # for each column
    rows: Indices
    left_out: dict[str, Indices]


def gather(
    rows: Iterator[Row], header: int | None, separator: str | None, tell: Callable[[int], object]
) -> Grid:
    """The data among the rows. `tell` hears how many rows have been read."""
    filled = _filled(rows)
    top = _top(filled, header or 0)
    layout = find_layout(top, header, separator)
    if layout.least > MAX_COLUMNS or reach(layout.names) > MAX_COLUMNS:
        raise too_large("columns")
    left_out: dict[str, list[int]] = defaultdict(list)
    blocks: list[list[str]] = [[] for _ in range(layout.width)]
    numbers: list[int] = []
    block: list[list[str]] = []

    def store(count: int) -> None:
        if len(numbers) > MAX_ROWS:
            raise too_large("rows")
        if len(numbers) * layout.width > MAX_CELLS:
            raise too_large("cells")
        for column, cells in zip(blocks, zip(*block[:count], strict=True), strict=False):
            column.append(JOINT.join(cells))
        del block[:count]
        tell(len(numbers))

    size = max(1, _BLOCK_CELLS // layout.width)
    for row, cells in _data(chain(top, filled), layout, separator, left_out):
        numbers.append(row)
        block.append(cells)
        if len(block) >= size + 2 * _FOOT_ROWS:
            store(size)
    while len(block) > 1 and _is_summary(block, blocks):
        block.pop()
        left_out["a total or other summary"].insert(0, numbers.pop())
    store(len(block))
    ragged = np.array(left_out.get(RAGGED, []), dtype=np.intp)
    if len(ragged) > max(2, 0.1 * len(numbers)):
        raise InputError(
            f"Most rows have {layout.least} cells, but not {row_list(ragged)}. Check the separator, "
            "and put quotes around cells that hold it."
        )
    if not numbers:
        raise InputError("The table has no rows of data. Check the file, and the row of column names.")
    reasons = {reason: np.array(found, dtype=np.intp) for reason, found in left_out.items()}
    return Grid(layout, blocks, np.array(numbers, dtype=np.intp), reasons)


def _filled(rows: Iterator[Row]) -> Iterator[Row]:
    for row, cells in rows:
        if any(stripped := list(map(str.strip, cells))):
            yield row, stripped


def _top(rows: Iterator[Row], header: int) -> list[Row]:
    """Enough rows to judge the layout by, however long the comments above them."""
    top, plain, cells = [], 0, 0
    for row in rows:
        if row[0] < header:
            top.append((row[0], row[1][:1]))
            continue
        if reach(row[1]) > MAX_COLUMNS and sum(map(is_number, row[1][:MAX_COLUMNS])) > MAX_COLUMNS / 2:
            raise too_large("columns")
        top.append((row[0], row[1][: max(reach(row[1]), MAX_COLUMNS)]))
        plain += not is_comment(row[1])
        cells += len(row[1])
        if plain >= _TOP_ROWS or cells > 30_000:
            break
    if not top:
        raise InputError("The file is empty. Choose one that holds a table.")
    return top


def _data(
    rows: Iterator[Row], layout: Layout, separator: str | None, left_out: dict[str, list[int]]
) -> Iterator[Row]:
    width, header = layout.width, None
    for row, cells in rows:
        if row == layout.header:
            header = cells
        elif cells[0].startswith(layout.comments) and is_comment(cells):
            left_out["a comment"].append(row)
        elif row < layout.start:
            left_out["a title or note above the data"].append(row)
        elif cells == header:
            left_out["the column names again"].append(row)
        elif len(cells) == width:
            yield row, cells
        elif mended := _mend(cells, layout, separator):
            yield row, mended
        else:
            is_text = not any(map(is_number, cells)) or (is_word(cells[0]) and len(cells) < width / 2)
            left_out["text, not data" if is_text else RAGGED].append(row)


def _mend(cells: list[str], layout: Layout, separator: str | None) -> list[str] | None:
    """A row of another length at the table's width, if there is only one way to read it."""
    width = layout.width
    if layout.least <= len(cells) and reach(cells) <= width:
        return (cells + [""] * width)[:width]
    if separator == "\t":
        cells = list(filter(None, cells))
    elif separator == " " and len(cells) > width:
        # A name of two words.
        runs = groupby(cells, is_word)
        cells = [cell for words, run in runs for cell in ([" ".join(run)] if words else run)]
    return cells if len(cells) == width else None


def _is_summary(block: list[list[str]], stored: list[list[str]]) -> bool:
    """Whether the last row starts with a word such as Total, and that word is not a class."""
    for j, cell in enumerate(block[-1]):
        if is_total(cell):
            earlier = any(cells[j] == cell for cells in block[:-1])
            return not earlier and not any(cell in text.split(JOINT) for text in stored[j])
    return False
