"""The reject option: decide only where a posterior reaches a threshold."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from typing import ClassVar

import streamlit as st

import gda
from gda.decision import reject_band_classifiers
from gda.messages import Message
from gda_ui.features.risk.analysis import RiskAnalysis
from gda_ui.features.risk.readouts import percent_html
from gda_ui.features.risk.topic import Topic, TopicBoard
from gda_ui.limits import REJECT_THRESHOLD_RANGE
from gda_ui.links import RiskKeys
from gda_ui.scene import Scene, View
from gda_ui.stage import tracing_of
from gda_ui.stage.marks import Boundary, Mark, Regions
from gda_ui.text import html_table, tr
from gda_ui.widgets import bound

# If less than this is accepted, the error among it would be a ratio of rounding errors.
_LEAST_ACCEPTED = 1e-6


@dataclass(frozen=True)
class RejectTopic(Topic):
    id, title = "reject", Message("Reject")
    summary = Message(
        "Declining to decide in the grey band, where no class is sure, removes the likeliest mistakes."
    )
    pair_only = True
    link_keys: ClassVar = {"threshold": RiskKeys.reject}

    threshold: float = RiskKeys.reject.default

    def marks(self, analysis: RiskAnalysis, window: View) -> list[Mark]:
        if self.threshold == 0.5:  # One of two posteriors always reaches this.
            return super().marks(analysis, window)
        edges = reject_band_classifiers(analysis.model, self.threshold)
        arcs = [arc for edge in edges for arc in gda.boundary(edge, window)]
        rule = replace(analysis.rule, reject_below=self.threshold)
        return [Regions(rule), Boundary(tracing_of(arcs, window), rule)]

    def readout(self, analysis: RiskAnalysis) -> str:
        rates = gda.reject_option(analysis.model, self.threshold)
        error = (
            percent_html(rates.error) if rates.accepted > _LEAST_ACCEPTED else tr("nearly nothing is left")
        )
        rows = [
            (tr("Rejected"), percent_html(rates.rejected) if self.threshold > 0.5 else "0%"),
            (tr("Error among the rest"), error),
            (tr("Error with no rejection"), percent_html(gda.error_rate(analysis.model))),
        ]
        return html_table((), rows)

    def show_panel(self, _analysis: RiskAnalysis, board: TopicBoard) -> None:
        label, (low, high) = tr("Decide only if a posterior is at least"), REJECT_THRESHOLD_RANGE
        threshold = bound("threshold", self.threshold, lambda value: board.update(RejectTopic(value)))
        st.slider(label, low, high, step=0.001, format="%.3f", **threshold)

    def rerun_key(self, _scene: Scene) -> Hashable:
        return self.threshold
