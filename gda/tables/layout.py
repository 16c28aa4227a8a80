"""Find the header and the first row of data among the top rows of a file."""

import re
from collections import Counter
from dataclasses import dataclass

from gda.errors import InputError
from gda.tables.first_row import first_data_row
from gda.tables.numerals import is_gap, is_number, is_word
from gda.tables.splitting import COMMENTS, Row
from gda.tables.vocabulary import is_unit

_ATTRIBUTE = re.compile(r"""@attribute\s+(?:'([^']*)'|"([^"]*)"|([^\s{]+))""", re.IGNORECASE)


@dataclass(frozen=True)
class Layout:
    width: int
    least: int  # the fewest cells in a whole row: empty cells at the end are optional
    start: int  # the number of the first row of data
    header: int  # the number of the row of names, or 0
    names: list[str]  # empty where the file gives none
    comments: tuple[str, ...]
    doubts: list[str]


def reach(cells: list[str]) -> int:
    """The number of cells up to the last one that is not empty."""
    return next((len(cells) - back for back, cell in enumerate(reversed(cells)) if cell), 0)


def is_comment(cells: list[str], marks: tuple[str, ...] = COMMENTS) -> bool:
    return cells[0].startswith(marks) and not is_gap(cells[0])


def find_layout(top: list[Row], header: int | None, separator: str | None) -> Layout:
    """The layout of a file, from its first rows that are not empty."""
    below = [row for row in top if row[0] > (header or 0)]
    # A mark that starts the last rows as well is part of the data, as in #1, #2, #3.
    last = [cells[0] for _, cells in below[-20:] if any(map(is_number, cells[1:]))]
    comments = tuple(
        mark for mark in COMMENTS if sum(cell.startswith(mark) for cell in last) <= len(last) * 0.9
    )
    body = [row for row in below if not is_comment(row[1], comments)]
    if not body:
        raise InputError("The table has no rows of data. Check the file, and the row of column names.")
    numeric = [cells for _, cells in body if any(map(is_number, cells))] or [cells for _, cells in body]
    lengths = Counter(map(len, reversed(numeric)))
    width = lengths.most_common(1)[0][0]
    usual = [cells for cells in numeric if len(cells) == width]
    least = max(map(reach, usual))
    start = body[0][0] if header is not None else first_data_row(body, usual, least)
    doubts: list[str] = []
    above = [row for row in top if row[0] < start]
    guessed = header is None
    if header is None:
        header, names = _find_header(above, least, max(lengths), comments, separator)
        # R writes a vector as one name above numbered rows.
        if not names and above and least == 2 and [cells[0] for cells in usual[:3]] == ["1", "2", "3"]:
            header, names = above[-1] if len(above[-1][1]) == 1 else (0, [])
    else:
        names = next((cells for row, cells in top if row == header), [])
        if header and not names:
            raise InputError(f"Row {header} is empty, so it names no columns. Choose another row.")
    if guessed and any(map(is_number, names)):
        doubts.append(f"Row {header} holds numbers, but was taken as the column names. Check that it is.")
    if not names and above and separator == ",":
        _check_decimal_commas(above[-1], usual)
    if names and len(names) == least - 1 and _are_row_names([cells[0] for cells in usual]):
        names = ["", *names]
    elif names and (len(names) < least or reach(names) > max(lengths)):
        doubts.append(f"Row {header} has {reach(names)} names for {least} columns. Check that they match.")
    if names and not header:
        names = names if len(names) == least else []
    width = max(width, reach(names))
    return Layout(width, least, start, header, (names + [""] * width)[:width], comments, doubts)


def _find_header(
    above: list[Row], least: int, most: int, comments: tuple[str, ...], separator: str | None
) -> tuple[int, list[str]]:
    """The row above the data that names the most columns. A row of units or a title names fewer."""
    attributes = [_ATTRIBUTE.match(" ".join(cells)) for _, cells in above]
    if any(attributes):
        return 0, ["".join(filter(None, match.groups())) for match in attributes if match]
    best: tuple[float, int, list[str]] = (0, 0, [])
    for row, cells in above:
        names = cells
        if is_comment(cells, comments):
            # NumPy writes its header as a comment, but "#" and "%fat" are names.
            if row != above[-1][0]:
                continue
            if cells[0] in comments and len(cells) > least:
                names = cells[1:]
            elif cells[0] not in comments:
                names = [re.sub(r"^(#+|% |//)\s*", "", cells[0]), *cells[1:]]
            if len(names) < least or sum(map(is_number, names)) >= least / 2:
                continue
        distinct = len(set(filter(None, names)))
        too_wide = reach(names) > most and (separator == " " or any(map(is_number, names)))
        if len(names) < least - 1 or too_wide or (distinct < 2 and distinct < least - (not names[0])):
            continue
        # scikit-learn's files start with the numbers of rows and of features.
        if names[0].isdigit() and names[1:2] == [str(least - 1)] and least > 3:
            continue
        score = min(distinct, least) - sum(map(is_unit, names)) / len(names) - (reach(names) > most)
        score -= sum(map(is_number, names)) / len(names) / 2
        if score >= best[0]:
            best = (score, row, names)
    return best[1:]


def _are_row_names(cells: list[str]) -> bool:
    """R's write.table gives the column of row names no header."""
    return len(set(cells)) == len(cells) and all(cell.isdigit() or is_word(cell) for cell in cells)


def _check_decimal_commas(above: Row, usual: list[list[str]]) -> None:
    row, names = above
    whole = not any("." in cell for cells in usual for cell in cells)
    if whole and 1 < reach(names) == len(names) < len(usual[0]) and all(map(is_word, names)):
        raise InputError(
            f"Row {row} has {len(names)} names, but the rows below have {len(usual[0])} cells. If commas are "
            "also decimal marks, save the file with semicolons. Otherwise set the row of column names."
        )
