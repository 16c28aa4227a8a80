"""One exercise: its link, its scene and its statement."""

from dataclasses import dataclass, replace
from typing import Self

from gda import InputError
from gda.caching import cached_property
from gda.exercises.problems import generate_problem
from gda_ui.links.query import Query, read_whole
from gda_ui.scene.scene import LARGEST_SEED, Scene, classes_of
from gda_ui.solution.content import Paragraph, Sentence
from gda_ui.solution.steps import given_parameters
from gda_ui.text.translation import tr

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
            raise InputError("The seed must be a whole number from 0 to {limit:,}.", limit=LARGEST_SEED)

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
        """Its two classes, with a view that shows both."""
        return Scene.framing(classes_of(generate_problem(self.case, self.seed)), self.case)

    def statement(self) -> list[Paragraph]:
        """The question and its numbers."""
        question = tr("Write the equation of the Bayes decision boundary of these two Gaussian classes:")
        return [Sentence(question), *given_parameters(self.scene)]

    def next(self) -> Self:
        """The next exercise in the same case."""
        return replace(self, seed=(self.seed + 1) % (LARGEST_SEED + 1))
