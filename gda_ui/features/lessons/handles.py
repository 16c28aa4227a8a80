"""What a step lets the student change."""

import numpy as np

from gda.checks import Floats
from gda.messages import Message
from gda_ui.features.lessons.demo import Demo
from gda_ui.features.lessons.lesson import LessonStep
from gda_ui.stage import Sweep, edits
from gda_ui.stage.marks import EllipseHandles, Mark, MeanHandles, PointHandles, ProbeHandle, WidthHandles
from gda_ui.text import tr

_HANDLE_NAMES = {
    "mean": Message("a mean"),
    "shape": Message("a dot on an ellipse"),
    "probe": Message("the probe"),
    "point": Message("a point"),
}
_HANDLE_NAMES_ON_AXIS = _HANDLE_NAMES | {"shape": Message("a dot on a curve")}


def handle_marks(step: LessonStep, demo: Demo, classes: tuple[int, ...]) -> list[Mark]:
    """The step's handles, given the classes that are drawn."""
    shape_handles = WidthHandles if demo.dimension == 1 else EllipseHandles
    marks: list[Mark] = [
        MeanHandles(tuple(k for k in classes if _has_handle(step, "mean", k))),
        shape_handles(tuple(k for k in classes if _has_handle(step, "shape", k))),
    ]
    if "probe" in step.handles:
        marks.append(ProbeHandle())
    if "point" in step.handles:
        marks.append(PointHandles())
    return marks


def drag_hint(step: LessonStep, demo: Demo) -> str:
    if step.stage == "mean":
        return tr("Drag a dot on the prior") if step.handles else ""
    by_kind = _HANDLE_NAMES_ON_AXIS if demo.dimension == 1 else _HANDLE_NAMES
    names = tuple(dict.fromkeys(by_kind[handle.partition("-")[0]] for handle in step.handles))
    if len(names) > 1:
        return tr("Drag {handles} or {last}", handles=names[:-1], last=names[-1])
    return tr("Drag {handle}", handle=names[0]) if names else ""


def allows_edit(step: LessonStep, edit: edits.Edit) -> bool:
    """Whether one of the step's handles or controls can make this edit."""
    match edit:
        case edits.SetMean(k):
            return "cards" in step.slots or _has_handle(step, "mean", k)
        case edits.SetCovariance(k) | edits.SetDeviation(k):
            return "cards" in step.slots or _has_handle(step, "shape", k)
        case edits.SetPrior():
            return "cards" in step.slots
        case edits.RenameClass():
            return "cards" in step.slots and not step.names
        case edits.SetLoss():
            return "losses" in step.slots
        case edits.SetAlpha():
            return "roc" in step.slots
        case edits.MoveThreshold():
            return step.stage == "risk"
        case edits.SetPriors():
            return "priors" in step.slots
        case edits.MoveProbe():
            return "probe" in step.handles
        case edits.MovePoint():
            return "point" in step.handles
        case edits.SetPointCount(revision=revision):
            return "arrivals" in step.slots and revision == step.id
        case edits.SetClasses(parameters) if step.sweep:
            return _is_within_sweep(step.sweep, parameters)
    return False


def _has_handle(step: LessonStep, kind: str, k: int) -> bool:
    return kind in step.handles or f"{kind}-{k}" in step.handles


def _is_within_sweep(sweep: Sweep, parameters: tuple[float, ...]) -> bool:
    stops = np.array(sweep.stops)
    if len(parameters) != stops[0].size:
        return False
    limits, now = _rotation_invariants(stops), _rotation_invariants(np.reshape(parameters, stops[0].shape))
    return np.allclose(np.clip(now, limits.min(0), limits.max(0)), now)


def _rotation_invariants(classes: Floats) -> Floats:
    """Each class's mean, trace of Σ and prior. They stay between the stops even while an ellipse turns."""
    x, y, variance_1, _, variance_2, prior = np.moveaxis(classes, -1, 0)
    return np.stack([x, y, variance_1 + variance_2, prior], -1)
