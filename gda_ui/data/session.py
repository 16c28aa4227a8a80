"""One visitor's data, as the boards of Fit and Versus logistic use them."""

from collections.abc import Hashable
from dataclasses import replace
from typing import Any

from gda_ui.data.choice import DEFAULT_DRAWING, DataChoice, default_choice
from gda_ui.data.chosen import ChosenData
from gda_ui.data.holdout import Holdout
from gda_ui.data.point_editor import PointEditor
from gda_ui.data.sources import empty_table
from gda_ui.data.typed.points import DEFAULT_TYPED, TypedPoints
from gda_ui.data.viewport import Viewport
from gda_ui.limits import MAX_CLASSES
from gda_ui.links import (
    DataKeys,
    FitKeys,
    Key,
    Query,
    SceneKeys,
    read_fields,
    read_scene,
    scene_query,
    write_fields,
)
from gda_ui.scene import History, Scene
from gda_ui.stage import Storage
from gda_ui.stage.edits import Edit, Redo, ResetView, SetView, Undo

# The link keys of each way to obtain test data, by the fields of a Holdout.
_HOLDOUT_KEYS: dict[str, dict[str, Key[Any]]] = {
    "share": {"percent": DataKeys.test_share, "seed": DataKeys.test_seed},
    "column": {"marker": DataKeys.test_marker},
}


class DataSession:
    """Passes edits and links on to the chosen data, the viewport and the point editor."""

    def __init__(self, history: History, storage: Storage | None = None) -> None:
        self.data = ChosenData(history)
        self.viewport = Viewport(self.data)
        self.points = PointEditor(self.data, self.viewport, storage or Storage())

    def use_source(self, source: str) -> None:
        self.points.tool = "move"
        self.data.use_source(source)
        self.points.follow_storage()

    def use_typed(self, points: TypedPoints) -> None:
        """Show other typed points, with all their features."""
        self.data.choose(typed=points, axes=None, left_out=(), take_logs=False)
        self.viewport.reset()

    def apply(self, edit: Edit) -> None:
        match edit:
            case SetView(view):
                self.viewport.move_to(view)
            case ResetView():
                self.viewport.reset()
            case Undo():
                self.points.undo()
            case Redo():
                self.points.redo()
            case _:
                self.points.apply(edit)

    def query(self) -> dict[str, list[str]]:
        scene = self.data.history.scene
        return scene_query(scene) | _choice_query(self.data.choice, scene)

    def preview(self, query: Query) -> "DataSession":
        """A separate session with a link's data, so that the link is checked before anything changes."""
        other = DataSession(History(read_scene(query)))
        other.data.table, other.data.placeholder = self.data.table, empty_table(_table_class_count(query))
        other.data.test_table = self.data.test_table
        other.data.use(_read_choice(query, other.data.history.scene))
        return other

    def open(self, query: Query) -> None:
        """Take the scene and the choice from a link, or raise InputError and change nothing."""
        linked = self.preview(query).data
        choice = linked.choice
        if choice.source == "drawn":
            self.points.has_own_drawing = DataKeys.drawn.name in query
        else:
            choice = replace(choice, drawn=self.data.choice.drawn)
        if choice.source != "typed":
            choice = replace(choice, typed=self.data.choice.typed)
        if choice != self.data.choice:
            self.viewport.reset()
        self.data.history.follow_link(linked.history.scene)
        self.data.placeholder = linked.placeholder
        self.data.use(choice)
        self.points.follow_storage()

    def rerun_key(self) -> Hashable:
        """All that the data's controls show."""
        data, choice = self.data, replace(self.data.choice, drawn=(), moved=())
        tables = data.table_is_missing, data.test_table is None
        return choice, data.dataset.class_names, tables, bool(self.points.other_drawing)


def _choice_query(choice: DataChoice, scene: Scene) -> dict[str, list[str]]:
    """The choice's keys. A table is only named, never included."""
    keys = _keys(choice.source, scene)
    if choice.source != "drawn":
        del keys["drawn"]
    if choice.source != "typed":
        del keys["typed"]
    method = choice.holdout.method
    holdout = DataKeys.test.write(method) | write_fields(choice.holdout, _HOLDOUT_KEYS.get(method, {}))
    return write_fields(choice, keys) | holdout


def _read_choice(query: Query, scene: Scene) -> DataChoice:
    source = DataKeys.source.read(query)
    keys = _keys(source, scene)
    # A link from the address bar has a scene, and leaves “n” out for the usual size, in a scenario too.
    if SceneKeys.means.name not in query:
        keys["size"] = DataKeys.size.with_default(default_choice(source, scene).size)
    fields = read_fields(query, keys)
    fields["left_out"] = tuple(sorted(set(fields["left_out"])))
    method = DataKeys.test.read(query)
    return DataChoice(**fields, holdout=Holdout(method, **read_fields(query, _HOLDOUT_KEYS.get(method, {}))))


def _table_class_count(query: Query) -> int:
    """How many classes a link's table has. Only its priors tell, as they list a number for each."""
    # Counted without being read, because Versus logistic ignores these keys, even bad ones.
    [priors, *_] = query.get(FitKeys.priors.name) or query.get(FitKeys.dirichlet.name) or [""]
    return min(max(2, priors.count(",") + 1), MAX_CLASSES)


def _keys(source: str, scene: Scene) -> dict[str, Key[Any]]:
    """The link key for each field of a DataChoice."""
    return {
        "source": DataKeys.source,
        "size": DataKeys.size,
        "drawn": DataKeys.drawn.with_default(DEFAULT_DRAWING),
        "typed": DataKeys.typed.with_default(DEFAULT_TYPED),
        "moved": DataKeys.moved,
        "axes": DataKeys.axes.with_default(default_choice(source, scene).axes),
        "take_logs": DataKeys.log,
        "resamples": DataKeys.draw,
        "left_out": DataKeys.left_out,
    }
