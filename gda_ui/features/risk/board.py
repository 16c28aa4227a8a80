"""The Explorer's scene on the stage, with the open view's overlays."""

import math
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import replace

from gda import InputError
from gda.decision.simple_rules import minimum_distance
from gda.decision.thresholds import minimax_prior, reject_edges
from gda.geometry.slices import on_fisher_direction
from gda_ui.editor.board import SceneBoard, scene_frame
from gda_ui.features.risk import readouts
from gda_ui.features.risk.state import RiskAnalysis, Settings, as_segment, read_settings
from gda_ui.links.query import Query
from gda_ui.scene import edits
from gda_ui.scene.history import History
from gda_ui.scene.view import View, contains, widened, with_margin
from gda_ui.stage import drawing
from gda_ui.stage.board import Edit, Json

# The views whose charts must be drawn again when the scene has changed.
_CHARTED = {"roc", "priors", "slice", "fisher", "3d", "whitened"}
# The views with a line to drag, and the setting that holds it.
_LINES = {"beat": "line", "slice": "cut"}


class RiskBoard(SceneBoard):
    """The scene, still draggable, under one view at a time."""

    name = "risk"

    def __init__(self, history: History) -> None:
        super().__init__(history)
        self.settings = Settings()

    @property
    def study(self) -> RiskAnalysis:
        """The scene under the open view."""
        return RiskAnalysis(self.scene, self.settings)

    def set(self, **changes: object) -> None:
        """Change some settings."""
        self.settings = replace(self.settings, **changes)  # type: ignore[arg-type]

    def use_minimax(self) -> None:
        """Share out the pair's priors in the least favourable way."""
        (i, j), priors = self.scene.pair, list(self.scene.priors)
        both, share = priors[i] + priors[j], minimax_prior(self.study.pair).prior
        if not both:
            raise InputError("Both classes of the pair have prior 0. Give one of them a prior first.")
        # Rounding would lose a tiny share, which very unequal costs call for.
        share = round(share, 9) if min(share, 1 - share) > 1e-3 else share
        priors[i], priors[j] = both * share, both * (1 - share)
        self.history.edit(edits.with_priors(self.scene, priors))

    def apply(self, edit: Edit) -> None:
        """Move the open view's line, or edit the scene."""
        before, key = self.study, _LINES.get(self.settings.topic)
        if key and edit.kind == "segment":
            self.set(**{key: as_segment(edit.numbers(4))})
            return
        super().apply(edit)
        if key and edit.kind != "fit":
            # An untouched line is placed by the view and the means, but must not slide with them.
            with suppress(InputError):
                self.set(**{key: getattr(before, key)})
        elif (
            key
            and edit.kind == "fit"
            and not any(contains(self.scene.view, end) for end in getattr(before, key))
        ):
            self.set(**{key: None})

    def picture(self, aspect: float, *, at_rest: bool) -> Json:  # noqa: ARG002
        """The view's classes and boundary, and its overlays."""
        study, scene = self.study, self.scene
        window = with_margin(widened(scene.view, aspect))
        # A class outside the pair is given no cost, so that it wins nowhere.
        classes = [
            c if k in study.members else c | {"cost": 0, "unseen": True}
            for k, c in enumerate(drawing.gaussians(study.everyone))
        ]
        picture = scene_frame(scene, window) | {
            "classes": classes,
            "pair": scene.pair if study.topic.classes == "pair" else [],
            "handles": ["mean", "shape"],
            "history": self.steps,
            "readouts": {"verdict": readouts.verdict(study), "details": readouts.details(study)},
        }
        arcs = [
            arc | {"pair": [study.members[k] for k in arc["pair"]]}
            for arc in drawing.arcs(study.model, window)
        ]
        return picture | {"arcs": arcs} | _overlays(study, window)

    def query(self) -> Query:
        """The keys of the scene and of the view."""
        return {**super().query(), **self.settings.query()}

    def open(self, query: Query) -> None:
        """Take both from a link."""
        settings = read_settings(query)
        super().open(query)
        self.settings = settings

    def rerun_key(self) -> Hashable:
        """What the controls show, and all that an open chart does."""
        settings, scene = self.settings, self.scene
        charted = settings.topic in _CHARTED or (settings.topic == "errors" and settings.sampled)
        drawn = (
            (scene.classes, settings.cut, settings.topic in ("3d", "slice") and scene.view)
            if charted
            else None
        )
        return (
            super().rerun_key(),
            tuple(c.cost for c in scene.classes),
            replace(settings, line=None, cut=None),
            drawn,
        )


def _overlays(study: RiskAnalysis, window: View) -> Json:
    settings, draggable = study.settings, ["mean", "shape", "segment"]
    if study.has_costs and len(set(study.model.costs.tolist())) > 1:
        ghost = {"ignores": "costs", "label": "least error", "arcs": drawing.arcs(study.least_error, window)}
        return {"ghost": ghost, "label": "least risk"}
    match settings.topic:
        case "errors":
            return {"layers": ["mistakes"]} | (
                {"noise": drawing.noise(study.scene.seed)} if settings.sampled else {}
            )
        case "reject" if settings.threshold > 0.5:
            edges = [
                arc
                for edge in reject_edges(study.pair, settings.threshold)
                for arc in drawing.arcs(edge, window)
            ]
            return {"reject": math.log(settings.threshold / (1 - settings.threshold)), "arcs": edges}
        case "beat":
            nearest = drawing.arcs(minimum_distance(study.pair), window)
            return {
                "segment": {"ends": sum(study.line, ()), "label": "your line", "endless": True},
                "ghost": {"ignores": "all", "label": "nearest mean", "arcs": nearest},
                "label": "Bayes",
                "handles": draggable,
            }
        case "slice":
            return {
                "segment": {"ends": sum(study.cut, ()), "label": "the slice", "endless": False},
                "handles": draggable,
            }
        case "fisher":
            with suppress(InputError):
                centre = study.pair.priors @ study.pair.means
                step = on_fisher_direction(study.pair).direction * (window[3] - window[2]) / 4
                ends = [*(centre - step).tolist(), *(centre + step).tolist()]
                return {"segment": {"ends": ends, "label": "Fisher’s direction", "endless": True}}
    return {}
