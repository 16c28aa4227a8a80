"""Find the rows that hold totals, means and the like. A word alone is no proof: Max may be a dog."""

import re
from collections import Counter
from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from gda.checks import Floats, Indices
from gda.progress import checkpoint
from gda.tables.layouts.columns import Column

_Statistic: TypeAlias = Callable[[Floats], float | np.floating]

_TOTAL = r"(?:grand ?|sub[ -]?)?totals?|summe|gesamt|合计|总计|小计|汇总|总和"
_STATISTICS: dict[str, _Statistic] = {
    rf"{_TOTAL}|sum": np.sum,
    r"means?|average|avg|mittelwert|moyenne|平均[值数]?|均值": np.mean,
    r"median|中位数": np.median,
    r"std\.?(?: ?dev)?|stdev|s\.?d|标准差": lambda numbers: np.std(numbers, ddof=1),
    r"var|variance|方差": lambda numbers: np.var(numbers, ddof=1),
    r"min|minimum|最小值": np.min,
    r"max|maximum|最大值": np.max,
    r"count|计数": len,
}
# One group for each statistic. The word may stand with others, as in "north Total".
_WORD = re.compile(rf"(?<![a-z])(?:{'|'.join(f'({words})' for words in _STATISTICS)})(?![a-z])")
# A word in more rows than this is a class, or a name.
_MAX_REPEATS = 26


def find_summaries(columns: list[Column]) -> list[int]:
    """The positions of the rows that sum up others."""
    suspects = [(column, *found) for column in columns for found in _summary_words(column)]
    if not suspects:
        return []
    data = np.setdiff1d(np.arange(len(columns[0].texts)), np.concatenate([rows for *_, rows in suspects]))
    if not len(data):
        return []
    full = [column for column in columns if column.texts.are_filled()[data].all()]
    summaries = []
    for column, statistic, rows in suspects:
        is_total = _is_total(column, rows[0]) and len(rows) <= max(1, len(data) / 5)
        has_gaps = all(any(not other.texts[row] for other in full) for row in rows)
        add_up = (_adds_up(columns, row, data, statistic) for row in rows)
        if is_total or has_gaps or column.is_numeric or all(add_up):
            summaries += rows.tolist()
    return summaries


def _summary_words(column: Column) -> list[tuple[_Statistic, Indices]]:
    """For each different cell that names a statistic, the statistic and the cell's rows."""
    found = {}
    for cell, count in Counter(column.texts.where(column.is_text)).items():
        checkpoint()
        if count <= _MAX_REPEATS and (match := _WORD.search(cell.lower())) and match.lastindex:
            found[cell] = list(_STATISTICS.values())[match.lastindex - 1]
    if not 0 < len(found) <= 10 * _MAX_REPEATS:
        return []
    rows: dict[str, list[int]] = {cell: [] for cell in found}
    for row, cell in enumerate(column.texts):
        if cell in rows:
            rows[cell].append(row)
    return [(statistic, np.array(rows[cell])) for cell, statistic in found.items()]


def _is_total(column: Column, row: int) -> bool:
    """Whether the cell is "Total", or "north Total" below "north", as a spreadsheet writes it."""
    match = re.fullmatch(rf"(?i)(.*?) ?(?:{_TOTAL})\W*", column.texts[row])
    return match is not None and match[1] in ("", column.texts[row - 1])


def _adds_up(columns: list[Column], row: int, data: Indices, statistic: _Statistic) -> bool:
    """Whether most of the row's numbers are the statistic of all the data above, or of their last run."""
    above = data[data < row]
    last_run = np.split(above, np.flatnonzero(np.diff(above) > 1) + 1)[-1]
    numeric = [column for column in columns if column.is_numeric and not np.isnan(column.values[row])]

    def agrees(column: Column, rows: Indices) -> bool:
        values = column.values
        numbers = values[rows][~np.isnan(values[rows])]
        decimals = len(re.split("[.,]", column.texts[row] + ".")[1])
        rounding = max(0.99 * 10.0**-decimals, 1e-9 * abs(values[row]))
        return len(numbers) > 1 and bool(abs(statistic(numbers) - values[row]) < rounding)

    return any(
        sum(agrees(column, rows) for column in numeric) > len(numeric) / 2 for rows in (above, last_run)
    )
