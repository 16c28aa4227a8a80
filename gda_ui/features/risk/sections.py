"""The Risk page's other pictures of the densities: along a line, in relief, and whitened."""

from contextlib import suppress

import numpy as np

import gda
from gda import InputError
from gda.checks import Floats
from gda.geometry.slices import along, ellipse, landscape, on_fisher_direction, whitened
from gda_ui import charts
from gda_ui.features.risk.state import RiskAnalysis
from gda_ui.scene.scene import classes_of, view_of
from gda_ui.scene.view import widened
from gda_ui.stage.board import Json
from gda_ui.text.palette import STYLES


def _by_class(
    study: RiskAnalysis, t: Floats, columns: Floats, *, named: bool = True, **more: str
) -> list[Json]:
    return [
        charts.line(
            t, column, charts.text(study.scene.names[k]) * named, STYLES[k].colour, "solid", 2.5, **more
        )
        for k, column in zip(study.members, columns.T, strict=True)
    ]


def _thresholds(places: Floats) -> list[Json]:
    look = {"type": "line", "yref": "paper", "y0": 0, "y1": 1, "line": {"color": charts.INK, "width": 2}}
    return [look | {"x0": t, "x1": t} for t in places.tolist()]


def slice_view(study: RiskAnalysis) -> None:
    """Weighted densities and posteriors along the user's line."""
    cut = along(study.model, *study.cut)
    charts.show(
        _by_class(study, cut.t, cut.densities, yaxis="y2")
        + _by_class(study, cut.t, cut.posteriors, named=False),
        "Densities and posteriors along the line",
        340,
        xaxis=charts.axis("Distance from the start"),
        yaxis=charts.axis("Posterior", domain=[0, 0.38], tickvals=[0, 0.5, 1], range=[-0.04, 1.04]),
        yaxis2=charts.axis("Prior × density", domain=[0.46, 1], rangemode="tozero", exponentformat="power"),
        shapes=_thresholds(cut.thresholds),
    )


def fisher_view(study: RiskAnalysis) -> None:
    """The pair projected on Fisher's direction, with the two areas that are then decided wrongly."""
    with suppress(InputError):  # The readout below says why there is no direction.
        shadow = on_fisher_direction(study.pair)
        # Left to right, as on the stage.
        way = 1 if tuple(shadow.direction) > (0, 0) else -1
        traces = _by_class(study, way * shadow.t, shadow.densities)
        for place, k in enumerate(study.members):
            # Each step is shaded by the decision on it; doubling the points gives upright edges.
            missed = np.repeat(shadow.decisions[:-1] != place, 2)
            t, height = way * shadow.t.repeat(2)[1:-1], shadow.densities[:, place].repeat(2)[1:-1] * missed
            fill = charts.faded(STYLES[k].colour, 0.55)
            traces.append(charts.line(t, height, width=0, fill="tozeroy", fillcolor=fill, hoverinfo="skip"))
        charts.show(
            traces,
            "The projection on Fisher's direction",
            260,
            xaxis=charts.axis("Position along Fisher’s direction"),
            yaxis=charts.axis("Prior × density", rangemode="tozero", exponentformat="power"),
            shapes=_thresholds(way * shadow.thresholds),
        )


def relief_view(study: RiskAnalysis) -> None:
    """The weighted densities as hills, with the boundary lifted onto them."""
    view = widened(study.scene.view, 1.2)
    land = landscape(study.model, view)
    top = land.heights.max(0)
    traces: list[Json] = [
        {
            "type": "surface",
            "x": charts.listed(land.x),
            "y": charts.listed(land.y),
            "z": [charts.listed(row, 3) for row in top],
            "surfacecolor": land.heights.argmax(0).tolist(),
            "cmin": -0.5,
            "cmax": len(study.members) - 0.5,
            "colorscale": [
                [(k + side) / len(study.members), STYLES[k].colour] for k in study.members for side in (0, 1)
            ],
            "showscale": False,
            "hoverinfo": "skip",
            "lighting": {"ambient": 0.7, "diffuse": 0.6},
        }
    ]
    # A hair above the surface, which would otherwise hide half of the line.
    lift = 0.012 * top.max()
    for ridge in land.ridges:
        trace = charts.line(ridge[:, 0], ridge[:, 1], width=7, hoverinfo="skip")
        traces.append(trace | {"type": "scatter3d", "z": charts.listed(ridge[:, 2] + lift)})
    scene = {
        "xaxis": {"title": {"text": "x₁"}},
        "yaxis": {"title": {"text": "x₂"}},
        "zaxis": {"title": {"text": ""}, "nticks": 4},
        "aspectratio": {"x": 1.2, "y": 1, "z": 0.6},
        "camera": {"eye": {"x": -0.45, "y": -1.6, "z": 1.25}, "center": {"z": -0.2}},
    }
    margin = dict.fromkeys("lrtb", 0)
    charts.show(
        traces, "The weighted densities in relief", 400, scene=scene, margin=margin, uirevision="kept"
    )


def whitened_view(study: RiskAnalysis) -> None:
    """The scene in coordinates where the average covariance is the identity."""
    model = whitened(study.model)
    view = view_of(classes_of(model))
    arcs = gda.boundary(model, widened(widened(view, 3), 1))
    traces = [charts.line(arc.points[:, 0], arc.points[:, 1], width=3, hoverinfo="skip") for arc in arcs]
    for k, (x, y) in enumerate(model.means.tolist()):
        ring = ellipse(model, k, 2)
        traces.append(charts.line(ring[:, 0], ring[:, 1], colour=STYLES[k].colour, hoverinfo="skip"))
        traces.append(charts.dots([x], [y], charts.text(study.scene.names[k]), k, 14))
    if len(model.means) == 2:
        traces.append(charts.line(model.means[:, 0], model.means[:, 1], width=1, hoverinfo="skip"))
    x0, x1, y0, y1 = widened(view, 1.4)
    xaxis = charts.axis("z₁", range=[x0, x1], showgrid=True)
    charts.show(
        traces,
        "The whitened scene",
        330,
        xaxis=xaxis,
        yaxis=charts.axis("z₂", range=[y0, y1], scaleanchor="x"),
    )
