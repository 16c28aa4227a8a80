"""A step's demonstration: the board of the Explorer, the Fit page or the Versus logistic page."""

import gda
from gda import InputError
from gda_ui.data import ChosenData, DataSession
from gda_ui.editor import SceneBoard
from gda_ui.features.fit import FitBoard
from gda_ui.features.logistic import LogisticBoard
from gda_ui.links import DataKeys, LessonKeys, Query, SceneKeys
from gda_ui.scene import DEFAULT_SCENE, History, Scene

# The link keys that a student's work can change. A link to a step may set only these.
_CLASS_KEYS = SceneKeys.means, SceneKeys.covs, SceneKeys.priors, SceneKeys.names, LessonKeys.dragged
_DATA_KEYS = SceneKeys.seed, DataKeys.drawn, DataKeys.moved, DataKeys.draw
_CHANGEABLE = {key.name for key in (*_CLASS_KEYS, *_DATA_KEYS, SceneKeys.view, SceneKeys.probe)}


class Demo:
    """Another page's board, opened from a link. It has its own scene and data, so that page is unchanged."""

    def __init__(self, stage: str, query: Query) -> None:
        self.stage = stage
        self.history = History(DEFAULT_SCENE)
        self.board: SceneBoard | FitBoard | LogisticBoard
        if stage == "scene":
            self.board = SceneBoard(self.history)
        elif stage == "fit":
            self.board = FitBoard(DataSession(self.history))
        else:
            self.board = LogisticBoard(DataSession(self.history))
        self.board.open(query)

    @property
    def scene(self) -> Scene:
        """The Gaussian classes on the stage, or InputError. Beside logistic regression they are LDA's."""
        return self.board.scene if isinstance(self.board, SceneBoard) else self.board.scene()

    @property
    def model(self) -> gda.Model:
        """The classifier of least error for those classes."""
        return self.scene.model

    @property
    def data(self) -> ChosenData:
        """The data, or InputError."""
        if isinstance(self.board, SceneBoard):
            raise InputError("This needs data. Use the stage “fit” or “versus”.")
        return self.board.data

    @property
    def class_count(self) -> int:
        return len(self.scene.classes if self.stage == "scene" else self.data.dataset.class_names)

    def query(self) -> Query:
        """The whole state. It always has the view and the probe, whose defaults move with the classes."""
        scene = self.history.scene
        query = {**self.board.query(), **SceneKeys.view.write(scene.view)}
        query |= SceneKeys.probe.write(scene.probe)
        return query | SceneKeys.names.write(scene.names) if self.stage == "scene" else query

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


def changeable_keys(query: Query) -> Query:
    """The part of a link that a student can change."""
    return {key: values for key, values in query.items() if key in _CHANGEABLE}
