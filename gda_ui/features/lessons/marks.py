"""What a step draws over its demo, as keys of the stage's picture."""

from contextlib import suppress

import numpy as np

from gda import InputError
from gda.geometry.arcs import Arc
from gda_ui.features.lessons.demo import Demo
from gda_ui.features.lessons.lesson import LessonStep
from gda_ui.scene.scene import Scene, model_of
from gda_ui.scene.view import View
from gda_ui.stage import drawing
from gda_ui.stage.board import Json

_TURN = np.linspace(0, 2 * np.pi, 49)


def curves(step: LessonStep, demo: Demo, window: View) -> list[Json]:
    """The boundary to compare with, and the callouts."""
    found = []
    if step.comparison:
        with suppress(InputError):
            other = demo.changed(step.comparison.changes).model
            found.append(drawing.curve(other, window, "dashed", step.comparison.label))
    for label, at, radius in step.callouts:
        circle = Arc(classes=(0, 1), points=np.c_[np.cos(_TURN), np.sin(_TURN)] * radius + at)
        found.append({"arcs": drawing.packed([circle], window), "stroke": "thin", "label": label})
    return found


def least_risk(scene: Scene, window: View) -> Json:
    """Unequal costs move the boundary and the regions, and leave a ghost, as on the Risk page."""
    if len({c.cost for c in scene.classes}) == 1:
        return {}
    model = model_of(scene.classes, scene.names, costed=True)
    return {
        "classes": drawing.gaussians(model),
        "arcs": drawing.arcs(model, window),
        "label": "least risk",
        "ghost": {"ignores": "costs", "label": "least error", "arcs": drawing.arcs(scene.model, window)},
    }


def named_rings(*, masses: bool) -> list[Json]:
    """The rings, each with its Mahalanobis distance."""
    return [
        ring | {"label": f"r = {ring['radius']}" + f": {ring['label']}" * masses} for ring in drawing.RINGS
    ]
