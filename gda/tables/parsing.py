"""The slow half of reading: from a file to its columns, before any is given a role."""

import os
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice
from pathlib import Path
from typing import TypeAlias

from gda.checks import Indices
from gda.errors import InputError
from gda.tables.columns import Column, marks_in, read_column
from gda.tables.decoding import decode
from gda.tables.grid import JOINT, Grid, gather
from gda.tables.limits import MAX_BYTES, too_large
from gda.tables.splitting import ONE_COLUMN, Row, split
from gda.tables.table import Format
from gda.tables.wording import counted, quoted, some
from gda.tables.workbooks import is_workbook, read_sheet

Source: TypeAlias = str | os.PathLike[str] | bytes | bytearray | memoryview
Progress: TypeAlias = Callable[[str], object]


@dataclass(frozen=True, eq=False)
class Survey:
    columns: tuple[Column, ...]
    rows: Indices
    rows_left_out: dict[str, Indices]
    format: Format
    sheets: tuple[str, ...]
    doubts: tuple[str, ...]


def survey(source: Source, given: Format, progress: Progress = lambda _: None) -> Survey:
    """A file's columns. Whatever the given format leaves open is guessed."""
    if given.decimal not in (None, ".", ","):
        raise InputError("The decimal mark must be a point or a comma.")
    if given.header is not None and not (isinstance(given.header, int) and given.header >= 0):
        raise InputError("Give the row of column names as a number from 1, or 0 if there is none.")
    rows, found, sheets = _rows(_load(source), given)
    grid = gather(
        rows, given.header, found.separator, lambda count: progress(f"Read {counted(count, 'row')}")
    )
    doubts = list(grid.layout.doubts)
    if len(sheets) > 1 and given.sheet is None:
        others = [name for name in sheets if name != found.sheet]
        doubts.append(f"Only the sheet {quoted(str(found.sheet))} was read, not {some(others)}.")
    if found.encoding and not found.encoding.startswith("utf") and given.encoding is None:
        doubts.append(f"The encoding {found.encoding} is a guess. If names look wrong, choose another.")
    names = _names(grid)
    marks, decimal = _decimal_marks(grid, names, found, doubts)
    columns = []
    for j, name in names.items():
        progress(f"Checking column {j + 1} of {grid.layout.width}")
        columns.append(read_column(name, bool(grid.layout.names[j]), grid.blocks[j], marks[j], given.missing))
    found = replace(found, header=grid.layout.header, decimal=decimal)
    return Survey(tuple(columns), grid.rows, grid.left_out, found, sheets, tuple(doubts))


def _load(source: Source) -> bytes:
    if isinstance(source, str | os.PathLike):
        try:
            with Path(source).open("rb") as file:
                source = file.read(MAX_BYTES + 1)
        except (OSError, ValueError):
            raise InputError(
                f"Cannot open {quoted(str(source))}. Give a file's path, or its bytes."
            ) from None
    elif not isinstance(source, bytes | bytearray | memoryview):
        raise InputError("Give the table as a file's path, or as its bytes.")
    if len(source) > MAX_BYTES:
        raise too_large("bytes")
    return bytes(source)


def _rows(data: bytes, given: Format) -> tuple[Iterator[Row], Format, tuple[str, ...]]:
    if not is_workbook(data):
        text, encoding = decode(data, given.encoding)
        rows, separator = split(text, given.separator)
        return rows, replace(given, encoding=encoding, separator=separator, sheet=None), ()
    rows, sheet, sheets = read_sheet(data, given.sheet)
    found = replace(given, encoding=None, separator=None, sheet=sheet)
    first = list(islice(rows, 1))
    rows = chain(first, rows)
    if first and len(first[0][1]) == 1:
        # A CSV file that was opened with the wrong separator has each line in one cell.
        text = "\n".join(" ".join(cells).replace("\n", " ") for _, cells in rows)
        rows, separator = split(text, given.separator)
        found = replace(found, separator=None if separator == ONE_COLUMN else separator)
    return rows, found, sheets


def _names(grid: Grid) -> dict[int, str]:
    """A unique name for each column that has a name or a cell, by position."""
    names: dict[int, str] = {}
    for j, (given, blocks) in enumerate(zip(grid.layout.names, grid.blocks, strict=True)):
        if given or any(block.strip(JOINT) for block in blocks):
            name = unicodedata.normalize("NFC", " ".join(given.split())) or f"Column {j + 1}"
            while name in names.values():
                name += f" ({j + 1})"
            names[j] = name
    return names


def _decimal_marks(
    grid: Grid, names: dict[int, str], found: Format, doubts: list[str]
) -> tuple[dict[int, str], str]:
    """Each column's decimal marks, and the table's. A column that proves none follows the rest."""
    if found.decimal:
        return dict.fromkeys(names, found.decimal), found.decimal
    evidence = {j: marks_in(grid.blocks[j]) for j in names}
    proven = {mark for marks, _ in evidence.values() for mark in marks}
    unclear = [cell for _, cell in evidence.values() if cell]
    commas = found.separator != "," and bool(unclear) and all("," in cell for cell in unclear)
    usual = next(iter(proven)) if len(proven) == 1 else "," if commas else "."
    order = {}
    for j, (marks, cell) in evidence.items():
        mark = next(iter(marks)) if len(marks) == 1 else usual
        order[j] = ".," if mark == "." else ",."
        name = quoted(names[j])
        if len(marks) == 2:
            doubts.append(f"{name} mixes decimal points and decimal commas. Both were read as such.")
        elif (
            cell
            and not marks
            and (mark not in cell or (not proven and (mark, found.separator) != (".", ",")))
        ):
            role = "the decimal mark" if mark in cell else "a separator of thousands"
            sign = "comma" if "," in cell else "point"
            doubts.append(
                f"In {name}, the {sign} of {quoted(cell)} was read as {role}. If not, set the decimal mark."
            )
    return order, usual
