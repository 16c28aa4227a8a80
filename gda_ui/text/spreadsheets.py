"""A table as a CSV file or an Excel workbook, in which users' text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import TypeAlias

Cell: TypeAlias = str | int | float

# A number, or signs alone, such as the classes + and -. Neither can refer to a cell or call a function.
_HARMLESS = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?|[+\-＋－][+\-＋－/]*")
# Where a cell could start with a formula: some spreadsheets split at semicolons or tabs instead of commas.
_FORMULA = re.compile(r'(?<![^;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])|^(?=[\t\r])')
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def spreadsheet_text(text: str) -> str:
    """The text for a CSV file, marked if a spreadsheet would run it as a formula."""
    return text if _HARMLESS.fullmatch(text) else _FORMULA.sub("'", text)


def as_csv(head: Sequence[str], lines: Iterable[Sequence[Cell]]) -> bytes:
    file = io.BytesIO()
    # Excel reads UTF-8 only when the file starts with a byte order mark.
    with io.TextIOWrapper(file, "utf-8-sig", errors="replace", newline="") as text:
        csv.writer(text).writerows(
            [spreadsheet_text(cell) if isinstance(cell, str) else cell for cell in line]
            for line in chain([head], lines)
        )
        text.flush()
        return file.getvalue()


def as_workbook(head: Sequence[str], lines: Iterable[Sequence[Cell]]) -> bytes:
    """Unlike CSV, a workbook says which cells are text, so a spreadsheet does not turn the id 007 into 7."""
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet("predictions")
    sheet.freeze_panes = "A2"

    def text_cell(text: str) -> object:
        cell = WriteOnlyCell(sheet, _NOT_IN_XML.sub("\ufffd", text))
        cell.data_type = "s"  # Otherwise a text that starts with = is saved as a formula.
        return cell if text else None

    for line in chain([head], lines):
        sheet.append([text_cell(cell) if isinstance(cell, str) else cell for cell in line])
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()
