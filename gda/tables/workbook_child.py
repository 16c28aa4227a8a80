"""A script: a workbook on standard input, one of its sheets on standard output.

The argument is JSON: the sheet wanted, the memory limit, and the limits on rows, columns and cells.
The first line of output is JSON too, and the rest is CSV. It holds no messages: `workbooks` writes those.
"""

import contextlib
import csv
import io
import json
import sys
from itertools import islice
from typing import Any

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

# A sheet with this many rows of numbers is taken to be the table.
_ENOUGH_ROWS = 6


def _cell_text(value: object) -> str:
    if not isinstance(value, float):
        return str(value).replace("\0", "").replace("\r", "")
    text = repr(value).removesuffix(".0")
    # With a fourth decimal, the point of 1.234 cannot be taken for a separator of thousands.
    return text + "0" if text[-4:-3] == "." and "e" not in text else text


def _numeric_rows(sheet: CalamineSheet) -> int:
    """How many of the first rows hold a number, up to _ENOUGH_ROWS; −1 for an empty sheet."""
    if not sheet.height:
        return -1
    rows = islice(sheet.iter_rows(), (sheet.start or (0, 0))[0] + 200)
    return min(_ENOUGH_ROWS, sum(any(isinstance(cell, int | float) for cell in row) for row in rows))


def _choose_sheet(book: CalamineWorkbook, wanted: str | int | None) -> tuple[list[str], CalamineSheet | None]:
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    names = [sheet.name for sheet in sheets]
    if wanted is not None:
        name = names[wanted] if isinstance(wanted, int) and 0 <= wanted < len(names) else wanted
        return names, book.get_sheet_by_name(str(name)) if name in names else None
    best = None
    for name in [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible] or names:
        sheet = book.get_sheet_by_name(name)
        if best is None or _numeric_rows(sheet) > _numeric_rows(best):
            best = sheet
        if _numeric_rows(best) == _ENOUGH_ROWS:
            break
    return names, best


def _rows(sheet: CalamineSheet) -> list[list[Any]]:
    rows: list[list[Any]] = sheet.to_python(skip_empty_area=False)
    # A class that is written once, in a cell merged down its rows, belongs to them all.
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
        for row in rows[top + 1 : bottom + 1]:
            if left < len(row):
                row[left] = rows[top][left]
    return rows


def main() -> None:
    wanted, max_memory, limits = json.loads(sys.argv[1])
    if sys.platform != "win32":
        import resource

        # A core dump would put the upload on disk.
        for limit, size in ((resource.RLIMIT_CORE, 0), (resource.RLIMIT_AS, max_memory)):
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(limit, (size, size))
    names, sheet = _choose_sheet(CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read())), wanted)
    height, width = (last + 1 for last in (sheet and sheet.end) or (-1, -1))
    sizes = {"rows": height, "columns": width, "cells": height * width}
    exceeded = next((name for name, size in sizes.items() if size > limits[name]), None)
    with io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8", newline="") as out:
        out.write(json.dumps({"sheets": names, "sheet": sheet and sheet.name, "exceeded": exceeded}) + "\n")
        if sheet and height and not exceeded:
            writer = csv.writer(out, lineterminator="\n")
            characters_left = limits["cells"] * 8
            for row in _rows(sheet):
                # A small workbook can repeat one long string in any number of cells.
                characters_left -= writer.writerow(map(_cell_text, row))
                if characters_left < 0:
                    raise MemoryError


if __name__ == "__main__":
    main()
