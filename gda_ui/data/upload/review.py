"""Show how a table was read."""

from html import escape
from itertools import islice

import numpy as np
import streamlit as st

from gda.checks import Indices
from gda.tables import ParsedFile, Table, describe_format
from gda_ui.data.upload.reading import ReadResult
from gda_ui.text import class_tag, html_table, notice, tr, tr_plural, translate

_PREVIEW_ROWS, _PREVIEW_COLUMNS = 4, 40
_MAX_CELL_LENGTH = 30
_MAX_RANGES = 2000


def show_summary(result: ReadResult) -> None:
    """The file's name and format, then its classes and the guesses to check, or why it was refused."""
    table, files = result.table, (result.request.file, result.request.label_file)
    names = " + ".join(translate(file.name) for file in files if file)
    title = f"<b>{escape(names)}</b>"
    if table:
        rows = tr_plural("{count:,} row", "{count:,} rows", count=len(table.rows))
        features = tr_plural("{count:,} feature", "{count:,} features", count=len(table.feature_names))
        title = tr("{file}: {rows}, {features}", file=title, rows=rows, features=features)
    if result.parsed:
        title += f"<br><small>{escape(translate(describe_format(result.parsed.format)))}</small>"
    body = _classes_and_doubts(table) if table else notice(result.problem or "")
    st.html(_box("summary", f"<p>{title}</p>{body}"))


def show_preview(parsed: ParsedFile, table: Table | None) -> None:
    """The first rows: features as the numbers that were read, and what is left out struck through."""
    columns = [
        column
        for position, column in enumerate(parsed.columns)
        if position < _PREVIEW_COLUMNS or (table and column.name == table.label_name)
    ]
    rows = parsed.rows[:_PREVIEW_ROWS]
    unused_rows = [table is not None and row not in table.rows[:_PREVIEW_ROWS] for row in rows]
    head, body = [tr("Row")], [[str(row) for row in rows]]
    for column in columns:
        cells = list(islice(column.cells(), _PREVIEW_ROWS))
        if table and column.name in table.feature_names:
            values = column.values[:_PREVIEW_ROWS]
            cells = [cell if np.isnan(x) else f"{x:.12g}" for cell, x in zip(cells, values, strict=True)]
        unused = table is not None and column.name in table.columns_left_out
        head.append(_cell(column.name, unused))
        body.append([_cell(cell, unused or gone) for cell, gone in zip(cells, unused_rows, strict=True)])
    html = html_table(head, zip(*body, strict=True))
    if count := len(parsed.columns) - len(columns):
        more = tr_plural("and {count:,} more column", "and {count:,} more columns", count=count)
        html += f"<small>{more}</small>"
    st.html(_box("preview", html))


def show_left_out(table: Table) -> None:
    columns, rows = table.columns_left_out.items(), table.rows_left_out.items()
    items = [tr("Column “{name}”: {reason}", name=name, reason=reason) for name, reason in columns]
    items += [_rows_left_out(numbers, reason) for reason, numbers in rows]
    heading = f"<b>{tr('Left out')}</b>" if items else tr("Nothing was left out.")
    bullets = "".join(f"<li>{escape(item)}</li>" for item in items)
    st.html(_box("left-out", f"<p>{heading}</p><ul>{bullets}</ul>"))


def _classes_and_doubts(table: Table) -> str:
    counts = zip(table.class_names, np.bincount(table.classes), strict=True)
    tags = (f"{class_tag(k, _shortened(name))}({count:,})" for k, (name, count) in enumerate(counts))
    doubts = "".join(f"<p>{escape(translate(doubt))}</p>" for doubt in table.doubts)
    return f'<p>{" &ensp;".join(tags)}</p><div class="gda-upload-doubts">{doubts}</div>'


def _rows_left_out(rows: Indices, reason: str) -> str:
    """Row numbers, as in "5 rows (2–5, 9)", and the reason."""
    if len(rows) == 1:
        return tr("Row {row}: {reason}", row=rows[0], reason=reason)
    breaks = np.flatnonzero(np.diff(rows) != 1)
    ends = zip(rows[np.r_[0, breaks + 1]], rows[np.r_[breaks, -1]], strict=True)
    ranges = [str(first) if first == last else f"{first}–{last}" for first, last in islice(ends, _MAX_RANGES)]
    if len(breaks) >= _MAX_RANGES:
        ranges.append("…")
    return tr("{count:,} rows ({ranges}): {reason}", count=len(rows), ranges=tuple(ranges), reason=reason)


def _shortened(text: str) -> str:
    text = translate(text)
    return text if len(text) <= _MAX_CELL_LENGTH else text[: _MAX_CELL_LENGTH - 1] + "…"


def _cell(text: str, struck: bool) -> str:
    return f"<s>{escape(_shortened(text))}</s>" if struck else escape(_shortened(text))


def _box(name: str, html: str) -> str:
    return f'<div class="gda-upload" data-testid="upload-{name}" tabindex="0">{html}</div>'
