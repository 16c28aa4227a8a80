"""The part of the scatter plot that is in sight."""

from collections.abc import Hashable

import numpy as np

from gda import InputError
from gda_ui.data.cache import LatestValue
from gda_ui.data.chosen import ChosenData
from gda_ui.limits import MIN_RELATIVE_VIEW_SPAN
from gda_ui.scene import View, view_contains, widen_to_aspect, with_margin

# How many times larger or smaller than the data a view can be.
_MAX_ZOOM = 1e30
# The shares of a phone's plot that the zoom buttons take, in its top right corner.
_BUTTONS_WIDTH, _BUTTONS_HEIGHT = 0.45, 0.17


class Viewport:
    """It shows all the points at first, and holds still while they are moved or drawn again."""

    def __init__(self, data: ChosenData) -> None:
        self._data = data
        self._view = LatestValue[View]()

    @property
    def view(self) -> View:
        return self._view.get(self._key(), self._first_view)

    def window(self, aspect: float) -> View:
        """The rectangle to trace curves in, on a stage of this width-to-height ratio."""
        stretched = self._data.training.plot.stretched
        return with_margin(self.view if stretched else widen_to_aspect(self.view, aspect))

    def move_to(self, view: View) -> None:
        """Show another rectangle, or raise InputError if it cannot be drawn in the data's units."""
        x0, x1, y0, y1 = self._data.training.bounds
        for (low, high), span in ((view[:2], x1 - x0), (view[2:], y1 - y0)):
            reach = max(abs(low), abs(high))
            too_narrow = high - low < max(span / _MAX_ZOOM, MIN_RELATIVE_VIEW_SPAN * reach / 2)
            if too_narrow or reach > span * _MAX_ZOOM:
                raise InputError("That view is too far from the points. Zoom back to them.")
        self._view.set(self._key(), view)

    def reset(self) -> None:
        """Show all the points again."""
        self._view.clear()

    def _key(self) -> Hashable:
        # Without the seed, so that a new sample moves the boundary and not the axes.
        data, choice = self._data, self._data.choice
        columns = tuple(data.training.columns)
        tables = data.table, data.test_table if choice.holdout.method == "table" else None
        # Fisher's axes come from the training rows, so another split has other axes.
        axes = columns, choice.holdout if data.training.plot.projection else None
        return choice.source, choice.size, choice.take_logs, data.history.scene.classes, tables, axes

    def _first_view(self) -> View:
        """A view of the data, with more room at the top if the zoom buttons would cover a point."""
        training = self._data.training
        left, right, bottom, top = self._view_of_data()
        x, y = np.vstack([training.plot.points, *([training.test.points] if training.test else [])]).T
        heights = y[x > right - _BUTTONS_WIDTH * (right - left)]
        if len(heights) and not training.plot.has_one_feature:
            top = max(top, bottom + float(heights.max() - bottom) / (1 - _BUTTONS_HEIGHT))
        return left, right, bottom, top

    def _view_of_data(self) -> View:
        """All the points and, for a sample of the Explorer's scene, what was in sight there."""
        bounds, scene = self._data.training.bounds, self._data.history.scene
        is_same_plane = self._data.choice.source == "sample" and scene.dimension == 2
        if not is_same_plane or not view_contains(scene.view, scene.classes[0].mean):
            return bounds
        lefts, rights, bottoms, tops = zip(bounds, scene.view, strict=True)
        return min(lefts), max(rights), min(bottoms), max(tops)
