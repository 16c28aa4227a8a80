"""A topic's chart in the panel. It travels in the picture, so the end of a drag does not rerun the page."""

from gda_ui.charts import Figure, Trace, large_figure, load_plotly
from gda_ui.stage import slot


def panel_figure(traces: list[Trace], **layout: object) -> Figure:
    """The figure of a `PanelChart`. Keyword arguments go into Plotly's layout as they are."""
    return large_figure(traces, font={"size": 14}, hovermode="closest", **layout)


def chart_place() -> None:
    """The place of the picture's `PanelChart`."""
    slot("panel-chart")
    load_plotly("panel")
