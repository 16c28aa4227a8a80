"""A column's cells as classes."""

import re
import unicodedata
from collections import Counter, defaultdict

import numpy as np

from gda.checks import Indices
from gda.errors import InputError
from gda.messages import Message
from gda.phrases import quoted, quoted_list
from gda.tables.columns import MAX_SPELLINGS, Column
from gda.tables.limits import MAX_CLASSES
from gda.tables.numerals import MISSING_MARKERS, parse_number


def classes_by_spelling(
    column: Column, missing: tuple[str, ...] | None, match_case: bool = False
) -> dict[str, str]:
    """The class that each spelling names. Markers of missing values are left out."""
    spellings = column.spellings or Counter()
    markers = {"", *(MISSING_MARKERS if missing is None else missing)}
    others = [cell for cell in spellings if cell not in markers]
    # Among codes such as EU and AS, NA is North America.
    if missing is None and others and all(re.fullmatch("[A-Z]{2}", cell) for cell in others):
        markers.remove("NA")
    tidied = {
        cell: _tidy(cell, column.decimal_marks) for cell, _ in spellings.most_common() if cell not in markers
    }
    tidied = {cell: name for cell, name in tidied.items() if name not in markers}
    # Case may be all that tells the classes apart, as with the genotypes AA, Aa and aa.
    ignore_case = not match_case and len({name.casefold() for name in tidied.values()}) > 1
    commonest_name: dict[float | str, str] = {}
    classes = {}
    for cell, name in tidied.items():
        value = parse_number(name, column.decimal_marks) if name[-1].isdigit() else None
        # A longer number has more digits than a float, so it is compared as text.
        text = name.casefold() if ignore_case else name
        key = value if value is not None and len(name) < 16 else text
        classes[cell] = commonest_name.setdefault(key, name)
    return classes


def _tidy(cell: str, decimal_marks: str) -> str:
    """The cell without extra spaces, single quotes around it, or the .0 of a whole number."""
    name = unicodedata.normalize("NFC", " ".join(cell.split()))
    if len(name) > 2 and name[0] == name[-1] == "'":
        name = name[1:-1]
    is_decimal = re.fullmatch(r"[+-]?\d+[.,]\d*([eE][+-]?\d+)?", name[:80])
    value = parse_number(name, decimal_marks) if is_decimal else None
    return str(int(value)) if value is not None and value.is_integer() else name


def read_classes(
    column: Column, missing: tuple[str, ...] | None, match_case: bool, doubts: list[Message]
) -> tuple[Indices, list[str]]:
    """Each row's class, or -1 where it has none, and the classes' names."""
    if column.spellings is None:
        raise too_many_classes(column, f"{MAX_SPELLINGS}+")
    classes = classes_by_spelling(column, missing, match_case)
    names = sorted(set(classes.values()), key=_natural_order)
    spellings_of = defaultdict(list)
    for cell, name in classes.items():
        spellings_of[name].append(cell)
    doubts += [
        Message("{names} were read as one class.", names=quoted_list(cells))
        for cells in spellings_of.values()
        if len(cells) > 1
    ]
    if "NA" in names and missing is None:
        doubts.append(Message("“NA” was read as a class. If it marks a missing value, set the markers."))
    codes = {cell: names.index(classes[cell]) if cell in classes else -1 for cell in column.spellings}
    return np.fromiter(map(codes.__getitem__, column.cells()), np.intp, len(column.values)), names


def too_many_classes(column: Column, count: int | str) -> InputError:
    return InputError(
        "{name} has {count} different values, and the limit is {limit} classes. "
        "Choose another class column, or merge classes.",
        name=quoted(column.name),
        count=count,
        limit=MAX_CLASSES,
    )


def _natural_order(name: str) -> tuple[float, list[str], str]:
    """A sort key that puts numbers first, by value, and k9 before k10."""
    value = parse_number(name)
    parts = [part.zfill(20) if part.isdigit() else part for part in re.split(r"([0-9]+)", name.casefold())]
    return np.inf if value is None else value, parts, name
