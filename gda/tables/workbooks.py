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
from gda.tables.limits import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, MAX_UNPACKED, too_large
from gda.tables.splitting import Row
from gda.tables.wording import quoted, some

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SECONDS = 60
_TITLE_ROWS = 1000
_UNREADABLE = (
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
    # from the rest would end a shared server. So it runs in a process of its own.
    script = Path(__file__).with_name("workbook_child.py")
    request = json.dumps([sheet, MAX_ROWS + _TITLE_ROWS, MAX_COLUMNS, MAX_CELLS], default=int)
    try:
        output = subprocess.run(
            [sys.executable, "-P", script, request],
            input=data,
            capture_output=True,
            timeout=_SECONDS,
            check=True,
        ).stdout
    except subprocess.SubprocessError:
        raise InputError(_UNREADABLE) from None
    lines = io.TextIOWrapper(io.BytesIO(output), encoding="utf-8", newline="")
    found = json.loads(next(lines))
    if found["over"]:
        raise too_large(found["over"])
    if found["sheet"] is None:
        raise InputError(
            f"The workbook has no sheet {quoted(str(sheet))}. Choose from {some(found['sheets'])}."
        )
    return _rows(lines), found["sheet"], tuple(found["sheets"])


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
    if size > MAX_UNPACKED:
        raise too_large("unpacked")
