"""The state of a topic that has a line to drag in the plane."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Self

from gda import InputError
from gda_ui.features.risk.analysis import RiskAnalysis
from gda_ui.features.risk.topic import Topic
from gda_ui.scene import Ends, View, checked_ends, default_line, view_contains
from gda_ui.stage.edits import Edit, MoveSegment, ResetView


@dataclass(frozen=True)
class LineTopic(Topic):
    placed_ends: Ends | None = None  # None while the line is at its default

    def __post_init__(self) -> None:
        if self.placed_ends:
            checked_ends(self.placed_ends)

    def ends(self, analysis: RiskAnalysis) -> Ends:
        return self.placed_ends or default_line(analysis.scene.view)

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
