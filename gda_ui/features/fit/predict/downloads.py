"""The buttons that download predictions."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

import streamlit as st

from gda_ui.features.fit.predict.predictions import Predictions
from gda_ui.limits import MAX_WORKBOOK_CELLS
from gda_ui.text import Cell, as_csv, as_workbook, in_current_language, tr


def download_buttons(key: str, predict: Callable[[], Predictions | None]) -> None:
    """`predict` is called again at the click, because a drag changes the model without running the page."""

    def file(write: Callable[[Sequence[str], Iterable[Sequence[Cell]]], bytes]) -> bytes:
        predictions = predict()
        return write(predictions.head(), predictions.lines()) if predictions else b""

    now = predict()
    too_large = now is not None and now.row_count * len(now.head()) > MAX_WORKBOOK_CELLS
    tip = tr("A workbook is made for up to {limit:,} cells. Take the CSV file.", limit=MAX_WORKBOOK_CELLS)
    button = partial(
        st.download_button, icon=":material/download:", on_click="ignore", type="tertiary", size="medium"
    )
    button(
        tr("Excel"),
        in_current_language(partial(file, as_workbook)),
        "predictions.xlsx",
        "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
        key=f"{key}-excel",
        disabled=too_large,
        help=tip if too_large else None,
    )
    button(
        tr("CSV"), in_current_language(partial(file, as_csv)), "predictions.csv", "text/csv", key=f"{key}-csv"
    )
