"""Two coordinates at which to draw each row, whatever the number of features."""

import numpy as np

import gda
from gda.caching import cached_property
from gda.checks import Floats, Indices
from gda.estimation import fisher_projection
from gda.transforms import projected_model
from gda_ui.data.dataset import Dataset
from gda_ui.data.sources import COORDINATES
from gda_ui.limits import MAX_DRAWN_ROWS
from gda_ui.scene import View, view_around
from gda_ui.text import tr, translate

# Beyond this ratio of spreads, equal axis scales would squash the points into a stripe.
_SPREAD_RATIO = 3
# In a sample, unequal spreads are usually what the user wants to see.
_SPREAD_RATIO_OF_SAMPLES = 30
# `gda.boundary` needs a view of at least 1e-100, also after the furthest zoom.
_NARROWEST_VIEW = 1e-60


def view_of(points: Floats) -> View:
    """A view of these plotted points, with a margin."""
    if not len(points):
        return -5, 5, -4, 4
    low, high = points.min(0), points.max(0)
    padding_of_constant = np.where(high == 0, 1, 0.5 * np.abs(high))
    padding = np.where(high > low, 0.05 * (high - low), padding_of_constant)
    return view_around(low - padding, high + padding, least=_NARROWEST_VIEW)


def plotted_rows(classes: Indices) -> Indices:
    """The rows that are plotted: all, or a seeded subsample that leaves no class out."""
    if len(classes) <= MAX_DRAWN_ROWS:
        return np.arange(len(classes))
    order = np.random.default_rng(0).permutation(len(classes))
    first_of_each = np.unique(classes[order], return_index=True)[1]
    return np.sort(np.r_[order[first_of_each], np.delete(order, first_of_each)][:MAX_DRAWN_ROWS])


class ScatterPlot:
    """Two features as they are, more in Fisher's projection, or one with a random height."""

    def __init__(self, dataset: Dataset, features: Floats, feature_names: list[str]) -> None:
        self._dataset, self._features, self._names = dataset, features, feature_names
        self.has_one_feature = len(feature_names) == 1
        self.projection = None
        if len(feature_names) > 2:
            self.projection = fisher_projection(features, dataset.classes, feature_names=feature_names)

    @cached_property
    def rows(self) -> Indices:
        return plotted_rows(self._dataset.classes)

    @property
    def classes(self) -> Indices:
        return self._dataset.classes[self.rows]

    @cached_property
    def points(self) -> Floats:
        return self.coordinates(self._features[self.rows])

    def coordinates(self, features: Floats) -> Floats:
        """Where any rows of these features are drawn."""
        if self.projection:
            return self.projection.transform(features)[:, :2]
        if self.has_one_feature:
            return np.column_stack([features, np.random.default_rng(0).uniform(-1, 1, len(features))])
        return features

    def axis_titles(self) -> tuple[str, str]:
        if self.projection and self.projection.shares[1] > 1e-9:
            return tr("Fisher direction 1"), tr("Fisher direction 2")
        if self.projection:
            return tr("Fisher direction 1"), tr("a second direction, for display")
        if self.has_one_feature:
            return translate(self._names[0]), ""
        # Equations call the features x₁ and x₂.
        across, up = (
            translate(name) if symbol in name else tr("{symbol}: {name}", symbol=symbol, name=name)
            for symbol, name in zip(COORDINATES, self._names, strict=True)
        )
        return across, up

    @cached_property
    def stretched(self) -> bool:
        """Whether the two axes need scales of their own."""
        if self.projection or not len(self.points) or self._dataset.kind == "drawn":
            return False
        low, high = sorted(self.points.std(0).tolist())
        has_one_unit = self._dataset.population or self._dataset.kind == "typed"
        limit = _SPREAD_RATIO_OF_SAMPLES if has_one_unit else _SPREAD_RATIO
        return self.has_one_feature or bool(high > low * limit)

    @property
    def bounds(self) -> View:
        """A view of all the plotted training points."""
        return view_of(self.points)

    def plotted_model(self, model: gda.Model) -> gda.Model:
        """The classes of a model of these features, in the plot's one or two coordinates."""
        if self.projection:
            return projected_model(model, self.projection.centre, self.projection.directions[:, :2])
        return model
