"""Controls that correct the guesses about a table."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, TypeAlias

import streamlit as st

from gda.tables.numerals import MISSING
from gda.tables.splitting import SEPARATORS
from gda.tables.workbooks import is_workbook
from gda_ui.data.upload.reading import Draft, Reading
from gda_ui.widgets import bound

# Takes a function of the draft, so that two changes in one rerun both count.
Edit: TypeAlias = Callable[[Callable[[Draft], Draft]], None]

_ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "windows-1252": "Western (Windows-1252)",
    "mac-roman": "Western (Mac)",
    "windows-1250": "Central European",
    "windows-1251": "Cyrillic",
    "windows-1253": "Greek",
    "windows-1254": "Turkish",
    "windows-1255": "Hebrew",
    "windows-1256": "Arabic",
    "gb18030": "Chinese (GBK)",
    "big5": "Chinese (Big5)",
    "cp932": "Japanese (Shift JIS)",
    "cp949": "Korean",
}
_GUESS = "Guess"

_bound = partial(bound, in_dialog=True)


def column_controls(reading: Reading, edit: Edit) -> None:
    """The class column and the features."""
    found, table, draft = reading.found, reading.table, reading.draft
    if found is None:
        return
    left, right = st.columns([1, 3])
    home = reading.labels or found
    label = draft.label or (table.label_name if table else None)
    if not reading.labels or len(home.columns) > 1:
        left.selectbox(
            "Class column",
            [column.name for column in home.columns],
            # With no index the box can be emptied, and Esc would empty it as it closes the dialog.
            index=0 if label else None,
            placeholder="Choose a column",
            **_bound("upload-label", label, lambda name: edit(lambda draft: draft.with_label(name))),
        )
    else:
        left.text_input("Class column", "From the second file", disabled=True)
    options = [column.name for column in found.columns if len(column.numbers)]
    options = [name for name in options if reading.labels or name != label]
    chosen = [name for name in (table.feature_names if table else draft.features or ()) if name in options]

    def choose(names: list[str]) -> None:
        # The class stays as it is, although the guess might change with the features.
        edit(lambda draft: replace(draft, label=draft.label or label, features=tuple(names)))

    right.multiselect(
        "Features", options, placeholder="Choose columns", **_bound("upload-features", chosen, choose)
    )


def format_controls(reading: Reading, edit: Edit) -> None:
    """The guesses that are seldom wrong."""
    given = reading.draft.format

    def change(**fields: Any) -> None:  # noqa: ANN401
        edit(lambda draft: draft.with_format(replace(draft.format, **fields)))

    def choice(title: str, field: str, names: Mapping[str, str]) -> None:
        values = {name: value for value, name in names.items()}
        now = names.get(getattr(given, field), _GUESS)
        st.selectbox(
            title,
            [_GUESS, *values],
            **_bound(f"upload-{field}", now, lambda name: change(**{field: values.get(name)})),
        )

    first, second, third, fourth = st.columns(4)
    if not is_workbook(reading.draft.file.data):
        with first:
            choice("Separator", "separator", {mark: name.capitalize() for mark, name in SEPARATORS.items()})
        with second:
            choice("Encoding", "encoding", _ENCODINGS)
    else:
        with first:
            choice("Sheet", "sheet", {name: f"“{name}”" for name in reading.sheets})
    with third:
        choice("Decimal mark", "decimal", {".": "Point: 1,234.5", ",": "Comma: 1.234,5"})
    fourth.number_input(
        "Row of column names",
        min_value=0,
        value=None,
        step=1,
        placeholder="Guess (0 for none)",
        **_bound("upload-header", given.header, lambda row: change(header=row)),
    )
    markers = " ".join(MISSING if given.missing is None else given.missing)
    st.text_input(
        "Markers of missing values, with spaces between",
        **_bound("upload-missing", markers, lambda text: change(missing=tuple(text.split()))),
    )
    st.checkbox(
        "Keep classes apart that differ only in upper and lower case",
        **_bound(
            "upload-case", reading.draft.match_case, lambda on: edit(lambda d: replace(d, match_case=on))
        ),
    )
