"""The interface between the Risk page's board and its topics."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Protocol, Self

from gda.messages import Message
from gda_ui.features.risk.analysis import RiskAnalysis
from gda_ui.links import Key
from gda_ui.scene import History, Scene, View
from gda_ui.stage import trace_boundary
from gda_ui.stage.edits import Edit
from gda_ui.stage.marks import Boundary, Mark, ReferenceBoundary, Regions, Rule
from gda_ui.text import tr


class TopicBoard(Protocol):
    """What a topic's controls can change."""

    history: History

    def update(self, topic: "Topic") -> None:
        """Keep this as the new state of its topic."""


@dataclass(frozen=True)
class Topic:
    """One tab of the page. A subclass keeps its state in fields, and overrides only what it needs."""

    id: ClassVar[str]  # the value of the link key "tab"
    title: ClassVar[Message]
    summary: ClassVar[Message]  # HTML: what the topic teaches
    pair_only: ClassVar[bool] = False  # whether it leaves out all classes but the scene's pair
    uses_costs: ClassVar[bool] = False
    link_keys: ClassVar[Mapping[str, Key[Any]]] = {}  # by the name of their field

    def marks(self, analysis: RiskAnalysis, window: View) -> list[Mark]:
        """What the stage draws besides the classes. By default, the regions and the boundary."""
        rule, tracing = analysis.rule, trace_boundary(analysis.model, window)
        if len(set(analysis.model.costs.tolist())) == 1:
            return [Regions(rule), Boundary(tracing, rule)]
        least_error = trace_boundary(analysis.model_without_costs, window)
        return [
            Regions(rule),
            Boundary(tracing, rule, tr("least risk")),
            ReferenceBoundary(least_error, Rule("posterior", rule.classes), tr("least error")),
        ]

    def readout(self, _analysis: RiskAnalysis, /) -> str:
        """The numbers that follow a drag as it goes, as HTML. An InputError is shown in their place."""
        return ""

    def show_panel(self, _analysis: RiskAnalysis, _board: TopicBoard, /) -> None:
        """Draw the controls and the chart. This is the only method that may use Streamlit."""

    def rerun_key(self, scene: Scene, /) -> Hashable:
        """All that the panel shows. It is drawn again when an edit on the stage changes this."""
        return self, scene.classes

    def after_edit(self, _edit: Edit, _before: RiskAnalysis, _view: View, /) -> Self:
        """The topic's state after an edit on the stage, which has left this view."""
        return self
