"""The Explorer's board: a scene that can be edited on the stage."""

import threading
from collections.abc import Hashable
from contextlib import nullcontext
from dataclasses import replace

from gda import InputError
from gda_ui.editor.probe import probe_at
from gda_ui.editor.regions import has_branch_outside
from gda_ui.editor.scene_marks import scene_marks
from gda_ui.editor.verdict import boundary_verdict, is_slow_to_integrate
from gda_ui.links import Query, read_scene, scene_query
from gda_ui.scene import (
    History,
    Scene,
    View,
    changes,
    cov_length,
    view_contains,
    widen_to_aspect,
    with_margin,
)
from gda_ui.stage import (
    ONE_FEATURE_AXES,
    Axes,
    Constraint,
    Picture,
    UndoState,
    edits,
    shown_classes,
)
from gda_ui.stage.edits import Edit, check_index, check_length
from gda_ui.text import tr

# With many visitors, pictures are finished sooner one at a time than by threads that swap at each NumPy call.
_PICTURE_LOCK = threading.Lock()


def edited(scene: Scene, edit: Edit) -> Scene:
    """The scene after one edit from the stage or its cards, or InputError."""
    count, dimension = len(scene.classes), scene.dimension
    match edit:
        case edits.SetMean(k, mean):
            return changes.with_class(scene, check_index(k, count), mean=check_length(mean, dimension))
        case edits.SetCovariance(k, cov):
            return changes.with_cov(scene, check_index(k, count), check_length(cov, cov_length(dimension)))
        case edits.SetDeviation(k, deviation):
            return changes.with_deviation(scene, check_index(k, count), deviation)
        case edits.SetPrior(k, prior):
            return changes.with_prior(scene, check_index(k, count), prior)
        case edits.SetPriors(priors):
            return changes.with_priors(scene, check_length(priors, count))
        case edits.SetClasses(parameters):
            size = changes.parameter_count(dimension)
            return changes.with_parameters(scene, check_length(parameters, size * count))
        case edits.RenameClass(k, name):
            return changes.with_name(scene, check_index(k, count), name)
        case edits.AddClass():
            return changes.with_new_class(scene)
        case edits.RemoveClass(k):
            return changes.without_class(scene, check_index(k, count))
        case edits.MoveProbe(at):
            return replace(scene, probe=check_length(at, dimension))
        case edits.SetView(view):
            return replace(scene, view=view)
        case edits.ResetView():
            return changes.with_fitted_view(scene)
    raise InputError("That cannot be changed here.")


def _keeping_classes_in_sight(scene: Scene, before: Scene, edit: Edit) -> Scene:
    """The scene after a typed edit, which may have put a class out of sight."""
    if scene.dimension == 2:
        out_of_sight = isinstance(edit, edits.SetMean) and not view_contains(scene.view, edit.mean)
        return changes.with_fitted_view(scene) if out_of_sight else scene
    reshaped = isinstance(edit, edits.SetMean | edits.SetCovariance | edits.SetDeviation)
    return changes.with_view_following(scene, before) if reshaped else scene


def visible_view(scene: Scene, aspect: float) -> View:
    """What a stage of this shape shows. One feature's axis always fills its width."""
    return scene.view if scene.dimension == 1 else widen_to_aspect(scene.view, aspect)


def blank_picture(scene: Scene, aspect: float) -> Picture:
    """A picture with the scene's view and classes, and no marks yet."""
    # The scene's own priors, because the model scales them again, which can change the last digit.
    classes = zip(shown_classes(scene.model), scene.classes, strict=True)
    return Picture(
        view=scene.view,
        window=with_margin(visible_view(scene, aspect)),
        axes=ONE_FEATURE_AXES if scene.dimension == 1 else Axes(),
        classes=tuple(replace(shown, prior=own.prior, cost=own.cost) for shown, own in classes),
        constraint=Constraint(shared=scene.case < 3, form="spherical" if scene.case == 1 else "full"),
    )


class SceneBoard:
    """A scene with every handle, the verdict and the probe."""

    name = "explorer"

    def __init__(self, history: History) -> None:
        self.history = history

    @property
    def scene(self) -> Scene:
        return self.history.scene

    @property
    def undo_state(self) -> UndoState:
        return UndoState(self.history.can_undo, self.history.can_redo)

    def apply(self, edit: Edit) -> None:
        if isinstance(edit, edits.Undo):
            self.history.undo()
        elif isinstance(edit, edits.Redo):
            self.history.redo()
        else:
            scene = edited(self.scene, edit)
            if edit.typed:
                scene = _keeping_classes_in_sight(scene, self.scene, edit)
            # Ctrl+Z in a field must take back what was typed there, even if that only moved the probe.
            probe_typed = edit.typed and scene.probe != self.scene.probe
            self.history.edit(scene, final=edit.final, always_a_step=probe_typed)

    def picture(self, aspect: float, *, at_rest: bool) -> Picture:
        """The scene, with all its handles."""
        scene = self.scene
        # Others must not wait while this picture waits for its task.
        with nullcontext() if is_slow_to_integrate(scene.model) else _PICTURE_LOCK:
            blank, probe = blank_picture(scene, aspect), probe_at(scene.model, scene.probe)
            verdict = boundary_verdict(scene.model, scene.pair, visible_view(scene, aspect), scene.case)
            hints = {
                1: tr("Drag a mean, or a dot on its curve"),
                2: tr("Drag a mean, or a dot on its ellipse"),
            }
            return replace(
                blank,
                marks=scene_marks(scene, blank.window, probe.label, at_rest=at_rest),
                hint=hints.get(scene.dimension, ""),
                readouts={"verdict": verdict, "probe": probe.table, "decision": probe.decision},
                undo=self.undo_state,
                revision=self.history.revision,
                depends_on_aspect=has_branch_outside(scene.model, scene.pair, scene.view),
            )

    def query(self) -> Query:
        return scene_query(self.scene)

    def open(self, query: Query) -> None:
        self.history.follow_link(read_scene(query))

    def rerun_key(self) -> Hashable:
        """What the page's own switches show."""
        scene = self.scene
        return scene.dimension, scene.case, scene.names, scene.pair, scene.layers, scene.has_unequal_losses
