"""The features of a data set that the models are fitted to."""

from collections.abc import Collection

import numpy as np

from gda import InputError
from gda.checks import Floats, Indices
from gda.phrases import quoted_list
from gda_ui.data.dataset import Dataset, take_columns
from gda_ui.data.scatter_plot import ScatterPlot, plotted_rows, view_of
from gda_ui.scene import View
from gda_ui.text import tr, translate


class HeldOutSet:
    """The test rows, with the features and the classes of a training set."""

    def __init__(self, dataset: Dataset, columns: list[int], plot: ScatterPlot) -> None:
        self.dataset, self.classes = dataset, dataset.classes
        self.features = take_columns(dataset.features, columns)
        self.plot_rows = plotted_rows(self.classes)
        self.points = plot.coordinates(self.features[self.plot_rows])

    def error(self, decisions: Indices) -> float:
        """The share of the rows for which these decisions are wrong."""
        return float(np.mean(decisions != self.classes))


class TrainingSet:
    """The rows to fit, with two chosen features or all of them. InputError if they cannot be plotted.

    The test rows are only in `test`, and nothing else is computed from them but the extent of the plot.
    """

    def __init__(
        self,
        dataset: Dataset,
        axes: tuple[int, int] | None,
        left_out: Collection[int],
        test: Dataset | None = None,
    ) -> None:
        every_column = list(range(len(dataset.feature_names)))
        self.available = [k for k in every_column if k not in left_out] or every_column
        self.columns = self.available
        if axes and len(self.available) > 2:
            self.columns = list(axes) if set(axes) <= set(self.available) else self.available[:2]
        self.dataset, self.classes, self.dimension = dataset, dataset.classes, len(self.columns)
        self.present_classes: list[int] = np.flatnonzero(np.bincount(self.classes)).tolist()
        self.features = take_columns(dataset.features, self.columns)
        self.feature_names = [dataset.feature_names[k] for k in self.columns]
        # The population describes all the features together, so it says nothing of a part of them.
        self.population = dataset.population if self.dimension == len(every_column) else None
        self.true_model = dataset.true_model if self.population else None
        self.plot = ScatterPlot(dataset, self.features, self.feature_names)
        self.test = HeldOutSet(test, self.columns, self.plot) if test else None
        self.version = f"{dataset.version} {hash(tuple(self.columns))}"

    @property
    def bounds(self) -> View:
        """A view of the training points and the test points."""
        return view_of(np.vstack([self.plot.points, self.test.points])) if self.test else self.plot.bounds

    @property
    def source_names(self) -> list[str]:
        """The names of the fitted features before any logarithm was taken."""
        names = self.dataset.names_before_logs or self.dataset.feature_names
        return [names[k] for k in self.columns]

    def prepare(self, measurements: Floats) -> Floats:
        """New rows with the columns of `source_names`, as the models take them; or InputError."""
        if self.dataset.names_before_logs is None:
            return measurements
        if (measurements <= 0).any():
            raise InputError(
                "The new rows are not all positive, so they have no logarithm. Turn “Take logs” off."
            )
        return np.log(measurements)

    def caveats(self) -> list[str]:
        """What the plot leaves out or distorts, as sentences of plain text."""
        notes, total = [], len(self.dataset.feature_names)
        if self.dimension < total:
            notes.append(tr("Fitted to {used} of the {total} features.", used=self.dimension, total=total))
        if len(self.plot.rows) < len(self.features):
            notes.append(tr("Fitted to all rows; a random {count:,} are drawn.", count=len(self.plot.rows)))
        if self.test and (count := len(self.test.plot_rows)) < len(self.test.classes):
            notes.append(tr("Tested on all test rows; a random {count:,} are drawn.", count=count))
        if self.dimension == 1:
            notes.append(tr("There is one feature; points are spread up and down only to show them all."))
        elif self.plot.stretched:
            notes.append(tr("The axis scales differ, so angles and shapes are stretched."))
        if self.test and (untrained := set(self.test.classes.tolist()) - set(self.present_classes)):
            names = quoted_list([translate(self.dataset.class_names[k]) for k in sorted(untrained)])
            notes.append(tr("Only test rows are of {classes}, so those are all errors.", classes=names))
        return notes
