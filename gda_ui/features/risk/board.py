"""The Explorer's scene on the stage, under one topic at a time."""

from collections.abc import Hashable
from dataclasses import replace

from gda import InputError
from gda_ui.editor import SceneBoard, blank_picture
from gda_ui.features.risk.analysis import RiskAnalysis
from gda_ui.features.risk.readouts import risk_verdict
from gda_ui.features.risk.topic import Topic
from gda_ui.features.risk.topics.beat_bayes import BeatBayesTopic
from gda_ui.features.risk.topics.costs import CostsTopic
from gda_ui.features.risk.topics.errors import ErrorsTopic
from gda_ui.features.risk.topics.fisher import FisherTopic
from gda_ui.features.risk.topics.minimax import MinimaxTopic
from gda_ui.features.risk.topics.reject import RejectTopic
from gda_ui.features.risk.topics.roc import RocTopic
from gda_ui.features.risk.topics.slice import SliceTopic
from gda_ui.features.risk.topics.surface import SurfaceTopic
from gda_ui.features.risk.topics.whitened import WhitenedTopic
from gda_ui.links import Query, RiskKeys, read_fields, write_fields
from gda_ui.scene import History
from gda_ui.stage import Picture
from gda_ui.stage.edits import Edit, MoveSegment
from gda_ui.stage.marks import EllipseHandles, Ellipses, MeanHandles, Means
from gda_ui.text import notice

# In the order of their tabs.
TOPICS: tuple[type[Topic], ...] = (
    ErrorsTopic,
    CostsTopic,
    RejectTopic,
    RocTopic,
    MinimaxTopic,
    BeatBayesTopic,
    SliceTopic,
    FisherTopic,
    SurfaceTopic,
    WhitenedTopic,
)


class RiskBoard(SceneBoard):
    """The scene, the state of every topic, and which topic is open."""

    name = "risk"

    def __init__(self, history: History) -> None:
        super().__init__(history)
        self.topics = {topic.id: topic() for topic in TOPICS}
        self.tab = RiskKeys.tab.default

    @property
    def topic(self) -> Topic:
        return self.topics[self.tab]

    @property
    def analysis(self) -> RiskAnalysis:
        return RiskAnalysis(self.scene, self.topic.pair_only, self.topic.uses_costs)

    def open_tab(self, topic_id: str) -> None:
        self.tab = topic_id

    def update(self, topic: Topic) -> None:
        self.topics[topic.id] = topic

    def apply(self, edit: Edit) -> None:
        """Edit the scene, or move the open topic's line."""
        before = self.analysis
        if not isinstance(edit, MoveSegment):
            super().apply(edit)
        self.update(self.topic.after_edit(edit, before, self.scene.view))

    def picture(self, aspect: float, *, at_rest: bool) -> Picture:  # noqa: ARG002
        """The classes that the open topic is about, with its marks and numbers."""
        analysis, blank = self.analysis, blank_picture(self.scene, aspect)
        classes = [mark(analysis.class_indices) for mark in (Means, Ellipses, MeanHandles, EllipseHandles)]
        try:
            details = self.topic.readout(analysis)
        except InputError as error:
            details = notice(error.message)
        return replace(
            blank,
            marks=(*classes, *self.topic.marks(analysis, blank.window)),
            readouts={"verdict": risk_verdict(analysis, self.topic.summary), "details": details},
            undo=self.undo_state,
        )

    def query(self) -> Query:
        query = {**super().query(), **RiskKeys.tab.write(self.tab)}
        for topic in self.topics.values():
            query |= write_fields(topic, topic.link_keys)
        return query

    def open(self, query: Query) -> None:
        tab = RiskKeys.tab.read(query)
        topics = {topic.id: topic(**read_fields(query, topic.link_keys)) for topic in TOPICS}
        super().open(query)
        self.tab, self.topics = tab, topics

    def rerun_key(self) -> Hashable:
        return super().rerun_key(), self.tab, self.topic.rerun_key(self.scene)
