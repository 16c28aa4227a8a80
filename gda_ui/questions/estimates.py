"""The question that asks for estimates from a few labelled points."""

from dataclasses import dataclass

from gda.exercises import EstimatesProblem, NumberKey, as_fraction, generate_estimates_problem
from gda.messages import Message
from gda_ui.questions.parts import NumberPart, Part
from gda_ui.solution import (
    LatexFormatter,
    Paragraph,
    Sentence,
    SolutionStep,
    equality,
    estimate_steps,
    formula,
    omega,
    with_class,
)
from gda_ui.text import tr

_PRIOR_HINTS = {
    "equal priors": Message("The classes have different numbers of points, so their priors differ."),
    "other class": Message("That belongs to the other class."),
    "count": Message("That is the number of points in the class. Divide it by the number of all points."),
    "odds": Message("Divide by the number of all points, not by the number in the other class."),
    "wrong": Message(r"The estimate of a prior is the class’s share of the points, $N_i/N$."),
}
_MEAN_HINTS = {
    "other class": Message("That belongs to the other class."),
    "other feature": Message("That belongs to the other feature. Each point is written as $(x_1, x_2)$."),
    "sum": Message("That is the sum. Divide it by the number of points in the class."),
    "all points": Message("That is the mean of all the points. Use the points of this class only."),
    "total count": Message("Divide by the number of points in this class, not by the number of all points."),
    "one less": Message("For a mean, divide by $N_i$, not by $N_i - 1$. It is unbiased already."),
    "wrong": Message("Add up this feature over the points of the class, and divide by their number."),
}
_ONE_CLASS_ONLY = Message("That is the estimate from one class alone. Add the scatter of both classes.")
_MATRIX_HINTS = {
    "divisor N": Message("You divided by the number of points. The unbiased estimate divides by less."),
    "unbiased divisor": Message(
        "That is the unbiased estimate. Maximum likelihood divides by the number of points."
    ),
    "one less": Message(
        "You divided by $N - 1$. With two classes, the unbiased estimate divides by $N - 2$, "
        "and maximum likelihood by $N$."
    ),
    "total count": Message("You divided by the number of all points. Count the points of this class only."),
    "scatter": Message("That is the scatter, the sum of the products. It still needs its divisor."),
    "not centred": Message("Subtract the class’s mean from each point before you multiply."),
    "overall mean": Message("You subtracted the mean of all the points. Subtract each class’s own mean."),
    "pooled": Message("That is the estimate for a shared covariance. Use the points of this class only."),
    "other class": Message("That belongs to the other class."),
    "first class only": _ONE_CLASS_ONLY,
    "second class only": _ONE_CLASS_ONLY,
    "plain average": Message(
        "That is the plain average of the two classes’ estimates, but the larger class must count for more. "
        "Add their scatter, and divide once."
    ),
    "covariances added": Message("You added the two classes’ estimates. Add their scatter, and divide once."),
    "other feature": Message("That belongs to the other feature. Each point is written as $(x_1, x_2)$."),
    "deviation": Message("That is the standard deviation. The variance is its square."),
    "correlation": Message("That is the correlation. Do not divide by the standard deviations."),
    "wrong": Message(
        r"Subtract each point’s class mean, add up the entries of $(x - \mu_i)(x - \mu_i)^\top$, "
        "and check your divisor."
    ),
}


@dataclass(frozen=True)
class EstimatesQuestion:
    problem: EstimatesProblem

    @property
    def scene(self) -> None:
        """A drawing of the fitted classes would show the answer."""

    def statement(self) -> list[Paragraph]:
        points = ([f"{{({x}, {y})}}" for x, y in sample.points] for sample in self.problem.fit.samples)
        lists = (
            with_class(r"\omega_#\colon\ ", k) + r",\ \allowbreak ".join(p) for k, p in enumerate(points)
        )
        return [
            Sentence(tr("Fit a Gaussian to each class of these points $(x_1, x_2)$.")),
            *map(formula, lists),
            Sentence(self._method()),
        ]

    def parts(self) -> list[Part]:
        return [NumberPart(label, key, hints) for label, key, hints in self._asked()]

    def solution(self) -> list[SolutionStep]:
        latex, answer = LatexFormatter(), list[Paragraph]()
        for label, key, _ in self._asked():
            value = as_fraction(key.value)
            sides = equality(latex.number(value), latex.decimal(value))
            answer.append(
                Sentence(tr("{quantity}: {value}", quantity=label, value=f"${formula(sides).latex}$"))
            )
        return [*estimate_steps(self.problem.fit), SolutionStep(tr("Answer"), answer)]

    def _method(self) -> str:
        options = self.problem.fit.options
        if options.shared and options.unbiased:
            return tr("The classes share one covariance matrix. Use its unbiased estimate.")
        if options.shared:
            return tr("The classes share one covariance matrix. Use maximum likelihood.")
        if options.unbiased:
            return tr("Each class has its own covariance matrix. Use its unbiased estimate.")
        return tr("Each class has its own covariance matrix. Use maximum likelihood.")

    def _asked(self) -> list[tuple[str, NumberKey, dict[str, Message]]]:
        """The label, the key and the hints of each part."""
        problem = self.problem
        symbol, feature = omega(problem.class_index), f"$x_{problem.feature + 1}$"
        if problem.fit.options.shared:
            variance = tr("Shared variance of {feature}", feature=feature)
            covariance = tr("Shared covariance of $x_1$ and $x_2$")
        else:
            variance = tr("Variance of {feature} in {symbol}", feature=feature, symbol=symbol)
            covariance = tr("Covariance of $x_1$ and $x_2$ in {symbol}", symbol=symbol)
        return [
            (tr("Prior of {symbol}", symbol=symbol), problem.prior_key(), _PRIOR_HINTS),
            (
                tr("Mean of {feature} in {symbol}", feature=feature, symbol=symbol),
                problem.mean_key(),
                _MEAN_HINTS,
            ),
            (variance, problem.variance_key(), _MATRIX_HINTS),
            (covariance, problem.covariance_key(), _MATRIX_HINTS),
        ]


def estimates_question(seed: int) -> EstimatesQuestion:
    return EstimatesQuestion(generate_estimates_problem(seed))
