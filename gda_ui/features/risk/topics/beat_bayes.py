"""The visitor drags a straight boundary or a threshold, and finds that it never beats the Bayes error."""

from dataclasses import replace
from typing import ClassVar

import gda
from gda.decision import best_single_threshold_error, line_classifier, minimum_distance_classifier
from gda.integration import ACCURACY
from gda.messages import Message
from gda_ui.features.risk.analysis import RiskAnalysis
from gda_ui.features.risk.draggable_line import LineTopic
from gda_ui.features.risk.drawing import Drawing
from gda_ui.features.risk.own_threshold import own_rule, threshold_field
from gda_ui.features.risk.readouts import bayes_label, bayes_row_title, percent_html
from gda_ui.features.risk.topic import Display, Slots, TopicBoard, bayes_verdict
from gda_ui.links import RiskKeys
from gda_ui.scene import Scene
from gda_ui.stage import roc_mark
from gda_ui.stage.marks import Rule, Segment
from gda_ui.text import caption, format_number, html_table, join_sentences, tr
from gda_ui.views import Subject


class BeatBayesTopic(LineTopic):
    id, title = "beat", Message("Beat Bayes")
    pair_only = True
    link_keys: ClassVar = {"placed_ends": RiskKeys.line}

    def display(self, analysis: RiskAnalysis, drawing: Drawing) -> Display:
        if analysis.scene.dimension == 1:
            return _with_threshold(analysis, drawing)
        if analysis.scene.dimension == 2:
            return self._with_line(analysis, drawing)
        summary = tr(
            "A plane cannot be dragged in three dimensions. Switch to 1 or 2 features to try your own."
        )
        return Display([], bayes_verdict(analysis, summary), {"details": _errors_table(analysis)})

    def _with_line(self, analysis: RiskAnalysis, drawing: Drawing) -> Display:
        pair, ends = analysis.model, self.ends(analysis)
        by_distance = Rule("distance", analysis.class_indices)
        marks = [
            *drawing.regions(pair, analysis.rule, bayes_label(analysis)),
            *drawing.reference(minimum_distance_classifier(pair), by_distance, tr("nearest mean")),
            Segment(*ends, tr("your line"), endless=True, draggable=True),
        ]
        error = gda.error_rate(line_classifier(*ends, pair), pair)
        if gap := _points_above_bayes(error, pair):
            outcome = tr("Your line’s error is {gap} percentage points above the Bayes error.", gap=gap)
        else:
            outcome = tr("Your line is as good as the Bayes boundary. Nothing can be better.")
        sides = tr("Each side of it gets the class that makes this error smaller.")
        details = _errors_table(analysis, (tr("Your line"), error)) + caption(join_sentences(outcome, sides))
        summary = tr("Drag your line by its ends or its middle. Can you get below the Bayes error?")
        return Display(marks, bayes_verdict(analysis, summary), {"details": details})

    def subject(self, analysis: RiskAnalysis) -> Subject:
        note = Message("Your line is drawn only on the plane.") if analysis.scene.dimension == 2 else ""
        return replace(super().subject(analysis), note=note)

    def slots(self, scene: Scene) -> Slots:
        return Slots(below=("roc", "priors")) if scene.dimension == 1 else Slots()

    def show_panel(self, analysis: RiskAnalysis, board: TopicBoard) -> None:
        if analysis.scene.dimension == 1:
            threshold_field(analysis, board)


def _with_threshold(analysis: RiskAnalysis, drawing: Drawing) -> Display:
    pair, own = analysis.model, own_rule(analysis)
    marks = [
        *drawing.own_threshold(own.intervals),
        *drawing.reference(pair, analysis.rule, bayes_label(analysis)),
        replace(roc_mark(gda.roc(pair), analysis.rule), yours=own.roc_point),
    ]
    if gap := _points_above_bayes(own.error, pair):
        outcome = tr("The avoidable error is {gap} percentage points.", gap=gap)
    else:
        outcome = tr("Your threshold is as good as the Bayes rule. Nothing can be better.")
    yours = f'<i class="gda-roc-yours"></i> {tr("Your threshold")}'
    details = _errors_table(analysis, (yours, own.error)) + caption(outcome)
    return Display(marks, bayes_verdict(analysis, _threshold_hint(pair)), {"details": details})


def _threshold_hint(pair: gda.Model) -> str:
    best = best_single_threshold_error(pair)
    if _points_above_bayes(best, pair):
        return tr(
            "The Bayes rule needs two thresholds here. Drag yours: at best, its error is {error}.",
            error=percent_html(best),
        )
    return tr("Drag your threshold until the avoidable error is gone. Can you get below the Bayes error?")


def _points_above_bayes(error: float, pair: gda.Model) -> str:
    """By how many percentage points the error exceeds the least, or "" if that is too little to tell."""
    gap = error - gda.error_rate(pair)
    return format_number(100 * gap, 3) if gap >= ACCURACY else ""


def _errors_table(analysis: RiskAnalysis, yours: tuple[str, float] | None = None) -> str:
    """The error of the visitor's rule, of the nearest mean and of the Bayes rule."""
    pair = analysis.model
    marker = '<i class="gda-roc-bayes"></i> ' if pair.dimension == 1 else ""
    nearest_mean = gda.error_rate(minimum_distance_classifier(pair), pair)
    rows = [
        (tr("Nearest mean (minimum distance)"), percent_html(nearest_mean)),
        (marker + bayes_row_title(analysis), percent_html(gda.error_rate(pair))),
    ]
    if not yours:
        return html_table((), rows)
    name, error = yours
    return html_table(
        (), [(name, f'<span data-testid="your-error">{percent_html(error)}</span>'), *rows], [0]
    )
