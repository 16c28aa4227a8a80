"""A column's cells as classes."""

import re
import unicodedata

import numpy as np

from gda.checks import Indices
from gda.errors import InputError
from gda.full_width import half_width
from gda.messages import Message
from gda.phrases import quoted, quoted_list
from gda.tables.cells import MISSING_MARKERS, missing_codes, parse_number
from gda.tables.layouts.columns import MAX_SPELLINGS, Column
from gda.tables.limits import MAX_CLASSES


def markers(column: Column, missing: tuple[str, ...] | None) -> set[str]:
    """The column's cells that mean that the class is missing."""
    words = ("", *(MISSING_MARKERS if missing is None else missing))
    found = {cell for cell in column.spellings if cell in words or half_width(_tidy(cell, column)) in words}
    others = column.spellings.keys() - found
    if missing is not None or not others:
        return found
    # Among codes such as EU and AS, NA is North America.
    if all(re.fullmatch("[A-Z]{2}", cell) for cell in others):
        found.discard("NA")
    values = missing_codes(column.numbers)
    codes = {cell for cell in others if parse_number(cell) in values}
    return found | codes if len(others - codes) >= 2 else found


def classes_by_spelling(column: Column, missing: set[str], match_case: bool = False) -> dict[str, str]:
    """The class that each cell names, in its commonest spelling."""
    names = {cell: _tidy(cell, column) for cell, _ in column.spellings.most_common() if cell not in missing}
    loose = {name: half_width(name).casefold().rstrip(".,;: ") or name for name in names.values()}
    # Case may be all that tells the classes apart, as with the genotypes AA, Aa and aa.
    is_exact = match_case or len(set(loose.values())) == 1
    commonest: dict[float | str, str] = {}
    classes = {}
    for cell, name in names.items():
        # A longer number has more digits than a float, so it is compared as text.
        value = parse_number(name, column.decimal_marks) if name[-1].isdigit() and len(name) < 16 else None
        text = name if is_exact else loose[name]
        classes[cell] = commonest.setdefault(text if value is None else value, name)
    return classes


def _tidy(cell: str, column: Column) -> str:
    """The cell without extra spaces, single quotes around it, or the .0 of a whole number."""
    name = re.sub(r"^'(.+)'$", r"\1", unicodedata.normalize("NFC", " ".join(cell.split())))
    is_decimal = re.fullmatch(r"[+-]?\d+[.,]\d*([eE][+-]?\d+)?", name[:80])
    value = parse_number(name, column.decimal_marks) if is_decimal else None
    return str(int(value)) if value is not None and value.is_integer() else name


def read_classes(
    column: Column, missing: set[str], match_case: bool, doubts: list[Message]
) -> tuple[Indices, list[str]]:
    """Each row's class, or -1 where it has none, and the classes' names."""
    if not column.spellings:
        raise too_many_classes(column, f"{MAX_SPELLINGS}+")
    classes = classes_by_spelling(column, missing, match_case)
    names = sorted(set(classes.values()), key=_natural_order)
    for name in names:
        cells = [cell for cell in classes if classes[cell] == name]
        if len(cells) > 1:
            doubts.append(Message("{names} were read as one class.", names=quoted_list(cells)))
    if suspects := sorted(classes.keys() & {"NA", *markers(column, None)}):
        doubts.append(
            Message(
                "{names} was read as a class. If it means no class, add it to the markers of missing values.",
                names=quoted_list(suspects),
            )
        )
    codes = {cell: names.index(classes[cell]) if cell in classes else -1 for cell in column.spellings}
    cells = list(column.texts)
    filled = len(cells) - column.spellings[""]
    # Merged cells are saved like this in CSV and ods files.
    if cells[0] and 1 < len(names) == filled < len(cells):
        doubts.append(Message("Each class is written once, and was taken for the rows below it too."))
        for row in range(1, len(cells)):
            cells[row] = cells[row] or cells[row - 1]
    return np.fromiter(map(codes.__getitem__, cells), np.intp), names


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
