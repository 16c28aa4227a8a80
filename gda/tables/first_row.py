"""Tell the first row of data from the titles and names above it."""

from collections import Counter

from gda.tables.numerals import is_number, is_word, number
from gda.tables.splitting import Row
from gda.tables.vocabulary import class_hint


def first_data_row(body: list[Row], usual: list[list[str]], least: int) -> int:
    columns = list(zip(*usual[-60:], strict=True))
    numeric = [j for j, cells in enumerate(columns) if sum(map(is_number, cells)) > sum(map(is_word, cells))]
    filled = [j for j, cells in enumerate(columns) if sum(map(bool, cells)) > 0.9 * len(cells)]
    classes = {
        (j, cell)
        for j, cells in enumerate(columns)
        for cell, count in Counter(cells).items()
        if count > 1 and is_word(cell)
    }

    def has_class(cells: list[str]) -> bool:
        return len(cells) >= least and not classes.isdisjoint(enumerate(cells))

    def is_data(cells: list[str]) -> bool:
        values = [cells[j] for j in numeric if j < len(cells)]
        words = sum(map(is_word, values))
        numbers = sum(map(is_number, values))
        return not words or words < numbers or (numbers > 0 and has_class(cells))

    def is_whole(cells: list[str]) -> bool:
        has_numbers = not numeric or any(map(is_number, cells))
        return len(cells) >= least and all(cells[j] for j in filled) and has_numbers and is_data(cells)

    first = next((at for at, (_, cells) in enumerate(body) if is_whole(cells)), 0)
    if _is_odd_one_out(
        body[first][1], [cells for _, cells in body[first + 1 :] if len(cells) >= least], least
    ):
        return body[first][0] + 1
    while (
        first
        and is_data(earlier := body[first - 1][1])
        and (any(map(is_number, earlier)) or has_class(earlier))
    ):
        first -= 1
    return body[first][0]


def _is_odd_one_out(first: list[str], rest: list[list[str]], least: int) -> bool:
    """Whether a row that could be data is a header: 0,1,2 from pandas, or 400,410,420,class."""
    if len(rest) < 3:
        return False
    values = [value for value in map(number, first[:least]) if value is not None]
    counts = values == list(range(len(values))) or values == list(range(1, len(values) + 1))
    new_class = False
    for j, cell in enumerate(first[:least]):
        seen = {cells[j].casefold() for cells in rest}
        if cell.casefold() not in seen and len(seen) <= len(rest) / 2:
            if is_word(cell) and (least == 1 or class_hint(cell) or (counts and len(values) > 1)):
                return True
            new_class = True
    whole = all(cell.isdigit() for cell in first[:least] if is_number(cell))
    columns = [[cells[j] for cells in rest] for j, cell in enumerate(first[:least]) if cell.isdigit()]
    fractions = sum(all("." in cell or "," in cell for cell in cells) for cells in columns)
    return counts and whole and len(values) >= 3 and (fractions >= 2 or (new_class and len(values) >= 5))
