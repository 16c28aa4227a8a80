"""The state of a topic that has a line to drag in the plane."""

import math
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Self, TypeAlias

from gda import InputError
from gda.messages import Message
from gda_ui.features.risk.analysis import RiskAnalysis
from gda_ui.features.risk.topic import Topic
from gda_ui.scene import Point, View, check_point, view_contains
from gda_ui.stage.edits import Edit, MoveSegment, ResetView
from gda_ui.text import round_significant

Ends: TypeAlias = tuple[Point, Point]

# The ends of the line before it is moved, as shares of the view's width and height.
_DEFAULT_SHARES = (0.6, 0.1), (0.45, 0.9)


@dataclass(frozen=True)
class LineTopic(Topic):
    placed_ends: Ends | None = None  # None while the line is at its default

    def __post_init__(self) -> None:
        if self.placed_ends:
            for end in self.placed_ends:
                check_point(end, Message("The line"))
            if self.placed_ends[0] == self.placed_ends[1]:
                raise InputError("A line needs two different points. Move one end.")

    def ends(self, analysis: RiskAnalysis) -> Ends:
        if self.placed_ends:
            return self.placed_ends
        view, (start, end) = analysis.scene.view, _DEFAULT_SHARES
        return _round_point_in(view, start), _round_point_in(view, end)

    def after_edit(self, edit: Edit, before: RiskAnalysis, view: View) -> Self:
        if before.scene.dimension != 2:
            return self
        if isinstance(edit, MoveSegment):
            return replace(self, placed_ends=(edit.start, edit.end))
        if isinstance(edit, ResetView):
            in_view = any(view_contains(view, end) for end in self.ends(before))
            return self if in_view else replace(self, placed_ends=None)
        # The default line depends on the view, but it must not slide when that moves.
        with suppress(InputError):
            return replace(self, placed_ends=self.ends(before))
        return self


def _round_point_in(view: View, shares: Point) -> Point:
    x0, x1, y0, y1 = view
    decimals = 2 - math.floor(math.log10(max(x1 - x0, y1 - y0)))
    x, y = x0 + shares[0] * (x1 - x0), y0 + shares[1] * (y1 - y0)
    return round_significant(round(x, decimals)), round_significant(round(y, decimals))
