"""The marks that a step shows. Most are picked from the demo's own picture."""

from contextlib import suppress
from dataclasses import replace

from gda import InputError
from gda_ui.editor import SceneBoard
from gda_ui.features.lessons.demo import Demo
from gda_ui.features.lessons.handles import handle_marks
from gda_ui.features.lessons.lesson import LessonStep
from gda_ui.features.lessons.unknown_mean import MeanBoard
from gda_ui.features.logistic import LogisticBoard
from gda_ui.scene import model_of
from gda_ui.stage import MASS_CONTOURS, Picture, construction_mark, marks, thresholds_mark, trace_boundary
from gda_ui.stage.marks import Mark
from gda_ui.text import tr, translate

_CONTOURS_WITH_RADIUS = tuple(marks.Contour(c.radius, f"r = {c.radius}") for c in MASS_CONTOURS)
_CONTOURS_WITH_MASS = tuple(marks.Contour(c.radius, f"r = {c.radius}: {c.label}") for c in MASS_CONTOURS)
# The step chooses its own handles and probe. It has no line to drag, whose link key a derivation uses.
_NOT_FROM_RISK = (
    marks.MeanHandles, marks.EllipseHandles, marks.WidthHandles, marks.ProbeHandle, marks.Probe, marks.Segment
)  # fmt: skip


def question_source(demo: Demo, aspect: float) -> Picture:
    """The picture that a question's marks are picked from. It leaves out losses, which are the answer."""
    board = SceneBoard(demo.history) if demo.stage == "risk" else demo.board
    return board.picture(aspect, at_rest=True)


def question_marks(step: LessonStep, demo: Demo, source: Picture) -> list[Mark]:
    """What is shown while the student predicts. Nothing in it gives the answer away."""
    if isinstance(demo.board, MeanBoard):
        curves = demo.unknown_mean.curves
        keeps_all = step.prediction and step.prediction.keep_boundary
        return list(demo.board.curve_marks(curves if keeps_all else curves[:-1]))
    shown = [*source.marks_of(marks.Points, marks.Sample), *_probe(step, source, names_decision=False)]
    if step.prediction and step.prediction.keep_boundary:
        shown += _classes(step, source, _CONTOURS_WITH_RADIUS) + _decision(step, demo, source)
    elif not demo.has_data:  # With data, the fitted Gaussians are part of the answer.
        shown += _classes(step, source)
    return shown


def answer_marks(step: LessonStep, demo: Demo, source: Picture) -> list[Mark]:
    """What is shown after the prediction, and in a step that has none."""
    if step.stage == "mean":
        return [*source.marks, *handle_marks(step, demo, _classes_with(marks.Bells, step, source))]
    if step.stage == "risk":
        shown = [mark for mark in source.marks if not isinstance(mark, _NOT_FROM_RISK)]
    else:
        has_costs = step.stage == "scene" and len({c.cost for c in demo.scene.classes}) > 1
        decision = _least_risk_decision if has_costs and demo.dimension == 2 else _decision
        shown = [
            *source.marks_of(marks.Points, marks.Sample),
            *_classes(step, source, _CONTOURS_WITH_MASS),
            *decision(step, demo, source),
            *source.marks_of(marks.WidthGuides, marks.PosteriorCurves),
        ]
    shown += [
        *_probe(step, source, names_decision=step.shows_boundary),
        *(marks.Callout(at, radius, translate(label)) for label, at, radius in step.callouts),
        *handle_marks(step, demo, _classes_with(marks.Means, step, source)),
    ]
    if "sigmoids" in step.slots and isinstance(demo.board, LogisticBoard):
        shown += demo.board.sigmoids()
    if step.comparison:
        with suppress(InputError):
            other, label = demo.changed(step.comparison.changes).classifier, translate(step.comparison.label)
            if demo.dimension == 1:
                shown.append(thresholds_mark(other, "dashed", label))
            else:
                shown.append(marks.Curve(trace_boundary(other, source.window), "dashed", label))
    return shown


def shows_probe(step: LessonStep) -> bool:
    return bool({"probe", "likelihoods", "products"} & {*step.handles, *step.slots})


def _probe(step: LessonStep, source: Picture, *, names_decision: bool) -> list[Mark]:
    if not shows_probe(step):
        return []
    return [probe if names_decision else marks.Probe(probe.at) for probe in source.marks_of(marks.Probe)]


def _classes(step: LessonStep, source: Picture, contours: tuple[marks.Contour, ...] = ()) -> list[Mark]:
    """The step's classes. The contours are used if the demo has the layer of ellipses switched on."""
    means = marks.Means(_classes_with(marks.Means, step, source))
    if source.marks_of(marks.Bells):
        return [marks.Bells(_classes_with(marks.Bells, step, source)), means]
    ellipses = marks.Ellipses(_classes_with(marks.Ellipses, step, source))
    if contours and any(mark.contours == MASS_CONTOURS for mark in source.marks_of(marks.Ellipses)):
        ellipses = replace(ellipses, contours=contours)
    labels = [mark for mark in source.marks_of(marks.ClassLabel) if mark.class_index in step.shown_classes]
    return [means, ellipses, *labels]


def _classes_with(
    mark: type[marks.Means | marks.Ellipses | marks.Bells], step: LessonStep, source: Picture
) -> tuple[int, ...]:
    """Those of the step's classes that have this mark in the demo."""
    return tuple(k for found in source.marks_of(mark) for k in found.classes if k in step.shown_classes)


def _decision(step: LessonStep, demo: Demo, source: Picture) -> list[Mark]:
    """The regions and the boundary, and all that the demo compares with them."""
    shown = source.marks_of(marks.Construction, marks.Curve, marks.Fan, marks.CircledPoints)
    # With equal priors, the boundary for equal priors would lie under the real one.
    if step.stage == "scene" and len(set(demo.scene.priors)) > 1:
        shown += source.marks_of(marks.ReferenceBoundary)
    if step.shows_boundary:
        shown += source.marks_of(marks.Regions, marks.PosteriorShading, marks.AxisRegions, marks.Thresholds)
        shown += [replace(mark, bold_pair=_bold_pair(step, demo)) for mark in source.marks_of(marks.Boundary)]
    return shown


def _least_risk_decision(step: LessonStep, demo: Demo, source: Picture) -> list[Mark]:
    """The same for a scene with unequal costs, beside the boundary of least error."""
    scene, rule = demo.scene, marks.Rule("risk")
    model, least_error = model_of(scene.classes, costed=True), trace_boundary(scene.model, source.window)
    shown: list[Mark] = [
        *source.marks_of(marks.Curve),
        marks.ReferenceBoundary(least_error, marks.Rule(), tr("least error")),
    ]
    if "construction" in scene.layers:
        shown.append(construction_mark(model, scene.pair))
    if step.shows_boundary:
        tracing = trace_boundary(model, source.window)
        shown.append(marks.PosteriorShading() if "shading" in scene.layers else marks.Regions(rule))
        shown.append(marks.Boundary(tracing, rule, tr("least risk"), _bold_pair(step, demo)))
    return shown


def _bold_pair(step: LessonStep, demo: Demo) -> tuple[int, int] | None:
    """The pair whose boundary stands out, if the step is about one pair."""
    if step.stage == "scene" and ("pair" in step.scene or "construction" in demo.scene.layers):
        return demo.scene.pair
    return None
