"""Show how a table was read."""

from collections.abc import Iterable
from html import escape
from itertools import islice

import numpy as np
import streamlit as st

from gda.checks import Indices
from gda.tables.assembly import describe
from gda.tables.surveying import Survey
from gda.tables.table import Table
from gda.tables.wording import counted
from gda_ui.data.upload.reading import Reading
from gda_ui.text import markup

_ROWS, _COLUMNS, _LETTERS, _RANGES = 4, 40, 30, 2000
_STYLE = """<style>
.gda-upload { overflow: auto; overflow-wrap: anywhere; max-height: 16rem; }
.gda-upload p, .gda-upload ul { margin: 0 0 0.25rem; }
.gda-upload small, .gda-upload s { opacity: 0.7; }
.gda-upload table { border-collapse: collapse; font-size: 0.875rem; font-variant-numeric: tabular-nums; }
.gda-upload :is(th, td) {
  padding: 0.15rem 0.6rem; white-space: nowrap; text-align: right; border-bottom: 1px solid #8884;
}
.gda-upload .gda-table tr > :first-child { text-align: left; font-weight: normal; opacity: 0.7; }
.gda-upload .gda-tag { margin-right: 0.25rem; }
.gda-upload-doubts { border-left: 4px solid #e69f00; padding-left: 0.6rem; }
</style>"""


def show_summary(reading: Reading) -> None:
    """The file's name and format, then its classes and the guesses to check, or why it was refused."""
    table, draft = reading.table, reading.draft
    names = " + ".join(file.name for file in (draft.file, draft.label_file) if file)
    size = (
        f": {counted(len(table.rows), 'row')}, {counted(len(table.feature_names), 'feature')}"
        if table
        else ""
    )
    how = f"<br><small>{escape(describe(reading.found.format))}</small>" if reading.found else ""
    html = f"<p><b>{escape(names)}</b>{size}{how}</p>"
    if table:
        counts = zip(table.class_names, np.bincount(table.classes), strict=True)
        tags = (f"{markup.class_tag(k, _short(name))}({count:,})" for k, (name, count) in enumerate(counts))
        html += f"<p>{' &ensp;'.join(tags)}</p>"
        doubts = "".join(f"<p>{escape(doubt)}</p>" for doubt in table.doubts)
        html += f'<div class="gda-upload-doubts">{doubts}</div>'
    else:
        html += markup.notice(reading.problem)
    st.html(_STYLE + _box("summary", html))


def show_preview(found: Survey, table: Table | None) -> None:
    """The first rows: features as the numbers that were read, and what is left out struck through."""
    columns = list(found.columns[:_COLUMNS])
    columns += [column for column in found.columns[_COLUMNS:] if table and column.name == table.label_name]
    rows = found.rows[:_ROWS]
    head, body = ["Row"], [[str(row) for row in rows]]
    for column in columns:
        cells = list(islice(column.cells(), _ROWS))
        feature = table is not None and column.name in table.feature_names
        if feature:
            values = column.values[:_ROWS]
            cells = [cell if np.isnan(x) else f"{x:.12g}" for cell, x in zip(cells, values, strict=True)]
        unused = table is not None and column.name in table.columns_left_out
        head.append(_cell(column.name, unused))
        dropped = [table is not None and row not in table.rows[:_ROWS] for row in rows]
        body.append([_cell(cell, unused or gone) for cell, gone in zip(cells, dropped, strict=True)])
    more = len(found.columns) - len(columns)
    rest = f"<small>and {counted(more, 'more column')}</small>" if more else ""
    st.html(_box("preview", markup.table(head, zip(*body, strict=True)) + rest))


def show_left_out(table: Table) -> None:
    items = [f"Column “{name}”: {why}." for name, why in table.columns_left_out.items()]
    items += [f"{_ranges(rows)}: {why}." for why, rows in table.rows_left_out.items()]
    st.html(
        _box("left-out", f"<p><b>Left out</b></p>{_list(items)}" if items else "<p>Nothing was left out.</p>")
    )


def _ranges(rows: Indices) -> str:
    """Row numbers, as in "5 rows (2–5, 9)"."""
    if len(rows) == 1:
        return f"Row {rows[0]}"
    breaks = np.flatnonzero(np.diff(rows) != 1)
    ends = zip(rows[np.r_[0, breaks + 1]], rows[np.r_[breaks, -1]], strict=True)
    spans = [str(first) if first == last else f"{first}–{last}" for first, last in islice(ends, _RANGES)]
    return f"{len(rows):,} rows ({', '.join(spans)}{', …' if len(breaks) >= _RANGES else ''})"


def _short(text: str) -> str:
    return text if len(text) <= _LETTERS else text[: _LETTERS - 1] + "…"


def _cell(text: str, struck: bool) -> str:
    return f"<s>{escape(_short(text))}</s>" if struck else escape(_short(text))


def _list(items: Iterable[str]) -> str:
    return f"<ul>{''.join(f'<li>{escape(item)}</li>' for item in items)}</ul>"


def _box(name: str, html: str) -> str:
    return f'<div class="gda-upload" data-testid="upload-{name}" tabindex="0">{html}</div>'
