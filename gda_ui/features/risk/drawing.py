"""The marks for a topic's rules, with one feature or two. Three features are drawn by `gda_ui.views`."""

from dataclasses import dataclass, replace

import numpy as np

import gda
from gda.classifier import Classifier
from gda.decision import reject_band_classifiers, rejecting_classifier
from gda.geometry import Intervals
from gda_ui.features.risk.analysis import RiskAnalysis
from gda_ui.scene import View
from gda_ui.stage import draggable_threshold_marks, marks, thresholds_mark, trace_boundary, tracing_of
from gda_ui.stage.marks import Mark, Rule
from gda_ui.text import tr


@dataclass(frozen=True)
class Drawing:
    """Makes marks for classifiers of the analysis's classes. Each has a `Rule` that previews it in a drag."""

    analysis: RiskAnalysis
    window: View
    at_rest: bool

    @property
    def dimension(self) -> int:
        return self.analysis.scene.dimension

    def classes(self) -> list[Mark]:
        """The classes, with their handles."""
        kinds = {
            1: (marks.Bells, marks.Means, marks.MeanHandles, marks.WidthHandles),
            2: (marks.Means, marks.Ellipses, marks.MeanHandles, marks.EllipseHandles),
            3: (),
        }
        return [kind(self.analysis.class_indices) for kind in kinds[self.dimension]]

    def regions(self, classifier: Classifier, rule: Rule, label: str = "") -> list[Mark]:
        """The classifier's regions, and the boundary between them."""
        if self.dimension == 1:
            thresholds = thresholds_mark(classifier, "solid", label, rule, at_rest=self.at_rest)
            intervals = self._in_scene(thresholds.intervals)
            return [marks.AxisRegions(intervals), replace(thresholds, intervals=intervals)]
        if self.dimension == 2:
            return [marks.Regions(rule), marks.Boundary(self._tracing(classifier), rule, label)]
        return []

    def rejecting_regions(self, loss: float) -> list[Mark]:
        """The regions when rejecting is one more decision, with this loss."""
        rule = replace(self.analysis.rule, reject_loss=loss)
        return self.regions(rejecting_classifier(self.analysis.model, loss), rule)

    def reject_band(self, threshold: float) -> list[Mark]:
        """The classes' regions, with a band between them where no posterior is high enough."""
        model, rule = self.analysis.model, replace(self.analysis.rule, reject_below=threshold)
        if self.dimension != 2 or len(model.labels) > 2:
            return self.rejecting_regions(1 - threshold)
        # Each edge is a conic, which is traced exactly however thin the band is.
        edges = reject_band_classifiers(model, threshold)
        arcs = [arc for edge in edges for arc in gda.boundary(edge, self.window)]
        return [marks.Regions(rule), marks.Boundary(tracing_of(arcs, self.window), rule)]

    def reference(self, classifier: Classifier, rule: Rule, label: str) -> list[Mark]:
        """The dashed boundary of a classifier to compare with."""
        if self.dimension == 1:
            return [thresholds_mark(classifier, "dashed", label, rule, at_rest=self.at_rest)]
        if self.dimension == 2:
            return [marks.ReferenceBoundary(self._tracing(classifier), rule, label)]
        return []

    def own_threshold(self, intervals: Intervals) -> list[Mark]:
        """The threshold that the visitor drags, its regions, and the error that it adds."""
        decisions = np.array(self.analysis.class_indices)[intervals.decisions]
        return draggable_threshold_marks(intervals._replace(decisions=decisions), tr("your threshold"))

    def probe(self, label: str) -> list[Mark]:
        probe = marks.Probe(self.analysis.scene.probe, label if self.at_rest else "")
        return [probe, marks.ProbeHandle()] if self.dimension < 3 else [probe]

    def _tracing(self, classifier: Classifier) -> marks.Tracing | None:
        # During a drag the browser is already ahead of any tracing that could be sent.
        return trace_boundary(classifier, self.window) if self.at_rest else None

    def _in_scene(self, intervals: marks.DecisionIntervals) -> marks.DecisionIntervals:
        """The intervals, with each decision numbered as in the scene. The last one is to reject."""
        numbers = (*self.analysis.class_indices, len(self.analysis.scene.classes))
        return replace(intervals, decisions=tuple(numbers[k] for k in intervals.decisions))
