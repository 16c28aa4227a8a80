"""Excel and OpenDocument workbooks, and MATLAB's files.

Their readers allocate whatever a file asks for, and may abort: one stray cell far from the rest would
stop the server for everyone. So they run in a process of their own.
"""

import io
import json
import os
import subprocess
import sys
import time
import zipfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

import numpy as np

from gda.checks import Labels
from gda.errors import InputError
from gda.memory import reserve_memory
from gda.messages import Message
from gda.progress import checkpoint
from gda.tables import limits
from gda.tables.vocabulary import TEST_NAME, TRAINING_NAME

_ZIP, _OLD_EXCEL, MATLAB = b"PK\x03\x04", b"\xd0\xcf\x11\xe0", (b"MATLAB 5.0 MAT", b"MATLAB 7.3 MAT")
_TOO_MANY = {"rows": limits.TOO_MANY_ROWS, "columns": limits.TOO_MANY_COLUMNS, "cells": limits.TOO_MANY_CELLS}
_LIMITS = {"rows": limits.MAX_SHEET_ROWS, "columns": limits.MAX_COLUMNS, "cells": limits.MAX_CELLS}
# NumPy and SciPy take this much of the address space for their code, most of which is never loaded.
_MAPPED_LIBRARIES = 120 * 2**20
# For the numbers of the most rows, and for a batch of cells.
_BYTES_FOR_ROWS = 50 * 2**20
_PIECE_LENGTH = 100_000
_POLL_SECONDS = 0.05
_BAD_WORKBOOK = Message(
    "The file cannot be read as a workbook: it is damaged, locked by a password, too large, or an archive "
    "of another kind. Unpack it, delete any cell far from the table, or save the sheet as CSV."
)
_NO_MEMORY = Message(
    "The workbook needs more memory than the server has free. "
    "Save the sheet as CSV, which needs far less, or delete any cell far from the table."
)
_BAD_MATLAB = Message(
    "The MATLAB file is damaged, too large, of version 7.3, or holds no matrix. "
    "Save plain matrices with save -v7, or save the data as CSV."
)


def is_workbook(data: bytes) -> bool:
    """Whether the file holds sheets or variables, and not text."""
    return data.startswith((_ZIP, _OLD_EXCEL, *MATLAB))


def read_sheets(
    data: bytes, wanted: object, every_sheet: bool
) -> tuple[dict[str, Iterator[str]], tuple[str, ...]]:
    """The sheets that were read, as pieces of CSV by name, and the names of all sheets."""
    size = len(data)
    if data.startswith(_ZIP):
        try:
            size = sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(data)).infolist())
        except (zipfile.BadZipFile, NotImplementedError, ValueError, OSError):
            raise InputError(_BAD_WORKBOOK) from None
    if size > limits.MAX_UNPACKED:
        raise InputError(limits.TOO_LARGE_UNPACKED)
    # A small file needs much memory only for a rectangle of empty cells.
    useful = min(limits.MAX_WORKBOOK_MEMORY, limits.MIN_WORKBOOK_MEMORY + 50 * size)
    memory = reserve_memory(min(useful, limits.MIN_WORKBOOK_MEMORY + size), useful)
    request = [memory, _LIMITS, "sheets", wanted, every_sheet, TRAINING_NAME, TEST_NAME]
    output = _run(data, request, _BAD_WORKBOOK, _NO_MEMORY if memory < useful else _BAD_WORKBOOK)
    reserve_memory(3 * len(output) + min(size, _BYTES_FOR_ROWS))
    archive = zipfile.ZipFile(io.BytesIO(output))
    index = json.loads(archive.read("index.json"))
    if index["exceeded"]:
        raise InputError(_TOO_MANY[index["exceeded"]])
    sheets = {name: _pieces(archive, f"{number}.csv") for number, name in enumerate(index["chosen"])}
    return sheets, tuple(index["names"])


def _pieces(archive: zipfile.ZipFile, name: str) -> Iterator[str]:
    with io.TextIOWrapper(archive.open(name), "utf-8", newline="\n") as text:
        while lines := text.readlines(_PIECE_LENGTH):
            yield "".join(lines)


def read_variables(data: bytes) -> dict[str, Labels]:
    """The matrices of numbers or words in a MATLAB file."""
    useful = min(limits.MAX_WORKBOOK_MEMORY, limits.MIN_WORKBOOK_MEMORY + 2000 * len(data))
    memory = reserve_memory(limits.MIN_WORKBOOK_MEMORY, useful)
    output = _run(data, [memory + _MAPPED_LIBRARIES, _LIMITS, "variables"], _BAD_MATLAB, _BAD_MATLAB)
    size = sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(output)).infolist())
    reserve_memory(size + 3 * len(output) + min(size, _BYTES_FOR_ROWS))
    return dict(np.load(io.BytesIO(output)))


def _run(data: bytes, request: list[object], refusal: Message, if_aborted: Message) -> bytes:
    """The child's output. It ends with 1 after an exception, and aborts when it cannot allocate a sheet."""
    script = str(Path(__file__).with_name("workbook_child.py"))
    command = [sys.executable, "-P", script, json.dumps(request, default=int)]
    # Each thread of SciPy's linear algebra would count against the limit on memory.
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    deadline, pipe = time.monotonic() + limits.MAX_WORKBOOK_SECONDS, subprocess.PIPE
    with (
        subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, env=environment
        ) as child,
        ThreadPoolExecutor(1) as thread,
    ):
        # Another thread waits for the child, so that this one can be cancelled.
        reply = thread.submit(child.communicate, data)
        try:
            while wait([reply], _POLL_SECONDS).not_done and time.monotonic() < deadline:
                checkpoint()
        finally:
            child.kill()
    if child.returncode:
        message = refusal if child.returncode == 1 else if_aborted
        raise InputError(message)
    return reply.result()[0]
