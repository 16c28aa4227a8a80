"""Parts of a chart of the classes along a line."""

from gda.checks import Floats
from gda_ui.charts import TEXT_COLOUR, Trace, escape_plotly, line_trace
from gda_ui.features.risk.analysis import RiskAnalysis
from gda_ui.text import CLASS_STYLES


def class_curves(analysis: RiskAnalysis, t: Floats, columns: Floats) -> list[Trace]:
    """A curve for each class, in its colour and with its name."""
    return [
        line_trace(t, column, escape_plotly(analysis.scene.names[k]), CLASS_STYLES[k].colour)
        for k, column in zip(analysis.class_indices, columns.T, strict=True)
    ]


def threshold_lines(thresholds: Floats) -> list[dict[str, object]]:
    """A vertical line at each threshold, as Plotly's shapes."""
    style = {"type": "line", "yref": "paper", "y0": 0, "y1": 1, "line": {"color": TEXT_COLOUR, "width": 2}}
    return [style | {"x0": t, "x1": t} for t in thresholds.tolist()]
