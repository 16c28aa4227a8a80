"""The parts of a lesson. Every text in them is a Message, to be translated when it is shown."""

from dataclasses import dataclass
from typing import NamedTuple

from gda.messages import Message
from gda_ui.features.lessons.claims import Claim
from gda_ui.features.lessons.demo import Demo
from gda_ui.links import Query
from gda_ui.scene import Point
from gda_ui.stage import Sweep


class Prediction(NamedTuple):
    """A question to answer before the stage shows the answer."""

    question: Message
    choices: tuple[Message, ...]
    answer: int  # counted from 1, as in the file and in a link
    explanation: Message
    keep_boundary: bool
    follow_up: Message | None = None  # what to do next on the lesson's page; a room leaves it out


class DerivationLine(NamedTuple):
    why: Message
    math: Message


class Challenge(NamedTuple):
    """A task on the stage, which is solved when all the claims of its goal hold."""

    task: Message
    hint: Message
    goal: tuple[Claim, ...]
    solution: Query


class Comparison(NamedTuple):
    """A dashed boundary: that of the present scene with some keys changed."""

    label: Message
    changes: Query


class Callout(NamedTuple):
    """A labelled circle around something on the stage."""

    label: Message
    at: Point
    radius: float


@dataclass(frozen=True)
class LessonStep:
    """A few sentences, and all that the stage shows beside them. Classes count from 0."""

    id: str
    title: Message
    text: Message
    stage: str
    scene: Query
    names: tuple[Message, ...]  # of the classes; empty to keep the scene's own
    handles: tuple[str, ...]
    slots: tuple[str, ...]
    facts: tuple[str, ...]
    shown_classes: frozenset[int]
    shows_boundary: bool
    comparison: Comparison | None
    callouts: tuple[Callout, ...]
    prediction: Prediction | None
    derivation: tuple[DerivationLine, ...]
    sweep: Sweep | None
    challenge: Challenge | None
    claims: tuple[Claim, ...]

    def new_demo(self) -> Demo:
        """The stage as the step begins."""
        return Demo(self.stage, self.scene)


class Lesson(NamedTuple):
    id: str
    title: Message
    steps: tuple[LessonStep, ...]


def lesson_texts(lesson: Lesson) -> list[Message]:
    """Every text of the lesson that a student can see, once each and in order, for translation."""

    def texts_in(part: object) -> list[Message]:
        if isinstance(part, LessonStep | Sweep):
            return texts_in(tuple(vars(part).values()))
        if isinstance(part, tuple):
            return [text for item in part for text in texts_in(item)]
        return [part] if isinstance(part, Message) and part else []

    return list(dict.fromkeys(texts_in(lesson)))
