"""The question that asks for the equation of a boundary in the plane."""

from dataclasses import dataclass

from gda import conic
from gda.exercises import generate_problem
from gda_ui.questions.parts import EquationPart, Part
from gda_ui.scene import Scene, classes_of
from gda_ui.solution import Paragraph, Sentence, SolutionStep, given_parameters, solution_steps
from gda_ui.text import tr


@dataclass(frozen=True)
class BoundaryQuestion:
    scene: Scene

    def statement(self) -> list[Paragraph]:
        task = tr("Write the equation of the Bayes decision boundary of these two Gaussian classes:")
        return [Sentence(task), *given_parameters(self.scene)]

    def parts(self) -> list[Part]:
        return [EquationPart(tr("Your equation"), self.scene)]

    def solution(self) -> list[SolutionStep]:
        return solution_steps(self.scene, probe=False)[1:]


def boundary_question(seed: int, case: int | None = None) -> BoundaryQuestion:
    """The problem with this seed in Case 1, 2 or 3. Without a case, the seeds take the cases in turn."""
    case = case or (seed - 1) % 3 + 1
    return BoundaryQuestion(Scene.from_classes(classes_of(generate_problem(case, seed)), case))


def boundary_of_scene(scene: Scene) -> BoundaryQuestion | None:
    if scene.dimension != 2 or len(scene.classes) != 2 or conic(scene.model).kind in ("none", "tie"):
        return None
    return BoundaryQuestion(scene)
