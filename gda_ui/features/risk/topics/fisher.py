"""The pair projected on Fisher's direction, and the errors of the best rule there."""

from contextlib import suppress

import numpy as np

from gda import InputError
from gda.geometry import on_fisher_direction
from gda.messages import Message
from gda_ui.charts import chart_axis, line_trace, show_chart, translucent
from gda_ui.features.risk.analysis import RiskAnalysis
from gda_ui.features.risk.line_charts import class_curves, threshold_lines
from gda_ui.features.risk.readouts import class_tags, percent_html
from gda_ui.features.risk.topic import Topic, TopicBoard
from gda_ui.scene import View
from gda_ui.stage.marks import Mark, Segment
from gda_ui.text import CLASS_STYLES, caption, html_table, tr


class FisherTopic(Topic):
    id, title = "fisher", Message("Fisher")
    summary = Message(
        "Projecting on one direction leaves a problem in one dimension, and can only lose information."
    )
    pair_only = True

    def marks(self, analysis: RiskAnalysis, window: View) -> list[Mark]:
        pair, marks = analysis.model, super().marks(analysis, window)
        with suppress(InputError):  # The readout says why there is no direction.
            centre = pair.priors @ pair.means
            offset = on_fisher_direction(pair).direction * (window[3] - window[2]) / 4
            start, end = tuple((centre - offset).tolist()), tuple((centre + offset).tolist())
            marks.append(Segment(start, end, tr("Fisher’s direction"), endless=True))
        return marks

    def readout(self, analysis: RiskAnalysis) -> str:
        errors = on_fisher_direction(analysis.model).errors.tolist()
        head = "", *(tr("{name} missed", name=tag) for tag in class_tags(analysis)), tr("Total")
        row = tr("The projection’s errors"), *map(percent_html, [*errors, sum(errors)])
        note = tr(
            "These are the shaded areas: the errors of the best rule on this line, "
            "not of the boundary in the plane."
        )
        return html_table(head, [row]) + caption(note)

    def show_panel(self, analysis: RiskAnalysis, _board: TopicBoard) -> None:
        try:
            projected = on_fisher_direction(analysis.model)
        except InputError:
            return
        # The chart runs from left to right, as the line does on the stage.
        sign = 1 if tuple(projected.direction) > (0, 0) else -1
        traces = class_curves(analysis, sign * projected.t, projected.densities)
        # Each interval is shaded by the decision on it. Repeating the points makes the edges vertical.
        t = sign * projected.t.repeat(2)[1:-1]
        for column, k in enumerate(analysis.class_indices):
            missed = np.repeat(projected.decisions[:-1] != column, 2)
            heights = np.where(missed, projected.densities[:, column].repeat(2)[1:-1], 0)
            fill = translucent(CLASS_STYLES[k].colour, 0.55)
            traces.append(line_trace(t, heights, width=0, fill="tozeroy", fillcolor=fill, hoverinfo="skip"))
        show_chart(
            traces,
            tr("The projection on Fisher's direction"),
            260,
            xaxis=chart_axis(tr("Position along Fisher’s direction")),
            yaxis=chart_axis(tr("Prior × density"), rangemode="tozero", exponentformat="power"),
            shapes=threshold_lines(sign * projected.thresholds),
        )
