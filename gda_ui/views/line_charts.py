"""Parts of a chart of the classes along a line."""

from gda.checks import Floats
from gda_ui.charts import TEXT_COLOUR, Trace, escape_plotly, line_trace
from gda_ui.views.subject import Subject

THRESHOLD_STYLE: dict[str, object] = {
    "type": "line", "yref": "paper", "y0": 0, "y1": 1, "line": {"color": TEXT_COLOUR, "width": 2}
}  # fmt: skip


def class_curves(subject: Subject, t: Floats, columns: Floats) -> list[Trace]:
    """A curve for each class, in its colour and with its name."""
    # The positions keep all their digits, which tell them apart far from the origin.
    return [
        line_trace(t, column, escape_plotly(name), colour, width=3) | {"x": t.tolist()}
        for name, colour, column in zip(subject.names, subject.colours, columns.T, strict=True)
    ]


def threshold_lines(thresholds: Floats) -> list[dict[str, object]]:
    """A vertical line at each threshold, as Plotly's shapes."""
    return [THRESHOLD_STYLE | {"x0": t, "x1": t} for t in thresholds.tolist()]
