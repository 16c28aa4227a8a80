"""The question that asks for the Bayes error of two classes with one covariance."""

from dataclasses import dataclass

from gda.exercises import BayesErrorProblem, as_fraction, generate_bayes_error_problem
from gda.messages import Message
from gda_ui.questions.parts import NumberPart, Part
from gda_ui.scene import Scene, classes_of
from gda_ui.solution import (
    LatexFormatter,
    Paragraph,
    Sentence,
    SolutionStep,
    equality,
    formula,
    given_parameters,
    is_rounded,
    product,
    rounded,
    with_percent,
)
from gda_ui.text import tr

_LATEX = LatexFormatter()
_DISTANCE_HINTS = {
    "squared distance": Message("That is $r^2$. Take its square root."),
    "half distance": Message("That is the distance from a mean to the midpoint, which is half of $r$."),
    "euclidean": Message("That is the Euclidean distance. Measure it in standard deviations."),
    "no inverse": Message(r"It looks as if you used $\Sigma$ in place of $\Sigma^{-1}$. Invert it first."),
    "no determinant": Message(r"Check $\Sigma^{-1}$: you did not divide by the determinant."),
    "off-diagonal sign": Message(r"Check $\Sigma^{-1}$: the entries off the diagonal change sign."),
    "no correlation": Message(r"You left out the entries off the diagonal of $\Sigma$. Invert all of it."),
    "variance as deviation": Message(r"You divided by the variance. Divide by $\sigma$, its square root."),
    "wrong": Message(r"Use $r^2 = (\mu_1 - \mu_2)^\top\Sigma^{-1}(\mu_1 - \mu_2)$."),
}
_ONE_CLASS_ONLY = Message("That counts the errors of one class only. Add those of the other.")
_ERROR_HINTS = {
    "accuracy": Message("That is the probability of a right decision. Take the tails beyond the threshold."),
    "no weights": Message("You added the two classes’ errors. Weight each by its prior first."),
    "plain average": Message("You averaged the two classes’ errors. Weight each by its prior."),
    "first class only": _ONE_CLASS_ONLY,
    "second class only": _ONE_CLASS_ONLY,
    "whole distance": Message(
        r"That is $\Phi(-r)$. Measure from each mean to the threshold, not to the other mean."
    ),
    "squared distance": Message("You used $r^2$ in place of $r$."),
    "euclidean": Message("You used the Euclidean distance in place of the Mahalanobis distance $r$."),
    "midpoint": Message(
        r"That is the error with the threshold at the midpoint. Unequal priors move it by $\ln(P_1/P_2)/r$."
    ),
    "prior sign": Message("You moved the threshold the wrong way. It moves toward the less likely class."),
    "wrong": Message(
        r"The threshold is $t = r/2 + \ln(P_1/P_2)/r$ standard deviations from $\mu_1$. "
        "Add the two tails beyond it, each times its prior."
    ),
}


@dataclass(frozen=True)
class BayesErrorQuestion:
    scene: Scene
    problem: BayesErrorProblem

    def statement(self) -> list[Paragraph]:
        task = tr(
            "These Gaussian classes share one covariance. Find the Mahalanobis distance $r$ between their "
            "means, and the Bayes error."
        )
        table = tr("Standard normal values, of which you need only some:")
        values = (rf"\Phi({z:.2f}) \approx {area:.4f}" for z, area in self.problem.normal_table())
        return [Sentence(task), *given_parameters(self.scene), Sentence(table), formula(*values)]

    def parts(self) -> list[Part]:
        return [
            NumberPart(tr("Mahalanobis distance $r$"), self.problem.distance_key(), _DISTANCE_HINTS),
            NumberPart(tr("Bayes error"), self.problem.error_key(), _ERROR_HINTS),
        ]

    def solution(self) -> list[SolutionStep]:
        answer = formula(
            equality("r", self._distance()), equality(f"P({_error()})", *with_percent(self.problem.error))
        )
        return [
            SolutionStep(tr("The distance between the means"), self._distance_step()),
            SolutionStep(tr("The threshold"), self._threshold_step()),
            SolutionStep(tr("The Bayes error"), self._error_step()),
            SolutionStep(tr("Answer"), [answer]),
        ]

    def _distance(self) -> str:
        """r, which is exact if r² is a square."""
        return _LATEX.decimal(self.problem.exact_distance)

    def _distance_step(self) -> list[Paragraph]:
        problem = self.problem
        delta = equality(r"\Delta = \mu_1 - \mu_2", _LATEX.vector(problem.delta))
        squared = _LATEX.number(problem.squared_distance)
        if self.scene.dimension == 1:
            return [
                formula(delta, equality(r"r^2 = \Delta^2/\sigma^2", squared), equality("r", self._distance()))
            ]
        pairs = zip(problem.delta, problem.normal, strict=True)
        terms = " + ".join(product(_LATEX.number(a), _LATEX.number(b)) for a, b in pairs)
        return [
            formula(delta, _LATEX.equals(r"|\Sigma|", problem.first.determinant)),
            formula(
                equality(r"\Sigma^{-1}", _LATEX.matrix(problem.first.inverse)),
                equality(r"\Sigma^{-1}\Delta", _LATEX.vector(problem.normal)),
            ),
            formula(equality(r"r^2 = \Delta^\top\Sigma^{-1}\Delta", terms, squared)),
            formula(equality("r", self._distance())),
        ]

    def _threshold_step(self) -> list[Paragraph]:
        text = tr(
            r"Only the position across the boundary matters. In standard deviations, $\mu_1$ is at 0 and "
            r"$\mu_2$ is at $r$. The discriminants are equal at"
        )
        r, ratio = self._distance(), _LATEX.number(self.problem.prior_ratio)
        definition = r"t = \frac{r}{2} + \frac{\ln(P_1/P_2)}{r}"
        in_numbers = rf"\frac{{{r}}}{{2}} + \frac{{\ln {ratio}}}{{{r}}}"
        return [
            Sentence(text),
            formula(equality(definition, in_numbers, self._score(self.problem.margins[0]))),
        ]

    def _score(self, z: float) -> str:
        """A number of standard deviations. Only equal priors can make it exact."""
        is_exact = self.problem.prior_ratio == 1 and not is_rounded(self._distance())
        return _LATEX.decimal(as_fraction(z)) if is_exact else rounded(z)

    def _error_step(self) -> list[Paragraph]:
        problem, terms = self.problem, []
        text = tr(r"Each class is misclassified in its tail beyond $t$, and $\Phi(-z) = 1 - \Phi(z)$:")
        paragraphs: list[Paragraph] = [Sentence(text)]
        classes, tails = (problem.first, problem.second), (r"\Phi(-t)", r"\Phi(t - r)")
        rows = zip(classes, tails, problem.margins, problem.class_errors, strict=True)
        for number, (gaussian, tail, margin, error) in enumerate(rows, 1):
            symbol = rf"P({_error()} \mid \omega_{number}) = {tail}"
            paragraphs.append(formula(equality(symbol, rf"\Phi({self._score(-margin)})", rounded(error))))
            terms.append(product(_LATEX.given(gaussian.prior), rounded(error)))
        total = rf"P({_error()}) = \sum_i P_i\,P({_error()} \mid \omega_i)"
        note = tr(r"The given values of $\Phi$ are for rounded $z$, so your last digits may differ.")
        return [
            *paragraphs,
            formula(equality(total, " + ".join(terms), rounded(problem.error))),
            Sentence(note),
        ]


def bayes_error_question(seed: int) -> BayesErrorQuestion:
    problem = generate_bayes_error_problem(seed)
    return BayesErrorQuestion(Scene.from_classes(classes_of(problem.model), 2), problem)


def bayes_error_of_scene(scene: Scene) -> BayesErrorQuestion | None:
    problem = BayesErrorProblem.from_model(scene.model)
    return BayesErrorQuestion(scene, problem) if problem else None


def _error() -> str:
    """The event of a wrong decision, for a formula."""
    return rf"\text{{{tr('error')}}}"
