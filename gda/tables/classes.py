"""A column's cells as classes."""

import re
import unicodedata
from collections import Counter, defaultdict

import numpy as np

from gda.checks import Indices
from gda.errors import InputError
from gda.tables.columns import MAX_SPELLINGS, Column
from gda.tables.limits import MAX_CLASSES
from gda.tables.numerals import MISSING, number
from gda.tables.wording import quoted, some


def class_of(column: Column, missing: tuple[str, ...] | None, match_case: bool = False) -> dict[str, str]:
    """The class that each spelling names. Markers of missing values are left out."""
    spellings = column.spellings or Counter()
    markers = {"", *(MISSING if missing is None else missing)}
    others = [cell for cell in spellings if cell not in markers]
    # Among codes such as EU and AS, NA is North America.
    if missing is None and others and all(re.fullmatch("[A-Z]{2}", cell) for cell in others):
        markers.remove("NA")
    tidied = {cell: _tidy(cell, column.marks) for cell, _ in spellings.most_common() if cell not in markers}
    tidied = {cell: name for cell, name in tidied.items() if name not in markers}
    # Case may be all that tells the classes apart, as with the genotypes AA, Aa and aa.
    fold = not match_case and len({name.casefold() for name in tidied.values()}) > 1
    commonest: dict[float | str, str] = {}
    classes = {}
    for cell, name in tidied.items():
        value = number(name, column.marks) if name[-1].isdigit() else None
        key = value if value is not None and len(name) < 16 else name.casefold() if fold else name
        classes[cell] = commonest.setdefault(key, name)
    return classes


def _tidy(cell: str, marks: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(cell.split()))
    if len(name) > 2 and name[0] == name[-1] == "'":
        name = name[1:-1]
    value = number(name, marks) if re.fullmatch(r"[+-]?\d+[.,]\d*([eE][+-]?\d+)?", name[:80]) else None
    return str(int(value)) if value is not None and value.is_integer() else name


def read_classes(
    column: Column, missing: tuple[str, ...] | None, match_case: bool, doubts: list[str]
) -> tuple[Indices, list[str]]:
    """Each row's class, or -1 where it has none, and the classes' names."""
    if column.spellings is None:
        raise too_many(column, f"over {MAX_SPELLINGS}")
    classes = class_of(column, missing, match_case)
    names = sorted(set(classes.values()), key=_natural)
    spelled = defaultdict(list)
    for cell, name in classes.items():
        spelled[name].append(cell)
    doubts += [f"{some(cells)} were read as one class." for cells in spelled.values() if len(cells) > 1]
    if "NA" in names and missing is None:
        doubts.append("“NA” was read as a class. If it marks a missing value, set the markers.")
    codes = {cell: names.index(classes[cell]) if cell in classes else -1 for cell in column.spellings}
    return np.fromiter(map(codes.__getitem__, column.cells()), np.intp, len(column.values)), names


def too_many(column: Column, count: object) -> InputError:
    return InputError(
        f"{quoted(column.name)} has {count} different values, and the limit is {MAX_CLASSES} classes. "
        "Choose another class column, or merge classes."
    )


def _natural(name: str) -> tuple[float, list[str], str]:
    value = number(name)
    parts = re.split(r"([0-9]+)", name.casefold())
    return (
        np.inf if value is None else value,
        [part.zfill(20) if part.isdigit() else part for part in parts],
        name,
    )
