"""The question that asks what kind of curve or surface the boundary is."""

from dataclasses import dataclass

from gda.exercises import as_fraction, discriminant_key, generate_shape_problem, shape_key
from gda.geometry import pair_equation
from gda.messages import Message
from gda_ui.editor import boundary_name
from gda_ui.questions.boundary import scene_of_pair
from gda_ui.questions.equation_hints import FEEDBACK
from gda_ui.questions.parts import ChoicePart, NumberPart, Part
from gda_ui.scene import Scene, classes_of
from gda_ui.solution import (
    LatexFormatter,
    Paragraph,
    Sentence,
    SolutionStep,
    boundary_solution,
    formula,
    given_parameters,
)
from gda_ui.text import tr

_DISCRIMINANT = "B^2 - 4AC"
_DISCRIMINANT_HINTS = {
    "no half": Message(r"Keep the half in $W_i = -\frac12\Sigma_i^{-1}$, and do not scale $g_1 - g_2$."),
    "cross term once": Message("An entry off the diagonal counts twice: $B$ is twice that of $W_1 - W_2$."),
    "no inverse": FEEDBACK["no inverse"],
    "wrong": FEEDBACK["squared terms"],
}
_SHAPE_HINTS = {
    "not linear": Message("Compare the two covariances. What happens to the squared terms of $g_1 - g_2$?"),
    "not curved": FEEDBACK["not curved"],
    "discriminant": Message(
        "Check the sign of $B^2 - 4AC$. It is negative for a closed curve, 0 for a parabola or parallel "
        "lines, and positive for a hyperbola or crossing lines."
    ),
    "roundness": Message("The curve is closed. It is a circle exactly when $A = C$ and $B = 0$."),
    "sign at the centre": Message("Find $g_1 - g_2$ at the centre and far away. Does its sign change?"),
    "zero at the centre": Message(
        "That fits the sign of $B^2 - 4AC$. Now check whether the curve passes through its centre."
    ),
    "remaining term": Message(
        "That fits $B^2 - 4AC = 0$. Now complete the square, and see which terms remain."
    ),
    "squares": Message("Complete the squares in $g_1 - g_2$. Count their signs, and see which terms remain."),
    "wrong": Message("Complete the squares in $g_1 - g_2$. Does it take both signs?"),
}


@dataclass(frozen=True)
class ShapeQuestion:
    scene: Scene

    def statement(self) -> list[Paragraph]:
        task = tr("What kind of Bayes decision boundary do these two Gaussian classes have?")
        paragraphs = [Sentence(task), *given_parameters(self.scene)]
        if self.scene.dimension == 3:
            return paragraphs
        return [
            *paragraphs,
            Sentence(tr(r"First find $B^2 - 4AC$, where $g_i = \ln p(x \mid \omega_i) + \ln P_i$ and")),
            formula("g_1 - g_2 = Ax_1^2 + Bx_1x_2 + Cx_2^2 + Dx_1 + Ex_2 + F"),
        ]

    def parts(self) -> list[Part]:
        key = shape_key(self.scene.model)
        names = {kind: boundary_name(kind) for kind in key.options}
        shape = ChoicePart(tr("The most exact name of the boundary"), key, names, _SHAPE_HINTS)
        if self.scene.dimension == 3:
            return [shape]
        return [
            NumberPart(f"${_DISCRIMINANT}$", discriminant_key(self.scene.model), _DISCRIMINANT_HINTS),
            shape,
        ]

    def solution(self) -> list[SolutionStep]:
        *working, answer = boundary_solution(self.scene)
        paragraphs = answer.paragraphs[:1]  # The first sentence names the kind.
        if self.scene.dimension == 2:
            value = as_fraction(discriminant_key(self.scene.model).value)
            paragraphs.insert(0, formula(LatexFormatter().equals(_DISCRIMINANT, value)))
        return [*working, SolutionStep(answer.title, paragraphs)]


def shape_question(seed: int) -> ShapeQuestion:
    return ShapeQuestion(Scene.from_classes(classes_of(generate_shape_problem(seed))))


def shape_of_scene(scene: Scene) -> ShapeQuestion | None:
    pair = scene_of_pair(scene)
    if not pair or pair.dimension == 1 or pair_equation(pair.model).kind == "tie":
        return None
    return ShapeQuestion(pair)
