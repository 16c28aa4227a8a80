"""The decision regions of one feature, and the error or the risk that follows from them."""

import math
from collections.abc import Iterable
from itertools import groupby

import gda
from gda.geometry import decision_intervals
from gda_ui.editor import equation_digits
from gda_ui.solution.content import Paragraph, Sentence, SolutionStep
from gda_ui.solution.formatter import (
    LatexFormatter,
    equality,
    formula,
    join_with_or,
    omega,
    product,
    rounded,
    telling_apart,
    with_class,
)
from gda_ui.solution.problem import Problem
from gda_ui.text import LATEX, format_number, tr

# A threshold this near 0, relative to the numbers that it came from, is 0.
_ROUNDING = 1e-14


def decision_regions(problem: Problem) -> list[Paragraph]:
    """The thresholds, and where each class is decided."""
    points, decisions = _thresholds(problem), decision_intervals(problem.model).decisions.tolist()
    if not points:
        return [
            Sentence(tr("There is no threshold: decide {symbol} everywhere.", symbol=omega(decisions[0])))
        ]
    digits = _threshold_digits(problem)
    ends = ["", *(format_number(point, digits, LATEX) for point in points), ""]
    paragraphs: list[Paragraph] = []
    for k in range(len(problem.classes)):
        intervals = [_interval(*ends[n : n + 2]) for n, decided in enumerate(decisions) if decided == k]
        if intervals:
            paragraphs += [
                Sentence(tr("Decide {symbol} where", symbol=omega(k))),
                formula(join_with_or(intervals)),
            ]
        else:
            paragraphs.append(Sentence(tr("{symbol} is never decided.", symbol=omega(k))))
    return paragraphs


def _thresholds(problem: Problem) -> list[float]:
    model = problem.model
    noise = _ROUNDING * float(abs(model.means).min() + math.sqrt(model.covariances.min()))
    return [point if abs(point) > noise else 0.0 for point in gda.thresholds(model).tolist()]


def _threshold_digits(problem: Problem) -> int:
    return telling_apart(LatexFormatter(equation_digits(problem.scene.model)), _thresholds(problem)).digits


def _interval(low: str, high: str) -> str:
    if low and high:
        return f"{{{low} < x < {high}}}"
    return f"{{x > {low}}}" if low else f"{{x < {high}}}"


def error_step(problem: Problem) -> SolutionStep:
    """The Bayes error, or the Bayes risk, from areas under the normal curve."""
    latex, everyone = LatexFormatter(), range(len(problem.classes))
    text = tr(
        r"Each probability is an area under one class’s density. In its units a threshold $t$ is "
        r"$z = (t - \mu_i)/\sigma_i$, and $\Phi(z)$ is the standard normal area to the left of it."
    )
    paragraphs: list[Paragraph] = [Sentence(text)]
    if not problem.comparison and len(gda.thresholds(problem.model)):
        points = (rounded(point, _threshold_digits(problem)) for point in _thresholds(problem))
        paragraphs += [
            Sentence(
                tr("The thresholds are found numerically, where the least risk passes to another decision:")
            ),
            formula(*(equality(f"t_{{{n}}}", point) for n, point in enumerate(points, 1))),
        ]
    decided, terms = set(decision_intervals(problem.model).decisions.tolist()), []
    for i, gaussian in enumerate(problem.classes):
        if problem.losses:
            events = [
                (with_class(r"\alpha_#", j), {j}, [latex.given(loss)])
                for j, loss in enumerate(problem.losses[i])
                if loss and j in decided
            ]
        else:
            events = [(error_symbol(), set(everyone) - {i}, [])]
        for event, decisions, factors in events:
            areas, value = _probability(problem, i, decisions)
            paragraphs.append(formula(equality(rf"P({event} \mid \omega_{{{i + 1}}})", areas, value)))
            terms.append(product(latex.given(gaussian.prior), *factors, value))
    if problem.losses:
        title, total = (
            tr("The Bayes risk"),
            r"R = \sum_{i,j} P_i\,\lambda(\alpha_j \mid \omega_i)P(\alpha_j \mid \omega_i)",
        )
    else:
        error = error_symbol()
        title, total = tr("The Bayes error"), rf"P({error}) = \sum_i P_i\,P({error} \mid \omega_i)"
    paragraphs.append(formula(equality(total, " + ".join(terms) or "0", least_risk(problem))))
    return SolutionStep(title, paragraphs)


def error_symbol() -> str:
    """The event of a wrong decision, for a formula."""
    return rf"\text{{{tr('error')}}}"


def least_risk(problem: Problem) -> str:
    """The Bayes risk, which without losses is the Bayes error."""
    return rounded(gda.bayes_risk(problem.model))


def _probability(problem: Problem, k: int, decisions: set[int]) -> tuple[str, str]:
    """The probability under class k of any of these decisions: in terms of Φ, and as a number."""
    intervals = decision_intervals(problem.model)
    mean, deviation = problem.model.means.item(k), math.sqrt(problem.model.covariances.item(k))
    chosen = [decided in decisions for decided in intervals.decisions.tolist()]
    if len(set(chosen)) == 1:
        return ("1", "1") if chosen[0] else ("0", "0")
    scores = [round((point - mean) / deviation, 12) for point in _thresholds(problem)]
    digits = telling_apart(LatexFormatter(), scores).digits
    areas = ["0", *(rf"\Phi({rounded(z, digits)})" for z in scores), "1"]
    terms = [areas[end] if start == 0 else f"{areas[end]} - {areas[start]}" for start, end in _runs(chosen)]
    return " + ".join(terms), rounded(float(intervals.masses(mean, deviation)[chosen].sum()))


def _runs(flags: Iterable[bool]) -> list[tuple[int, int]]:
    """The start and the end of each run of true flags."""
    runs = [[n for n, _ in run] for flag, run in groupby(enumerate(flags), lambda item: item[1]) if flag]
    return [(run[0], run[-1] + 1) for run in runs]
