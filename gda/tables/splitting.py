"""Text to rows of cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import TypeAlias

from gda.errors import InputError
from gda.messages import Message
from gda.tables.limits import MAX_COLUMNS, MAX_LINE_LENGTH, MAX_LINES, TOO_MANY_COLUMNS, TOO_MANY_ROWS
from gda.tables.numerals import is_missing, is_number

# A row's number in the file, and its cells.
Row: TypeAlias = tuple[int, list[str]]

SEPARATOR_NAMES = {
    ",": Message("Commas"),
    ";": Message("Semicolons"),
    "\t": Message("Tabs"),
    " ": Message("Spaces"),
    "|": Message("Vertical bars"),
}
_ARFF_KEYWORDS = ("@relation", "@attribute", "@input", "@output", "@data")
_ARFF_MARKS = [spell(word) for word in _ARFF_KEYWORDS for spell in (str.lower, str.upper, str.title)]
COMMENT_MARKS = ("#", "%", "//", *_ARFF_MARKS)
# No text holds this separator, so it leaves each line whole.
ONE_COLUMN = "\0"

_DECLARED_SEPARATOR = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_WORD = re.compile(r""""((?:[^"]|"")*)"(?!\S)|'([^']*)'(?!\S)|(\S+)""")
_SAMPLE_CELLS = 4000
_CHINESE_SEPARATORS = {"，": ",", "、": ",", "；": ";", "｜": "|"}


def split_rows(text: str, separator: str | None) -> tuple[Iterator[Row], str]:
    """The rows, read lazily, and the separator."""
    if text.count("\n") > MAX_LINES:
        raise InputError(TOO_MANY_ROWS)
    if declared := _DECLARED_SEPARATOR.match(text):
        text = text[declared.end() - 1 :]
        separator = separator or declared[1]
    text = _with_ascii_separators(text, separator)
    if separator is None:
        separator = _guess_separator(text)
        if separator == ONE_COLUMN and text.lstrip().startswith('"') and text.count("\n") < MAX_LINES:
            # A spreadsheet that held each line in one cell saves it in quotes.
            inner = "\n".join(line.removeprefix('"').removesuffix('"') for line in _lines(text))
            inner = inner.replace('""', '"')
            if (found := _guess_separator(inner)) not in (ONE_COLUMN, " "):
                text, separator = inner, found
    elif not isinstance(separator, str) or len(separator) != 1 or separator in '"\r\n':
        raise InputError("The separator must be one character, such as a comma, a tab or a space.")
    return _rows(text, separator), separator


def _with_ascii_separators(text: str, separator: str | None) -> str:
    """Replace a Chinese keyboard's commas and the like, if they stand between cells and not inside them."""
    for chinese, plain in _CHINESE_SEPARATORS.items():
        if chinese in text and separator in (None, plain):
            sample = _sample(text)
            replaced = sample.replace(chinese, plain)
            is_better = _merit(_score(replaced, plain)) > _merit(_score(sample, plain))
            if is_better and (separator or _guess_separator(replaced)) == plain:
                text = text.replace(chinese, plain)
    return text


def _rows(text: str, separator: str) -> Iterator[Row]:
    return _split_at_spaces(text) if separator == " " else _split_as_csv(text, separator)


def _lines(text: str) -> Iterator[str]:
    """The lines, split a block at a time to save memory."""
    start = 0
    while start < len(text):
        end = text.find("\n", start + 2**16)
        end = len(text) if end < 0 else end
        lines = text[start:end].split("\n")
        if len(lines[-1]) > MAX_LINE_LENGTH:
            raise InputError(TOO_MANY_COLUMNS)
        yield from lines
        start = end + 1


def _split_at_spaces(text: str) -> Iterator[Row]:
    for row, line in enumerate(_lines(text), 1):
        if '"' in line or "'" in line:
            yield row, ["".join(parts).replace('""', '"') for parts in _WORD.findall(line)]
        else:
            yield row, line.split()


def _split_as_csv(text: str, separator: str) -> Iterator[Row]:
    # A lone quote in a comment must not start a cell that takes in the rows below it.
    lines = (
        (line.replace('"', "") if line.startswith(COMMENT_MARKS) and line.count('"') % 2 else line) + "\n"
        for line in _lines(text)
    )
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    row, width = 1, 0
    try:
        for cells in reader:
            if reader.line_num > row and _holds_a_row(cells, separator, max(width, len(cells))):
                raise csv.Error
            yield row, cells
            row, width = reader.line_num + 1, len(cells)
    except csv.Error:
        raise InputError(
            "A quotation mark in row {row} is never closed. Close it or remove it.", row=row
        ) from None


def _holds_a_row(cells: list[str], separator: str, width: int) -> bool:
    """Whether a quoted cell of several lines holds what looks like a row of data."""
    inner = (line.split(separator) for cell in cells for line in cell.split("\n")[1:])
    return any(len(parts) >= width and any(is_number(part.strip()) for part in parts) for parts in inner)


def _sample(text: str) -> str:
    """The first lines that are neither empty nor comments."""
    lines = list(islice(filter(str.strip, _lines(text)), 3000))
    uncommented = [line for line in lines if not line.startswith(COMMENT_MARKS)]
    # Where nearly every line starts like a comment, the mark is part of the data.
    return "\n".join((uncommented if len(uncommented) > 2 else lines)[:200])[: 2 * MAX_LINE_LENGTH]


def _guess_separator(text: str) -> str:
    """The separator that gives rows of one length with the most numbers in them."""
    sample = _sample(text)
    scores = {separator: _score(sample, separator) for separator in SEPARATOR_NAMES}
    best_regularity = max(regularity for regularity, numbers in [*scores.values(), (0, 1)] if numbers)
    # These seldom occur inside cells, whereas commas and spaces occur even inside numbers.
    for separator in "\t;|":
        regularity, numbers = scores[separator]
        if numbers and regularity >= 0.8 * best_regularity:
            return separator
    best = max(scores, key=lambda separator: _merit(scores[separator]))
    line_count = sample.count("\n") + 1
    return best if scores[best][0] > min(0.3, 1.5 / line_count) + 0.05 else ONE_COLUMN


def _merit(score: tuple[float, float]) -> float:
    regularity, numbers = score
    return regularity * (numbers + 0.01)


def _score(sample: str, separator: str) -> tuple[float, float]:
    """The share of rows that have the usual length, and the share of numbers in those."""
    rows: list[list[str]] = []
    try:
        rows.extend(cells for _, cells in _rows(sample, separator))
    except InputError:
        rows = [line.split(separator) for line in sample.split("\n")]
    lengths = Counter(len(cells) for cells in rows if len(cells) > 1)
    if not lengths:
        return 0, 0
    width, count = lengths.most_common(1)[0]
    usual = [cells[: MAX_COLUMNS + 1] for cells in rows if len(cells) == width][-_SAMPLE_CELLS // width - 1 :]
    filled = [cell for cells in usual for cell in map(str.strip, cells) if not is_missing(cell)]
    return count / len(rows), sum(map(is_number, filled)) / max(len(filled), 1)
