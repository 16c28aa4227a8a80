"""The reject option: make no decision where no class is sure enough, or where rejecting loses least."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import partial
from html import escape
from typing import ClassVar, Literal

import streamlit as st

import gda
from gda.decision import reject_band_classifiers, rejecting_classifier
from gda.integration import ACCURACY
from gda.messages import Message
from gda_ui.editor import segments, titled_options
from gda_ui.features.risk.analysis import RiskAnalysis
from gda_ui.features.risk.drawing import Drawing
from gda_ui.features.risk.probe import risks_at_probe
from gda_ui.features.risk.readouts import format_risk, percent_html, risk_verdict, rule_risk_html
from gda_ui.features.risk.topic import Display, Slots, Topic, TopicBoard, bayes_verdict
from gda_ui.limits import REJECT_THRESHOLD_RANGE
from gda_ui.links import RiskKeys
from gda_ui.scene import History, Scene
from gda_ui.text import html_table, read_number, round_significant, tr, write_number
from gda_ui.views import Subject
from gda_ui.widgets import bound

# The error among the accepted is a ratio. It needs this many times the integral's accuracy to be accepted.
_LEAST_ACCEPTED = 1000


@dataclass(frozen=True)
class RejectTopic(Topic):
    id, title = "reject", Message("Reject")
    link_keys: ClassVar = {"threshold": RiskKeys.reject}

    threshold: float = RiskKeys.reject.default  # the posterior that is needed, unless the scene has a loss
    last_loss: float | None = None  # before the switch to the threshold

    def analyse(self, scene: Scene) -> RiskAnalysis:
        by_loss = scene.reject_loss is not None
        return RiskAnalysis(scene, pair_only=not by_loss, uses_losses=by_loss)

    def display(self, analysis: RiskAnalysis, drawing: Drawing) -> Display:
        loss = analysis.scene.reject_loss
        return self._by_threshold(analysis, drawing) if loss is None else _by_loss(analysis, drawing, loss)

    def _by_threshold(self, analysis: RiskAnalysis, drawing: Drawing) -> Display:
        model = analysis.model
        rates, rejects = gda.reject_option(model, self.threshold), self.threshold > 0.5
        rows = [
            (tr("Rejected"), percent_html(rates.rejected) if rejects else "0%"),
            (tr("Error among the rest"), _error_among_accepted(rates.error, rates.accepted, ACCURACY)),
            (tr("Error with no rejection"), percent_html(gda.error_rate(model))),
        ]
        summary = tr(
            "Declining to decide in the grey band, where no class is sure, removes the likeliest mistakes."
        )
        readouts = {"details": html_table((), rows)}
        return Display(drawing.reject_band(self.threshold), bayes_verdict(analysis, summary), readouts)

    def subject(self, analysis: RiskAnalysis) -> Subject:
        subject, loss = super().subject(analysis), analysis.scene.reject_loss
        if analysis.scene.dimension < 3:
            return replace(subject, note=Message("The reject region is drawn only on the plane."))
        note = Message("Points between the surfaces are rejected.")
        if loss is None:
            edges = reject_band_classifiers(analysis.model, self.threshold)
            return replace(subject, edges=tuple(edges), note=note)
        return replace(subject, edges=(rejecting_classifier(analysis.model, loss),), note=note)

    def slots(self, scene: Scene) -> Slots:
        return Slots() if scene.reject_loss is None else Slots(("details", "probe-fields", "probe"))

    def show_panel(self, analysis: RiskAnalysis, board: TopicBoard) -> None:
        loss = analysis.scene.reject_loss
        with st.container(horizontal=True, vertical_alignment="center"):
            forms = titled_options({"threshold": tr("Posterior needed"), "loss": tr("Loss of rejecting")})
            chosen = "threshold" if loss is None else "loss"
            segments(tr("Reject"), **forms, **bound("reject-form", chosen, partial(self._use_form, board)))
            if loss is not None:
                reject_loss_field(board.history, label_visibility="collapsed")
        if loss is None:
            label, (low, high) = tr("Decide only if a posterior is at least"), REJECT_THRESHOLD_RANGE
            threshold = bound("threshold", self.threshold, lambda t: board.update(replace(self, threshold=t)))
            st.slider(label, low, high, step=0.001, format="%.3f", **threshold)

    def _use_form(self, board: TopicBoard, form: str) -> None:
        scene = board.history.scene
        if form == "threshold":
            board.update(replace(self, last_loss=scene.reject_loss))
            board.history.edit(replace(scene, reject_loss=None))
        else:
            loss = round_significant(1 - self.threshold, 6) if self.last_loss is None else self.last_loss
            board.history.edit(replace(scene, reject_loss=loss))

    def rerun_key(self, scene: Scene) -> Hashable:
        return self.threshold, scene.reject_loss


def reject_loss_field(
    history: History, label_visibility: Literal["visible", "collapsed"] = "visible"
) -> None:
    """The field for the scene's loss of rejecting."""

    def change(text: str) -> None:
        history.edit(replace(history.scene, reject_loss=read_number(text)))

    field = bound("reject-loss", write_number(history.scene.reject_loss or 0), change)
    st.text_input(tr("Loss of rejecting"), width=130, label_visibility=label_visibility, **field)


def _by_loss(analysis: RiskAnalysis, drawing: Drawing, loss: float) -> Display:
    model, probe = analysis.model, risks_at_probe(analysis, loss)
    outcome = gda.reject_with_loss(model, loss)
    accuracy = outcome.accuracy
    risk = escape(format_risk(outcome.risk, accuracy * max(loss, float(model.losses.max()))))
    figures = [
        (tr("Rejected"), percent_html(outcome.rejected, accuracy), "rejected"),
        (tr("Risk with rejection"), risk, "reject-risk"),
        (tr("Risk without"), rule_risk_html(model, model), "bayes-risk"),
    ]
    summary = tr("Rejecting is one more decision. It is made, in grey, where every other has a larger risk.")
    rows = [(tr("Error among the rest"), _error_among_accepted(outcome.error, outcome.accepted, accuracy))]
    regions = drawing.regions(rejecting_classifier(model, loss), replace(analysis.rule, reject_loss=loss))
    return Display(
        [*regions, *drawing.probe(probe.label)],
        risk_verdict(analysis, figures, summary),
        {"details": html_table((), rows), **probe.readouts},
    )


def _error_among_accepted(error: float, accepted: float, accuracy: float) -> str:
    if accepted < _LEAST_ACCEPTED * accuracy:
        return tr("nearly nothing is left")
    return percent_html(error, accuracy / accepted if accuracy > ACCURACY else ACCURACY)
