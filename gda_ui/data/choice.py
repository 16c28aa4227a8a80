"""Which data the visitor asked for."""

from dataclasses import dataclass, field
from typing import TypeAlias

from gda import InputError
from gda.messages import Message
from gda_ui.data.holdout import Holdout
from gda_ui.data.scenarios import SCENARIOS
from gda_ui.data.typed.points import DEFAULT_TYPED, TypedPoints, check_typed
from gda_ui.limits import MAX_CLASSES, MAX_PLACED_POINTS, MAX_SAMPLE_SIZE
from gda_ui.links import DataKeys
from gda_ui.scene import Point, Scene, check_point

# Each point comes with its class if it was drawn, or with its row if it was moved.
PlacedPoints: TypeAlias = tuple[tuple[Point, int], ...]

SAMPLE_SIZES = (6, 10, 20, 30, 50, 100, 200, 500, 1000, MAX_SAMPLE_SIZE)
_FIRST_CLASS = ((-3, 1), (-2.5, -1), (-2, 0), (-1.5, 1.5), (-1, -1.5), (-0.5, 0.5), (1, -0.5))
_SECOND_CLASS = ((0, 1.5), (1, 0.5), (1.5, 2), (2, -1), (2.5, 1), (3, 2.5), (3.5, 0))
DEFAULT_DRAWING = tuple((at, k) for k, points in enumerate((_FIRST_CLASS, _SECOND_CLASS)) for at in points)


@dataclass(frozen=True)
class DataChoice:
    """A source of data, what was done to it by hand, and which of its features are used."""

    source: str = DataKeys.source.default
    size: int = DataKeys.size.default
    drawn: PlacedPoints = DEFAULT_DRAWING
    moved: PlacedPoints = ()
    axes: tuple[int, int] | None = DataKeys.axes.default  # None for all features, in Fisher's projection
    left_out: tuple[int, ...] = ()  # features, in rising order
    take_logs: bool = False
    resamples: int = 0  # how many times a scenario's sample has been drawn again
    holdout: Holdout = field(default_factory=Holdout)
    typed: TypedPoints = DEFAULT_TYPED

    def __post_init__(self) -> None:
        if max(len(self.drawn), len(self.moved)) > MAX_PLACED_POINTS:
            raise InputError(
                "Up to {limit} points can be placed by hand. Erase some, or open a table.",
                limit=MAX_PLACED_POINTS,
            )
        subject = Message("A point")
        for at, _ in self.drawn + self.moved:
            check_point(at, subject)
        check_typed(self.typed)
        if not all(0 <= k < MAX_CLASSES for _, k in self.drawn):
            raise InputError("A point's class must be from 1 to {limit}.", limit=MAX_CLASSES)
        if not all(0 <= row < self.size for _, row in self.moved):
            raise InputError("A moved point's row must be from 1 to {size}.", size=self.size)
        if self.take_logs and self.source == "drawn":
            raise InputError("Drawn points are used as they are. Leave “log” out.")
        if self.holdout.method not in self.holdout_methods:
            raise InputError(
                "“test” cannot be “{method}” for these data. Leave it out.", method=self.holdout.method
            )
        if self.axes and self.axes[0] == self.axes[1]:
            raise InputError("The axes must be two different features, counted from 1.")

    @property
    def is_sample(self) -> bool:
        """Whether the rows are a random sample, which can be drawn again."""
        return self.source == "sample" or self.source in SCENARIOS

    @property
    def holdout_methods(self) -> tuple[str, ...]:
        """How test data can be obtained. Every point that is drawn or typed is meant to be fitted."""
        if self.source == "table":
            return "none", "share", "column", "table"
        return ("none",) if self.source in ("drawn", "typed") else ("none", "share")


def default_choice(source: str, scene: Scene) -> DataChoice:
    """The choice that only names a source.

    A scenario has its own size. A table, typed points and a sample of the scene have all their features.
    """
    if source in SCENARIOS:
        return DataChoice(source, size=SCENARIOS[source].size)
    if source in ("table", "typed") or (source == "sample" and scene.dimension > 2):
        return DataChoice(source, axes=None)
    return DataChoice(source)
