"""Find the student numbers in a list, as it is pasted from a spreadsheet, a document or a chat."""

import csv
import re
import unicodedata
from statistics import median

from gda import InputError

_DASHES_AND_HIDDEN = str.maketrans("‐–—", "---", "\u200b\u200e\u200f\u2060\ufeff")
_NUMBER = re.compile(r"[A-Za-z0-9]+(?:[._/+-][A-Za-z0-9]+)*")
_EMAIL = re.compile(r"[\w.+-]{1,64}@[\w.-]+")
_HEADER = re.compile(
    r"(学生)?(学号|學號)|学籍号|(student|matriculation|id)[ _]?(number|no\.?|id)", re.IGNORECASE
)
_ROUNDED = re.compile(r"\d(\.\d+)?E\+\d+", re.IGNORECASE)
_SHORTEST_BELOW_TITLE = 6  # Shorter student numbers cannot be told from a year in a title.


def listed_numbers(text: str) -> list[str]:
    """The numbers in order, with any repeats. Titles, headers, names and row numbers are left out."""
    text = unicodedata.normalize("NFKC", text).translate(_DASHES_AND_HIDDEN)
    lines = [line for line in text.splitlines() if line.strip()]
    numbers = _headed_column(lines) or _only_column(lines)
    if not numbers:
        raise InputError("There are no student numbers yet. Paste them, one on each line.")
    if rounded := next(filter(_ROUNDED.fullmatch, numbers), None):
        raise InputError(
            "A spreadsheet has rounded a student number to {number}. "
            "Make it show all the digits, and copy the column again.",
            number=rounded,
        )
    # A spreadsheet may show a whole number with decimal places.
    return [re.sub(r"^(\d+)\.0+$", r"\1", number) for number in numbers]


def _numbers_in(text: str) -> list[str]:
    return [word for word in _NUMBER.findall(_EMAIL.sub("", text)) if re.search(r"\d", word)]


def _has_words(line: str) -> bool:
    for number in _numbers_in(line):
        line = line.replace(number, "", 1)
    return any(map(str.isalpha, line))


def _headed_column(lines: list[str]) -> list[str]:
    """The numbers under a header such as “Student number”, if the lines are a table that has one."""
    for delimiter in "\t,;|":
        shortened = (line[: csv.field_size_limit()] for line in lines)
        rows = [next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)) for line in shortened]
        for start, row in enumerate(rows):
            column = next((k for k, cell in enumerate(row) if _HEADER.fullmatch(cell.strip())), None)
            if column is not None and len(row) > 1:
                cells = [below[column] for below in rows[start + 1 :] if len(below) > column]
                return [number for cell in cells for number in _numbers_in(cell.replace(" ", ""))]
    return []


def _only_column(lines: list[str]) -> list[str]:
    """The numbers of a list in which nothing else could be a student number."""
    lines = _without_title([line for line in lines if _numbers_in(line)])
    rows = _without_row_numbers([_numbers_in(line) for line in lines])
    numbers = [number for row in rows for number in row]
    is_running_text = len(rows) == 1 or len(set(map(len, numbers))) == 1
    for line, row in zip(lines, rows, strict=True):
        # Beside names, a second number may be a telephone number of the same length.
        if len(row) > 1 and (not is_running_text or (len(rows) > 1 and _has_words(line))):
            raise InputError(
                "One line has both {first} and {second}. Paste only the column of student numbers, "
                "or put each on a line of its own.",
                first=row[0],
                second=row[1],
            )
    return numbers


def _without_title(lines: list[str]) -> list[str]:
    """Leave out the lines with words, such as “Class 3, autumn 2025”, whose numbers are too short."""
    longest = [max(map(len, _numbers_in(line))) for line in lines]
    usual = median(longest[len(lines) // 2 :]) if lines else 0
    if usual < _SHORTEST_BELOW_TITLE:
        return lines
    is_short = [length < _SHORTEST_BELOW_TITLE - 1 for length in longest]
    return [line for line, short in zip(lines, is_short, strict=True) if not (short and _has_words(line))]


def _without_row_numbers(rows: list[list[str]]) -> list[list[str]]:
    is_numbered = all(len(row) > 1 and row[0].isdigit() and len(row[0]) <= 3 < len(row[1]) for row in rows)
    return [row[1:] for row in rows] if is_numbered else rows
