"""The threshold that the visitor drags or types for one feature. Beat Bayes and ROC share it."""

import streamlit as st

from gda.decision import SingleThreshold, single_threshold
from gda.messages import Message
from gda_ui.features.risk.analysis import RiskAnalysis
from gda_ui.features.risk.topic import TopicBoard
from gda_ui.limits import MAX_COORDINATE
from gda_ui.scene import View, check_point, default_threshold, view_contains
from gda_ui.stage.edits import Edit, MoveThreshold, ResetView, SetView
from gda_ui.text import read_number, tr, write_number
from gda_ui.widgets import bound


def check_threshold(threshold: float | None) -> float | None:
    if threshold is not None:
        check_point((threshold,), Message("Your threshold"))
    return threshold


def threshold_place(analysis: RiskAnalysis) -> float:
    """Where the threshold is. Until it is moved, it is right of the view's centre."""
    if analysis.threshold is not None:
        return analysis.threshold
    return default_threshold(analysis.scene.view)


def threshold_after(edit: Edit, before: RiskAnalysis, view: View) -> float | None:
    """The threshold after an edit on the stage, which has left this view."""
    if isinstance(edit, MoveThreshold):
        return check_threshold(edit.at)
    if before.scene.dimension != 1:
        return before.threshold
    place = threshold_place(before)
    if isinstance(edit, ResetView) and not view_contains(view, (place,)):
        return None
    # The default place depends on the view, but it must not slide in a pan.
    return place if isinstance(edit, SetView) and abs(place) <= MAX_COORDINATE else before.threshold


def own_rule(analysis: RiskAnalysis) -> SingleThreshold:
    return single_threshold(analysis.least_error_model, threshold_place(analysis))


def threshold_field(analysis: RiskAnalysis, board: TopicBoard) -> None:
    shown = write_number(threshold_place(analysis))
    field = bound("own-threshold", shown, lambda text: board.move_threshold(read_number(text)))
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        st.markdown(f"**{tr('Your threshold')}**", width="content")
        st.text_input(tr("Your threshold"), width=130, label_visibility="collapsed", **field)
