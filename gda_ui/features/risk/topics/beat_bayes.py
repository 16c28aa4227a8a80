"""The visitor drags a straight boundary, and finds that it never beats the Bayes error."""

from collections.abc import Hashable
from typing import ClassVar

import gda
from gda.decision import line_classifier, minimum_distance_classifier
from gda.integration import ACCURACY
from gda.messages import Message
from gda_ui.features.risk.analysis import RiskAnalysis
from gda_ui.features.risk.draggable_line import Ends, LineTopic
from gda_ui.features.risk.readouts import percent_html
from gda_ui.links import RiskKeys
from gda_ui.scene import Scene, View
from gda_ui.stage import trace_boundary
from gda_ui.stage.marks import Boundary, Mark, ReferenceBoundary, Regions, Rule, Segment
from gda_ui.text import caption, format_number, html_table, join_sentences, tr


class BeatBayesTopic(LineTopic):
    id, title = "beat", Message("Beat Bayes")
    summary = Message("Drag your line by its ends or its middle. Can you get below the Bayes error?")
    pair_only = True
    link_keys: ClassVar = {"placed_ends": RiskKeys.line}

    def default_shares(self, _analysis: RiskAnalysis) -> Ends:
        return (0.6, 0.1), (0.45, 0.9)

    def marks(self, analysis: RiskAnalysis, window: View) -> list[Mark]:
        nearest_mean = trace_boundary(minimum_distance_classifier(analysis.model), window)
        return [
            Regions(analysis.rule),
            Boundary(trace_boundary(analysis.model, window), analysis.rule, tr("Bayes")),
            ReferenceBoundary(nearest_mean, Rule("distance", analysis.class_indices), tr("nearest mean")),
            Segment(*self.ends(analysis), tr("your line"), endless=True, draggable=True),
        ]

    def readout(self, analysis: RiskAnalysis) -> str:
        pair = analysis.model
        rules = line_classifier(*self.ends(analysis), pair), minimum_distance_classifier(pair), pair
        yours, nearest_mean, bayes = (gda.error_rate(rule, pair) for rule in rules)
        rows = [
            (tr("Your line"), f'<span data-testid="your-error">{percent_html(yours)}</span>'),
            (tr("Nearest mean (minimum distance)"), percent_html(nearest_mean)),
            (tr("Bayes"), percent_html(bayes)),
        ]
        if abs(yours - bayes) < ACCURACY:
            outcome = tr("Your line is as good as the Bayes boundary. Nothing can be better.")
        else:
            gap = format_number(100 * (yours - bayes), 3)
            outcome = tr("Your line’s error is {gap} percentage points above the Bayes error.", gap=gap)
        sides = tr("Each side of it gets the class that makes this error smaller.")
        return html_table((), rows, [0]) + caption(join_sentences(outcome, sides))

    def rerun_key(self, _scene: Scene) -> Hashable:
        return None
