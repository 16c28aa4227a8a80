"""The parts of a lesson. docs/lessons.md describes the file that they come from."""

from dataclasses import dataclass
from typing import NamedTuple

from gda_ui.features.lessons.claims import Claim
from gda_ui.features.lessons.demo import Exhibit
from gda_ui.links.query import Query


class Prediction(NamedTuple):
    """A question to answer before the stage shows the answer."""

    question: str
    choices: tuple[str, ...]
    answer: int  # counted from 1, as in the file and in a link
    explanation: str
    keep_boundary: bool


class Line(NamedTuple):
    """One line of a derivation: why it follows, and its LaTeX."""

    why: str
    math: str


class Sweep(NamedTuple):
    """A path for the classes. A stop has each class's mean, covariance and prior."""

    label: str
    stops: list[list[list[float]]]


class Challenge(NamedTuple):
    """Something to bring about on the stage."""

    task: str
    hint: str
    goal: tuple[Claim, ...]
    solution: Query


class Comparison(NamedTuple):
    """A dashed boundary: that of the present scene with some keys changed."""

    label: str
    changes: Query


class Callout(NamedTuple):
    """A labelled circle round something on the stage."""

    label: str
    at: tuple[float, ...]
    radius: float


@dataclass(frozen=True)
class Step:
    """A few sentences beside the stage."""

    id: str
    title: str
    text: str
    stage: str
    scene: Query
    handles: tuple[str, ...]
    slots: tuple[str, ...]
    facts: tuple[str, ...]
    hidden: frozenset[int]
    boundary: bool
    comparison: Comparison | None
    callouts: tuple[Callout, ...]
    prediction: Prediction | None
    derivation: tuple[Line, ...]
    sweep: Sweep | None
    challenge: Challenge | None
    claims: tuple[Claim, ...]

    def exhibit(self) -> Exhibit:
        """The stage as the step begins."""
        return Exhibit(self.stage, self.scene)


class Lesson(NamedTuple):
    """A title and its steps."""

    id: str
    title: str
    steps: tuple[Step, ...]
