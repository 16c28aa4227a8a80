"""The data that a visitor has chosen."""

from collections.abc import Hashable
from dataclasses import replace
from typing import Any

from gda import InputError
from gda_ui.data.cache import LatestValue
from gda_ui.data.choice import DataChoice, default_choice
from gda_ui.data.dataset import Dataset
from gda_ui.data.scenarios import SCENARIOS
from gda_ui.data.sources import empty_table, first_axes, load, with_moved_points
from gda_ui.data.training_set import TrainingSet
from gda_ui.limits import MAX_SEED
from gda_ui.scene import History, UndoStack
from gda_ui.scene.changes import with_next_seed


class ChosenData:
    """The choice and the rows that it stands for. An uploaded table is kept here, and never stored."""

    def __init__(self, history: History) -> None:
        self.history = history
        self.choice = DataChoice()
        self.table: Dataset | None = None
        self.placeholder = empty_table(2)
        # The point editor's steps. They end when other data are chosen.
        self.point_steps = UndoStack[DataChoice]()
        self.choice_before_drag = self.choice
        self._key_when_chosen = self._source_key()
        self._unmoved = LatestValue[Dataset]()
        self._dataset = LatestValue[Dataset]()
        self._training = LatestValue[TrainingSet]()

    @property
    def table_is_missing(self) -> bool:
        """Whether a link asked for a table that is not open. The link's options wait for it."""
        return self.choice.source == "table" and self.table is None

    @property
    def unmoved(self) -> Dataset:
        """The rows as their source gives them."""
        if self.table_is_missing:
            return self.placeholder
        scene = self.history.scene
        return self._unmoved.get(self._source_key(), lambda: load(self.choice, scene, self.table))

    @property
    def dataset(self) -> Dataset:
        """The rows, with any points that were moved by hand."""
        unmoved, choice = self.unmoved, self.choice
        return self._dataset.get((unmoved, choice.moved), lambda: with_moved_points(unmoved, choice))

    @property
    def training(self) -> TrainingSet:
        choice = DataChoice() if self.table_is_missing else self.choice
        arguments = self.dataset, choice.axes, choice.left_out
        return self._training.get(arguments, lambda: TrainingSet(*arguments))

    @property
    def can_take_logs(self) -> bool:
        if self.choice.source == "drawn" or self.table_is_missing:
            return False
        return self.choice.take_logs or self.unmoved.is_positive

    def use(self, choice: DataChoice) -> None:
        """Switch to another choice, or raise InputError and keep this one."""
        before, self.choice = self.choice, choice
        try:
            _ = self.training
        except InputError:
            self.choice = before
            raise
        self.choice_before_drag, self._key_when_chosen = choice, self._source_key()
        self.point_steps.clear()

    def choose(self, **changes: Any) -> None:  # noqa: ANN401
        """Change some fields of the choice, or raise InputError and keep it."""
        self.use(replace(self.choice, **changes))

    def use_source(self, source: str) -> None:
        """Switch to another source, with its default options. The drawing is kept for later."""
        choice = replace(default_choice(source), drawn=self.choice.drawn)
        if source == "table":
            self._use_if_plottable(choice)
        else:
            self.use(replace(choice, axes=first_axes(source, self.table)))

    def use_table(self, table: Dataset) -> None:
        """Switch to the visitor's own table, with all its features.

        The options stay if they were waiting for a table, or were set for one with the same features.
        """
        choice = self.choice
        same_features = self.table is not None and self.table.feature_names == table.feature_names
        keep_options = self.table_is_missing or (choice.source == "table" and same_features)
        self.table = table
        named_columns = (*(choice.axes or ()), *choice.left_out)
        if keep_options and all(k < len(table.feature_names) for k in named_columns):
            self._use_if_plottable(replace(choice, take_logs=choice.take_logs and table.is_positive))
        else:
            self.use_source("table")

    def use_two_features(self, two: bool) -> None:
        """Use two features, or all of them."""
        self.choose(axes=first_axes(self.choice.source, self.table) if two else None)

    def resample(self) -> None:
        """Draw the sample again, with the next seed."""
        if self.choice.source in SCENARIOS:
            self.choose(moved=(), resamples=(self.choice.resamples + 1) % (MAX_SEED + 1))
        else:
            self.history.edit(with_next_seed(self.history.scene))
            self.choose(moved=())

    def follow_scene(self) -> None:
        """Forget the moves made in a sample of a scene that has since changed on another page."""
        if self.choice.source == "sample" and self._key_when_chosen != self._source_key():
            self._use_if_plottable(replace(self.choice, moved=()))

    def _use_if_plottable(self, choice: DataChoice) -> None:
        try:
            self.use(choice)
        except InputError:
            # Such rows have no Fisher projection. Two features can always be plotted.
            self.use(replace(choice, axes=first_axes(choice.source, self.table)))

    def _source_key(self) -> Hashable:
        """All that the rows depend on, before any is moved by hand."""
        choice, scene = self.choice, self.history.scene
        sample = choice.size, choice.resamples, scene.classes, scene.seed
        return choice.source, choice.take_logs, choice.drawn, self.table, sample
