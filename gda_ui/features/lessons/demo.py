"""A step's demonstration: the board of the Explorer, Risk, Fit or Versus logistic, or of an unknown mean."""

from collections.abc import Iterable
from functools import lru_cache

import gda
from gda import InputError
from gda.classifier import Classifier
from gda.decision import rejecting_classifier
from gda_ui.data import ChosenData, DataSession
from gda_ui.editor import SceneBoard
from gda_ui.features.fit import FitBoard
from gda_ui.features.lessons.unknown_mean import MeanBoard, UnknownMean
from gda_ui.features.logistic import LogisticBoard
from gda_ui.features.risk import RiskBoard
from gda_ui.links import DataKeys, LessonKeys, MeanKeys, Query, RiskKeys, SceneKeys, split_query, view_query
from gda_ui.scene import DEFAULT_SCENE, History, Scene
from gda_ui.scene.changes import with_name

# The link keys that a student's work can change. A link to a step may set only these.
_CLASS_KEYS = SceneKeys.means, SceneKeys.covs, SceneKeys.priors, SceneKeys.names, LessonKeys.dragged
_DATA_KEYS = SceneKeys.seed, DataKeys.drawn, DataKeys.moved, DataKeys.draw
_RISK_KEYS = SceneKeys.losses, SceneKeys.reject_loss, SceneKeys.alpha, RiskKeys.threshold
_MEAN_KEYS = MeanKeys.seen, MeanKeys.prior_mean, MeanKeys.prior_variance
_CHANGEABLE = {
    key.name for key in (*_CLASS_KEYS, *_DATA_KEYS, *_RISK_KEYS, *_MEAN_KEYS, SceneKeys.view, SceneKeys.probe)
}


class Demo:
    """Another page's board, opened from a link. It has its own scene and data, so that page is unchanged."""

    def __init__(self, stage: str, query: Query) -> None:
        self.stage = stage
        self.history = History(DEFAULT_SCENE)
        self.board: SceneBoard | FitBoard | LogisticBoard | MeanBoard
        if stage == "scene":
            self.board = SceneBoard(self.history)
        elif stage == "risk":
            self.board = RiskBoard(self.history)
        elif stage == "fit":
            self.board = FitBoard(DataSession(self.history))
        elif stage == "mean":
            self.board = MeanBoard()
        else:
            self.board = LogisticBoard(DataSession(self.history))
        self.board.open(query)

    @property
    def has_data(self) -> bool:
        return isinstance(self.board, FitBoard | LogisticBoard)

    @property
    def dimension(self) -> int:
        """How many features the stage shows."""
        if self.stage == "mean":
            return 1
        return 2 if self.has_data else self.scene.dimension

    @property
    def scene(self) -> Scene:
        """The Gaussian classes on the stage, or InputError. Beside logistic regression they are LDA's."""
        if isinstance(self.board, MeanBoard):
            raise InputError("This step is about one mean, and has no classifier.")
        return self.board.scene if isinstance(self.board, SceneBoard) else self.board.scene()

    @property
    def model(self) -> gda.Model:
        """The classifier of least error for those classes."""
        return self.scene.model

    @property
    def tab(self) -> str:
        """The open topic on the stage "risk", and empty on any other."""
        return self.board.tab if isinstance(self.board, RiskBoard) else ""

    @property
    def risk_model(self) -> gda.Model:
        """The classes with the losses that the stage uses. Only the stage "risk" uses any."""
        return self.board.analysis.model if isinstance(self.board, RiskBoard) else self.model

    @property
    def classifier(self) -> Classifier:
        """The rule whose regions the stage shows."""
        scene = self.scene
        if self.tab == "roc" and scene.alpha is not None:
            return gda.neyman_pearson(self.risk_model, scene.alpha).classifier
        if self.tab == "reject" and scene.reject_loss is not None:
            return rejecting_classifier(self.risk_model, scene.reject_loss)
        return self.risk_model

    @property
    def data(self) -> ChosenData:
        """The data, or InputError."""
        if isinstance(self.board, SceneBoard | MeanBoard):
            raise InputError("This needs data. Use the stage “fit” or “versus”.")
        return self.board.data

    @property
    def unknown_mean(self) -> UnknownMean:
        """The points and the prior on their mean, or InputError."""
        if not isinstance(self.board, MeanBoard):
            raise InputError("This needs the stage “mean”.")
        return self.board.problem

    @property
    def class_count(self) -> int:
        if self.stage == "mean":
            return 1
        return len(self.data.dataset.class_names if self.has_data else self.scene.classes)

    def name_classes(self, names: Iterable[str]) -> None:
        for k, name in enumerate(names):
            if name != self.scene.names[k]:
                self.history.edit(with_name(self.scene, k, name))

    def query(self) -> Query:
        """The whole state. It always has the view and the probe, whose defaults move with the classes."""
        if self.stage == "mean":
            return self.board.query()
        scene = self.history.scene
        query = {**self.board.query(), **view_query(scene)}
        query |= SceneKeys.probe.write(scene.probe)
        return query if self.has_data else query | SceneKeys.names.write(scene.names)

    def changed(self, changes: Query) -> "Demo":
        """A copy with some link keys replaced. It must keep the number of classes."""
        count = self.class_count
        if len(changes.get(SceneKeys.means.name, ())) not in (0, len(self.history.scene.classes)):
            raise InputError("This step has {count} classes. Give a “mean” for each.", count=count)
        other = Demo(self.stage, {**self.query(), **changes})
        if other.class_count != count:
            raise InputError(
                "This step has {count} classes, not {other}.", count=count, other=other.class_count
            )
        return other


@lru_cache(maxsize=256)
def dimension_of(stage: str, link: str) -> int:
    """The number of features in a step with this stage and link."""
    return Demo(stage, split_query(link)).dimension


def changeable_keys(query: Query) -> Query:
    """The part of a link that a student can change."""
    return {key: values for key, values in query.items() if key in _CHANGEABLE}
