"""The controls of the Predict tab."""

import streamlit as st

from gda_ui.features.fit.board import FitBoard
from gda_ui.features.fit.predict.downloads import page_downloads
from gda_ui.features.fit.predict.predictions import Predictions
from gda_ui.features.fit.predict.rows import labelled_sets
from gda_ui.stage import slot
from gda_ui.text import caption, notice, tr
from gda_ui.widgets import control_row


def all_predictions(board: FitBoard) -> Predictions | None:
    """The predictions for the training rows, the test rows and all that have no class."""
    training, model = board.data.training, board.model()
    without_class, _ = board.predictor.sets_without_class()
    return Predictions(training, model, [*labelled_sets(training), *without_class]) if model else None


def predict_controls(board: FitBoard) -> None:
    """The way to the rows without a class, the downloads of every row, and the probe's field."""
    sets, problem = board.predictor.sets_without_class()
    label = tr("Predict new rows…")
    if count := sum(len(rows.numbers) for rows in sets):
        label = tr("Predict new rows ({count:,})…", count=count)
    with control_row():
        if st.button(label, key="new-rows", size="medium"):
            # Imported here, so that the table reader loads only when it is needed.
            from gda_ui.features.fit.predict.dialog import open_rows_dialog

            open_rows_dialog(board)
        with st.container(horizontal=True, wrap=False, width="content", vertical_alignment="center"):
            st.html(caption(tr("All rows")), width="content")
            page_downloads("all-rows", lambda: all_predictions(board))
    # The place is always there, so that the field below keeps its own.
    place = st.empty()
    if problem:
        place.html(notice(problem))
    slot("probe-text")
