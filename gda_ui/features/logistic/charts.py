"""The page's two charts: the sigmoids, and the learning curves."""

from html import escape

import numpy as np
import streamlit as st

from gda import InputError
from gda.simulation.learning_curve import Curves, learning_curves
from gda.simulation.populations import Rows
from gda_ui import charts
from gda_ui.editor.controls import pair_picker
from gda_ui.features.logistic.board import STEEPER, LogisticBoard
from gda_ui.features.logistic.models import MODELS
from gda_ui.text.markup import caption, listed, notice

_MOST_DOTS = 400


def sigmoid_view(board: LogisticBoard) -> None:
    """The posterior along LDA's normal: implied by LDA, and fitted by logistic regression."""
    plane, pair = board.session.plane, board.pair
    names = plane.dataset.class_names
    pair_picker(names, pair, board.choose_pair)
    try:
        found = board.sigmoids()
    except InputError as error:
        st.html(notice(str(error)))
        return
    traces = [
        charts.line(found.t, posterior, look.name, look.colour, look.stroke, 3)
        for posterior, look in zip(found.posteriors[:2], (MODELS["lda"], MODELS["logistic"]), strict=True)
    ]
    name, colour = f"× {STEEPER} fits better", MODELS["logistic"].colour
    traces += [charts.line(found.t, steep, name, colour, "dotted") for steep in found.posteriors[2:]]
    classes = plane.dataset.classes[plane.rows_of(pair)]
    for level, k in enumerate(pair):
        places = found.places[classes == k]
        places = places[:: len(places) // _MOST_DOTS + 1]
        traces.append(
            charts.dots(
                places, [-0.16 + 0.08 * level] * len(places), charts.text(names[k]), k, 7, opacity=0.7
            )
        )
    unit = ", in standardised units" * (plane.stretched or plane.projection is not None)
    given = ", one of the pair" * (len(names) > 2)
    charts.show(
        traces,
        "The two sigmoids, with the points beneath",
        220,
        xaxis=charts.axis(f"Distance from LDA’s line, along its normal{unit}"),
        yaxis=charts.axis(
            f"P({charts.text(names[pair[1]])} | x{given})",
            tickvals=[0, 0.5, 1],
            range=[-0.22, 1.04],
            zeroline=False,
        ),
    )


def curves_view(board: LogisticBoard) -> None:
    """Mean true error against the size of the training sample."""
    session, plane = board.session, board.session.plane
    # One place holds either the progress bar or the chart with its findings, so the bar removes the old ones.
    place = st.empty()
    if not board.shown:
        with place:
            st.html(caption("Pick at least one model under the plot."))
        return

    def advance(done: float) -> None:
        place.progress(done, "Fitting many samples…")

    def compute() -> Curves:
        advance(0.0)
        population = plane.population or Rows(plane.features, plane.dataset.classes)
        learners = {key: MODELS[key].learn for key in board.shown}
        return learning_curves(population, learners, progress=advance)

    try:
        curves = session.remember("curves", board.curves_key, compute)
    except InputError as error:
        with place:
            st.html(notice(str(error)))
        return
    with place.container():
        _show_curves(board, curves)


def _show_curves(board: LogisticBoard, curves: Curves) -> None:
    plane = board.session.plane
    sizes, traces = list(curves.sizes), []
    for key in board.shown:
        look = MODELS[key]
        colour = look.colour or charts.INK
        traces.append(charts.band(sizes, list(curves.low[key]), list(curves.high[key]), colour))
        traces.append(charts.line(sizes, curves.mean[key], look.name, colour, look.stroke))
    if plane.population and (least := plane.population.bayes_error) is not None:
        traces.append(
            charts.line(
                sizes[:: len(sizes) - 1 or 1], [least] * 2, "Bayes", charts.faded(charts.INK, 0.4), width=6
            )
        )
    charts.show(
        traces,
        "Learning curves",
        280,
        xaxis=charts.axis("Training points N", type="log", tickvals=sizes),
        yaxis=charts.axis(
            "Mean true error" if plane.population else "Mean error on the other rows", tickformat=".1~%"
        ),
    )
    st.html(caption(escape(" ".join(findings(curves, board.shown)))))


def findings(curves: Curves, shown: tuple[str, ...]) -> list[str]:
    """Only what these curves show beyond their sampling error."""
    sizes, said = np.asarray(curves.sizes), []

    def where(chosen: np.ndarray) -> str:
        return "at every N" if chosen.all() else "at N = " + listed([f"{n:,}" for n in sizes[chosen]])

    for pair in (("lda", "logistic"), ("lda", "qda")):
        if not set(pair) <= set(shown):
            continue
        signs, (first, second) = np.asarray(curves.compare(*pair)), (MODELS[key].name for key in pair)
        wins = [
            f"{winner} beats {loser} {where(signs == sign)}."
            for sign, winner, loser in ((-1, first, second), (1, second, first))
            if (signs == sign).any()
        ]
        if np.isfinite(curves.errors[pair[0]] + curves.errors[pair[1]]).any():
            said += wins or [f"These samples do not tell {first} and {second} apart."]
    said.append(f"Bands: 95% intervals of the mean of {curves.repeats} samples.")
    unfit = [
        f"{MODELS[key].name} {np.sum(curves.unfit[key])} ({where(np.asarray(curves.unfit[key]) > 0)})"
        for key in shown
        if np.any(curves.unfit[key])
    ]
    if unfit:
        said.append(f"Samples that could not be fitted, and are left out: {'; '.join(unfit)}.")
    return said
