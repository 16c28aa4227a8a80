"""What a step puts on the stage: a scene, a fit or a contest. Each is private to that step."""

import gda
from gda import InputError
from gda_ui.data.session import DataSession
from gda_ui.editor.board import SceneBoard
from gda_ui.features.fit.board import FitBoard
from gda_ui.features.logistic.board import LogisticBoard
from gda_ui.links.query import Query, write_numbers
from gda_ui.scene.examples import DEFAULT
from gda_ui.scene.history import History
from gda_ui.scene.scene import Scene

STAGES = ("scene", "fit", "versus")
# The keys that a student's work can change. A link to a step may set only these.
_CHANGEABLE = ("mean", "cov", "prior", "name", "view", "probe", "point", "moved", "seed", "draw", "try")


class Exhibit:
    """One of the other pages' boards, opened from a link."""

    def __init__(self, stage: str, query: Query) -> None:
        self.stage = stage
        self.history = History(DEFAULT)
        self.board: SceneBoard | FitBoard | LogisticBoard
        if stage == "scene":
            self.board = SceneBoard(self.history)
        else:
            self.board = (FitBoard if stage == "fit" else LogisticBoard)(DataSession(self.history))
        self.board.open(query)

    @property
    def scene(self) -> Scene:
        """The Gaussian classes on the stage, or InputError. In a contest they are LDA's."""
        if isinstance(self.board, SceneBoard):
            return self.board.scene
        if isinstance(self.board, LogisticBoard):
            return FitBoard(self.board.session).as_scene()
        return self.board.attempt if self.board.tab == "beat" else self.board.as_scene()

    @property
    def model(self) -> gda.Model:
        """Their classifier."""
        return self.scene.model

    @property
    def session(self) -> DataSession:
        """The data, or InputError."""
        if isinstance(self.board, SceneBoard):
            raise InputError("This needs data. Use the stage “fit” or “versus”.")
        return self.board.session

    @property
    def count(self) -> int:
        """How many classes there are."""
        return len(self.scene.classes if self.stage == "scene" else self.session.dataset.class_names)

    def query(self) -> Query:
        """The whole state. The view and the probe are spelt out, as their defaults move with the classes."""
        scene, board = self.history.scene, self.board
        query = {**board.query(), "view": [write_numbers(scene.view)], "probe": [write_numbers(scene.probe)]}
        if self.stage == "scene":
            query["name"] = list(scene.names)
        return query

    def changed(self, changes: Query) -> "Exhibit":
        """A copy with some keys replaced, and as many classes."""
        if len(changes.get("mean", ())) not in (0, len(self.history.scene.classes)):
            raise InputError(f"This step has {self.count} classes. Give a “mean” for each.")
        other = Exhibit(self.stage, {**self.query(), **changes})
        if other.count != self.count:
            raise InputError(f"This step has {self.count} classes, not {other.count}.")
        return other


def changeable(query: Query) -> Query:
    """The keys that a student can change."""
    return {key: values for key, values in query.items() if key in _CHANGEABLE}
