"""A script that `workbooks` runs: a file on standard input, and its cells on standard output."""

import contextlib
import csv
import io
import json
import re
import sys
import zipfile
from collections.abc import Iterable, Iterator
from heapq import nlargest
from itertools import islice
from typing import IO, Any

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

# A sheet with this many rows of numbers is taken to be the table.
_ENOUGH_ROWS = 6


def _cell_text(value: object) -> str:
    if not isinstance(value, float):
        return " ".join(str(value).replace("\0", "").split("\n")).replace("\r", "")
    text = repr(value).removesuffix(".0")
    # With a fourth decimal, the point of 1.234 cannot be taken for a separator of thousands.
    return text + "0" if text[-4:-3] == "." and "e" not in text else text


def _numeric_rows(sheet: CalamineSheet) -> int:
    """How many of the first rows hold a number, up to _ENOUGH_ROWS; −1 for an empty sheet."""
    rows = islice(sheet.iter_rows(), sheet.start[0] + 200) if sheet.start else ()
    count = sum(any(isinstance(cell, int | float) for cell in row) for row in rows)
    return min(count, _ENOUGH_ROWS) if sheet.start else -1


def _choose(sheets: Iterable[CalamineSheet], every_sheet: bool) -> list[CalamineSheet]:
    """Every sheet that has numbers; or the first that has enough of them, or else the most."""
    seen = []
    for sheet in sheets:
        if not every_sheet and _numeric_rows(sheet) == _ENOUGH_ROWS:
            return [sheet]
        seen.append(sheet)
    with_numbers = [sheet for sheet in seen if _numeric_rows(sheet) > 0]
    return with_numbers if every_sheet and with_numbers else nlargest(1, seen, key=_numeric_rows)


def _merged_ranges(sheet: CalamineSheet) -> list[tuple[tuple[int, int], tuple[int, int]]]:
    try:
        return sheet.merged_cell_ranges or []
    except CalamineError:
        return []  # The library does not read them from an OpenDocument file.


def _rows(sheet: CalamineSheet) -> Iterator[list[str]]:
    """The sheet's rows from cell A1 on."""
    if not (sheet.start and sheet.end):
        return
    merged_from: dict[int, list[tuple[int, int]]] = {}
    for (top, left), (bottom, _) in _merged_ranges(sheet):
        merged_from.setdefault(top, []).append((left, bottom))
    merged: list[tuple[int, int, list[str]]] = []
    for number, row in enumerate(sheet.iter_rows()):
        # The library leaves out empty columns at the left.
        cells = [""] * (sheet.end[1] + 1 - len(row)) + list(map(_cell_text, row))
        # A class that is written once, in a cell merged down its rows, belongs to them all.
        merged = [(left, bottom, value) for left, bottom, value in merged if number <= bottom]
        merged += [(left, bottom, cells[left : left + 1]) for left, bottom in merged_from.get(number, ())]
        for left, _, value in merged:
            cells[left : left + 1] = value
        yield cells


def _write_csv(sheet: CalamineSheet, file: IO[bytes], most_characters: int) -> int:
    """Write a sheet, and give the number of characters."""
    count = 0
    with io.TextIOWrapper(file, "utf-8", newline="") as text:
        writer = csv.writer(text, lineterminator="\n")
        for row in _rows(sheet):
            count += writer.writerow(row)
            # A small workbook can repeat one long string in any number of cells.
            if count > most_characters:
                raise MemoryError
    return count


def write_sheets(
    file: io.BytesIO,
    limits: dict[str, int],
    wanted: str | int | None,
    every_sheet: bool,
    training: str,
    test: str,
) -> None:
    """Write a zip archive: the chosen sheets as CSV, and an index that names any limit that is exceeded."""
    book = CalamineWorkbook.from_filelike(file)
    listed = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    names = [sheet.name for sheet in listed]
    candidates = [sheet.name for sheet in listed if sheet.visible == SheetVisibleEnum.Visible] or names
    # A sheet that is named like training data comes first, and one named like test data last.
    candidates.sort(key=lambda name: (not re.search(training, name), bool(re.search(test, name))))
    if wanted is not None:
        candidates = [name for position, name in enumerate(names) if wanted in (name, position)]
    chosen = _choose(map(book.get_sheet_by_name, candidates), every_sheet)
    height = sum(sheet.end[0] + 1 for sheet in chosen if sheet.end)
    width = max((sheet.end[1] + 1 for sheet in chosen if sheet.end), default=0)
    sizes = {"rows": height, "columns": width, "cells": height * width}
    exceeded = next((name for name, size in sizes.items() if size > limits[name]), None)
    index = {"names": names, "chosen": [sheet.name for sheet in chosen], "exceeded": exceeded}
    characters_left = 8 * limits["cells"]
    with zipfile.ZipFile(sys.stdout.buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("index.json", json.dumps(index))
        for number, sheet in enumerate([] if exceeded else chosen):
            characters_left -= _write_csv(sheet, archive.open(f"{number}.csv", "w"), characters_left)


def write_variables(file: io.BytesIO, limits: dict[str, int]) -> None:
    """Write a MATLAB file's matrices and vectors, also those in a struct or a cell array, as an npz file."""
    import numpy as np
    from scipy.io import loadmat

    variables = list(loadmat(file, simplify_cells=True).items())  # type: ignore[arg-type]
    matrices: dict[str, Any] = {}
    for name, value in variables:
        array = np.asarray(value, dtype=object if isinstance(value, list) else None)
        if array.dtype == object and array.ndim and all(isinstance(cell, str) for cell in array.flat):
            array = np.strings.strip(array.astype(str))
        if array.dtype.kind == "U":
            array = np.array([cell.replace("\0", "") for cell in array.flat], str).reshape(array.shape)
        if isinstance(value, dict):
            variables += [(f"{name}.{field}", inner) for field, inner in value.items()]
        elif array.dtype == object and array.ndim == 1 and np.ndim(array[0]) == 2:
            variables += [(f"{name}{k}", inner) for k, inner in enumerate(array, 1)]
        elif array.dtype.kind in "fiubU" and array.ndim in (1, 2) and array.size > 1:
            matrices[name] = array.reshape(len(array), -1)
    if not 0 < sum(matrix.nbytes for matrix in matrices.values()) <= 8 * limits["cells"]:
        raise ValueError
    np.savez_compressed(sys.stdout.buffer, **matrices)


if __name__ == "__main__":
    memory, limits, kind, *options = json.loads(sys.argv[1])
    if sys.platform != "win32":
        import resource

        # A core dump would put the upload on disk.
        for limit, size in ((resource.RLIMIT_CORE, 0), (resource.RLIMIT_AS, memory)):
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(limit, (size, size))
    write = write_sheets if kind == "sheets" else write_variables
    write(io.BytesIO(sys.stdin.buffer.read()), limits, *options)
