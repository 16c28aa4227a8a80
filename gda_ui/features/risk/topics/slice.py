"""A slice: the weighted densities and the posteriors along a line that the visitor drags."""

from collections.abc import Hashable
from typing import ClassVar

from gda.geometry import slice_along
from gda.messages import Message
from gda_ui.charts import chart_axis, show_chart
from gda_ui.features.risk.analysis import RiskAnalysis
from gda_ui.features.risk.draggable_line import Ends, LineTopic
from gda_ui.features.risk.line_charts import class_curves, threshold_lines
from gda_ui.features.risk.topic import TopicBoard
from gda_ui.links import RiskKeys
from gda_ui.scene import Scene, View
from gda_ui.stage.marks import Mark, Segment
from gda_ui.text import caption, format_number, join_with_and, tr


class SliceTopic(LineTopic):
    id, title = "slice", Message("Slice")
    summary = Message("Drag the line. Along it, the decision changes where the two highest curves cross.")
    link_keys: ClassVar = {"placed_ends": RiskKeys.slice}

    def default_shares(self, analysis: RiskAnalysis) -> Ends:
        """Through the pair's means and beyond them, if they are apart and in view."""
        x0, x1, y0, y1 = analysis.scene.view
        means = (analysis.model.means[list(analysis.scene.pair)] - (x0, y0)) / (x1 - x0, y1 - y0)
        gap = means[1] - means[0]
        if abs(gap).max() < 1e-3 or abs(means - 0.5).max() > 0.5:
            return (0.1, 0.4), (0.9, 0.6)
        beyond = gap * 0.25 / abs(gap).max()
        return tuple((means[0] - beyond).tolist()), tuple((means[1] + beyond).tolist())

    def marks(self, analysis: RiskAnalysis, window: View) -> list[Mark]:
        line = Segment(*self.ends(analysis), tr("the slice"), draggable=True)
        return [*super().marks(analysis, window), line]

    def readout(self, analysis: RiskAnalysis) -> str:
        thresholds = [format_number(t) for t in slice_along(analysis.model, *self.ends(analysis)).thresholds]
        if not thresholds:
            return caption(tr("The decision does not change along this line."))
        distances = f'<span class="gda-live">{join_with_and(thresholds)}</span>'
        return caption(tr("The decision changes at {distances} from the start.", distances=distances))

    def show_panel(self, analysis: RiskAnalysis, _board: TopicBoard) -> None:
        cut = slice_along(analysis.model, *self.ends(analysis))
        densities = [curve | {"yaxis": "y2"} for curve in class_curves(analysis, cut.t, cut.densities)]
        posteriors = [
            curve | {"showlegend": False} for curve in class_curves(analysis, cut.t, cut.posteriors)
        ]
        show_chart(
            densities + posteriors,
            tr("Densities and posteriors along the line"),
            340,
            xaxis=chart_axis(tr("Distance from the start")),
            yaxis=chart_axis(tr("Posterior"), domain=[0, 0.38], tickvals=[0, 0.5, 1], range=[-0.04, 1.04]),
            yaxis2=chart_axis(
                tr("Prior × density"), domain=[0.46, 1], rangemode="tozero", exponentformat="power"
            ),
            shapes=threshold_lines(cut.thresholds),
        )

    def rerun_key(self, scene: Scene) -> Hashable:
        return self, scene.classes, scene.view
