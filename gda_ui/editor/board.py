"""The editable scene on the stage."""

import threading
from collections.abc import Hashable
from dataclasses import replace

import gda
from gda import InputError
from gda.geometry.anatomy import pair_of
from gda_ui.editor.probe import probe_readouts
from gda_ui.editor.verdict import verdict
from gda_ui.links.query import Query, read_scene, scene_query
from gda_ui.scene import edits
from gda_ui.scene.examples import DEFAULT
from gda_ui.scene.history import History
from gda_ui.scene.scene import Scene, model_of
from gda_ui.scene.view import View, contains, widened, with_margin
from gda_ui.stage import drawing
from gda_ui.stage.board import Edit, Json

# Pictures are short work, and in a crowd they finish sooner by turns than by swapping at each NumPy call.
_TURN = threading.Lock()


def edited(scene: Scene, edit: Edit) -> Scene:
    """The scene after one edit from the stage or its cards."""
    k = edit.position(len(scene.classes))
    match edit.kind:
        case "mean":
            x, y = edit.numbers(2)
            return edits.with_class(scene, k, mean=(x, y))
        case "cov":
            a, b, c = edit.numbers(3)
            return edits.with_cov(scene, k, (a, b, c))
        case "prior":
            return edits.with_prior(scene, k, *edit.numbers(1))
        case "priors":
            return edits.with_priors(scene, edit.numbers(len(scene.classes)))
        case "classes":
            return edits.with_parameters(scene, edit.numbers(6 * len(scene.classes)))
        case "name":
            return edits.with_name(scene, k, edit.text)
        case "add":
            return edits.with_new_class(scene)
        case "remove":
            return edits.without_class(scene, k)
        case "probe":
            x, y = edit.numbers(2)
            return replace(scene, probe=(x, y))
        case "view":
            x0, x1, y0, y1 = edit.numbers(4)
            return replace(scene, view=(x0, x1, y0, y1))
        case "fit":
            return edits.with_fitted_view(scene)
    raise InputError("That cannot be changed here.")


def scene_frame(scene: Scene, window: View) -> Json:
    """The keys that every picture of a scene has."""
    return {
        # The scene's own priors, as the model's are scaled again and may differ in the last digit.
        "classes": [
            c | {"prior": p} for c, p in zip(drawing.gaussians(scene.model), scene.priors, strict=True)
        ],
        "tied": scene.case < 3,
        "form": "spherical" if scene.case == 1 else "full",
        "view": scene.view,
        "window": window,
        "pair": scene.pair,
        "layers": [],
        "curves": [],
    }


def scene_picture(scene: Scene, visible: View, *, at_rest: bool) -> Json:
    """The scene with its layers, and no handles or readouts."""
    window = with_margin(visible)
    picture = scene_frame(scene, window)
    picture["layers"] = sorted(scene.layers)
    # In mid-drag the browser is already ahead of any arcs that could be sent.
    if at_rest:
        picture["arcs"] = drawing.arcs(scene.model, window)
    if "ellipses" in scene.layers:
        picture["rings"] = drawing.RINGS
    if "samples" in scene.layers:
        picture["noise"] = drawing.noise(scene.seed)
    if "construction" in scene.layers:
        pair = pair_of(scene.model, *scene.pair)
        picture["ghost"] = {"ignores": "priors", "label": "equal priors"}
        if at_rest:
            picture["ghost"]["arcs"] = drawing.arcs(gda.Model(pair.means, pair.covariances), window)
    if scene.pinned:
        picture["curves"].append(drawing.curve(model_of(scene.pinned), window, "dotted", "pinned"))
    return picture


class SceneBoard:
    """The Explorer's board: every handle, the verdict and the probe."""

    name = "explorer"

    def __init__(self, history: History) -> None:
        self.history = history

    @property
    def scene(self) -> Scene:
        """The scene as it is now."""
        return self.history.scene

    @property
    def steps(self) -> Json:
        """Whether undo and redo are possible."""
        return {"undo": self.history.can_undo, "redo": self.history.can_redo}

    def apply(self, edit: Edit) -> None:
        """Edit the scene. A typed mean that would be out of sight brings the view along."""
        if step := {"undo": self.history.undo, "redo": self.history.redo}.get(edit.kind):
            step()
            return
        scene = edited(self.scene, edit)
        typed = any(isinstance(part, str) for part in edit.value)
        if typed and edit.kind == "mean" and not contains(scene.view, scene.classes[edit.k].mean):
            scene = edits.with_fitted_view(scene)
        # Ctrl+Z in a field must take back what was typed there, even if that only moved the probe.
        probe_typed = typed and scene.probe != self.scene.probe
        self.history.edit(scene, final=edit.final, always_a_step=probe_typed)

    def picture(self, aspect: float, *, at_rest: bool) -> Json:
        """The scene, with all its handles."""
        with _TURN:
            scene, visible = self.scene, widened(self.scene.view, aspect)
            probe = probe_readouts(scene.model, scene.probe) | ({} if at_rest else {"probe-label": "probe"})
            return scene_picture(scene, visible, at_rest=at_rest) | {
                "probe": scene.probe,
                "handles": ["mean", "shape", "probe"],
                "history": self.steps,
                "revision": self.history.revision,
                "hint": "Drag a mean, or a dot on its ellipse",
                "readouts": {
                    "verdict": verdict(scene.model, scene.pair, visible, scene.case),
                    **probe,
                },
            }

    def query(self) -> Query:
        """The scene's keys."""
        return scene_query(self.scene)

    def open(self, query: Query) -> None:
        """Open the link's scene."""
        self.history.follow_link(read_scene(query, DEFAULT))

    def rerun_key(self) -> Hashable:
        """What the switches show."""
        scene = self.scene
        return scene.case, scene.names, scene.pair, scene.layers
