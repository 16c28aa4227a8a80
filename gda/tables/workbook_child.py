"""A script: a workbook on standard input, one of its sheets on standard output.

The first line of output is JSON, and the rest is CSV. The argument is JSON too: the sheet
wanted, and the most rows, columns and cells.
"""

import contextlib
import csv
import io
import json
import sys
from itertools import islice
from typing import Any

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

_MEMORY = 2**30


def _text(value: object) -> str:
    if not isinstance(value, float):
        return str(value).replace("\0", "").replace("\r", "")
    text = repr(value).removesuffix(".0")
    # A fourth decimal keeps 1.234 from being taken for a thousand and more.
    return text + "0" if text[-4:-3] == "." and "e" not in text else text


def _promise(sheet: CalamineSheet) -> int:
    """How much the sheet looks like a table of numbers. Past a few rows, all sheets tie."""
    if not sheet.height:
        return -1
    rows = islice(sheet.iter_rows(), (sheet.start or (0, 0))[0] + 200)
    return min(6, sum(any(isinstance(cell, int | float) for cell in row) for row in rows))


def _choose(book: CalamineWorkbook, wanted: str | int | None) -> tuple[list[str], CalamineSheet | None]:
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    names = [sheet.name for sheet in sheets]
    if wanted is not None:
        name = names[wanted] if isinstance(wanted, int) and 0 <= wanted < len(names) else wanted
        return names, book.get_sheet_by_name(str(name)) if name in names else None
    best = None
    for name in [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible] or names:
        sheet = book.get_sheet_by_name(name)
        if best is None or _promise(sheet) > _promise(best):
            best = sheet
        if _promise(best) == 6:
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
    if sys.platform != "win32":
        import resource

        # A core dump would put the upload on disk.
        for limit, size in ((resource.RLIMIT_CORE, 0), (resource.RLIMIT_AS, _MEMORY)):
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(limit, (size, size))
    wanted, *most = json.loads(sys.argv[1])
    names, sheet = _choose(CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read())), wanted)
    height, width = (last + 1 for last in (sheet and sheet.end) or (-1, -1))
    sizes = zip(("rows", "columns", "cells"), (height, width, height * width), most, strict=True)
    over = next((what for what, size, limit in sizes if size > limit), None)
    with io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8", newline="") as out:
        out.write(json.dumps({"sheets": names, "sheet": sheet and sheet.name, "over": over}) + "\n")
        if sheet and height and not over:
            writer = csv.writer(out, lineterminator="\n")
            room = most[-1] * 8
            for row in _rows(sheet):
                # One long shared string can stand in any number of cells.
                room -= writer.writerow(map(_text, row))
                if room < 0:
                    raise MemoryError


if __name__ == "__main__":
    main()
