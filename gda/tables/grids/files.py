"""A file's bytes to grids of cells."""

import os
import re
import threading
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import TypeAlias

from gda.errors import InputError
from gda.memory import reserve_memory
from gda.messages import Message
from gda.phrases import quoted, quoted_list
from gda.tables.grids.matrices import find_matrices, matrix_grids
from gda.tables.grids.splitting import Grid, split_rows, split_text
from gda.tables.grids.workbooks import MATLAB, is_workbook, read_sheets, read_variables
from gda.tables.limits import MAX_BYTES, MAX_LINES, TOO_MANY_BYTES
from gda.tables.table import TableFormat

Source: TypeAlias = str | os.PathLike[str] | bytes | bytearray | memoryview
Sources: TypeAlias = Source | Sequence[Source | tuple[str, Source]]

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# A table holds few words to judge by. With big5 or cp1250 among these, more Western tables are misread.
_ENCODINGS = (*_UNICODE, "gb18030", "cp1252", "cp1251", "cp1253", "cp1254", "shift_jis", "cp949")
_INVISIBLE = re.compile(
    "[\xad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff]"
)
_OTHER_FORMAT = re.compile(r"""\s*(<[?!]|<(html|table|meta)|\{\\rtf|%PDF|(\[\s*)?\{\s*")""", re.IGNORECASE)
_LIBSVM = re.compile(r"(?m)(^[+-]?\d\S{0,9}( +\d+:[-+.\deE]+)+ *(\n|\Z)){2}")
_NOT_A_TABLE = Message(
    "The file is not a table of text or a workbook. Save the data as CSV or as an Excel file."
)
_loading_models = threading.Lock()


def load(sources: Sources) -> Iterator[tuple[str, bytes]]:
    """Each file's name and bytes. A file without a name gets its number."""
    total = 0
    items = sources if isinstance(sources, list | tuple) and sources else [sources]
    for number, item in enumerate(items, 1):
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
        total += len(source)
        if total > MAX_BYTES:
            raise InputError(TOO_MANY_BYTES)
        yield str(name or number), bytes(source)


def read_grids(data: bytes, given: TableFormat) -> tuple[dict[str, Grid], TableFormat, tuple[str, ...]]:
    """The grids by name, the format as far as it is known, and the sheets or matrices to choose from."""
    found = replace(given, encoding=None, separator=None, sheet=None)
    if data.startswith(MATLAB):
        grids, sheets = matrix_grids(read_variables(data), given.sheet)
        found = replace(found, decimal=".")
    elif is_workbook(data):
        pieces, sheets = read_sheets(data, given.sheet, every_sheet=given.layout == "parts")
        grids = {name: _sheet_grid(sheet) for name, sheet in pieces.items()}
    else:
        reserve_memory(_bytes_to_read_text(data))
        text, encoding = _decode(data, given.encoding)
        text = _clean(text)
        _refuse_other_formats(text)
        if not (matrices := find_matrices(text)):
            grid, separator = split_text(text, given.separator)
            return {"": grid}, replace(found, encoding=encoding, separator=separator), ()
        grids, sheets = matrix_grids(matrices, given.sheet)
        found = replace(found, encoding=encoding, decimal=".")
    if not grids:
        name, names = quoted(given.sheet), quoted_list(sheets)
        raise InputError("The workbook has no sheet {name}. Choose from {names}.", name=name, names=names)
    sheet = next(iter(grids)) if sheets and len(grids) == 1 else None
    return grids, replace(found, sheet=sheet), sheets


def _bytes_to_read_text(data: bytes) -> int:
    """About the most memory that a text's copies take, with the numbers of its rows."""
    # One Chinese character makes Python store every character in two bytes.
    return len(data) * (3 if data.isascii() else 7) + 100 * min(data.count(b"\n"), MAX_LINES)


def _decode(data: bytes, encoding: str | None) -> tuple[str, str]:
    """The text and its encoding."""
    import chardet

    # chardet loads 25 MB of models at its first call, in every thread that calls before that is done.
    with _loading_models:
        chardet.detect(b"a,b\n", include_encodings=_ENCODINGS)
    name = encoding or chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=MAX_BYTES)["encoding"]
    if name is None:
        raise InputError(_NOT_A_TABLE)
    try:
        return data.decode(name), name.lower().replace("ascii", "utf-8")
    except UnicodeError:
        raise InputError(
            "The file is not valid {encoding}. Choose another encoding, or save it as UTF-8.", encoding=name
        ) from None
    except (LookupError, ValueError):
        raise InputError(
            "{name} is not a text encoding. Try utf-8 or windows-1252.", name=quoted(name)
        ) from None


def _clean(text: str) -> str:
    """The text without invisible marks, and with every line end as a line feed."""
    # A CSV writer on Windows that forgets binary mode doubles the carriage return.
    text = text.rstrip("\x1a").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return text if text.isascii() else _INVISIBLE.sub("", text)


def _refuse_other_formats(text: str) -> None:
    if _OTHER_FORMAT.match(text) or text.count("\0") > len(text) / 100:
        raise InputError(_NOT_A_TABLE)
    if "\0" in text:
        row = text.count("\n", 0, text.index("\0")) + 1
        raise InputError(
            "Row {row} holds a NUL character, so the file may be damaged. Save it again.", row=row
        )
    if _LIBSVM.search(text[:20_000]):
        raise InputError("The file is in LIBSVM's format, which is not read. Save the data as CSV.")


def _sheet_grid(pieces: Iterator[str]) -> Grid:
    rows = enumerate((cells for piece in pieces for _, cells in split_rows(_clean(piece), ",")), 1)
    number, cells = next(rows, (1, []))
    grid = chain([(number, cells)], rows)
    if len(cells) != 1:
        return grid
    # A CSV file that was opened with the wrong separator has each line in one cell.
    return split_text("\n".join(" ".join(line) for _, line in grid), None)[0]
