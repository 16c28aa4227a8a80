"""Controls that correct the guesses about a table."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, TypeAlias

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from gda import InputError
from gda.messages import Message
from gda.tables import MISSING_MARKERS, SEPARATOR_NAMES, is_workbook
from gda_ui.data.upload.reading import ReadRequest, ReadResult
from gda_ui.editor import titled_options
from gda_ui.text import notice, read_number, tr, translate
from gda_ui.widgets import bound, take_callback_error

# It takes a function of the request, so that two changes in one rerun both count.
Update: TypeAlias = Callable[[Callable[[ReadRequest], ReadRequest]], None]

_ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "windows-1252": Message("Western (Windows-1252)"),
    "mac-roman": Message("Western (Mac)"),
    "windows-1250": Message("Central European"),
    "windows-1251": Message("Cyrillic"),
    "windows-1253": Message("Greek"),
    "windows-1254": Message("Turkish"),
    "windows-1255": Message("Hebrew"),
    "windows-1256": Message("Arabic"),
    "gb18030": Message("Chinese (GBK)"),
    "big5": Message("Chinese (Big5)"),
    "cp932": Message("Japanese (Shift JIS)"),
    "cp949": Message("Korean"),
}
_DECIMAL_MARKS = {".": Message("Point: 1,234.5"), ",": Message("Comma: 1.234,5")}
# The option that leaves a field to be guessed. To a select box, None means that nothing is chosen.
_GUESS = ""

_bound = partial(bound, in_dialog=True)


def column_controls(result: ReadResult, update: Update) -> None:
    parsed, labels, table, request = result.parsed, result.parsed_labels, result.table, result.request
    if parsed is None:
        return
    left, right = st.columns([1, 3])
    label = request.label or (table.label_name if table else None)
    if labels and len(labels.columns) == 1:
        left.text_input(tr("Class column"), tr("From the second file"), disabled=True)
    else:
        left.selectbox(
            tr("Class column"),
            [column.name for column in (labels or parsed).columns],
            # With no index the box can be emptied, and Esc would empty it as it closes the dialog.
            index=0 if label else None,
            format_func=translate,
            placeholder=tr("Choose a column"),
            **_bound("upload-label", label, lambda name: update(lambda old: old.with_label(name))),
        )
    numeric = [column.name for column in parsed.columns if len(column.numbers)]
    offered = [name for name in numeric if labels or name != label]
    chosen = [name for name in (table.feature_names if table else request.features or ()) if name in offered]

    def choose(names: list[str]) -> None:
        # The class column stays as it is, although the guess might change with the features.
        update(lambda old: replace(old, label=old.label or label, features=tuple(names)))

    right.multiselect(
        tr("Features"),
        offered,
        format_func=translate,
        placeholder=tr("Choose columns"),
        **_bound("upload-features", chosen, choose),
    )


def _read_header_row(text: str) -> int | None:
    if not text.strip():
        return None
    row = read_number(text)
    if row < 0 or not row.is_integer():
        raise InputError("Give the row of column names as a number from 1, or 0 if there is none.")
    return int(row)


def format_controls(result: ReadResult, update: Update) -> None:
    """The guesses that are seldom wrong."""
    request, given = result.request, result.request.format

    def change(**fields: Any) -> None:  # noqa: ANN401
        update(lambda old: old.with_format(replace(old.format, **fields)))

    def picker(column: DeltaGenerator, label: str, field: str, names: Mapping[str, str]) -> None:
        value = getattr(given, field) if getattr(given, field) in names else _GUESS
        options = titled_options({_GUESS: tr("Guess"), **names})
        binding = _bound(f"upload-{field}", value, lambda option: change(**{field: option or None}))
        column.selectbox(label, **options, **binding)

    first, second, third, fourth = st.columns(4)
    if is_workbook(request.file.data):
        picker(first, tr("Sheet"), "sheet", {name: tr("“{name}”", name=name) for name in result.sheets})
    else:
        picker(first, tr("Separator"), "separator", SEPARATOR_NAMES)
        picker(second, tr("Encoding"), "encoding", _ENCODINGS)
    picker(third, tr("Decimal mark"), "decimal", _DECIMAL_MARKS)
    # A browser's number field would drop full-width digits.
    header = "" if given.header is None else str(given.header)
    fourth.text_input(
        tr("Row of column names"),
        placeholder=tr("Guess (0 for none)"),
        **_bound("upload-header", header, lambda text: change(header=_read_header_row(text))),
    )
    if error := take_callback_error():
        st.html(notice(error))
    markers = " ".join(MISSING_MARKERS if given.missing is None else given.missing)
    st.text_input(
        tr("Markers of missing values, with spaces between"),
        **_bound("upload-missing", markers, lambda text: change(missing=tuple(text.split()))),
    )
    st.checkbox(
        tr("Keep classes apart that differ only in upper and lower case"),
        **_bound("upload-case", request.match_case, lambda on: update(partial(replace, match_case=on))),
    )
