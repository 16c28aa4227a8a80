"""Numbers and missing values, as people write them."""

import math
import re
from collections.abc import Iterable

from gda.full_width import half_width

MISSING_MARKERS = ("NA", "N/A", "n/a", "NaN", "nan", "NULL", "null", "?", ".", "#N/A", "<NA>", "\\N")
# "None" and "-" may name classes, so they mean "missing" only among numbers.
_MISSING_AMONG_NUMBERS = ("", "none", "missing", "n.a.", "nd", "-", "--", "*")
_NO_NUMBER = {*map(str.casefold, MISSING_MARKERS), *_MISSING_AMONG_NUMBERS}

_EXPONENT = r"(?:[eEdD][+-]\d+|[eE]\d+)?"
# Spaces and apostrophes that group digits.
_GROUP_MARKS = " '’\u00a0\u202f\u2009"


def _number_pattern(decimal: str, group: str) -> re.Pattern[str]:
    # Digits are grouped in threes, or in the Indian way: 12,34,567.
    grouped = rf"[1-9]\d{{0,2}}(?:(?:[{group}{_GROUP_MARKS}]\d{{3}})+|(?:[{group}]\d\d)+[{group}]\d{{3}})"
    return re.compile(rf"[+-]?(?:(?:\d+|{grouped})(?:[{decimal}]\d*)?|[{decimal}]\d+){_EXPONENT}")


_NUMBER = {".": _number_pattern(".", ","), ",": _number_pattern(",", ".")}
_TO_PYTHON = {
    ".": str.maketrans("dD", "ee", "," + _GROUP_MARKS),
    ",": str.maketrans(",dD", ".ee", "." + _GROUP_MARKS),
}
_WITHOUT_UNITS = str.maketrans("", "", "$€£¥￥₹%")
_MAX_LENGTH = 64
_DIGIT = re.compile(r"\d")


def parse_number(cell: str, decimal_marks: str = ".,") -> float | None:
    """The cell's value, by the first of the decimal marks that makes it a number."""
    if len(cell) > _MAX_LENGTH or not _DIGIT.search(cell):
        return None
    bare = half_width(cell).translate(_WITHOUT_UNITS).strip()
    if bare.startswith("(") and bare.endswith(")") and bare[1:2].isdigit():
        bare = "-" + bare[1:-1]
    elif bare.endswith("-") and re.fullmatch(r"\d*[.,][\d.,]+-", bare):
        # Ledgers write 3.50-, but 1- and 2- may be grades.
        bare = "-" + bare[:-1]
    for mark in decimal_marks:
        if _NUMBER[mark].fullmatch(bare):
            return float(bare.translate(_TO_PYTHON[mark]))
    return None


def is_number(cell: str) -> bool:
    return parse_number(cell) is not None


def is_missing(cell: str) -> bool:
    """Whether the cell is a usual way to say that there is no number."""
    return half_width(cell).casefold() in _NO_NUMBER or (cell.startswith("#") and cell.endswith(("!", "?")))


def is_text(cell: str) -> bool:
    return not is_missing(cell) and not is_number(cell)


def decimal_evidence(cells: Iterable[str]) -> tuple[set[str], str | None]:
    """The decimal marks that the cells prove, and a cell such as 1,234 that could have either."""
    proven, ambiguous = set(), None
    for cell in cells:
        if "," in cell or "." in cell:
            point, comma = parse_number(cell, "."), parse_number(cell, ",")
            if point is not None and comma is not None:
                if not ambiguous and not math.isclose(point, comma):
                    ambiguous = cell
            elif point is not None or comma is not None:
                proven.add("." if comma is None else ",")
    return proven, ambiguous
