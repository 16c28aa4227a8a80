"""Find the column names and the first row of data among the top rows of a grid."""

import re
from collections import Counter
from dataclasses import dataclass

from gda.errors import InputError
from gda.messages import Message
from gda.tables.cells import is_missing, is_number, is_text
from gda.tables.splitting import COMMENT_MARKS, Row
from gda.tables.table import TableFormat
from gda.tables.vocabulary import is_unit, may_be_class_name

NO_DATA = Message("The table has no rows of data. Check the file, and the row of column names.")


@dataclass(frozen=True)
class Header:
    """What stands above the data. Rows are numbered as in the file."""

    row: int  # 0 if there are no names
    names: list[str]  # one for each column; empty where the file gives none
    first_row: int  # of data
    min_width: int  # a row may leave out empty cells at its end, down to this width
    has_comments: bool  # False where the data start with a comment's mark, as in #1, #2, #3
    doubts: list[Message]


def filled_width(cells: list[str]) -> int:
    """The number of cells up to the last one that is not empty."""
    return next((len(cells) - back for back, cell in enumerate(reversed(cells)) if cell), 0)


def is_comment(cells: list[str]) -> bool:
    return cells[0].startswith(COMMENT_MARKS) and not is_missing(cells[0])


def find_header(top: list[Row], given: TableFormat) -> Header:
    """The header, from a grid's first rows that are not empty."""
    below = [row for row in top if row[0] > (given.header or 0)]
    last = [cells for _, cells in below[-20:] if any(map(is_number, cells[1:]))]
    has_comments = sum(map(is_comment, last)) <= 0.9 * len(last)
    body = [row for row in below if not (has_comments and is_comment(row[1]))]
    if not body:
        raise InputError(NO_DATA)
    numeric = [cells for _, cells in body if any(map(is_number, cells))] or [cells for _, cells in body]
    lengths = Counter(map(len, numeric))
    length = max(lengths, key=lambda length: (lengths[length], length))
    usual = [cells for cells in numeric if len(cells) == length]
    width, doubts = max(map(filled_width, usual)), []
    if given.header is None:
        first_row = _first_data_row(body, usual, width)
        above = [row for row in top if row[0] < first_row]
        row, names = _best_names(above, width, max(lengths), given.separator)
        if any(map(is_number, names)):
            doubts.append(Message("Row {row} holds numbers. Check that they are column names.", row=row))
        if above and not names and given.separator == ",":
            _check_decimal_commas(above[-1], usual)
    else:
        first_row, row, names = body[0][0], given.header, dict(top).get(given.header, [])
        if row and not names:
            raise InputError("Row {row} is empty, so it names no columns. Choose another row.", row=row)
    firsts = [cells[0] for cells in usual]
    are_row_names = len(set(firsts)) == len(firsts) and all(
        cell.isdigit() or is_text(cell) for cell in firsts
    )
    if names and len(names) == width - 1 and are_row_names:
        # R's write.table gives the column of row names no header.
        names = ["", *names]
    elif names and (len(names) < width or filled_width(names) > max(lengths)):
        doubt = Message(
            "Row {row} has {names} names for {columns} columns. Check that they match.",
            row=row,
            names=filled_width(names),
            columns=width,
        )
        doubts.append(doubt)
    length = max(length, filled_width(names))
    return Header(row, (names + [""] * length)[:length], first_row, width, has_comments, doubts)


def _first_data_row(body: list[Row], usual: list[list[str]], width: int) -> int:
    """The first row that is like the usual ones: it has numbers where they have, or one of their classes."""
    columns = list(zip(*usual[-60:], strict=True))
    numeric = [j for j, cells in enumerate(columns) if sum(map(is_number, cells)) > sum(map(is_text, cells))]
    filled = [j for j, cells in enumerate(columns) if cells.count("") <= max(1, len(cells) / 10) < len(cells)]
    repeated = {(j, cell) for j, cells in enumerate(columns) for cell in cells if cells.count(cell) > 1}

    def is_data(cells: list[str]) -> bool:
        values = [cells[j] for j in numeric if j < len(cells)]
        numbers, texts = sum(map(is_number, values)), sum(map(is_text, values))
        has_class = len(cells) >= width and any(
            is_text(c) and (j, c) in repeated for j, c in enumerate(cells)
        )
        return not numeric or numbers > texts or (has_class and (numbers > 0 or not texts))

    complete = (
        k
        for k, (_, cells) in enumerate(body)
        if len(cells) >= width and all(cells[j] for j in filled) and is_data(cells)
    )
    first = next(complete, 0)
    if _are_names(body[first][1][:width], [cells for _, cells in body[first + 1 :] if len(cells) >= width]):
        return body[first][0] + 1
    # Rows with missing values may come before the first complete one.
    while first and numeric and is_data(body[first - 1][1]):
        first -= 1
    return body[first][0]


def _are_names(first: list[str], rest: list[list[str]]) -> bool:
    """Whether a row that could be data is a header: 0,1,2 from pandas, or 400,410,420,class."""
    numbers = list(filter(is_number, first))
    counts_up = len(numbers) > 1 and any(
        numbers == [str(start + j) for j in range(len(numbers))] for start in (0, 1)
    )
    columns = [[cells[j].casefold() for cells in rest] for j in range(len(first))]
    pairs = list(zip(first, columns, strict=True)) if len(rest) >= 3 else []
    new_classes = [
        cell for cell, below in pairs if cell.casefold() not in below and len(set(below)) <= len(rest) / 2
    ]
    if any(
        is_text(cell) and (len(first) == 1 or counts_up or may_be_class_name(cell)) for cell in new_classes
    ):
        return True
    fractional = sum(cell.isdigit() and all("." in c or "," in c for c in below) for cell, below in pairs)
    return counts_up and len(numbers) >= 3 and (fractional >= 2 or (bool(new_classes) and len(numbers) >= 5))


def _best_names(above: list[Row], width: int, max_width: int, separator: str | None) -> Row:
    """The row above the data that names the most columns. A row of units or a title names fewer."""
    scored: list[tuple[float, int, list[str]]] = [(0, 0, [])]
    for row, cells in above:
        names, numbers = cells, sum(map(is_number, cells))
        if is_comment(cells):
            # NumPy writes its header as a comment, but "#" and "%fat" are names.
            bare = re.sub(r"^(#+|% |//)\s*", "", cells[0]) or cells[0]
            names = cells[1:] if cells[0] in COMMENT_MARKS and len(cells) > width else [bare, *cells[1:]]
            if row != above[-1][0] or len(names) < width or numbers >= width / 2:
                continue
        count, is_wide = len(list(filter(None, names))), filled_width(names) > max_width
        is_title = count < min(2, width - 1 or 1) or (
            count == 1 and len(names) > 1 and bool(names[0]) and width > 1
        )
        # scikit-learn's files start with the numbers of rows and of features.
        is_shape = names[0].isdigit() and names[1:2] == [str(width - 1)] and width > 3
        if len(names) >= width - 1 and not (
            is_title or is_shape or (is_wide and (separator == " " or numbers))
        ):
            penalty = is_wide + (sum(map(is_unit, names)) + numbers / 2) / len(names)
            scored.append((min(count, width) + len(set(names)) / len(names) / 2 - penalty, row, names))
    return max(scored)[1:]


def _check_decimal_commas(above: Row, usual: list[list[str]]) -> None:
    """Refuse a file whose commas seem to be both separators and decimal marks."""
    row, names = above
    no_points = not any("." in cell for cells in usual for cell in cells)
    if no_points and 1 < len(names) < len(usual[0]) and all(map(is_text, names)):
        raise InputError(
            "Row {row} has {names} names, but the rows below have {cells} cells. If commas are "
            "also decimal marks, save the file with semicolons. Otherwise set the row of column names.",
            row=row, names=len(names), cells=len(usual[0]),
        )  # fmt: skip
