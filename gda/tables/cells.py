"""Numbers and missing values, as people write them in a cell."""

import re

import numpy as np

from gda.checks import Floats
from gda.full_width import half_width

MISSING_MARKERS = ("NA", "N/A", "n/a", "NaN", "nan", "NULL", "null", "?", ".", "#N/A", "<NA>", "\\N", "缺失")
# "None" and "-" may name classes, so they mean "missing" only among numbers.
_MISSING_WORDS = ("none", "missing", "n.a.", "nd", "无", "空", "未知", "未测")
_MISSING_SIGNS = ("", "-", "--", "*", "/")
_NO_NUMBER = {*map(str.casefold, MISSING_MARKERS), *_MISSING_WORDS, *_MISSING_SIGNS}
_CODES = (77, 88, 97, 98, 99, 777, 888, 997, 998, 999, 999.9, 99.9, 8888, 9998, 9999, 99999, 999999)
_MISSING_CODES = (*_CODES, *(-code for code in _CODES), -9)

# Spaces and apostrophes that group digits.
_GROUP_MARKS = " '’\u00a0\u202f\u2009"


def _number_pattern(decimal: str, group: str) -> re.Pattern[str]:
    # Digits are grouped in threes, or in the Indian way: 12,34,567.
    grouped = rf"[1-9]\d{{0,2}}(?:(?:[{group}{_GROUP_MARKS}]\d{{3}})+|(?:[{group}]\d\d)+[{group}]\d{{3}})"
    exponent = r"(?:[eEdD][+-]\d+|[eE]\d+)?"
    return re.compile(rf"[+-]?(?:(?:\d+|{grouped})(?:[{decimal}]\d*)?|[{decimal}]\d+){exponent}")


_NUMBER = {".": _number_pattern(".", ","), ",": _number_pattern(",", ".")}
_TO_PYTHON = {
    ".": str.maketrans("dD", "ee", "," + _GROUP_MARKS),
    ",": str.maketrans(",dD", ".ee", "." + _GROUP_MARKS),
}
_WITHOUT_UNITS = str.maketrans("", "", "$€£¥￥₹%")
_MAX_LENGTH = 64


def parse_number(cell: str, decimal_marks: str = ".,") -> float | None:
    """The cell's value, by the first of the decimal marks that makes it a number."""
    if len(cell) > _MAX_LENGTH:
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
    is_spreadsheet_error = cell.startswith("#") and cell.endswith(("!", "?"))
    return is_spreadsheet_error or half_width(cell).casefold() in _NO_NUMBER


def is_text(cell: str) -> bool:
    return not is_missing(cell) and not is_number(cell)


def missing_codes(numbers: Floats) -> list[float]:
    """Values such as −99 that lie far outside the others, or are the only negative ones."""
    is_code = np.isin(numbers, _MISSING_CODES)
    others = numbers[~is_code]
    largest, are_positive = np.abs(others).max(initial=0), (others >= 0).all()
    codes = np.unique(numbers[is_code]).tolist()
    return [code for code in codes if abs(code) > 2 * largest or (code < 0 and are_positive)]
