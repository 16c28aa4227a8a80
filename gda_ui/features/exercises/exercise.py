"""One exercise: its name in a link, its scene and its statement."""

from dataclasses import dataclass, replace
from typing import Self

from gda import InputError
from gda.caching import cached_property
from gda.exercises.problems import problem
from gda_ui.links.query import Query, read_whole
from gda_ui.scene.scene import LARGEST_SEED, Scene, classes_of
from gda_ui.solution.content import Line, Words
from gda_ui.solution.steps import given

CASES = (1, 2, 3)


@dataclass(frozen=True)
class Exercise:
    """The problem with this seed in this case."""

    case: int = 1
    seed: int = 1

    def __post_init__(self) -> None:
        if self.case not in CASES:
            raise InputError("The case must be 1, 2 or 3.")
        if not 0 <= self.seed <= LARGEST_SEED:
            raise InputError(f"The seed must be a whole number from 0 to {LARGEST_SEED:,}.")

    @classmethod
    def read(cls, query: Query) -> Self:
        """The exercise in a link."""
        return cls(read_whole(query, "case", cls.case), read_whole(query, "seed", cls.seed))

    @property
    def query(self) -> Query:
        """Its keys in a link."""
        return {"case": [str(self.case)], "seed": [str(self.seed)]}

    @cached_property
    def scene(self) -> Scene:
        """Its two classes, in view."""
        return Scene.framing(classes_of(problem(self.case, self.seed)), self.case)

    @property
    def statement(self) -> list[Line]:
        """The question and its numbers."""
        question = "Two classes are Gaussian. Write the equation of their Bayes decision boundary, given"
        return [Words(question), *given(self.scene)]

    def following(self) -> Self:
        """The next one in the same case."""
        return replace(self, seed=(self.seed + 1) % (LARGEST_SEED + 1))
