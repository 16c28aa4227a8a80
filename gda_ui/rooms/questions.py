"""What a room can be asked. A question is data, so each student reads it in their own language."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypeAlias

import gda
from gda import InputError
from gda.caching import cached_property
from gda.decision import bayes_rule_at
from gda.messages import Message, plural
from gda.transforms import pair_of
from gda_ui.scene import Point, Scene, check_point
from gda_ui.text import translate

QuestionKind: TypeAlias = Literal["choice", "probe", "boundary"]
Line: TypeAlias = tuple[Point, Point]
Answer: TypeAlias = int | float | Line  # the index of a choice, a threshold, or two points of a line

# A stored answer is an index into these, so their order is part of the file's format.
_BOUNDARY_CHOICES = {
    "line": Message("A line"),
    "parallel lines": Message("Two parallel lines"),
    "crossing lines": Message("Two crossing lines"),
    "circle": Message("A circle"),
    "ellipse": Message("An ellipse, not a circle"),
    "parabola": Message("A parabola"),
    "hyperbola": Message("A hyperbola"),
    "none": Message("No boundary"),
}
_MOST_THRESHOLDS_OFFERED = 6


class Prediction(NamedTuple):
    """A lesson's question. Its texts are Markdown with formulas, to be translated when they are shown."""

    text: Message
    choices: tuple[Message, ...]
    right_choice: int  # counted from 0
    explanation: Message
    context: Message = Message("")  # the sentences that set the question up
    lesson: str = ""  # the ids of the lesson and the step, whose picture goes with the question
    step: str = ""


@dataclass(frozen=True)
class Question:
    """A question with its answer. Making one that cannot be asked raises InputError.

    - "choice": a lesson's prediction. Without one, the kind of the pair's boundary, or with one feature the
      number of thresholds.
    - "probe": the class of the scene's probe.
    - "boundary": a threshold or a line between the scene's pair of classes.

    The right answer is that of least error, as in the Explorer, whatever losses the scene has.
    """

    kind: QuestionKind
    scene: Scene | None = None  # Only a prediction can do without.
    prediction: Prediction | None = None
    names: tuple[Message, ...] = ()  # a lesson's names for the classes, in place of the scene's

    def __post_init__(self) -> None:
        if self.prediction:
            return
        if self.scene is None or self.scene.dimension > 2:
            raise InputError("The room can be asked about 1 or 2 features. Switch to one of those first.")
        if self.kind == "boundary" and not any(self.scene.priors[k] for k in self.scene.pair):
            raise InputError("Both classes of the pair have a prior of 0. Choose another pair.")

    @property
    def shown_scene(self) -> Scene:
        """The scene, with a lesson's names in the present language."""
        assert self.scene is not None
        if not self.names:
            return self.scene
        named = zip(self.scene.classes, self.names, strict=True)
        return replace(self.scene, classes=tuple(c._replace(name=translate(name)) for c, name in named))

    @property
    def class_indices(self) -> tuple[int, ...]:
        """The classes of the scene that the question is about."""
        scene = self.shown_scene
        is_about_pair = self.kind == "boundary" or (self.kind == "choice" and scene.dimension == 2)
        return scene.pair if is_about_pair and not self.prediction else tuple(range(len(scene.classes)))

    @cached_property
    def model(self) -> gda.Model:
        """The Bayes classifier of `class_indices`."""
        assert self.scene is not None
        if len(self.class_indices) == len(self.scene.classes):
            return self.scene.model
        return pair_of(self.scene.model, *self.scene.pair)

    @property
    def text(self) -> Message:
        """What is asked. It holds no text of a user's, so it is safe as Markdown."""
        if self.prediction:
            return self.prediction.text
        if self.kind == "probe":
            return Message("Which class does the Bayes rule decide at the probe?")
        has_one_feature = self.shown_scene.dimension == 1
        if self.kind == "boundary":
            if has_one_feature:
                return Message("Place the threshold that makes the fewest errors.")
            return Message("Place the line that makes the fewest errors.")
        if has_one_feature:
            return Message("How many thresholds does the Bayes rule have?")
        return Message("What kind of boundary lies between the two classes?")

    @property
    def choices(self) -> tuple[str, ...]:
        """The choices, to be translated. For "probe" they are the classes' names, which need escaping."""
        if self.prediction:
            return self.prediction.choices
        if self.kind == "boundary":
            return ()
        scene = self.shown_scene
        if self.kind == "probe":
            return scene.names
        if scene.dimension == 2:
            return tuple(_BOUNDARY_CHOICES.values())
        most = 2 * (len(scene.classes) - 1)  # Any two classes tie at two points at most.
        counts = [plural("{count} threshold", "{count} thresholds", count=n) for n in range(most + 1)]
        if most > _MOST_THRESHOLDS_OFFERED:
            counts[_MOST_THRESHOLDS_OFFERED:] = [Message("{count} or more", count=_MOST_THRESHOLDS_OFFERED)]
        return tuple(counts)

    @property
    def right_choices(self) -> tuple[int, ...]:
        """The index of the right choice. There are several where classes tie at the probe."""
        if self.prediction:
            return (self.prediction.right_choice,)
        if self.kind == "boundary":
            return ()
        if self.kind == "probe":
            return tuple(map(int, bayes_rule_at(self.model, self.shown_scene.probe).best))
        if self.model.dimension == 1:
            return (min(len(gda.thresholds(self.model)), _MOST_THRESHOLDS_OFFERED),)
        kind = gda.conic(self.model).kind
        return (list(_BOUNDARY_CHOICES).index(kind if kind in _BOUNDARY_CHOICES else "none"),)

    def checked(self, answer: object) -> Answer:
        """The answer, if it is one that this question takes."""
        dimension = self.shown_scene.dimension if self.kind == "boundary" else None
        match dimension, answer:
            case None, int(choice) if 0 <= choice < len(self.choices):
                return int(choice)
            case 1, int(threshold) | float(threshold):
                check_point((threshold,), Message("Your threshold"))
                return float(threshold)
            case 2, [[float(x0) | int(x0), float(y0) | int(y0)], [float(x1) | int(x1), float(y1) | int(y1)]]:
                check_point((x0, y0, x1, y1), Message("The line"))
                if (x0, y0) == (x1, y1):
                    raise InputError("A line needs two different points. Move one end.")
                return (float(x0), float(y0)), (float(x1), float(y1))
        raise InputError("That answer does not fit this question. Fetch the question again.")
