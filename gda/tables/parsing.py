"""The slow step of reading: from a file to its columns, before any is chosen as class or feature."""

import os
import sys
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice
from pathlib import Path
from typing import TypeAlias

from gda.checks import Indices
from gda.errors import InputError
from gda.messages import Message
from gda.phrases import quoted, quoted_list, sentences
from gda.tables.columns import Column, decimal_evidence_in, read_column
from gda.tables.decoding import decode
from gda.tables.grid import CELL_SEPARATOR, Grid, read_grid
from gda.tables.limits import MAX_BYTES, TOO_MANY_BYTES
from gda.tables.splitting import ONE_COLUMN, Row, split_rows
from gda.tables.table import TableFormat
from gda.tables.workbooks import is_workbook, read_sheet

Source: TypeAlias = str | os.PathLike[str] | bytes | bytearray | memoryview
Progress: TypeAlias = Callable[[Message], object]


@dataclass(frozen=True, eq=False)
class ParsedFile:
    """A file's columns, and how they were found. Fields with the names of a Table's mean the same."""

    columns: tuple[Column, ...]
    rows: Indices
    rows_left_out: dict[Message, Indices]
    format: TableFormat
    sheets: tuple[str, ...]
    doubts: tuple[Message, ...]

    @property
    def memory(self) -> int:
        """About how many bytes the columns take."""
        return sum(
            column.values.nbytes + column.is_text.nbytes + sum(map(sys.getsizeof, column.blocks))
            for column in self.columns
        )


def parse_file(source: Source, given: TableFormat, progress: Progress = lambda _: None) -> ParsedFile:
    """Read a file's columns. What the given format leaves open is guessed."""
    if given.decimal not in (None, ".", ","):
        raise InputError("The decimal mark must be a point or a comma.")
    if given.header is not None and not (isinstance(given.header, int) and given.header >= 0):
        raise InputError("Give the row of column names as a number from 1, or 0 if there is none.")
    rows, found, sheets = _read_rows(_load(source), given)
    grid = read_grid(rows, given.header, found.separator, progress)
    doubts = list(grid.layout.doubts)
    if len(sheets) > 1 and given.sheet is None:
        sheet, others = quoted(found.sheet), quoted_list([name for name in sheets if name != found.sheet])
        doubts.append(Message("Only the sheet {sheet} was read, not {others}.", sheet=sheet, others=others))
    if (guess := found.encoding) and not guess.startswith("utf") and given.encoding is None:
        doubt = Message("The encoding {name} is a guess. If names look wrong, choose another.", name=guess)
        doubts.append(doubt)
    names = _column_names(grid)
    marks, decimal = _decimal_marks(grid, names, found, doubts)
    columns = []
    for j, name in names.items():
        progress(Message("Checking column {number} of {total}", number=j + 1, total=grid.layout.width))
        columns.append(read_column(name, bool(grid.layout.names[j]), grid.blocks[j], marks[j], given.missing))
    found = replace(found, header=grid.layout.header, decimal=decimal)
    return ParsedFile(tuple(columns), grid.rows, grid.rows_left_out, found, sheets, tuple(doubts))


def _load(source: Source) -> bytes:
    if isinstance(source, str | os.PathLike):
        try:
            with Path(source).open("rb") as file:
                source = file.read(MAX_BYTES + 1)
        except (OSError, ValueError):
            path = quoted(source)
            raise InputError("Cannot open {path}. Give a file's path, or its bytes.", path=path) from None
    elif not isinstance(source, bytes | bytearray | memoryview):
        raise InputError("Give the table as a file's path, or as its bytes.")
    if len(source) > MAX_BYTES:
        raise InputError(TOO_MANY_BYTES)
    return bytes(source)


def _read_rows(data: bytes, given: TableFormat) -> tuple[Iterator[Row], TableFormat, tuple[str, ...]]:
    """The rows, the format as far as it is now known, and the names of a workbook's sheets."""
    if not is_workbook(data):
        text, encoding = decode(data, given.encoding)
        rows, separator = split_rows(text, given.separator)
        return rows, replace(given, encoding=encoding, separator=separator, sheet=None), ()
    rows, sheet, sheets = read_sheet(data, given.sheet)
    found = replace(given, encoding=None, separator=None, sheet=sheet)
    first = list(islice(rows, 1))
    rows = chain(first, rows)
    if first and len(first[0][1]) == 1:
        # A CSV file that was opened with the wrong separator has each line in one cell.
        text = "\n".join(" ".join(cells).replace("\n", " ") for _, cells in rows)
        rows, separator = split_rows(text, given.separator)
        found = replace(found, separator=None if separator == ONE_COLUMN else separator)
    return rows, found, sheets


def _column_names(grid: Grid) -> dict[int, str]:
    """A unique name for each column that has a name or a cell, by position."""
    names: dict[int, str] = {}
    for j, (given, blocks) in enumerate(zip(grid.layout.names, grid.blocks, strict=True)):
        if given or any(block.strip(CELL_SEPARATOR) for block in blocks):
            name = unicodedata.normalize("NFC", " ".join(given.split()))
            name = name or Message("Column {number}", number=j + 1)
            while name in names.values():
                name += f" ({j + 1})"
            names[j] = name
    return names


def _decimal_marks(
    grid: Grid, names: dict[int, str], found: TableFormat, doubts: list[Message]
) -> tuple[dict[int, str], str]:
    """Each column's decimal marks in the order to try, and the table's mark, which is their default."""
    if found.decimal:
        return dict.fromkeys(names, found.decimal), found.decimal
    evidence = {j: decimal_evidence_in(grid.blocks[j]) for j in names}
    proven = {mark for marks, _ in evidence.values() for mark in marks}
    ambiguous = [cell for _, cell in evidence.values() if cell]
    if len(proven) == 1:
        [default] = proven
    elif found.separator != "," and ambiguous and all("," in cell for cell in ambiguous):
        default = ","
    else:
        default = "."
    order = {}
    for j, (marks, cell) in evidence.items():
        mark = next(iter(marks)) if len(marks) == 1 else default
        order[j] = ".," if mark == "." else ",."
        name = quoted(names[j])
        is_supported = bool(proven) or (mark, found.separator) == (".", ",")
        if len(marks) == 2:
            doubts.append(Message("{name} has both decimal points and decimal commas.", name=name))
        elif cell and not marks and not (mark in cell and is_supported):
            doubts.append(_decimal_doubt(name, cell, mark))
    return order, default


def _decimal_doubt(name: Message, cell: str, mark: str) -> Message:
    example = quoted(cell)
    if mark in cell:
        guess = Message("In {name}, {cell} was read as having a decimal mark.", name=name, cell=example)
    else:
        guess = Message(
            "In {name}, {cell} was read as having a separator of thousands.", name=name, cell=example
        )
    return sentences(guess, Message("If that is wrong, set the decimal mark."))
