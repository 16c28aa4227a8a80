"""A picture: all that a board shows on the stage, and in the slots around it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, Self, TypeVar

from gda_ui.scene import Cov, Point, View
from gda_ui.stage.marks import Mark

SomeMark = TypeVar("SomeMark", bound=Mark)


@dataclass(frozen=True)
class ShownClass:
    """A Gaussian class, for the marks, the cards and the prior bar. By itself it draws nothing."""

    name: str
    mean: Point
    cov: Cov
    prior: float
    cost: float


@dataclass(frozen=True)
class Constraint:
    """What the classes' covariances must keep to when they are edited."""

    shared: bool = False
    form: Literal["spherical", "diagonal", "full"] = "full"


@dataclass(frozen=True)
class Axes:
    """The names of the axes. A second axis with no name gets no numbers either.

    A single name makes it a picture of one feature.
    """

    names: tuple[str, ...] = ("x₁", "x₂")
    equal_scales: bool = True
    density_name: str = "p(x|ω) P(ω)"  # with one feature, what the heights are


@dataclass(frozen=True)
class UndoState:
    """What the undo and redo buttons can do."""

    can_undo: bool = False
    can_redo: bool = False


@dataclass(frozen=True)
class Sweep:
    """An animation for the play button. A stop has each class's mean, covariance and prior."""

    label: str
    stops: list[list[list[float]]]


@dataclass(frozen=True, kw_only=True)
class Picture:
    """A list of marks, the data that they share, and the state of the controls and readouts."""

    view: View  # what must be in sight
    window: View  # a larger rectangle, to trace curves in
    marks: tuple[Mark, ...] = ()
    axes: Axes = Axes()
    classes: tuple[ShownClass, ...] = ()
    constraint: Constraint = Constraint()
    hint: str = ""  # shown until the first drag
    readouts: Mapping[str, str] = field(default_factory=dict)  # HTML, by the name of its slot
    undo: UndoState = UndoState()
    sweep: Sweep | None = None
    revision: str = ""  # changes when the scene is replaced, so that fields drop text that was refused
    depends_on_aspect: bool = False  # whether a text may change with the stage's shape, however little

    def with_marks(self, *marks: Mark) -> Self:
        """The picture with more marks."""
        return replace(self, marks=(*self.marks, *marks))

    def marks_of(self, *types: type[SomeMark]) -> list[SomeMark]:
        """The marks of these types."""
        return [mark for mark in self.marks if isinstance(mark, types)]
