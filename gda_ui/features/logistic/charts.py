"""The page's two charts: the sigmoids, and the learning curves."""

from collections.abc import Iterator
from html import escape

import numpy as np
import streamlit as st

from gda import InputError
from gda.simulation import LearningCurves
from gda_ui.charts import (
    TEXT_COLOUR,
    band_trace,
    chart_axis,
    line_trace,
    load_plotly,
    show_chart,
    translucent,
)
from gda_ui.editor import pair_picker
from gda_ui.features.logistic.board import LogisticBoard
from gda_ui.features.logistic.models import MODELS
from gda_ui.stage import slot
from gda_ui.text import caption, join_sentences, join_with_and, notice, tr, translate


def sigmoid_chart(board: LogisticBoard) -> None:
    """The choice of two classes, and the place of their sigmoids, which come with the picture."""
    pair_picker(tuple(map(translate, board.data.dataset.class_names)), board.pair, board.choose_pair)
    slot("panel-chart")
    load_plotly("panel")


def learning_curve_chart(board: LogisticBoard) -> None:
    """The mean error on unseen data against the size of the training sample."""
    # One place holds a sentence or the chart, so that the sentence removes the old chart.
    with st.empty():
        if not board.shown:
            st.html(caption(tr("Pick at least one model under the plot.")))
        elif (curves := board.curves) is None:
            st.html(caption(tr("The curves appear here when all the samples are fitted.")))
        elif isinstance(curves, InputError):
            st.html(notice(curves.message))
        else:
            with st.container():
                _show_learning_curves(board, curves)
                st.html(caption(escape(join_sentences(*findings(curves, board.shown)))))


def _show_learning_curves(board: LogisticBoard, curves: LearningCurves) -> None:
    population, sizes, traces = board.data.training.population, list(curves.sizes), []
    for key in board.shown:
        spec = MODELS[key]
        colour = spec.colour or TEXT_COLOUR
        traces.append(band_trace(sizes, list(curves.low[key]), list(curves.high[key]), colour))
        traces.append(line_trace(sizes, curves.mean[key], translate(spec.name), colour, spec.stroke))
    if population and population.bayes_error is not None:
        ends, grey = (sizes[0], sizes[-1]), translucent(TEXT_COLOUR, 0.4)
        traces.append(line_trace(ends, [population.bayes_error] * 2, tr("Bayes"), grey, width=6))
    x_axis = chart_axis(tr("Training points N"), type="log", tickvals=sizes)
    y_title = tr("Mean true error") if population else tr("Mean error on the other rows")
    show_chart(traces, tr("Learning curves"), 280, xaxis=x_axis, yaxis=chart_axis(y_title, tickformat=".1~%"))


def findings(curves: LearningCurves, shown: tuple[str, ...]) -> Iterator[str]:
    """Only what these curves show beyond their sampling error."""
    for rival in ("logistic", "qda"):
        if "lda" in shown and rival in shown:
            yield from _which_wins(curves, "lda", rival)
    yield tr("Bands: 95% intervals of the mean of {count} samples.", count=curves.repeats)
    for key in shown:
        failures = np.asarray(curves.failures[key])
        name, n, sizes = MODELS[key].name, failures.sum(), _sizes(curves, failures > 0)
        if failures.all():
            yield tr("Samples left out because {model} has no fit: {n} (at every N).", model=name, n=n)
        elif failures.any():
            yield tr(
                "Samples left out because {model} has no fit: {n} (at N = {sizes}).",
                model=name,
                n=n,
                sizes=sizes,
            )


def _which_wins(curves: LearningCurves, first: str, second: str) -> Iterator[str]:
    if not np.isfinite(curves.errors[first] + curves.errors[second]).any():
        return
    signs, one, other = np.asarray(curves.compare(first, second)), MODELS[first].name, MODELS[second].name
    if not signs.any():
        yield tr("These samples do not tell {one} and {other} apart.", one=one, other=other)
    for wins, winner, loser in ((signs == -1, one, other), (signs == 1, other, one)):
        if wins.all():
            yield tr("{winner} beats {loser} at every N.", winner=winner, loser=loser)
        elif wins.any():
            sizes = _sizes(curves, wins)
            yield tr("{winner} beats {loser} at N = {sizes}.", winner=winner, loser=loser, sizes=sizes)


def _sizes(curves: LearningCurves, chosen: np.ndarray) -> str:
    return join_with_and([f"{size:,}" for size in np.asarray(curves.sizes)[chosen]])
