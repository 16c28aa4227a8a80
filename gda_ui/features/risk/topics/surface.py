"""The weighted densities as a 3-D surface, with the boundary drawn on it."""

from collections.abc import Hashable

from gda.geometry import density_grid
from gda.messages import Message
from gda_ui.charts import Trace, chart_numbers, line_trace, show_chart
from gda_ui.features.risk.analysis import RiskAnalysis
from gda_ui.features.risk.topic import Topic, TopicBoard
from gda_ui.scene import Scene, widen_to_aspect
from gda_ui.text import CLASS_STYLES, tr

_PLOTLY_SCENE = {
    "xaxis": {"title": {"text": "x₁"}},
    "yaxis": {"title": {"text": "x₂"}},
    "zaxis": {"title": {"text": ""}, "nticks": 4},
    "aspectratio": {"x": 1.2, "y": 1, "z": 0.6},
    "camera": {"eye": {"x": -0.45, "y": -1.6, "z": 1.25}, "center": {"z": -0.2}},
}


class SurfaceTopic(Topic):
    id, title = "3d", Message("3-D")
    summary = Message(
        "Each hill is prior times density. The boundary is the crease where the highest two meet."
    )

    def show_panel(self, analysis: RiskAnalysis, _board: TopicBoard) -> None:
        grid = density_grid(analysis.model, widen_to_aspect(analysis.scene.view, 1.2))
        highest, count = grid.heights.max(0), len(grid.heights)
        # One flat band of the colour scale for each class.
        bands = [[(k + end) / count, CLASS_STYLES[k].colour] for k in range(count) for end in (0, 1)]
        surface: Trace = {
            "type": "surface",
            "x": chart_numbers(grid.x),
            "y": chart_numbers(grid.y),
            "z": [chart_numbers(row, 3) for row in highest],
            "surfacecolor": grid.heights.argmax(0).tolist(),
            "cmin": -0.5,
            "cmax": count - 0.5,
            "colorscale": bands,
            "showscale": False,
            "hoverinfo": "skip",
            "lighting": {"ambient": 0.7, "diffuse": 0.6},
        }
        # The boundary is a little above the surface, which would otherwise hide half of its width.
        lift = 0.012 * highest.max()
        boundary = [
            line_trace(x, y, width=7, hoverinfo="skip", type="scatter3d", z=chart_numbers(z + lift))
            for x, y, z in (points.T for points in grid.boundary_lines)
        ]
        # A constant uirevision keeps the visitor's camera when the chart is drawn again.
        layout = {"scene": _PLOTLY_SCENE, "margin": dict.fromkeys("lrtb", 0), "uirevision": "kept"}
        show_chart([surface, *boundary], tr("The weighted densities in 3-D"), 400, **layout)

    def rerun_key(self, scene: Scene) -> Hashable:
        return scene.classes, scene.view
