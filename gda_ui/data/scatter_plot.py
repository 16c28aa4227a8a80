"""A data set as the stage shows it: the features that are fitted, and two coordinates to draw."""

import numpy as np

import gda
from gda.caching import cached_property
from gda.checks import Floats, Indices
from gda.estimation.fisher import Projection, fisher_projection
from gda.geometry.embedding import extruded, projected
from gda.simulation.populations import Population
from gda_ui.data.dataset import Dataset
from gda_ui.scene.view import FINEST, View, view_around
from gda_ui.stage.board import Bulk, Json

MOST_DRAWN = 2000
# Beyond this ratio of spreads, equal axis scales would squash the points into a stripe.
_UNLIKE = 3
_UNLIKE_BY_DESIGN = 30
# How many times larger or smaller than the data a view can be.
_MOST_ZOOM = 1e30
# `gda.boundary` needs a view of at least 1e-100, also after the furthest zoom.
_NARROWEST = 1e-60


class Plane:
    """Two chosen features, or all the features seen in Fisher's projection."""

    def __init__(self, dataset: Dataset, axes: tuple[int, int] | None, left_out: frozenset[int]) -> None:
        self.dataset = dataset
        count = dataset.features.shape[1]
        self.kept = [k for k in range(count) if k not in left_out] or list(range(count))
        self.columns = self.kept
        if axes and len(self.kept) > 2:
            self.columns = list(axes) if set(axes) <= set(self.kept) else self.kept[:2]
        self.features = (
            dataset.features[:, self.columns] if self.columns != list(range(count)) else dataset.features
        )
        self.feature_names = [dataset.feature_names[k] for k in self.columns]
        self.projection: Projection | None = None
        if len(self.columns) > 2:
            self.projection = fisher_projection(
                self.features, dataset.classes, feature_names=self.feature_names
            )
        self.version = f"{dataset.version} {hash(tuple(self.columns))}"

    @cached_property
    def rows(self) -> Indices:
        """The rows that are drawn: all, or a seeded subsample that leaves no class out."""
        classes = self.dataset.classes
        if len(classes) <= MOST_DRAWN:
            return np.arange(len(classes))
        order = np.random.default_rng(0).permutation(len(classes))
        firsts = np.unique(classes[order], return_index=True)[1]
        return np.sort(np.concatenate([order[firsts], np.delete(order, firsts)])[:MOST_DRAWN])

    def rows_of(self, classes: tuple[int, ...]) -> Indices:
        """The drawn rows of some classes."""
        return self.rows[np.isin(self.dataset.classes[self.rows], classes)]

    @property
    def population(self) -> Population | None:
        """What these features were drawn from, if that is known."""
        return self.dataset.population if len(self.columns) == len(self.dataset.feature_names) else None

    @cached_property
    def points(self) -> Floats:
        """Where those rows are drawn."""
        shown = self.features[self.rows]
        if self.projection:
            return self.projection.transform(shown)[:, :2]
        if shown.shape[1] == 1:
            return np.column_stack([shown, np.random.default_rng(0).uniform(-1, 1, len(shown))])
        return shown

    @property
    def axis_names(self) -> list[str]:
        """What the two coordinates are."""
        if self.projection:
            second = (
                "Fisher direction 2"
                if self.projection.shares[1] > 1e-9
                else "a second direction, for display"
            )
            return ["Fisher direction 1", second]
        if len(self.columns) == 1:
            return [*self.feature_names, ""]
        # Equations call the features x₁ and x₂.
        return [
            name if x in name else f"{x}: {name}"
            for x, name in zip(("x₁", "x₂"), self.feature_names, strict=True)
        ]

    @cached_property
    def stretched(self) -> bool:
        """Whether the two axes need scales of their own."""
        if self.projection or not len(self.points) or self.dataset.name == "drawn":
            return False
        low, high = sorted(self.points.std(0).tolist())
        return len(self.columns) == 1 or bool(
            high > low * (_UNLIKE_BY_DESIGN if self.dataset.population else _UNLIKE)
        )

    @property
    def view(self) -> View:
        """A view of all the drawn points."""
        if not len(self.points):
            return -5, 5, -4, 4
        low, high = self.points.min(0), self.points.max(0)
        pad = np.where(high > low, 0.05 * (high - low), 0.5 * np.abs(high) + (high == 0))
        return view_around(low - pad, high + pad, least=_NARROWEST)

    def check_view(self, view: View) -> None:
        """Refuse a rectangle that cannot be drawn, in the data's own units."""
        for (low, high), (start, end) in zip(
            (view[:2], view[2:]), (self.view[:2], self.view[2:]), strict=True
        ):
            reach, span = max(abs(low), abs(high)), end - start
            if high - low < max(span / _MOST_ZOOM, FINEST * reach / 2) or reach > span * _MOST_ZOOM:
                raise gda.InputError("That view is too far from the points. Fit the view to them.")

    def flattened(self, model: gda.Model) -> gda.Model:
        """The classes of a model of these features, in the two drawn coordinates."""
        if self.projection:
            return projected(model, self.projection.centre, self.projection.directions[:, :2])
        return extruded(model) if len(self.columns) == 1 else model

    def legend(self) -> list[Json]:
        """Each class's name and marker at the mean of its drawn points, for a stage with no ellipses."""
        classes, entries = self.dataset.classes[self.rows], []
        for k, name in enumerate(self.dataset.class_names):
            members = self.points[classes == k]
            mean = members.mean(0).tolist() if len(members) else [0, 0]
            entries.append(
                {
                    "name": name,
                    "mean": mean,
                    "cov": [1, 0, 1],
                    "prior": 1,
                    "cost": 1,
                    "flat": True,
                    "unseen": not len(members),
                }
            )
        return entries

    def marks(self) -> Bulk:
        """The drawn points and their classes."""

        def make() -> Json:
            spans = np.ptp(self.points, axis=0) if len(self.points) else np.ones(2)
            across, up = (6 - int(np.floor(np.log10(span))) if span else 99 for span in spans)
            points = [[round(x, across), round(y, up)] for x, y in self.points.tolist()]
            return {"points": points, "classes": self.dataset.classes[self.rows].tolist()}

        return Bulk(self.version, make)

    def caveats(self) -> list[str]:
        """What the picture leaves out or distorts, as plain sentences."""
        notes, total = [], len(self.dataset.feature_names)
        if len(self.columns) < total:
            notes.append(f"Fitted to {len(self.columns)} of the {total} features.")
        if len(self.rows) < len(self.features):
            notes.append(f"Fitted to all rows; a random {len(self.rows):,} are drawn.")
        if len(self.columns) == 1:
            notes.append("There is one feature; points are spread up and down only to show them all.")
        elif self.stretched:
            notes.append("The axis scales differ, so angles and shapes are stretched.")
        return notes
