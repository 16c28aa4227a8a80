"""What the stage draws of a scene: its classes, decisions and layers, and the handles that edit it."""

import gda
from gda.transforms import pair_of
from gda_ui.scene import Scene, View, model_of
from gda_ui.stage import (
    MASS_CONTOURS,
    construction_mark,
    marks,
    one_feature_marks,
    sample_mark,
    thresholds_mark,
    trace_boundary,
)
from gda_ui.text import tr


def scene_marks(scene: Scene, window: View, probe_label: str, *, at_rest: bool) -> tuple[marks.Mark, ...]:
    """All the marks of a scene. Three features are drawn by a chart, so the stage gets only their probe."""
    probe = marks.Probe(scene.probe, probe_label if at_rest else "")
    if scene.dimension == 3:
        return (probe,)
    everyone = tuple(range(len(scene.classes)))
    shape_handles: marks.Mark
    if scene.dimension == 1:
        shown, shape_handles = _axis_marks(scene, at_rest=at_rest), marks.WidthHandles(everyone)
    else:
        shown, shape_handles = _plane_marks(scene, window, at_rest=at_rest), marks.EllipseHandles(everyone)
    return *shown, probe, marks.MeanHandles(everyone), shape_handles, marks.ProbeHandle()


def _axis_marks(scene: Scene, *, at_rest: bool) -> list[marks.Mark]:
    shown = list(one_feature_marks(scene.model, at_rest=at_rest))
    if "shading" in scene.layers:
        shown.append(marks.PosteriorCurves())
    if "ellipses" in scene.layers:
        shown.append(marks.WidthGuides(tuple(range(len(scene.classes)))))
    if "samples" in scene.layers:
        shown.append(sample_mark(scene.seed))
    if "construction" in scene.layers:
        rule = marks.Rule("likelihood", scene.pair)
        shown.append(
            thresholds_mark(_equal_priors(scene), "dashed", tr("equal priors"), rule, at_rest=at_rest)
        )
    if scene.pinned:
        shown.append(thresholds_mark(model_of(scene.pinned), "dotted", tr("pinned")))
    return shown


def _plane_marks(scene: Scene, window: View, *, at_rest: bool) -> list[marks.Mark]:
    def traced(model: gda.Model) -> marks.Tracing | None:
        # During a drag the browser is already ahead of any tracing that could be sent.
        return trace_boundary(model, window) if at_rest else None

    everyone = tuple(range(len(scene.classes)))
    shown: list[marks.Mark] = [
        marks.PosteriorShading() if "shading" in scene.layers else marks.Regions(),
        marks.Boundary(traced(scene.model), bold_pair=scene.pair),
        marks.Means(everyone),
        marks.Ellipses(everyone, MASS_CONTOURS) if "ellipses" in scene.layers else marks.Ellipses(everyone),
    ]
    if "samples" in scene.layers:
        shown.append(sample_mark(scene.seed))
    if "construction" in scene.layers:
        equal_priors = traced(_equal_priors(scene))
        shown += [
            construction_mark(scene.model, scene.pair),
            marks.ReferenceBoundary(equal_priors, marks.Rule("likelihood", scene.pair), tr("equal priors")),
        ]
    if scene.pinned:
        shown.append(marks.Curve(trace_boundary(model_of(scene.pinned), window), "dotted", tr("pinned")))
    return shown


def _equal_priors(scene: Scene) -> gda.Model:
    """The scene's pair of classes, as if they were equally likely."""
    pair = pair_of(scene.model, *scene.pair)
    return gda.Model(pair.means, pair.covariances)
