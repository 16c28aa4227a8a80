"""Problems that ask for the decision of least risk at one point (Duda, Hart and Stork, section 2.2).

Links name a problem by its seed. The options and the listed mistakes decide it, so they must never change.
"""

from dataclasses import dataclass
from fractions import Fraction

from gda.exercises.answer_keys import ChoiceKey, NumberKey
from gda.exercises.chooser import Chooser
from gda.exercises.exact_matrices import ExactMatrix, ExactVector, dot

_TOLERANCE = 0.01
_MIN_RISK_GAP = Fraction(1, 5)
_CLASSES = ("1", "2")


@dataclass(frozen=True)
class LeastRiskProblem:
    """The likelihoods of two classes at a point, their priors, and a loss table."""

    likelihoods: ExactVector
    priors: ExactVector
    losses: ExactMatrix  # [i][j] is the loss of deciding j when the class is i

    @property
    def joint(self) -> ExactVector:
        """Each prior times its likelihood."""
        return tuple(prior * density for prior, density in zip(self.priors, self.likelihoods, strict=True))

    @property
    def evidence(self) -> Fraction:
        """p(x)."""
        return dot(self.priors, self.likelihoods)

    @property
    def posteriors(self) -> ExactVector:
        return _shares(self.joint)

    @property
    def risks(self) -> ExactVector:
        """The conditional risk of each decision."""
        return tuple(dot(column, self.posteriors) for column in zip(*self.losses, strict=True))

    @property
    def decision(self) -> int:
        return self.risks.index(min(self.risks))

    @property
    def likeliest(self) -> int:
        """The decision of least error."""
        return self.posteriors.index(max(self.posteriors))

    def risk_key(self, j: int) -> NumberKey:
        """The conditional risk of deciding class j."""
        column, posteriors, other = tuple(row[j] for row in self.losses), self.posteriors, 1 - j
        mistakes = {
            "row for column": dot(self.losses[j], posteriors),
            "other action": self.risks[other],
            "posteriors swapped": dot(column, posteriors[::-1]),
            "no evidence": dot(column, self.joint),
            "no priors": dot(column, _shares(self.likelihoods)),
            "priors for posteriors": dot(column, self.priors),
            "likelihoods for posteriors": dot(column, self.likelihoods),
            "no losses": posteriors[other],
        }
        if column[j]:
            mistakes["no diagonal"] = column[other] * posteriors[other]
        return NumberKey(float(self.risks[j]), _TOLERANCE, {name: float(r) for name, r in mistakes.items()})

    def decision_key(self) -> ChoiceKey:
        """The options are the classes' numbers."""
        return ChoiceKey(_CLASSES, _CLASSES[self.decision], {"largest posterior": _CLASSES[self.likeliest]})


def generate_least_risk_problem(seed: int) -> LeastRiskProblem:
    """Tenths and whole losses. For half of the seeds, the losses overturn the decision of least error."""
    chooser = Chooser("least-risk", seed)
    is_overturned = chooser.pick((True, False))
    diagonal = chooser.pick(((0, 0), (0, 0), (0, 0), (0, 0), (1, 0), (0, 1), (1, 1)))
    while True:
        likelihoods = tuple(Fraction(chooser.pick(range(1, 10)), 10) for _ in _CLASSES)
        prior = Fraction(chooser.pick(range(1, 10)), 10)
        first_miss, second_miss = (Fraction(chooser.pick(range(2, 11))) for _ in _CLASSES)
        losses = (Fraction(diagonal[0]), first_miss), (second_miss, Fraction(diagonal[1]))
        problem = LeastRiskProblem(likelihoods, (prior, 1 - prior), losses)
        if (
            (problem.decision != problem.likeliest) == is_overturned
            and abs(problem.risks[0] - problem.risks[1]) >= _MIN_RISK_GAP
            and all(problem.risk_key(j).separates_mistakes for j in range(2))
        ):
            return problem


def _shares(weights: ExactVector) -> ExactVector:
    total = sum(weights)
    return tuple(weight / total for weight in weights)
