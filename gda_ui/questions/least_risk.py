"""The question that asks for the decision of least risk, from given likelihoods, priors and losses."""

from dataclasses import dataclass

from gda.exercises import ExactVector, LeastRiskProblem, generate_least_risk_problem
from gda.messages import Message
from gda_ui.questions.parts import ChoicePart, NumberPart, Part
from gda_ui.solution import (
    LatexFormatter,
    Paragraph,
    Sentence,
    SolutionStep,
    equality,
    formula,
    loss_table,
    omega,
    product,
    with_class,
)
from gda_ui.text import tr

_LATEX = LatexFormatter()
_RISK = r"R(\alpha_# \mid x)"
_RISK_HINTS = {
    "row for column": Message(
        "You used a row of the loss table. A row is a true class; the losses of one action are a column."
    ),
    "other action": Message("That is the risk of the other action. Use the other column of the loss table."),
    "posteriors swapped": Message(
        "The posteriors are swapped. Weight each loss by the posterior of the true class in its row."
    ),
    "no evidence": Message(
        r"You weighted the losses by $P_i\,p(x \mid \omega_i)$. Divide by $p(x)$ to get the posteriors."
    ),
    "no priors": Message("That is the risk for equal priors. Multiply each likelihood by its prior first."),
    "priors for posteriors": Message(
        "You weighted the losses by the priors. Use the posteriors, which take $x$ into account."
    ),
    "likelihoods for posteriors": Message(
        "You weighted the losses by the likelihoods. Turn them into posteriors first, by Bayes’ rule."
    ),
    "no losses": Message("That is the probability that this action is wrong. Use the losses too."),
    "no diagonal": Message("In this table the right decision has a loss too. Add its term."),
    "wrong": Message(
        r"Find the posteriors by Bayes’ rule. Then "
        r"$R(\alpha_j \mid x) = \sum_i \lambda(\alpha_j \mid \omega_i)P(\omega_i \mid x)$."
    ),
}
_DECISION_HINTS = {
    "largest posterior": Message("That class has the largest posterior, but the losses count too."),
    "wrong": Message("Take the action whose conditional risk is the smaller."),
}


@dataclass(frozen=True)
class LeastRiskQuestion:
    problem: LeastRiskProblem

    @property
    def scene(self) -> None:
        """The densities are known at one point only, so there is nothing to draw."""

    def statement(self) -> list[Paragraph]:
        task = tr(
            "An observation $x$ has these likelihoods. Find the conditional risk of each action, "
            "and the decision of least risk."
        )
        return [
            Sentence(task),
            formula(*_for_each_class(r"p(x \mid \omega_#)", self.problem.likelihoods)),
            formula(*_for_each_class("P_#", self.problem.priors)),
            *loss_table(self.problem.losses),
        ]

    def parts(self) -> list[Part]:
        decision = self.problem.decision_key()
        classes = {option: omega(k) for k, option in enumerate(decision.options)}
        return [
            *(NumberPart(f"${with_class(_RISK, j)}$", self.problem.risk_key(j), _RISK_HINTS) for j in (0, 1)),
            ChoicePart(tr("The decision of least risk"), decision, classes, _DECISION_HINTS),
        ]

    def solution(self) -> list[SolutionStep]:
        return [
            SolutionStep(tr("The posteriors"), self._posteriors()),
            SolutionStep(tr("The conditional risks"), self._risks()),
            SolutionStep(tr("Answer"), self._answer()),
        ]

    def _posteriors(self) -> list[Paragraph]:
        problem, evidence = self.problem, _LATEX.given(self.problem.evidence)
        pairs = zip(problem.priors, problem.likelihoods, strict=True)
        terms = [product(_LATEX.given(prior), _LATEX.given(likelihood)) for prior, likelihood in pairs]
        paragraphs: list[Paragraph] = [
            Sentence(tr(r"By Bayes’ rule, $P(\omega_i \mid x) = P_i\,p(x \mid \omega_i)/p(x)$:")),
            formula(equality(r"p(x) = \sum_i P_i\,p(x \mid \omega_i)", " + ".join(terms), evidence)),
        ]
        for k, (term, posterior) in enumerate(zip(terms, problem.posteriors, strict=True)):
            symbol, quotient = with_class(r"P(\omega_# \mid x)", k), rf"\frac{{{term}}}{{{evidence}}}"
            paragraphs.append(
                formula(equality(symbol, quotient, _LATEX.number(posterior), _LATEX.decimal(posterior)))
            )
        return paragraphs

    def _risks(self) -> list[Paragraph]:
        rows = list(zip(self.problem.losses, self.problem.posteriors, strict=True))
        paragraphs: list[Paragraph] = [
            Sentence(tr("The risk of each action is its column of losses, weighted by the posteriors:"))
        ]
        for j, risk in enumerate(self.problem.risks):
            terms = (product(_LATEX.given(row[j]), _LATEX.number(posterior)) for row, posterior in rows)
            sides = " + ".join(terms), _LATEX.number(risk), _LATEX.decimal(risk)
            paragraphs.append(formula(equality(with_class(_RISK, j), *sides)))
        return paragraphs

    def _answer(self) -> list[Paragraph]:
        decision, likeliest = omega(self.problem.decision), omega(self.problem.likeliest)
        if decision == likeliest:
            text = tr("Deciding {symbol} has the least risk. It is also the likelier class.", symbol=decision)
        else:
            text = tr(
                "Deciding {symbol} has the least risk, although {other} is the likelier class.",
                symbol=decision,
                other=likeliest,
            )
        risks = (equality(with_class(_RISK, j), _LATEX.decimal(r)) for j, r in enumerate(self.problem.risks))
        return [formula(*risks), Sentence(text)]


def least_risk_question(seed: int) -> LeastRiskQuestion:
    return LeastRiskQuestion(generate_least_risk_problem(seed))


def _for_each_class(symbol: str, values: ExactVector) -> list[str]:
    return [equality(with_class(symbol, k), _LATEX.given(value)) for k, value in enumerate(values)]
