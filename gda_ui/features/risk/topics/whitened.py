"""The scene in coordinates where the average covariance is the identity."""

import gda
from gda.geometry import ellipse_points
from gda.messages import Message
from gda.transforms import whitened_model
from gda_ui.charts import chart_axis, escape_plotly, line_trace, marker_trace, show_chart
from gda_ui.features.risk.analysis import RiskAnalysis
from gda_ui.features.risk.topic import Topic, TopicBoard
from gda_ui.scene import classes_of, default_view, widen_to_aspect
from gda_ui.text import CLASS_STYLES, caption, tr

_NOTES_BY_CASE = {
    1: Message("This is Case 1 already, so whitening only rescales it."),
    2: Message(
        "<b>Case 2 has become Case 1:</b> the ellipses are circles, Mahalanobis distance is Euclidean "
        "distance, and each boundary is perpendicular to the line between its two means."
    ),
    3: Message(
        "With different Σ no one change makes every class round, so this is still Case 3. "
        "Choose “shared Σ” to see Case 2 become Case 1."
    ),
}


class WhitenedTopic(Topic):
    id, title = "whitened", Message("Whitened")
    summary = Message(
        "A linear change of coordinates makes the average Σ round. It changes no decision and no error."
    )

    def readout(self, analysis: RiskAnalysis) -> str:
        return caption(_NOTES_BY_CASE[analysis.model.case])

    def show_panel(self, analysis: RiskAnalysis, _board: TopicBoard) -> None:
        model = whitened_model(analysis.model)
        view = default_view(classes_of(model))
        # The chart's shape is not known here, so the boundary is traced well beyond the view.
        arcs = gda.boundary(model, widen_to_aspect(widen_to_aspect(view, 3), 1))
        traces = [line_trace(arc.points[:, 0], arc.points[:, 1], width=3, hoverinfo="skip") for arc in arcs]
        for k, (x, y) in enumerate(model.means.tolist()):
            xs, ys = ellipse_points(model, k, 2).T
            traces.append(line_trace(xs, ys, colour=CLASS_STYLES[k].colour, hoverinfo="skip"))
            traces.append(marker_trace([x], [y], escape_plotly(analysis.scene.names[k]), k, 14))
        if len(model.means) == 2:
            traces.append(line_trace(model.means[:, 0], model.means[:, 1], width=1, hoverinfo="skip"))
        x0, x1, y0, y1 = widen_to_aspect(view, 1.4)
        xaxis = chart_axis("z₁", range=[x0, x1], showgrid=True)
        yaxis = chart_axis("z₂", range=[y0, y1], scaleanchor="x")
        show_chart(traces, tr("The whitened scene"), 330, xaxis=xaxis, yaxis=yaxis)
