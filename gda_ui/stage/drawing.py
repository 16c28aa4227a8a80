"""Results from `gda` in the form that the stage draws."""

from typing import Literal

import numpy as np

import gda
from gda.classifier import Classifier
from gda.geometry.anatomy import ellipse_mass
from gda.geometry.arcs import Arc
from gda.sampling import draw_noise
from gda_ui.scene.scene import classes_of
from gda_ui.scene.view import View
from gda_ui.stage.board import Bulk, Json

Stroke = Literal["solid", "dashed", "dotted", "dash-dot", "thin", "faint", "wide"]

# Curves travel as whole numbers on this grid over the window, which is far finer than pixels.
GRID = 20_000
RINGS = [{"radius": radius, "label": f"{ellipse_mass(radius):.1%}"} for radius in (1, 2, 3)]
_SAMPLE_SIZE = 300


def arcs(model: Classifier, window: View) -> list[Json]:
    """The model's boundary within the window."""
    return packed(gda.boundary(model, window), window)


def packed(traced: list[Arc], window: View) -> list[Json]:
    """Arcs as the stage takes them."""
    low, high = np.reshape(window, (2, 2)).T
    return [
        {
            "pair": arc.classes,
            "path": np.rint((arc.points - low) / (high - low) * GRID).astype(int).ravel().tolist(),
        }
        for arc in traced
    ]


def curve(model: Classifier, window: View, stroke: Stroke, label: str = "") -> Json:
    """Another classifier's boundary, told apart by its stroke and label."""
    return {"arcs": arcs(model, window), "stroke": stroke, "label": label}


def gaussians(model: gda.Model) -> list[Json]:
    """The classes of a 2-D model, named by its labels."""
    return [
        c._asdict() | {"name": str(name)} for c, name in zip(classes_of(model), model.labels, strict=True)
    ]


def noise(seed: int) -> Bulk:
    """The random numbers behind a sample, so that its points can follow a drag."""

    def make() -> Json:
        picks, normals = draw_noise(_SAMPLE_SIZE, 2, seed)
        return {"picks": picks.round(5).tolist(), "normals": normals.round(3).tolist()}

    return Bulk(str(seed), make)
