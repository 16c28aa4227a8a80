"""Excel and OpenDocument workbooks, and MATLAB's files.

Their readers allocate whatever a file asks for, and may abort: one stray cell far from the rest would
stop the server for everyone. So they run in a process of their own.
"""

import io
import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np

from gda.checks import Labels
from gda.errors import InputError
from gda.messages import Message
from gda.tables import limits
from gda.tables.vocabulary import TEST_NAME, TRAINING_NAME

_ZIP, _OLD_EXCEL, MATLAB = b"PK\x03\x04", b"\xd0\xcf\x11\xe0", (b"MATLAB 5.0 MAT", b"MATLAB 7.3 MAT")
_TOO_MANY = {"rows": limits.TOO_MANY_ROWS, "columns": limits.TOO_MANY_COLUMNS, "cells": limits.TOO_MANY_CELLS}
_LIMITS = {"rows": limits.MAX_SHEET_ROWS, "columns": limits.MAX_COLUMNS, "cells": limits.MAX_CELLS}
_BAD_WORKBOOK = Message(
    "The file cannot be read as a workbook: it is damaged, locked by a password, too large, or an archive "
    "of another kind. Unpack it, delete any cell far from the table, or save the sheet as CSV."
)
_BAD_MATLAB = Message(
    "The MATLAB file is damaged, too large, of version 7.3, or holds no matrix. "
    "Save plain matrices with save -v7, or save the data as CSV."
)


def is_workbook(data: bytes) -> bool:
    """Whether the file holds sheets or variables, and not text."""
    return data.startswith((_ZIP, _OLD_EXCEL, *MATLAB))


def read_sheets(data: bytes, wanted: object, every_sheet: bool) -> tuple[dict[str, str], tuple[str, ...]]:
    """The sheets that were read, as CSV by name, and the names of all sheets."""
    size = len(data)
    if data.startswith(_ZIP):
        try:
            size = sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(data)).infolist())
        except (zipfile.BadZipFile, NotImplementedError, ValueError, OSError):
            raise InputError(_BAD_WORKBOOK) from None
    if size > limits.MAX_UNPACKED:
        raise InputError(limits.TOO_LARGE_UNPACKED)
    # A small file needs much memory only for a rectangle of empty cells.
    memory = min(limits.MAX_WORKBOOK_MEMORY, limits.MIN_WORKBOOK_MEMORY + 50 * size)
    request = [memory, _LIMITS, "sheets", wanted, every_sheet, TRAINING_NAME, TEST_NAME]
    reply = json.loads(_run(data, request, _BAD_WORKBOOK))
    if reply["exceeded"]:
        raise InputError(_TOO_MANY[reply["exceeded"]])
    return reply["texts"], tuple(reply["names"])


def read_variables(data: bytes) -> dict[str, Labels]:
    """The matrices of numbers or words in a MATLAB file."""
    output = _run(data, [limits.MAX_WORKBOOK_MEMORY, _LIMITS, "variables"], _BAD_MATLAB)
    return dict(np.load(io.BytesIO(output)))


def _run(data: bytes, request: list[object], refusal: Message) -> bytes:
    script = str(Path(__file__).with_name("workbook_child.py"))
    command = [sys.executable, "-P", script, json.dumps(request, default=int)]
    # Each thread of SciPy's linear algebra would count against the limit on memory.
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    seconds = limits.MAX_WORKBOOK_SECONDS
    try:
        return subprocess.check_output(
            command, input=data, env=environment, stderr=subprocess.DEVNULL, timeout=seconds
        )
    except subprocess.SubprocessError:
        raise InputError(refusal) from None
