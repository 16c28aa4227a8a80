"""The question that asks for a posterior and the decision at one point."""

from dataclasses import dataclass, replace

from gda.decision import bayes_rule_at
from gda.exercises import as_fraction, generate_posterior_problem, point_decision_key, posterior_key
from gda.messages import Message
from gda_ui.questions.parts import ChoicePart, NumberPart, Part
from gda_ui.scene import Scene, classes_of
from gda_ui.solution import (
    LatexFormatter,
    Paragraph,
    Sentence,
    SolutionStep,
    equality,
    formula,
    given_parameters,
    omega,
    posterior_steps,
    rounded,
)
from gda_ui.text import tr

_POSTERIOR = r"P(\omega_1 \mid x)"
_POSTERIOR_HINTS = {
    "other class": Message(r"That is the posterior of $\omega_2$. Put the term of $\omega_1$ on top."),
    "no priors": Message("That is the posterior for equal priors. Multiply each density by its prior first."),
    "priors swapped": Message("The priors are swapped. Multiply each density by the prior of its own class."),
    "no evidence": Message(
        r"That is $P_1\,p(x \mid \omega_1)$. Divide it by $p(x)$, the sum of such terms over all classes."
    ),
    "likelihood": Message(
        r"That is the density $p(x \mid \omega_1)$. Go on to the posterior by Bayes’ rule."
    ),
    "no determinants": Message(
        "The factor in front of each exponential is missing. It differs between the classes."
    ),
    "no root": Message("Check the factor in front of each exponential: its denominator has a square root."),
    "no half": Message(r"Check the exponent of each density: the factor $\frac12$ is missing."),
    "variance as deviation": Message(
        r"The given number is already the variance $\sigma^2$. Do not square it."
    ),
    "no inverse": Message(r"It looks as if you used $\Sigma$ in place of $\Sigma^{-1}$. Invert it first."),
    "wrong": Message(
        r"Find each density at $x$. Then $P(\omega_1 \mid x)$ is $P_1\,p(x \mid \omega_1)$ divided by "
        r"$\sum_i P_i\,p(x \mid \omega_i)$."
    ),
}
_DECISION_HINTS = {
    "largest likelihood": Message("That class has the largest density at $x$, but the priors count too."),
    "largest prior": Message("That class has the largest prior, but the densities at $x$ count too."),
    "nearest mean": Message("That class has the nearest mean, but the spreads and the priors count too."),
    "wrong": Message("Decide the class with the largest posterior."),
}


@dataclass(frozen=True)
class PosteriorQuestion:
    scene: Scene  # its probe is the point

    def statement(self) -> list[Paragraph]:
        task = tr(
            r"These classes are Gaussian. At the point $x$, find the posterior of $\omega_1$ "
            "and the decision of least error."
        )
        point = LatexFormatter().given_vector(map(as_fraction, self.scene.probe))
        return [Sentence(task), *given_parameters(self.scene), formula(equality("x", point))]

    def parts(self) -> list[Part]:
        model, point = self.scene.model, self.scene.probe
        decision = point_decision_key(model, point)
        classes = {option: omega(k) for k, option in enumerate(decision.options)}
        return [
            NumberPart(f"${_POSTERIOR}$", posterior_key(model, point), _POSTERIOR_HINTS),
            ChoicePart(tr("The decision at $x$"), decision, classes, _DECISION_HINTS),
        ]

    def solution(self) -> list[SolutionStep]:
        rule = bayes_rule_at(self.scene.model, self.scene.probe)
        answer: list[Paragraph] = [
            formula(equality(_POSTERIOR, rounded(rule.posteriors[0]))),
            Sentence(tr("Decide {symbol}, which has the largest posterior.", symbol=omega(rule.best[0]))),
        ]
        return [*posterior_steps(self.scene), SolutionStep(tr("Answer"), answer)]


def posterior_question(seed: int) -> PosteriorQuestion:
    model, point = generate_posterior_problem(seed)
    return PosteriorQuestion(replace(Scene.from_classes(classes_of(model)), probe=point))


def posterior_of_scene(scene: Scene) -> PosteriorQuestion | None:
    """The question at the scene's probe, unless classes tie there."""
    return PosteriorQuestion(scene) if len(bayes_rule_at(scene.model, scene.probe).best) == 1 else None
