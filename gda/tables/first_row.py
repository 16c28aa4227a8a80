"""Tell the first row of data from the titles and names above it."""

from collections import Counter

from gda.tables.numerals import is_number, is_text, parse_number
from gda.tables.splitting import Row
from gda.tables.vocabulary import may_be_class_name


def first_data_row(body: list[Row], usual: list[list[str]], min_width: int) -> int:
    """The number of the first row of data. `usual` holds the rows of the commonest length."""
    columns = list(zip(*usual[-60:], strict=True))
    numeric = [j for j, cells in enumerate(columns) if sum(map(is_number, cells)) > sum(map(is_text, cells))]
    filled = [j for j, cells in enumerate(columns) if sum(map(bool, cells)) > 0.9 * len(cells)]
    classes = {
        (j, cell)
        for j, cells in enumerate(columns)
        for cell, count in Counter(cells).items()
        if count > 1 and is_text(cell)
    }

    def has_class(cells: list[str]) -> bool:
        return len(cells) >= min_width and not classes.isdisjoint(enumerate(cells))

    def is_data(cells: list[str]) -> bool:
        values = [cells[j] for j in numeric if j < len(cells)]
        texts = sum(map(is_text, values))
        numbers = sum(map(is_number, values))
        return not texts or texts < numbers or (numbers > 0 and has_class(cells))

    def is_complete(cells: list[str]) -> bool:
        has_numbers = not numeric or any(map(is_number, cells))
        return len(cells) >= min_width and all(cells[j] for j in filled) and has_numbers and is_data(cells)

    first = next((position for position, (_, cells) in enumerate(body) if is_complete(cells)), 0)
    rest = [cells for _, cells in body[first + 1 :] if len(cells) >= min_width]
    if _is_data_like_header(body[first][1][:min_width], rest):
        return body[first][0] + 1
    # Rows with missing values may come before the first complete one.
    while first and is_data(cells := body[first - 1][1]) and (any(map(is_number, cells)) or has_class(cells)):
        first -= 1
    return body[first][0]


def _is_data_like_header(first: list[str], rest: list[list[str]]) -> bool:
    """Whether a row that could be data is a header: 0,1,2 from pandas, or 400,410,420,class."""
    if len(rest) < 3:
        return False
    values = [value for value in map(parse_number, first) if value is not None]
    counts_up = values == list(range(len(values))) or values == list(range(1, len(values) + 1))
    new_class = False
    for j, cell in enumerate(first):
        seen = {cells[j].casefold() for cells in rest}
        if cell.casefold() not in seen and len(seen) <= len(rest) / 2:
            is_name = len(first) == 1 or may_be_class_name(cell) or (counts_up and len(values) > 1)
            if is_text(cell) and is_name:
                return True
            new_class = True
    all_integers = all(cell.isdigit() for cell in first if is_number(cell))
    columns = [[cells[j] for cells in rest] for j, cell in enumerate(first) if cell.isdigit()]
    fractional_columns = sum(all("." in cell or "," in cell for cell in cells) for cells in columns)
    is_unlike_rest = fractional_columns >= 2 or (new_class and len(values) >= 5)
    return counts_up and all_integers and len(values) >= 3 and is_unlike_rest
