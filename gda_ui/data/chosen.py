"""The data that a visitor has chosen."""

from collections.abc import Hashable, Sequence
from copy import copy
from dataclasses import replace
from typing import Any

from gda import InputError
from gda_ui.data.cache import LatestValue
from gda_ui.data.choice import DataChoice, default_choice
from gda_ui.data.dataset import Dataset
from gda_ui.data.holdout import Holdout, Split, evident_markers, markers, split_rows, without_marker
from gda_ui.data.matching import match_test_table
from gda_ui.data.scenarios import SCENARIOS
from gda_ui.data.sources import empty_table, first_axes, load, load_test_table, table_for, with_moved_points
from gda_ui.data.training_set import TrainingSet
from gda_ui.data.typed.points import DEFAULT_TYPED
from gda_ui.limits import MAX_SEED
from gda_ui.memory_budget import BUDGET, NO_MEMORY
from gda_ui.scene import History, UndoStack
from gda_ui.scene.changes import with_next_seed


class ChosenData:
    """The choice and the rows that it stands for. An uploaded table is kept here, and never stored."""

    def __init__(self, history: History) -> None:
        self.history = history
        self.choice = default_choice("sample", history.scene)
        self.table: Dataset | None = None
        self.test_table: Dataset | None = None  # as it was opened, before it is matched with the table
        self.placeholder = empty_table(2)
        # The point editor's steps. They end when other data are chosen.
        self.point_steps = UndoStack[DataChoice]()
        self.choice_before_drag = self.choice
        self._key_when_chosen = self._source_key()
        self._dimension_when_chosen = history.scene.dimension
        self._all_rows = LatestValue[Dataset]()
        self._unmoved = LatestValue[Split]()
        self._moved = LatestValue[Split]()
        self._training = LatestValue[TrainingSet]()

    @property
    def table_is_missing(self) -> bool:
        """Whether a link asked for a table that is not open. The link's options wait for it."""
        return self.choice.source == "table" and self.table is None

    @property
    def unmoved(self) -> Dataset:
        """The training rows as their source gives them."""
        return self._split(moved=False).training

    @property
    def dataset(self) -> Dataset:
        """The training rows, with any points that were moved by hand."""
        return self._split(moved=True).training

    @property
    def training(self) -> TrainingSet:
        choice = DataChoice() if self.table_is_missing else self.choice
        arguments = self.dataset, choice.axes, choice.left_out, self._split(moved=True).test
        return self._training.get(arguments, lambda: TrainingSet(*arguments))

    @property
    def is_public(self) -> bool:
        """Whether the rows depend only on the link, and were neither uploaded nor pasted."""
        return self.choice.source not in ("table", "typed")

    @property
    def key(self) -> Hashable:
        """All that `training` depends on. For public data, it is equal for all visitors who have one link."""
        if not self.is_public:
            return self.training
        scene, choice = self.history.scene, replace(self.choice, typed=DEFAULT_TYPED)
        if choice.source != "drawn":
            choice = replace(choice, drawn=())
        return (choice, scene.classes, scene.seed) if choice.source == "sample" else choice

    @property
    def can_take_logs(self) -> bool:
        if self.choice.source == "drawn" or self.table_is_missing:
            return False
        parts = self._split(moved=False)
        return self.choice.take_logs or all(part.is_positive for part in parts if part)

    def use(self, choice: DataChoice) -> None:
        """Switch to another choice, or raise InputError and keep this one."""
        kept = copy(self._all_rows), copy(self._unmoved), copy(self._moved), copy(self._training)
        before, self.choice = self.choice, choice
        try:
            # Logarithms, a split and a choice of features each copy a table.
            with BUDGET.reserving():
                _ = self.training
        except InputError:
            self.choice = before
            self._all_rows, self._unmoved, self._moved, self._training = kept
            raise
        self.choice_before_drag, self._key_when_chosen = choice, self._source_key()
        self._dimension_when_chosen = self.history.scene.dimension
        self.point_steps.clear()

    def choose(self, **changes: Any) -> None:  # noqa: ANN401
        """Change some fields of the choice, or raise InputError and keep it."""
        self.use(replace(self.choice, **changes))

    def use_source(self, source: str) -> None:
        """Switch to another source, with its default options. Drawn and typed points are kept for later."""
        choice = default_choice(source, self.history.scene)
        choice = replace(choice, drawn=self.choice.drawn, typed=self.choice.typed)
        if source == "table":
            choice = replace(choice, holdout=self._first_holdout())
        if choice.axes is None:
            self._use_if_plottable(choice)
        else:
            self.use(replace(choice, axes=first_axes(source, self.table)))

    def use_table(self, table: Dataset) -> None:
        """Switch to the visitor's own table, with all its features.

        The options stay if they were waiting for a table, or were set for one with the same features.
        With other features of the same table, the test data stay. Rows that are newly marked for
        testing are held out.
        """
        choice = self.choice
        for marker in evident_markers(table):
            table = without_marker(table, marker)
        same_features = self.table is not None and self.table.feature_names == table.feature_names
        same_columns = self.table is not None and self.table.numeric_columns == table.numeric_columns
        is_related = same_features or same_columns
        keep_options = self.table_is_missing or (choice.source == "table" and is_related)
        if same_columns and not same_features:
            choice = replace(choice, axes=None, left_out=(), moved=())
        earlier_markers = evident_markers(self.table) if self.table else []
        new_markers = [marker for marker in evident_markers(table) if marker not in earlier_markers]
        link_names_test_data = self.table_is_missing and choice.holdout.method != "none"
        before, self.table = (self.table, self.test_table), table
        if not (is_related and _matches(table, self.test_table)):
            self.test_table = None
        try:
            self._use_new_table(choice, table, keep_options=keep_options)
        except InputError:
            self.table, self.test_table = before
            raise
        if new_markers and not link_names_test_data:
            self.hold_out(method="column", marker=new_markers[0].checksum)

    def _use_new_table(self, choice: DataChoice, table: Dataset, *, keep_options: bool) -> None:
        if keep_options and _suits(choice, table):
            are_positive = table_for(choice, table).is_positive
            self._use_if_plottable(replace(choice, take_logs=choice.take_logs and are_positive))
        else:
            self.use_source("table")

    def use_test_table(self, test_table: Dataset) -> None:
        """Test on a second table, or raise InputError and change nothing."""
        before, self.test_table = self.test_table, test_table
        try:
            self.hold_out(method="table")
        except InputError:
            self.test_table = before
            raise

    def hold_out(self, **changes: Any) -> None:  # noqa: ANN401
        """Change some fields of the Holdout, or raise InputError and keep it."""
        choice = replace(self.choice, holdout=replace(self.choice.holdout, **changes))
        if choice.source == "table" and self.table:
            before, after = (table_for(each, self.table).feature_names for each in (self.choice, choice))
            choice = _with_same_features(choice, before, after)
        self._use_if_plottable(choice)

    def use_two_features(self, two: bool) -> None:
        """Use two features, or all of them."""
        self.choose(axes=self._first_axes(self.choice) if two else None)

    def resample(self) -> None:
        """Draw the sample again, with the next seed."""
        if self.choice.source in SCENARIOS:
            self.choose(moved=(), resamples=(self.choice.resamples + 1) % (MAX_SEED + 1))
        else:
            self.history.edit(with_next_seed(self.history.scene))
            self.choose(moved=())

    def follow_scene(self) -> None:
        """Forget the moves made in a sample of a scene that has since changed on another page.

        With another number of features, the sample starts again on all of them.
        """
        if self.choice.source != "sample" or self._key_when_chosen == self._source_key():
            return
        choice, scene = replace(self.choice, moved=()), self.history.scene
        if scene.dimension != self._dimension_when_chosen:
            choice = replace(choice, axes=default_choice("sample", scene).axes, left_out=())
        self._use_if_plottable(choice)

    def _split(self, *, moved: bool) -> Split:
        """The training rows and the test rows, before or after the moves."""
        if self.table_is_missing:
            return Split(self.placeholder)
        choice, scene = self.choice, self.history.scene
        rows = self._all_rows.get(self._source_key(), lambda: load(choice, scene, self.table))
        key = rows, choice.holdout, self.test_table
        if moved and choice.moved:
            return self._moved.get((key, choice.moved), lambda: self._divide(with_moved_points(rows, choice)))
        return self._unmoved.get(key, lambda: self._divide(rows))

    def _divide(self, rows: Dataset) -> Split:
        if self.choice.holdout.method == "table" and self.table and self.test_table:
            return Split(rows, load_test_table(self.choice, self.table, self.test_table))
        return split_rows(rows, self.choice.holdout)

    def _first_holdout(self) -> Holdout:
        """The test data that the visitor's table starts with: its test table, or the rows that it marks."""
        if self.test_table:
            return Holdout("table")
        evident = evident_markers(self.table) if self.table else []
        return Holdout("column", marker=evident[0].checksum) if evident else Holdout()

    def _first_axes(self, choice: DataChoice) -> tuple[int, int]:
        return first_axes(choice.source, self.table and table_for(choice, self.table))

    def _use_if_plottable(self, choice: DataChoice) -> None:
        try:
            self.use(choice)
        except InputError as error:
            if error.message == NO_MEMORY:
                raise
            # Such rows have no Fisher projection. Two features can always be plotted.
            self.use(replace(choice, axes=self._first_axes(choice)))

    def _source_key(self) -> Hashable:
        """All that the rows depend on, before any is moved by hand."""
        choice, scene = self.choice, self.history.scene
        sample = (
            None if choice.source == "table" else (choice.size, choice.resamples, scene.classes, scene.seed)
        )
        marker = choice.holdout.marker if choice.holdout.method == "column" else None
        return choice.source, choice.take_logs, choice.drawn, choice.typed, self.table, marker, sample


def _matches(table: Dataset, test_table: Dataset | None) -> bool:
    try:
        return bool(test_table and match_test_table(table, test_table))
    except InputError:
        return False


def _suits(choice: DataChoice, table: Dataset) -> bool:
    """Whether the table has every column that the choice names."""
    if choice.holdout.method == "column" and choice.holdout.marker not in markers(table):
        return False
    count = len(table_for(choice, table).feature_names)
    return all(k < count for k in (*(choice.axes or ()), *choice.left_out))


def _with_same_features(choice: DataChoice, before: Sequence[str], after: Sequence[str]) -> DataChoice:
    """The choice with its features counted again, after one column has come or gone."""
    position = {k: after.index(name) for k, name in enumerate(before) if name in after}
    axes = choice.axes
    if axes:
        axes = (position[axes[0]], position[axes[1]]) if set(axes) <= set(position) else (0, 1)
    return replace(choice, axes=axes, left_out=tuple(position[k] for k in choice.left_out if k in position))
