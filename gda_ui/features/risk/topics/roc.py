"""The ROC curve, and the point on it that the present boundary gives."""

import gda
from gda.messages import Message
from gda_ui.charts import chart_axis, line_trace, marker_trace, show_chart, translucent
from gda_ui.features.risk.analysis import RiskAnalysis
from gda_ui.features.risk.readouts import class_tags, percent_html
from gda_ui.features.risk.topic import Topic, TopicBoard
from gda_ui.text import VIOLET, format_number, html_table, tr


class RocTopic(Topic):
    id, title = "roc", Message("ROC")
    summary = Message("The densities fix the curve. Priors and costs only choose the point on it.")
    pair_only = uses_costs = True

    def readout(self, analysis: RiskAnalysis) -> str:
        rates = map(percent_html, gda.confusion(analysis.model)[:, 1].tolist())
        row = class_tags(analysis)[1], *rates, format_number(gda.d_prime(analysis.model), 3)
        return html_table((tr("Positive"), tr("False positive rate"), tr("True positive rate"), "d′"), [row])

    def show_panel(self, analysis: RiskAnalysis, _board: TopicBoard) -> None:
        curve = gda.roc(analysis.model)
        name = tr("ROC, area {area}", area=f"{curve.auc:.4f}" if curve.auc < 0.99995 else "> 0.9999")
        fill = translucent(VIOLET, 0.12)
        traces = [
            line_trace([0, 1], [0, 1], stroke="dotted", width=1, hoverinfo="skip"),
            line_trace(curve.fpr, curve.tpr, name, VIOLET, width=3, fill="tozeroy", fillcolor=fill),
            marker_trace(curve.point[:1], curve.point[1:], tr("this boundary"), size=13, cliponaxis=False),
        ]
        square = {"range": [0, 1.01], "dtick": 0.25, "constrain": "domain", "showgrid": True}
        xaxis = chart_axis(tr("False positive rate"), **square)
        yaxis = chart_axis(tr("True positive rate"), **square, scaleanchor="x")
        show_chart(traces, tr("ROC curve"), 320, xaxis=xaxis, yaxis=yaxis)
