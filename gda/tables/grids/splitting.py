"""Text to rows of cells."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import chain, islice
from statistics import mode
from typing import TypeAlias

from gda.errors import InputError
from gda.progress import checkpoint, steps
from gda.tables.cells import is_missing, is_number
from gda.tables.limits import MAX_LINE_LENGTH, MAX_LINES, TOO_MANY_COLUMNS, TOO_MANY_ROWS
from gda.tables.table import SEPARATOR_NAMES

# A row's number in the file, and its cells.
Row: TypeAlias = tuple[int, list[str]]
Grid: TypeAlias = Iterator[Row]

COMMENT_MARKS = ("#", "%", "//")
# No text holds this separator, so it leaves each line whole.
ONE_COLUMN = "\0"

_SAMPLE_CELLS = 1000
_PIECE_LENGTH = 100_000
_CHINESE_SEPARATORS = {"，": ",", "、": ",", "；": ";", "｜": "|"}
_WORD = re.compile(r""""((?:[^"]|"")*)"(?!\S)|'([^']*)'(?!\S)|(\S+)""")
_ARFF_NAME = re.compile(r"""^@attribute\s+['"]?((?<=['"])[^'"\n]*|[^\s{]+)""", re.IGNORECASE | re.MULTILINE)
_LATEX_MARKUP = re.compile(
    r"\\(begin|end|caption|label|cline|cmidrule)\b.*|\\(text|math)\w+|\\\w*(line|rule)|[\\${}]"
)


def split_text(text: str, separator: str | None) -> tuple[Grid, str]:
    """The rows, which are read lazily, and the separator."""
    if text.count("\n") > MAX_LINES:
        raise InputError(TOO_MANY_ROWS)
    if any(len(line.removesuffix("\n")) > MAX_LINE_LENGTH for line in _lines(text)):
        raise InputError(TOO_MANY_COLUMNS)
    text, declared = _without_markup(text)
    separator = separator or declared
    for chinese, plain in _CHINESE_SEPARATORS.items():
        if chinese in text and separator in (None, plain) and _stands_between_cells(text, chinese, plain):
            text = text.replace(chinese, plain)
    separator = separator or _guess_separator(_sample(text))
    return steps(split_rows(text, separator), text.count("\n") + 1), separator


def _pieces(text: str) -> Iterator[str]:
    """A long text in pieces of whole lines, which can be worked on with little memory."""
    start = 0
    while start < len(text):
        checkpoint()
        end = text.find("\n", start + _PIECE_LENGTH) + 1 or len(text)
        yield text[start:end]
        start = end


def _lines(text: str) -> Iterator[str]:
    return chain.from_iterable(map(io.StringIO, _pieces(text)))


def _replaced(pattern: str | re.Pattern[str], replacement: str, text: str) -> str:
    """`re.sub` for a pattern within a line. On the whole text it would list millions of short strings."""
    return "".join(re.sub(pattern, replacement, piece) for piece in _pieces(text))


def _without_markup(text: str) -> tuple[str, str | None]:
    """Plain delimited text on the same lines, and the separator if the markup tells it."""
    start = text[:MAX_LINE_LENGTH]
    if declared := re.match(r'"?sep=(.)"?[,;\t]*\n', start, re.IGNORECASE):
        return text[declared.end() - 1 :], declared[1]
    if names := _ARFF_NAME.findall(start):
        header = ",".join(f'"{name}"' for name in names)
        return re.sub(r"(?m)^@.*", lambda line: header if line[0][:5].lower() == "@data" else "", text), ","
    if any("&" in line and "\\\\" in line for line in start.split("\n")):
        return _replaced(_LATEX_MARKUP, "", _replaced(r"\\multicolumn\{\d+\}\{.{1,9}?\}", "", text)), "&"
    if re.search(r"---|\|[ :]*-+[ :]*\|", start):
        # The rules of a Markdown table.
        return _replaced(r"(?m)^[-|+: ]+$", "", text), None
    lines = start.split("\n")[:20]
    if all(re.fullmatch(r'"([^"]|"")*[,;\t]([^"]|"")*"|', line) for line in lines):
        # A spreadsheet that held each line in one cell saves it in quotes.
        return _replaced(r'(?m)^"|"$', "", text).replace('""', '"'), None
    return text, None


def _stands_between_cells(text: str, chinese: str, plain: str) -> bool:
    sample = _sample(text)
    replaced = sample.replace(chinese, plain)
    return _score(replaced, plain) > _score(sample, plain) and _guess_separator(replaced) == plain


def split_rows(text: str, separator: str) -> Grid:
    """The rows of plain delimited text. A space stands for any run of white space."""
    if '"' in text and any(mark in text for mark in COMMENT_MARKS):
        # A lone quote in a comment must not start a cell that takes in the rows below it.
        text = _replaced(r'(?m)^((?:#|%|//)[^"\n]*)"([^"\n]*)$', r"\1\2", text)
    if separator == " ":
        for row, line in enumerate(_lines(text), 1):
            has_quotes = '"' in line or "'" in line
            yield row, ["".join(parts) for parts in _WORD.findall(line)] if has_quotes else line.split()
        return
    reader = csv.reader(_lines(text), delimiter=separator, skipinitialspace=True)
    # Stripping every cell is slow, and most files need none.
    has_spaces = any(space in text for space in " \t\xa0\u3000\u202f" if space != separator)
    row = 1
    try:
        for cells in reader:
            if reader.line_num > row and _holds_a_row(cells, separator):
                raise csv.Error
            yield row, list(map(str.strip, cells)) if has_spaces else cells
            row = reader.line_num + 1
    except csv.Error:
        raise InputError(
            "A quotation mark in row {row} is never closed. Close it or remove it.", row=row
        ) from None


def _holds_a_row(cells: list[str], separator: str) -> bool:
    """Whether a quoted cell of several lines holds what looks like a row of data."""
    inner = (line.split(separator) for cell in cells for line in cell.split("\n")[1:])
    return any(len(parts) >= max(2, len(cells)) and any(map(is_number, parts)) for parts in inner)


def _sample(text: str) -> str:
    """The first lines that are neither empty nor comments."""
    lines = list(islice(filter(str.strip, _lines(text[: 2 * MAX_LINE_LENGTH])), 3000))
    uncommented = [line for line in lines if not line.startswith(COMMENT_MARKS)]
    # Where nearly every line starts like a comment, the mark is part of the data.
    return "".join((uncommented if len(uncommented) > 2 else lines)[:200])


def _guess_separator(sample: str) -> str:
    """The separator that gives rows of one length with the most numbers in them."""
    scores = {separator: _score(sample, separator) for separator in SEPARATOR_NAMES}
    with_numbers = {separator: evenness for separator, (numbers, evenness) in scores.items() if numbers}
    # These seldom occur inside cells, whereas commas and spaces occur even inside numbers.
    for separator in "\t;|":
        if separator in with_numbers and with_numbers[separator] >= 0.8 * max(with_numbers.values()):
            return separator
    best = max(scores, key=scores.__getitem__)
    # In a file of one column, a title may hold a separator.
    title_share = min(0.3, 1.5 / (sample.count("\n") + 1))
    return best if scores[best][1] > title_share + 0.05 else ONE_COLUMN


def _score(sample: str, separator: str) -> tuple[float, float]:
    """The share of cells that are numbers in rows of the usual length, and the share of such rows."""
    try:
        rows = [cells for _, cells in split_rows(sample, separator)]
    except InputError:
        rows = [line.split(separator) for line in sample.split("\n")]
    lengths = [len(cells) for cells in rows if len(cells) > 1]
    if not lengths:
        return 0, 0
    width = mode(lengths)
    usual = [cell for cells in rows if len(cells) == width for cell in cells][-_SAMPLE_CELLS:]
    filled = [cell for cell in usual if not is_missing(cell)]
    evenness = lengths.count(width) / len(rows)
    return evenness * sum(map(is_number, filled)) / max(len(filled), 1), evenness
