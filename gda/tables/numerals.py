"""Numbers and missing values, as people write them."""

import math
import re
from collections.abc import Iterable

# "None" and "-" may name classes, so they mean "missing" only among numbers.
MISSING = ("NA", "N/A", "n/a", "NaN", "nan", "NULL", "null", "?", ".", "#N/A", "<NA>", "\\N")
_NO_NUMBER = {*map(str.casefold, MISSING), "", "none", "missing", "n.a.", "nd", "-", "--", "–", "—", "*"}

_EXPONENT = r"(?:[eEdD][+-]\d+|[eE]\d+)?"
_GAPS = " '’\u00a0\u202f\u2009"


def _pattern(decimal: str, group: str) -> re.Pattern[str]:
    grouped = rf"[1-9]\d{{0,2}}(?:(?:[{group}{_GAPS}]\d{{3}})+|(?:[{group}]\d\d)+[{group}]\d{{3}})"
    return re.compile(rf"[+-]?(?:(?:\d+|{grouped})(?:[{decimal}]\d*)?|[{decimal}]\d+){_EXPONENT}")


_NUMBER = {".": _pattern(".", ","), ",": _pattern(",", ".")}
_TO_PYTHON = {".": str.maketrans("dD", "ee", "," + _GAPS), ",": str.maketrans(",dD", ".ee", "." + _GAPS)}
_SIGNS = str.maketrans("−–－＋．，０１２３４５６７８９", "---+.,0123456789", "$€£¥₹%")
_LONGEST = 64
_DIGIT = re.compile(r"\d")


def number(cell: str, marks: str = ".,") -> float | None:
    """The cell's value, by the first of the decimal marks that makes it a number."""
    if len(cell) > _LONGEST or not _DIGIT.search(cell):
        return None
    bare = cell.translate(_SIGNS).strip()
    if bare.startswith("(") and bare.endswith(")") and bare[1:2].isdigit():
        bare = "-" + bare[1:-1]
    elif bare.endswith("-") and re.fullmatch(r"\d*[.,][\d.,]+-", bare):
        # Ledgers write 3.50-, but 1- and 2- may be grades.
        bare = "-" + bare[:-1]
    for mark in marks:
        if _NUMBER[mark].fullmatch(bare):
            return float(bare.translate(_TO_PYTHON[mark]))
    return None


def is_number(cell: str) -> bool:
    return number(cell) is not None


def is_gap(cell: str) -> bool:
    """Whether the cell is a usual way to say that there is no number."""
    return cell.casefold() in _NO_NUMBER or (cell.startswith("#") and cell.endswith(("!", "?")))


def is_word(cell: str) -> bool:
    return not is_gap(cell) and not is_number(cell)


def decimal_marks(cells: Iterable[str]) -> tuple[set[str], str | None]:
    """The decimal marks that the cells prove, and a cell such as 1,234 that either mark would explain."""
    proven, doubtful = set(), None
    for cell in cells:
        if "," in cell or "." in cell:
            point, comma = number(cell, "."), number(cell, ",")
            if point is not None and comma is not None:
                doubtful = doubtful or (None if math.isclose(point, comma) else cell)
            elif point is not None or comma is not None:
                proven.add("." if comma is None else ",")
    return proven, doubtful
