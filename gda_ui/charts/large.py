"""Figures for the large plot. They travel in the stage's picture, and js/controls/large-chart.js draws them.

Streamlit would make a new chart for each new figure, which flickers and forgets how it was turned.
"""

from typing import Any, TypeAlias

import streamlit as st

from gda_ui.charts.traces import TEXT_COLOUR, Trace

Figure: TypeAlias = dict[str, Any]

# The browser replaces this placeholder with the theme's colour, as it does TEXT_COLOUR.
BACKGROUND_COLOUR = "#000038"

_GRID_COLOUR = "rgba(128,136,150,0.3)"
_AXIS = {"gridcolor": _GRID_COLOUR, "zeroline": False, "exponentformat": "power", "automargin": True}
_TEMPLATE = {
    "font": {"family": "Source Sans, sans-serif", "size": 16, "color": TEXT_COLOUR},
    "paper_bgcolor": BACKGROUND_COLOUR,
    "plot_bgcolor": BACKGROUND_COLOUR,
    "margin": {"l": 60, "r": 14, "t": 8, "b": 46},
    "legend": {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom"},
    "xaxis": _AXIS | {"showgrid": False},
    "yaxis": _AXIS,
}


def large_figure(traces: list[Trace], **layout: object) -> Figure:
    """A figure in the stage's look. Keyword arguments go into Plotly's layout as they are."""
    if not traces:
        layout |= {"xaxis": {"visible": False}, "yaxis": {"visible": False}}
    return {"data": traces, "layout": {"template": {"layout": _TEMPLATE}, **layout}}


def figure_3d(traces: list[Trace], **scene: object) -> Figure:
    """A figure that can be turned. Keyword arguments go into Plotly's scene.

    The visitor's camera is kept for as long as the scene's `uirevision` stays the same.
    """
    legend = {"orientation": "v", "yanchor": "top", "bgcolor": "rgba(0,0,0,0)"}
    scene |= {"aspectmode": "manual", "dragmode": "turntable", "hovermode": False}
    return large_figure(traces, scene=scene, margin=dict.fromkeys("lrtb", 0), legend=legend, showlegend=True)


def load_plotly(place: str = "view") -> None:
    """Have the browser fetch Streamlit's copy of Plotly, by asking for a chart that is never seen."""
    with st.container(key=f"plotly-loader-{place}"):
        st.plotly_chart({"data": [{"type": "scatter"}]}, key=f"unseen-chart-{place}")
