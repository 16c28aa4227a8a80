"""The question that asks for the thresholds of one feature."""

from dataclasses import dataclass

from gda.exercises import generate_thresholds_problem, left_decision_key, thresholds_key
from gda.messages import Message
from gda_ui.questions.parts import ChoicePart, NumberSetPart, Part
from gda_ui.scene import Scene, classes_of
from gda_ui.solution import Paragraph, Sentence, SolutionStep, boundary_solution, given_parameters
from gda_ui.text import tr

_THRESHOLD_HINTS = {
    "no priors": Message(r"That is the boundary for equal priors. Add $\ln P_i$ to each discriminant."),
    "prior sign": Message(
        r"Check the sign of the prior term: $g_1 - g_2$ contains $+\ln(P_1/P_2)$, which changes sign when it "
        "moves to the other side of the equation. The boundary must move toward the less likely class."
    ),
    "no deviations": Message(r"The term $-\ln\sigma_i$ is missing. Here the variances differ."),
    "deviation sign": Message(r"Check the sign of the variance term: each $g_i$ has $-\ln\sigma_i$."),
    "no half": Message(r"Check the variance term: it is $-\ln\sigma_i$, which is half of $-\ln\sigma_i^2$."),
    "no logarithms": Message(r"The logarithms are missing: each $g_i$ has $-\ln\sigma_i + \ln P_i$."),
    "variance as deviation": Message(
        r"The given number is already the variance $\sigma^2$. Do not square it."
    ),
    "deviation as variance": Message(r"Divide $(x - \mu_i)^2$ by $2\sigma_i^2$, not by $2\sigma_i$."),
    "no variance": Message(
        r"That is the answer for $\sigma^2 = 1$. Divide $(x - \mu_i)^2$ by $2\sigma_i^2$."
    ),
    "too few": Message("There are more thresholds than that. Unequal variances give a quadratic equation."),
    "too many": Message("There are fewer thresholds than that. Check where the decision really changes."),
    "wrong": Message(
        r"Write $g_i = -\frac{(x - \mu_i)^2}{2\sigma_i^2} - \ln\sigma_i + \ln P_i$ for each class, "
        "and find where the largest two are equal."
    ),
}
_DECISION_HINTS = {
    "smallest mean": Message(
        "Far from the means, the nearest mean need not win. Whose density falls slowest?"
    ),
    "largest prior": Message("Far from the means, the priors hardly matter. Whose density falls slowest?"),
    "wrong": Message("Compare the discriminants at a point to the left of every threshold."),
}


@dataclass(frozen=True)
class ThresholdsQuestion:
    scene: Scene

    def statement(self) -> list[Paragraph]:
        task = tr(
            "These Gaussian classes have one feature. Find every $x$ at which the Bayes decision changes."
        )
        return [Sentence(task), *given_parameters(self.scene)]

    def parts(self) -> list[Part]:
        decision = left_decision_key(self.scene.model)
        classes = {number: rf"$\omega_{{{number}}}$" for number in decision.options}
        return [
            NumberSetPart(tr("Thresholds"), thresholds_key(self.scene.model), _THRESHOLD_HINTS),
            ChoicePart(tr("The class decided on the far left"), decision, classes, _DECISION_HINTS),
        ]

    def solution(self) -> list[SolutionStep]:
        return boundary_solution(self.scene)


def thresholds_question(seed: int) -> ThresholdsQuestion:
    return ThresholdsQuestion(Scene.from_classes(classes_of(generate_thresholds_problem(seed))))


def thresholds_of_scene(scene: Scene) -> ThresholdsQuestion | None:
    """None also if two classes are the same, because then more than one decision could be right."""
    different = {(c.mean, c.cov, c.prior) for c in scene.classes}
    return (
        ThresholdsQuestion(scene) if scene.dimension == 1 and len(different) == len(scene.classes) else None
    )
