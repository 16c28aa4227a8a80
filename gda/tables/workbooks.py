"""Excel and OpenDocument workbooks to rows of cells."""

import csv
import io
import json
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path

from gda.errors import InputError
from gda.messages import Message
from gda.phrases import quoted, quoted_list
from gda.tables import limits
from gda.tables.splitting import Row

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_TOO_MANY = {"rows": limits.TOO_MANY_ROWS, "columns": limits.TOO_MANY_COLUMNS, "cells": limits.TOO_MANY_CELLS}
_UNREADABLE = Message(
    "The file cannot be read as a workbook: it is damaged, locked by a password, too large, "
    "or an archive of another kind. Unpack it, or save the sheet as CSV."
)


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_EXCEL))


def read_sheet(data: bytes, sheet: str | int | None) -> tuple[Iterator[Row], str, tuple[str, ...]]:
    """A sheet's rows, its name, and the names of all sheets."""
    if data.startswith(_ZIP):
        _check_unpacked_size(data)
    # Calamine allocates a sheet's whole rectangle, and aborts if it cannot: one stray cell far
    # from the rest would stop the server for everyone. So it runs in a process of its own.
    script = Path(__file__).with_name("workbook_child.py")
    sizes = {"rows": limits.MAX_SHEET_ROWS, "columns": limits.MAX_COLUMNS, "cells": limits.MAX_CELLS}
    request = json.dumps([sheet, limits.MAX_WORKBOOK_MEMORY, sizes], default=int)
    try:
        output = subprocess.run(
            [sys.executable, "-P", script, request],
            input=data,
            capture_output=True,
            timeout=limits.MAX_WORKBOOK_SECONDS,
            check=True,
        ).stdout
    except subprocess.SubprocessError:
        raise InputError(_UNREADABLE) from None
    lines = io.TextIOWrapper(io.BytesIO(output), encoding="utf-8", newline="")
    reply = json.loads(next(lines))
    if reply["exceeded"]:
        raise InputError(_TOO_MANY[reply["exceeded"]])
    if reply["sheet"] is None:
        raise InputError(
            "The workbook has no sheet {name}. Choose from {names}.",
            name=quoted(sheet),
            names=quoted_list(reply["sheets"]),
        )
    return _rows(lines), reply["sheet"], tuple(reply["sheets"])


def _rows(lines: Iterator[str]) -> Iterator[Row]:
    try:
        yield from enumerate(csv.reader(lines), 1)
    except csv.Error:
        raise InputError(_UNREADABLE) from None


def _check_unpacked_size(data: bytes) -> None:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            size = sum(member.file_size for member in archive.infolist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError, OSError):
        raise InputError(_UNREADABLE) from None
    if size > limits.MAX_UNPACKED:
        raise InputError(limits.TOO_LARGE_UNPACKED)
