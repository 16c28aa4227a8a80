"""One exercise: its scene and its statement."""

from dataclasses import dataclass, replace
from typing import Self

from gda.caching import cached_property
from gda.exercises import generate_problem
from gda_ui.limits import MAX_SEED
from gda_ui.links import ExerciseKeys
from gda_ui.scene import Scene, classes_of
from gda_ui.solution import Paragraph, Sentence, given_parameters
from gda_ui.text import tr

CASES = (1, 2, 3)


@dataclass(frozen=True)
class Exercise:
    """The problem with this seed in this case."""

    case: int = ExerciseKeys.case.default
    seed: int = ExerciseKeys.seed.default

    @cached_property
    def scene(self) -> Scene:
        return Scene.from_classes(classes_of(generate_problem(self.case, self.seed)), self.case)

    def statement(self) -> list[Paragraph]:
        question = tr("Write the equation of the Bayes decision boundary of these two Gaussian classes:")
        return [Sentence(question), *given_parameters(self.scene)]

    def next(self) -> Self:
        return replace(self, seed=(self.seed + 1) % (MAX_SEED + 1))
