"""Text to rows of cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import TypeAlias

from gda.errors import InputError
from gda.tables.limits import MAX_COLUMNS, MAX_LINES, too_large
from gda.tables.numerals import is_gap, is_number

# A row's number in the file, and its cells.
Row: TypeAlias = tuple[int, list[str]]

SEPARATORS = {",": "commas", ";": "semicolons", "\t": "tabs", " ": "spaces", "|": "vertical bars"}
_ARFF = ("@relation", "@attribute", "@input", "@output", "@data")
COMMENTS = ("#", "%", "//", *(spell(word) for word in _ARFF for spell in (str.lower, str.upper, str.title)))
# No text holds this, so it leaves each line whole.
ONE_COLUMN = "\0"

_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_WORD = re.compile(r""""((?:[^"]|"")*)"(?!\S)|'([^']*)'(?!\S)|(\S+)""")
_LONGEST_LINE = 2**17
_SAMPLE_CELLS = 4000


def split(text: str, separator: str | None) -> tuple[Iterator[Row], str]:
    """The rows, read lazily, and the separator."""
    if text.count("\n") > MAX_LINES:
        raise too_large("rows")
    if declared := _DECLARED.match(text):
        text = text[declared.end() - 1 :]
        separator = separator or declared[1]
    if separator is None:
        separator = _guess(text)
        if separator == ONE_COLUMN and text.lstrip().startswith('"') and text.count("\n") < MAX_LINES:
            # A spreadsheet that held each line in one cell saves it in quotes.
            inner = "\n".join(line.removeprefix('"').removesuffix('"') for line in _lines(text))
            inner = inner.replace('""', '"')
            if (found := _guess(inner)) not in (ONE_COLUMN, " "):
                text, separator = inner, found
    elif not isinstance(separator, str) or len(separator) != 1 or separator in '"\r\n':
        raise InputError("The separator must be one character, such as a comma, a tab or a space.")
    return rows_of(text, separator), separator


def rows_of(text: str, separator: str) -> Iterator[Row]:
    return _words(text) if separator == " " else _fields(text, separator)


def _lines(text: str) -> Iterator[str]:
    start = 0
    while start < len(text):
        end = text.find("\n", start + 2**16)
        end = len(text) if end < 0 else end
        lines = text[start:end].split("\n")
        if len(lines[-1]) > _LONGEST_LINE:
            raise too_large("columns")
        yield from lines
        start = end + 1


def _words(text: str) -> Iterator[Row]:
    for row, line in enumerate(_lines(text), 1):
        if '"' in line or "'" in line:
            yield row, ["".join(parts).replace('""', '"') for parts in _WORD.findall(line)]
        else:
            yield row, line.split()


def _fields(text: str, separator: str) -> Iterator[Row]:
    # A lone quote in a comment must not swallow the rows below it.
    lines = (
        (line.replace('"', "") if line.startswith(COMMENTS) and line.count('"') % 2 else line) + "\n"
        for line in _lines(text)
    )
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    row, width = 1, 0
    try:
        for cells in reader:
            if reader.line_num > row and _swallows_a_row(cells, separator, max(width, len(cells))):
                raise csv.Error
            yield row, cells
            row, width = reader.line_num + 1, len(cells)
    except csv.Error:
        raise InputError(f"A quotation mark in row {row} is never closed. Close it or remove it.") from None


def _swallows_a_row(cells: list[str], separator: str, width: int) -> bool:
    inner = (line.split(separator) for cell in cells for line in cell.split("\n")[1:])
    return any(len(parts) >= width and any(is_number(part.strip()) for part in parts) for parts in inner)


def _guess(text: str) -> str:
    """The separator that gives rows of one length with the most numbers in them."""
    lines = list(islice(filter(str.strip, _lines(text)), 3000))
    plain = [line for line in lines if not line.startswith(COMMENTS)]
    # Where nearly every line starts like a comment, the mark is part of the data.
    sample = "\n".join((plain if len(plain) > 2 else lines)[:200])[: 2 * _LONGEST_LINE]
    scores = {separator: _score(sample, separator) for separator in SEPARATORS}
    evenest = max(evenness for evenness, numbers in [*scores.values(), (0, 1)] if numbers)
    # These seldom occur inside cells, whereas commas and spaces occur even inside numbers.
    for separator in "\t;|":
        evenness, numbers = scores[separator]
        if numbers and evenness >= 0.8 * evenest:
            return separator
    best = max(scores, key=lambda separator: scores[separator][0] * (scores[separator][1] + 0.01))
    filled = sample.count("\n") + 1
    return best if scores[best][0] > min(0.3, 1.5 / filled) + 0.05 else ONE_COLUMN


def _score(sample: str, separator: str) -> tuple[float, float]:
    """The share of rows that have the usual length, and the share of numbers in those."""
    rows: list[list[str]] = []
    try:
        rows.extend(cells for _, cells in rows_of(sample, separator))
    except InputError:
        rows = [line.split(separator) for line in sample.split("\n")]
    lengths = Counter(len(cells) for cells in rows if len(cells) > 1)
    if not lengths:
        return 0, 0
    width, count = lengths.most_common(1)[0]
    usual = [cells[: MAX_COLUMNS + 1] for cells in rows if len(cells) == width][-_SAMPLE_CELLS // width - 1 :]
    filled = [cell for cells in usual for cell in map(str.strip, cells) if not is_gap(cell)]
    return count / len(rows), sum(map(is_number, filled)) / max(len(filled), 1)
