"""One visitor's data: the choice, the rows that it stands for, and the view of them."""

from collections import deque
from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import Any, TypeVar

from gda import InputError
from gda_ui.data.choice import DataChoice, Placed, choice_query, default_choice, read_choice
from gda_ui.data.dataset import Dataset
from gda_ui.data.point_editor import with_point
from gda_ui.data.scatter_plot import Plane
from gda_ui.data.scenarios import SCENARIOS
from gda_ui.data.sources import SOURCES, empty_table, first_axes, load
from gda_ui.data.stored_drawing import read_drawing, write_drawing
from gda_ui.links.query import Query, read_scene, read_text, scene_query
from gda_ui.scene.edits import with_next_seed
from gda_ui.scene.examples import DEFAULT
from gda_ui.scene.history import DEPTH, History
from gda_ui.scene.scene import MOST_CLASSES
from gda_ui.scene.view import View, contains, widened, with_margin
from gda_ui.stage.board import Edit, Json
from gda_ui.storage import Storage

T = TypeVar("T")


class DataSession:
    """What the Fit and Versus logistic pages share. An uploaded table lives here and nowhere else."""

    def __init__(self, history: History, storage: Storage | None = None) -> None:
        self.history = history
        self.storage = storage or Storage()
        self.choice = DataChoice()
        # Until points are drawn here or come in a link, the stored ones are used.
        self._has_points = False
        self.table: Dataset | None = None
        self._empty_table = empty_table(2)
        self.tool: str | int = "move"  # or "erase", or the class to add
        self._settled, self._moved_among = self.choice, self.origin
        self._past: deque[DataChoice] = deque(maxlen=DEPTH)
        self._future: list[DataChoice] = []
        self._view: tuple[Hashable, View] | None = None
        self._memos: dict[str, tuple[Hashable, Any]] = {}

    def remember(self, name: str, key: Hashable, compute: Callable[[], T]) -> T:
        """The value last computed under this name, if its key is the same. One is kept for each name."""
        if name not in self._memos or self._memos[name][0] != key:
            self._memos[name] = key, compute()
        found: T = self._memos[name][1]
        return found

    @property
    def origin(self) -> Hashable:
        """What the rows are, before any is moved by hand."""
        choice, scene = self.choice, self.history.scene
        return (
            choice.source,
            choice.size,
            choice.draw,
            choice.logged,
            choice.drawn,
            scene.classes,
            scene.seed,
            self.table,
        )

    @property
    def table_is_missing(self) -> bool:
        """Whether a link asked for a table that is not open. The link's options wait for it."""
        return self.choice.source == "table" and self.table is None

    @property
    def unmoved(self) -> Dataset:
        """The chosen rows as their source gives them."""
        if self.table_is_missing:
            return self._empty_table
        return self.remember(
            "unmoved", self.origin, lambda: load(self.choice, self.history.scene, self.table)
        )

    @property
    def dataset(self) -> Dataset:
        """The chosen rows."""
        return self.remember("dataset", (self.unmoved, self.choice.moved), self._with_moves)

    @property
    def plane(self) -> Plane:
        """The rows as they are fitted and drawn."""
        parts = self.dataset, self.choice.axes, self.choice.left_out
        if self.table_is_missing:
            parts = self.dataset, None, frozenset()
        return self.remember("plane", parts, lambda: Plane(*parts))

    @property
    def editable(self) -> bool:
        """Whether points can be moved. Measurements cannot, so a slip never alters real data."""
        return (self.sampled or self.choice.source == "drawn") and len(self.plane.columns) == 2

    @property
    def has_moves(self) -> bool:
        """Whether points of a sample in sight have been moved by hand."""
        return bool(self.choice.moved) and self.sampled and self.editable

    @property
    def can_undo(self) -> bool:
        """Whether a change to the points can be taken back."""
        return bool(self._past)

    @property
    def sampled(self) -> bool:
        """Whether the rows are a sample that can be drawn again."""
        return self.choice.source == "sample" or self.choice.source in SCENARIOS

    @property
    def can_take_logs(self) -> bool:
        """Whether the logarithm of the features is on offer."""
        if self.choice.source == "drawn" or self.table_is_missing:
            return False
        return self.choice.logged or self.unmoved.can_be_logged

    @property
    def other_drawing(self) -> tuple[Placed, ...]:
        """The stored points, while a link's or another tab's differ from them."""
        stored = read_drawing(self.storage) if self.choice.source == "drawn" else ()
        return () if stored == self._settled.drawn else stored

    def rerun_key(self) -> Hashable:
        """What the data's controls show."""
        choice = replace(self.choice, drawn=(), moved=())
        return choice, self.dataset.class_names, self.table_is_missing, bool(self.other_drawing)

    def _with_moves(self) -> Dataset:
        if not (self.choice.moved and self.sampled):
            return self.unmoved
        points = self.unmoved.features.copy()
        for at, row in self.choice.moved:
            points[row] = at
        return replace(self.unmoved, features=points)

    def choose(self, **changes: Any) -> None:  # noqa: ANN401
        """Change the choice, or raise InputError and keep it."""
        before, self.choice = self.choice, replace(self.choice, **changes)
        try:
            _ = self.plane
        except InputError:
            self.choice = before
            raise
        self._settled, self._moved_among = self.choice, self.origin
        self._past.clear()
        self._future.clear()

    def follow_scene(self) -> None:
        """Forget the moves made in a sample of a scene that has since changed on another page."""
        if self.choice.source == "sample" and self._moved_among != self.origin:
            self.choose(moved=())

    def follow_storage(self) -> None:
        """Show the stored drawing, which arrives after the page opens, if there are no other points."""
        if not self._has_points:
            self.use_stored_drawing()

    def use_stored_drawing(self) -> None:
        """Show the stored drawing."""
        if stored := self.other_drawing:
            self._view = None
            self.choose(drawn=stored)

    def use_source(self, source: str) -> None:
        """Switch to other data."""
        self.tool = "move"
        choice = replace(default_choice(source), drawn=self.choice.drawn)
        if source == "table":
            self._choose_for_table(choice)
        else:
            self.choose(**vars(replace(choice, axes=first_axes(source, self.table))))
        self.follow_storage()

    def use_table(self, table: Dataset) -> None:
        """Switch to the user's own table, with all its features.

        The options stay if they were waiting for a table, or were set for one with the same features.
        """
        same_features = self.table is not None and self.table.feature_names == table.feature_names
        keep_options = self.table_is_missing or (self.choice.source == "table" and same_features)
        self.table = table
        columns = {*(self.choice.axes or ()), *self.choice.left_out}
        if keep_options and columns <= set(range(len(table.feature_names))):
            self._choose_for_table(replace(self.choice, logged=self.choice.logged and table.can_be_logged))
        else:
            self.use_source("table")

    def _choose_for_table(self, choice: DataChoice) -> None:
        try:
            self.choose(**vars(choice))
        except InputError:
            # Such rows have no Fisher projection. Two features can always be drawn.
            self.choose(**vars(replace(choice, axes=first_axes("table", self.table))))

    def use_two_features(self, two: bool) -> None:
        """Fit two features, or all of them."""
        self.choose(axes=first_axes(self.choice.source, self.table) if two else None)

    def resample(self) -> None:
        """Draw again with the next seed."""
        scene, scenario = self.history.scene, self.choice.source in SCENARIOS
        if not scenario:
            self.history.edit(with_next_seed(scene))
        self.choose(moved=(), draw=self.choice.draw + scenario)

    def undo(self) -> None:
        """Take back the last change to the points."""
        if self._past:
            self._future.append(self.choice)
            self._settle(self._past.pop())

    def redo(self) -> None:
        """Make an undone change again."""
        if self._future:
            self._past.append(self.choice)
            self._settle(self._future.pop())

    def change_points(self, choice: DataChoice, *, final: bool = True) -> None:
        """Show other points; a whole drag is one step to undo."""
        self.choice = choice
        if final and choice != self._settled:
            self._past.append(self._settled)
            self._future.clear()
            self._settle(choice)

    def _settle(self, choice: DataChoice) -> None:
        """End a change to the points, and store them if they were drawn."""
        if choice.source == "drawn":
            self._has_points = True
            # Clearing a link's points must not clear the stored drawing.
            if choice.drawn or not self.other_drawing:
                write_drawing(self.storage, choice.drawn)
        self.choice = self._settled = choice

    def apply(self, edit: Edit) -> None:
        """An edit from the stage: to the view, or to a point."""
        if edit.kind == "fit":
            self._view = None
        elif edit.kind == "undo":
            self.undo()
        elif edit.kind == "redo":
            self.redo()
        elif edit.kind == "view":
            x0, x1, y0, y1 = edit.numbers(4)
            self.plane.check_view((x0, x1, y0, y1))
            self._view = self._view_key, (x0, x1, y0, y1)
        elif self.editable:
            self.change_points(with_point(self.choice, edit, self.view), final=edit.final)
        else:
            raise InputError("These points cannot be changed. Choose “Points that I draw”.")

    @property
    def _view_key(self) -> Hashable:
        # A new sample keeps the view, so that what moves is the boundary and not the axes.
        choice, columns = self.choice, tuple(self.plane.columns)
        return choice.source, choice.size, choice.logged, self.history.scene.classes, self.table, columns

    @property
    def view(self) -> View:
        """What must be in sight. It holds still while points are moved."""
        if self._view is None or self._view[0] != self._view_key:
            view, scene = self.plane.view, self.history.scene
            if self.choice.source == "sample" and contains(scene.view, scene.classes[0].mean):
                edges = zip((min, max, min, max), view, scene.view, strict=True)
                x0, x1, y0, y1 = (outer(mine, theirs) for outer, mine, theirs in edges)
                view = x0, x1, y0, y1
            self._view = self._view_key, view
        return self._view[1]

    def window(self, aspect: float) -> View:
        """The rectangle to trace curves in."""
        return with_margin(self.view if self.plane.stretched else widened(self.view, aspect))

    def picture(self, aspect: float) -> Json:
        """The points and axes, with no model yet."""
        drawing = self.choice.source == "drawn"
        hint = ""
        if self.table_is_missing:
            hint = "The table is not open"
        elif self.editable:
            hint = "Drag a point, or pick a tool below" if drawing else "Drag a point"
        return {
            "classes": [],
            "tied": False,
            "form": "full",
            "view": self.view,
            "window": self.window(aspect),
            "stretch": self.plane.stretched,
            "axes": self.plane.axis_names,
            "pair": [],
            "layers": [],
            "curves": [],
            "handles": ["point"] * self.editable,
            "tool": self.tool if drawing else "move",
            "history": {"undo": self.can_undo, "redo": bool(self._future)},
            "marks": self.plane.marks(),
            "hint": hint,
        }

    def query(self) -> Query:
        """The scene's keys and the choice's. A table is only named, never included."""
        return {**scene_query(self.history.scene), **choice_query(self.choice)}

    def tried(self, query: Query) -> "DataSession":
        """A spare desk with a link's data on it, so that a refusal changes nothing here."""
        spare = DataSession(History(read_scene(query, DEFAULT)))
        spare.table = self.table
        spare._empty_table = empty_table(_class_count(query))
        spare.choose(**vars(read_choice(query, SOURCES)))
        return spare

    def open(self, query: Query) -> None:
        """Take the scene and the choice from a link."""
        spare = self.tried(query)
        choice = spare.choice
        if choice.source == "drawn":
            self._has_points = "point" in query
        else:
            choice = replace(choice, drawn=self.choice.drawn)
        if choice != self.choice:
            self._view = None
        self.history.follow_link(spare.history.scene)
        self._empty_table = spare._empty_table
        self.choose(**vars(choice))
        self.follow_storage()


def _class_count(query: Query) -> int:
    """How many classes a link's table has. Only its priors tell, as they list a number for each."""
    priors = read_text(query, "phi") or read_text(query, "dirichlet") or ""
    return min(max(2, len(priors.split(","))), MOST_CLASSES)
