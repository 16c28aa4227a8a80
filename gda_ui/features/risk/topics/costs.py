"""Costs of mistakes: the boundary of least risk beside that of least error."""

from collections.abc import Hashable
from functools import partial

import streamlit as st

import gda
from gda.messages import Message
from gda_ui.features.risk.analysis import RiskAnalysis
from gda_ui.features.risk.readouts import confusion_table, percent_html, risk_html
from gda_ui.features.risk.topic import Topic, TopicBoard
from gda_ui.scene import History, Scene
from gda_ui.scene.changes import with_class
from gda_ui.text import (
    escape_markdown,
    format_number,
    html_table,
    read_number,
    round_significant,
    tr,
    write_number,
)
from gda_ui.widgets import bound

_SLIDER_RATIOS = [size**power for size in (1.0, 1.5, 2.0, 3.0, 5.0, 10.0, 20.0, 50.0) for power in (1, -1)]


class CostsTopic(Topic):
    id, title = "costs", Message("Costs")
    summary = Message("A class that costs more to miss gets a larger region, as if its prior were larger.")
    uses_costs = True

    def readout(self, analysis: RiskAnalysis) -> str:
        model = analysis.model
        rules = (tr("Least-risk boundary"), model), (tr("Least-error boundary"), analysis.model_without_costs)
        rows = [
            (name, percent_html(gda.error_rate(rule, model)), risk_html(rule, model)) for name, rule in rules
        ]
        return html_table(("", tr("Error"), tr("Risk: mean cost")), rows, [0]) + confusion_table(analysis)

    def show_panel(self, analysis: RiskAnalysis, board: TopicBoard) -> None:
        costs = [c.cost for c in analysis.scene.classes]
        with st.container(horizontal=True):
            for k, name in enumerate(analysis.scene.names):
                field = bound(f"cost-{k}", write_number(costs[k]), partial(_type_cost, board.history, k))
                st.text_input(tr("Cost of missing {name}", name=escape_markdown(name)), width=140, **field)
        if len(costs) == 2:
            ratio = round_significant(costs[1] / costs[0])
            st.select_slider(
                tr("Or slide the ratio of the two costs"),
                sorted({ratio, *map(round_significant, _SLIDER_RATIOS)}),
                format_func=lambda r: f"{format_number(max(1 / r, 1), 3)} : {format_number(max(r, 1), 3)}",
                **bound("cost-ratio", ratio, partial(_set_ratio, board.history)),
            )

    def rerun_key(self, scene: Scene) -> Hashable:
        return tuple(c.cost for c in scene.classes)


def _type_cost(history: History, k: int, text: str) -> None:
    history.edit(with_class(history.scene, k, cost=read_number(text)))


def _set_ratio(history: History, ratio: float) -> None:
    """Make the second cost so many times the first. The smaller of them becomes 1."""
    scene = with_class(history.scene, 0, cost=round_significant(max(1 / ratio, 1), 10))
    history.edit(with_class(scene, 1, cost=max(ratio, 1)))
