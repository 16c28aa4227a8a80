"""What the Risk page adds to the scene, and the models that follow from the two."""

import math
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

import gda
from gda import InputError
from gda.caching import cached_property
from gda.geometry.anatomy import pair_of
from gda_ui.links.query import Query, read_choice_of, read_row, read_text, write_numbers
from gda_ui.scene.scene import Point, Scene, check_point, model_of
from gda_ui.text.numerals import tidy

Segment: TypeAlias = tuple[Point, Point]


class Topic(NamedTuple):
    """One view of the scene."""

    title: str
    lesson: str
    classes: Literal["all", "pair"] = "all"
    costed: bool = False


TOPICS = {
    "errors": Topic(
        "Errors", "The shading is the mass that falls in another class’s region. No boundary leaves less."
    ),
    "costs": Topic(
        "Costs",
        "A class that costs more to miss claims more ground, as if its prior were larger.",
        costed=True,
    ),
    "reject": Topic(
        "Reject",
        "Declining to decide in the grey band, where no class is sure, removes the likeliest mistakes.",
        "pair",
    ),
    "roc": Topic(
        "ROC", "The densities fix the curve. Priors and costs only choose the point on it.", "pair", True
    ),
    "priors": Topic(
        "Minimax",
        "The rule built for the worst prior does equally well whatever the true prior is.",
        "pair",
        True,
    ),
    "beat": Topic(
        "Beat Bayes", "Drag your line by its ends or its middle. Can you get below the Bayes error?", "pair"
    ),
    "slice": Topic(
        "Slice", "Drag the line. Along it, the decision changes where the two highest curves cross."
    ),
    "fisher": Topic(
        "Fisher",
        "Projecting on one direction leaves a problem in one dimension, and can only lose information.",
        "pair",
    ),
    "3d": Topic(
        "3-D", "Each hill is prior times density. The boundary is the crease where the highest two meet."
    ),
    "whitened": Topic(
        "Whitened",
        "A linear change of coordinates makes the average Σ round. It changes no decision and no error.",
    ),
}


@dataclass(frozen=True)
class Settings:
    """The open view and its own controls."""

    topic: str = "errors"
    sampled: bool = False
    threshold: float = 0.8
    line: Segment | None = None  # None until dragged
    cut: Segment | None = None

    def __post_init__(self) -> None:
        if not 0.5 <= self.threshold <= 0.999:
            raise InputError("The reject threshold must be from 0.5 to 0.999.")
        for segment in filter(None, (self.line, self.cut)):
            for end in segment:
                check_point(end, "The line")
            if segment[0] == segment[1]:
                raise InputError("A line needs two different points. Move one end.")

    def query(self) -> Query:
        """The keys that are not at their default."""
        query = {
            "tab": self.topic * (self.topic != Settings.topic),
            "sample": "1" * self.sampled,
            "reject": write_numbers([self.threshold]) * (self.threshold != Settings.threshold),
            "line": write_numbers(sum(self.line or (), ())),
            "slice": write_numbers(sum(self.cut or (), ())),
        }
        return {key: [value] for key, value in query.items() if value}


def as_segment(numbers: list[float] | None) -> Segment | None:
    """Two points from x, y, x, y."""
    return ((numbers[0], numbers[1]), (numbers[2], numbers[3])) if numbers else None


def read_settings(query: Query) -> Settings:
    """The settings in a link."""
    return Settings(
        read_choice_of(query, "tab", TOPICS),
        read_text(query, "sample") == "1",
        (read_row(query, "reject", 1) or [Settings.threshold])[0],
        as_segment(read_row(query, "line", 4)),
        as_segment(read_row(query, "slice", 4)),
    )


@dataclass(frozen=True)
class RiskAnalysis:
    """A scene under one view."""

    scene: Scene
    settings: Settings

    @property
    def topic(self) -> Topic:
        """The open view."""
        return TOPICS[self.settings.topic]

    @cached_property
    def everyone(self) -> gda.Model:
        """All the classes, with their costs if this view uses them."""
        return (
            model_of(self.scene.classes, self.scene.names, costed=True)
            if self.topic.costed
            else self.scene.model
        )

    @cached_property
    def pair(self) -> gda.Model:
        """The chosen two by themselves."""
        return pair_of(self.everyone, *self.scene.pair)

    @property
    def model(self) -> gda.Model:
        """The classes that this view is about."""
        return self.pair if self.topic.classes == "pair" else self.everyone

    @cached_property
    def least_error(self) -> gda.Model:
        """Those classes without costs."""
        return (
            pair_of(self.scene.model, *self.scene.pair) if self.topic.classes == "pair" else self.scene.model
        )

    @property
    def members(self) -> list[int]:
        """Their positions in the scene."""
        return list(self.scene.pair if self.topic.classes == "pair" else range(len(self.scene.classes)))

    @property
    def has_costs(self) -> bool:
        """Whether this view's classes differ in cost, or have one other than 1."""
        return bool((self.model.costs != 1).any())

    @property
    def ignores_costs(self) -> bool:
        """Whether this view leaves out costs that would move its boundary."""
        return not self.topic.costed and len({self.scene.classes[k].cost for k in self.members}) > 1

    @property
    def line(self) -> Segment:
        """The user's own boundary."""
        return self.settings.line or self._across((0.6, 0.1), (0.45, 0.9))

    @property
    def cut(self) -> Segment:
        """The line of the one-dimensional view."""
        if self.settings.cut:
            return self.settings.cut
        # At first it runs through the pair's means, and on toward the view's edges.
        x0, x1, y0, y1 = self.scene.view
        first, second = (self.pair.means - (x0, y0)) / (x1 - x0, y1 - y0)
        step = second - first
        if abs(step).max() < 1e-3 or abs(np.array([first, second]) - 0.5).max() > 0.5:
            return self._across((0.1, 0.4), (0.9, 0.6))
        reach = step * 0.25 / abs(step).max()
        (x, y), (p, q) = (first - reach).tolist(), (second + reach).tolist()
        return self._across((x, y), (p, q))

    def _across(self, start: Point, end: Point) -> Segment:
        x0, x1, y0, y1 = self.scene.view
        places = 2 - math.floor(math.log10(max(x1 - x0, y1 - y0)))

        def at(shares: Point) -> Point:
            x, y = x0 + shares[0] * (x1 - x0), y0 + shares[1] * (y1 - y0)
            return tidy(round(x, places)), tidy(round(y, places))

        return at(start), at(end)
