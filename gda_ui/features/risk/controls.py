"""The open view's own controls and chart."""

from functools import partial

import streamlit as st

from gda import InputError
from gda_ui.editor import controls as scene_controls
from gda_ui.features.risk import curves, sections
from gda_ui.features.risk.board import RiskBoard
from gda_ui.scene import edits
from gda_ui.text.markup import notice, plain
from gda_ui.text.numerals import read_number, tidy, write_number
from gda_ui.text.typeset import number
from gda_ui.widgets import bound, guarded, row

_RATIOS = tuple(size**power for size in (1.0, 1.5, 2.0, 3.0, 5.0, 10.0, 20.0, 50.0) for power in (1, -1))
_CHARTS = {
    "roc": curves.roc,
    "priors": curves.against_prior,
    "slice": sections.slice_view,
    "fisher": sections.fisher_view,
    "3d": sections.relief_view,
    "whitened": sections.whitened_view,
}


def view(board: RiskBoard) -> None:
    """Draw the open view, and compute no other."""
    topic = board.settings.topic
    if topic == "errors" or board.study.topic.classes == "pair":
        scene_controls.scene_pair_picker(board.history)
    if topic == "errors":
        _sample(board)
    elif topic == "costs":
        _costs(board)
    elif topic == "reject":
        threshold = bound("threshold", board.settings.threshold, lambda value: board.set(threshold=value))
        st.slider(
            "Decide only if a posterior is at least", 0.5, 0.999, step=0.001, format="%.3f", **threshold
        )
    elif topic in _CHARTS:
        try:
            _CHARTS[topic](board.study)
        except InputError as error:
            st.html(notice(str(error)))
    if topic == "priors":
        st.button("Use the minimax prior", on_click=guarded(board.use_minimax), size="medium")


def _sample(board: RiskBoard) -> None:
    with row():
        st.toggle(
            "Draw a sample", **bound("sampled", board.settings.sampled, lambda on: board.set(sampled=on))
        )
        if board.settings.sampled:
            scene_controls.resample_button(lambda: board.history.edit(edits.with_next_seed(board.scene)))
    if board.settings.sampled:
        curves.convergence(board.study)


def _costs(board: RiskBoard) -> None:
    def typed(k: int, text: str) -> None:
        board.history.edit(edits.with_class(board.scene, k, cost=read_number(text)))

    with st.container(horizontal=True):
        for k, (name, c) in enumerate(zip(board.scene.names, board.scene.classes, strict=True)):
            label = f"Cost of missing {plain(name)}"
            st.text_input(label, width=140, **bound(f"cost-{k}", write_number(c.cost), partial(typed, k)))
    if len(board.scene.classes) == 2:
        ratio = tidy(board.scene.classes[1].cost / board.scene.classes[0].cost)
        st.select_slider(
            "Or slide the ratio of the two costs",
            sorted({ratio, *map(tidy, _RATIOS)}),
            format_func=lambda r: f"{number(max(1 / r, 1), 3)} : {number(max(r, 1), 3)}",
            **bound("cost-ratio", ratio, partial(_set_ratio, board)),
        )


def _set_ratio(board: RiskBoard, ratio: float) -> None:
    scene = edits.with_class(board.scene, 0, cost=tidy(max(1 / ratio, 1), 10))
    board.history.edit(edits.with_class(scene, 1, cost=max(ratio, 1)))
