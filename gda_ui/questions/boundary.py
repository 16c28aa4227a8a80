"""The question that asks for the equation of a boundary in the plane."""

from dataclasses import dataclass, replace

from gda import conic
from gda.exercises import generate_problem
from gda_ui.questions.parts import EquationPart, Part
from gda_ui.scene import Scene, classes_of
from gda_ui.scene.changes import normalised
from gda_ui.solution import Paragraph, Sentence, SolutionStep, boundary_solution, given_parameters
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
        return boundary_solution(self.scene)


def boundary_question(seed: int, case: int | None = None) -> BoundaryQuestion:
    """The problem with this seed in Case 1, 2 or 3. Without a case, the seeds take the cases in turn."""
    case = case or (seed - 1) % 3 + 1
    return BoundaryQuestion(Scene.from_classes(classes_of(generate_problem(case, seed)), case))


def boundary_of_scene(scene: Scene) -> BoundaryQuestion | None:
    pair = scene_of_pair(scene)
    if not pair or pair.dimension != 2 or conic(pair.model).kind in ("none", "tie"):
        return None
    return BoundaryQuestion(pair)


def scene_of_pair(scene: Scene) -> Scene | None:
    """The scene's chosen pair of classes alone, unless one of them has the prior 0."""
    pair = [scene.classes[k] for k in scene.pair]
    if not all(c.prior for c in pair):
        return None
    if len(scene.classes) == 2:
        return scene
    priors = normalised(tuple(c.prior for c in pair))
    classes = tuple(c._replace(prior=prior) for c, prior in zip(pair, priors, strict=True))
    return replace(Scene.from_classes(classes, scene.case), view=scene.view)
