"""One visitor's data, as the boards of Fit and Versus logistic use them."""

from collections.abc import Hashable
from dataclasses import replace

from gda_ui.data.chosen import ChosenData
from gda_ui.data.link import choice_query, read_choice, table_class_count
from gda_ui.data.point_editor import PointEditor
from gda_ui.data.sources import empty_table
from gda_ui.data.viewport import Viewport
from gda_ui.links import DataKeys, Query, read_scene, scene_query
from gda_ui.scene import History
from gda_ui.stage import Storage
from gda_ui.stage.edits import Edit, Redo, ResetView, SetView, Undo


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
        return scene_query(self.data.history.scene) | choice_query(self.data.choice)

    def preview(self, query: Query) -> "DataSession":
        """A separate session with a link's data, so that the link is checked before anything changes."""
        other = DataSession(History(read_scene(query)))
        other.data.table, other.data.placeholder = self.data.table, empty_table(table_class_count(query))
        other.data.use(read_choice(query))
        return other

    def open(self, query: Query) -> None:
        """Take the scene and the choice from a link, or raise InputError and change nothing."""
        linked = self.preview(query).data
        choice = linked.choice
        if choice.source == "drawn":
            self.points.has_own_drawing = DataKeys.drawn.name in query
        else:
            choice = replace(choice, drawn=self.data.choice.drawn)
        if choice != self.data.choice:
            self.viewport.reset()
        self.data.history.follow_link(linked.history.scene)
        self.data.placeholder = linked.placeholder
        self.data.use(choice)
        self.points.follow_storage()

    def rerun_key(self) -> Hashable:
        """All that the data's controls show."""
        choice = replace(self.data.choice, drawn=(), moved=())
        return (
            choice,
            self.data.dataset.class_names,
            self.data.table_is_missing,
            bool(self.points.other_drawing),
        )
