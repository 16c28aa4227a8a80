"""A file's bytes to grids of cells."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import TypeAlias

from gda.errors import InputError
from gda.phrases import quoted
from gda.tables.limits import MAX_BYTES, TOO_MANY_BYTES
from gda.tables.matrices import arrange, find_matrices
from gda.tables.splitting import Row, split_rows
from gda.tables.table import TableFormat
from gda.tables.workbooks import MATLAB, is_workbook, read_sheets, read_variables

Source: TypeAlias = str | os.PathLike[str] | bytes | bytearray | memoryview
Sources: TypeAlias = Source | Sequence[Source | tuple[str, Source]]

# A table holds few words, so each further candidate makes the detector wrong more often.
_ENCODINGS = (
    "ascii",
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "cp1252",
    "gb18030",
)
_INVISIBLE = re.compile(
    "[\xad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff]"
)
_OTHER_FORMAT = re.compile(r"""\s*(<[?!]|<(html|table|meta)|\{\\rtf|%PDF|(\[\s*)?\{\s*")""", re.IGNORECASE)
_LIBSVM = re.compile(r"(?m)(^[+-]?\d\S{0,9}( +\d+:[-+.\deE]+)+ *(\r?\n|\Z)){2}")


@dataclass(frozen=True)
class Grid:
    """The cells of a file, a sheet or a matrix."""

    name: str
    rows: Iterator[Row]
    format: TableFormat  # as far as it is known
    sheets: tuple[str, ...] = ()  # all the sheets or matrices of its file


def load(sources: Sources) -> list[tuple[str, bytes]]:
    """Each file's name and bytes. A file without a name gets its number."""
    files, bytes_left = [], MAX_BYTES
    for number, item in enumerate(sources if isinstance(sources, list | tuple) and sources else [sources], 1):
        name, source = item if isinstance(item, tuple) and len(item) == 2 else (None, item)
        if isinstance(source, str | os.PathLike):
            try:
                with Path(source).open("rb") as file:
                    name, source = name or Path(source).name, file.read(MAX_BYTES + 1)
            except (OSError, ValueError):
                path = quoted(source)
                raise InputError("Cannot open {path}. Give a file's path, or its bytes.", path=path) from None
        if not isinstance(source, bytes | bytearray | memoryview):
            raise InputError("Give the table as a file's path, or as its bytes.")
        if (bytes_left := bytes_left - len(source)) < 0:
            raise InputError(TOO_MANY_BYTES)
        files.append((str(name or number), bytes(source)))
    return files


def read_grids(file_name: str, data: bytes, given: TableFormat) -> list[Grid]:
    """One grid, named after the file, or several that have names of their own."""
    found = replace(given, encoding=None, separator=None, sheet=None)
    if data.startswith(MATLAB):
        matrices = read_variables(data)
    elif is_workbook(data):
        texts, sheets = read_sheets(data, given.sheet, every_sheet=given.layout == "parts")
        grids = [Grid(name, _sheet_rows(text), found, sheets) for name, text in texts.items()]
        return _named(grids, file_name)
    else:
        text, encoding = _decode(data, given.encoding)
        found = replace(found, encoding=encoding)
        if not (matrices := find_matrices(text)):
            rows, separator = split_rows(text, given.separator)
            return [Grid(Path(file_name).stem, rows, replace(found, separator=separator))]
    tables, sheets = arrange(matrices, given.sheet)
    found = replace(found, decimal=".")
    return _named([Grid(name, rows, found, sheets) for name, rows in tables.items()], file_name)


def _named(grids: list[Grid], file_name: str) -> list[Grid]:
    first = grids[0]
    found = replace(first.format, sheet=first.name if first.sheets else None)
    return grids if len(grids) > 1 else [replace(first, name=Path(file_name).stem, format=found)]


def _sheet_rows(text: str) -> Iterator[Row]:
    rows, _ = split_rows(_INVISIBLE.sub("", text), ",", is_exact=True)
    first = next(rows, (1, []))
    if len(first[1]) != 1:
        return chain([first], rows)
    # A CSV file that was opened with the wrong separator has each line in one cell.
    lines = (" ".join(cells).replace("\n", " ") for _, cells in chain([first], rows))
    return split_rows("\n".join(lines), None)[0]


def _decode(data: bytes, encoding: str | None) -> tuple[str, str]:
    """The visible text, with every line end as a line feed, and its encoding."""
    import chardet

    name = encoding or chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=MAX_BYTES)["encoding"]
    try:
        text = data.decode(name) if name else "\0"
    except UnicodeError:
        raise InputError(
            "The file is not valid {encoding}. Choose another encoding, or save it as UTF-8.", encoding=name
        ) from None
    except (LookupError, ValueError):
        raise InputError(
            "{name} is not a text encoding. Try utf-8 or windows-1252.", name=quoted(name)
        ) from None
    if "\0" in text and 0 < data.count(0) <= len(data) / 100 and data.isascii():
        row = data.count(b"\n", 0, data.index(0)) + 1
        raise InputError(
            "Row {row} holds a NUL character, so the file may be damaged. Save it again.", row=row
        )
    if not name or "\0" in text or _OTHER_FORMAT.match(text):
        raise InputError(
            "The file is not a table of text or a workbook. Save the data as CSV or as an Excel file."
        )
    if _LIBSVM.search(text[:20_000]):
        raise InputError("The file is in LIBSVM's format, which is not read. Save the data as CSV.")
    # A CSV writer on Windows that forgets binary mode doubles the carriage return.
    text = text.rstrip("\x1a").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return text if text.isascii() else _INVISIBLE.sub("", text), name.lower().replace("ascii", "utf-8")
