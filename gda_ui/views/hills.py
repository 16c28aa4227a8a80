"""The weighted densities as hills, with the boundary drawn on them."""

import numpy as np

from gda.geometry import density_grid
from gda_ui.charts import TEXT_COLOUR, Figure, Trace, escape_plotly, figure_3d
from gda_ui.scene import widen_to_aspect
from gda_ui.text import tr
from gda_ui.views.box import Box
from gda_ui.views.subject import Subject
from gda_ui.views.view import ViewContent

_ASPECT = 1.2
_CAMERA = {"eye": {"x": -0.45, "y": -1.5, "z": 1.05}, "center": {"x": -0.08, "y": 0, "z": -0.2}}


def hills_view(subject: Subject) -> ViewContent:
    if subject.rule_name:
        summary = tr("Each hill is prior times density. The colour is the class that is decided there.")
    else:
        summary = tr(
            "Each hill is prior times density. The boundary is the crease where the highest two meet."
        )
    return ViewContent(lambda: _figure(subject), tr("The weighted densities in 3-D"), summary, is_3d=True)


def _figure(subject: Subject) -> Figure:
    model, count = subject.model, len(subject.colours)
    x0, x1, y0, y1 = widen_to_aspect(subject.scene.view, _ASPECT)
    grid = density_grid(model, (x0, x1, y0, y1))
    highest = grid.heights.max(0)
    # Far from every class the ground is flat, and still needs an axis.
    top = 1.03 * max(highest.max(), 1e-300)
    box = Box(np.array([x0, y0, 0]), np.array([x1, y1, top]))
    ground = box.shares(np.stack([*np.meshgrid(grid.x, grid.y), highest], -1))
    surface: Trace = {
        "type": "surface",
        "x": ground["x"][0],
        "y": [row[0] for row in ground["y"]],
        "z": ground["z"],
        "surfacecolor": grid.decisions.tolist(),
        "cmin": -0.5,
        "cmax": count - 0.5,
        # One flat band of the colour scale for each class.
        "colorscale": [[(k + end) / count, subject.colours[k]] for k in range(count) for end in (0, 1)],
        "showscale": False,
        "hoverinfo": "skip",
        "contours": {axis: {"highlight": False} for axis in "xyz"},
        "lighting": {"ambient": 0.7, "diffuse": 0.6},
    }
    # The boundary is a little above the surface, which would otherwise hide half of its width.
    lift = np.array([0, 0, 0.012 * top])
    boundary = [
        box.points_trace(line + lift, mode="lines", line={"color": TEXT_COLOUR, "width": 7})
        for line in grid.boundary_lines
    ]
    labels = [
        box.label(peak, escape_plotly(name), colour)
        for peak, name, colour in zip(grid.peaks, subject.names, subject.colours, strict=True)
        if box.holds(peak)
    ]
    return figure_3d(
        [surface, *boundary],
        **box.axes(("x₁", "x₂", tr("Prior × density"))),
        aspectratio={"x": _ASPECT, "y": 1, "z": 0.6},
        camera=_CAMERA,
        annotations=labels,
        uirevision="hills",
    )
