"""Find the header and the first row of data among the top rows of a file."""

import re
from collections import Counter
from dataclasses import dataclass

from gda.errors import InputError
from gda.messages import Message
from gda.tables.first_row import first_data_row
from gda.tables.numerals import is_missing, is_number, is_text
from gda.tables.splitting import COMMENT_MARKS, Row
from gda.tables.vocabulary import is_unit

NO_DATA = Message("The table has no rows of data. Check the file, and the row of column names.")
_ARFF_ATTRIBUTE = re.compile(r"""@attribute\s+(?:'([^']*)'|"([^"]*)"|([^\s{]+))""", re.IGNORECASE)


@dataclass(frozen=True)
class Layout:
    """Where the header and the data are. Rows are numbered as in the file."""

    width: int
    min_width: int  # a row may leave out empty cells at its end, down to this width
    first_row: int
    header: int  # 0 if there is none
    names: list[str]  # empty where the file gives none
    comment_marks: tuple[str, ...]
    doubts: list[Message]


def filled_width(cells: list[str]) -> int:
    """The number of cells up to the last one that is not empty."""
    return next((len(cells) - back for back, cell in enumerate(reversed(cells)) if cell), 0)


def is_comment(cells: list[str], marks: tuple[str, ...] = COMMENT_MARKS) -> bool:
    return cells[0].startswith(marks) and not is_missing(cells[0])


def find_layout(top: list[Row], header: int | None, separator: str | None) -> Layout:
    """The layout of a file, from its first rows that are not empty."""
    below = [row for row in top if row[0] > (header or 0)]
    # A mark that starts the last rows as well is part of the data, as in #1, #2, #3.
    last = [cells[0] for _, cells in below[-20:] if any(map(is_number, cells[1:]))]
    comment_marks = tuple(
        mark for mark in COMMENT_MARKS if sum(cell.startswith(mark) for cell in last) <= len(last) * 0.9
    )
    body = [row for row in below if not is_comment(row[1], comment_marks)]
    if not body:
        raise InputError(NO_DATA)
    numeric = [cells for _, cells in body if any(map(is_number, cells))] or [cells for _, cells in body]
    lengths = Counter(map(len, reversed(numeric)))
    width = lengths.most_common(1)[0][0]
    usual = [cells for cells in numeric if len(cells) == width]
    min_width = max(map(filled_width, usual))
    first_row = body[0][0] if header is not None else first_data_row(body, usual, min_width)
    doubts: list[Message] = []
    above = [row for row in top if row[0] < first_row]
    guessed = header is None
    if header is None:
        header, names = _find_header(above, min_width, max(lengths), comment_marks, separator)
        # R writes a vector as one name above numbered rows.
        if not names and above and min_width == 2 and [cells[0] for cells in usual[:3]] == ["1", "2", "3"]:
            header, names = above[-1] if len(above[-1][1]) == 1 else (0, [])
    else:
        names = next((cells for row, cells in top if row == header), [])
        if header and not names:
            raise InputError("Row {row} is empty, so it names no columns. Choose another row.", row=header)
    if guessed and any(map(is_number, names)):
        doubts.append(Message("Row {row} holds numbers. Check that they are column names.", row=header))
    if not names and above and separator == ",":
        _check_decimal_commas(above[-1], usual)
    if names and len(names) == min_width - 1 and _are_row_names([cells[0] for cells in usual]):
        names = ["", *names]
    elif names and (len(names) < min_width or filled_width(names) > max(lengths)):
        doubts.append(
            Message(
                "Row {row} has {names} names for {columns} columns. Check that they match.",
                row=header,
                names=filled_width(names),
                columns=min_width,
            )
        )
    if not header and len(names) != min_width:
        names = []
    width = max(width, filled_width(names))
    return Layout(width, min_width, first_row, header, (names + [""] * width)[:width], comment_marks, doubts)


def _find_header(
    above: list[Row], min_width: int, max_width: int, comment_marks: tuple[str, ...], separator: str | None
) -> tuple[int, list[str]]:
    """The row above the data that names the most columns. A row of units or a title names fewer."""
    attributes = [_ARFF_ATTRIBUTE.match(" ".join(cells)) for _, cells in above]
    if any(attributes):
        return 0, ["".join(filter(None, match.groups())) for match in attributes if match]
    best: tuple[float, int, list[str]] = (0, 0, [])
    for row, cells in above:
        names = cells
        if is_comment(cells, comment_marks):
            # NumPy writes its header as a comment, but "#" and "%fat" are names.
            if row != above[-1][0]:
                continue
            if cells[0] in comment_marks and len(cells) > min_width:
                names = cells[1:]
            elif cells[0] not in comment_marks:
                names = [re.sub(r"^(#+|% |//)\s*", "", cells[0]), *cells[1:]]
            if len(names) < min_width or sum(map(is_number, names)) >= min_width / 2:
                continue
        distinct = len(set(filter(None, names)))
        too_wide = filled_width(names) > max_width and (separator == " " or any(map(is_number, names)))
        too_few = distinct < min(2, min_width if names[0] else min_width - 1)
        if len(names) < min_width - 1 or too_wide or too_few:
            continue
        # scikit-learn's files start with the numbers of rows and of features.
        if names[0].isdigit() and names[1:2] == [str(min_width - 1)] and min_width > 3:
            continue
        score = min(distinct, min_width) - sum(map(is_unit, names)) / len(names)
        if filled_width(names) > max_width:
            score -= 1
        score -= sum(map(is_number, names)) / len(names) / 2
        if score >= best[0]:
            best = (score, row, names)
    return best[1:]


def _are_row_names(cells: list[str]) -> bool:
    """R's write.table gives the column of row names no header."""
    return len(set(cells)) == len(cells) and all(cell.isdigit() or is_text(cell) for cell in cells)


def _check_decimal_commas(above: Row, usual: list[list[str]]) -> None:
    """Refuse a file whose commas seem to be both separators and decimal marks."""
    row, names = above
    no_points = not any("." in cell for cells in usual for cell in cells)
    if no_points and 1 < filled_width(names) == len(names) < len(usual[0]) and all(map(is_text, names)):
        raise InputError(
            "Row {row} has {names} names, but the rows below have {cells} cells. If commas are "
            "also decimal marks, save the file with semicolons. Otherwise set the row of column names.",
            row=row,
            names=len(names),
            cells=len(usual[0]),
        )
