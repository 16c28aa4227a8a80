"""The Bayes error, or the Bayes risk: from areas under the normal curve where it can be, else as a number."""

import math
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

import gda
from gda.geometry import Intervals, intervals_along
from gda_ui.solution.content import Paragraph, Sentence, SolutionStep
from gda_ui.solution.formatter import (
    LatexFormatter,
    equality,
    formula,
    product,
    rounded,
    telling_apart,
    with_class,
    with_percent,
)
from gda_ui.solution.problem import Comparison, Problem
from gda_ui.solution.regions import threshold_digits, thresholds
from gda_ui.text import LATEX, format_number, tr


class _Axis(NamedTuple):
    """The decisions along the only direction that matters, and each class's density along it."""

    intervals: Intervals
    means: list[float]
    deviations: list[float]


def has_error_step(problem: Problem) -> bool:
    """Whether the decision depends on one direction only, so that the error is a sum of normal areas."""
    if problem.scene.dimension == 1:
        return True
    comparison = problem.comparison
    return (
        len(problem.classes) == 2 and comparison is not None and comparison.derivation.has_point_normal_form
    )


def error_step(problem: Problem) -> SolutionStep:
    """The areas, and their sum."""
    paragraphs, axis = _axis(problem)
    latex, everyone = LatexFormatter(), range(len(problem.classes))
    decided, terms = set(axis.intervals.decisions.tolist()), []
    for i, gaussian in enumerate(problem.classes):
        if problem.losses:
            events = [
                (with_class(r"\alpha_#", j), {j}, [latex.given(loss)])
                for j, loss in enumerate(problem.losses[i])
                if loss and j in decided
            ]
        else:
            events = [(_error_symbol(), set(everyone) - {i}, [])]
        for event, decisions, factors in events:
            areas, value = _probability(axis, i, decisions)
            paragraphs.append(formula(equality(rf"P({event} \mid \omega_{{{i + 1}}})", areas, value)))
            terms.append(product(latex.given(gaussian.prior), *factors, value))
    if problem.losses:
        title = tr("The Bayes risk")
        total = r"R = \sum_{i,j} P_i\,\lambda(\alpha_j \mid \omega_i)P(\alpha_j \mid \omega_i)"
    else:
        error = _error_symbol()
        title, total = tr("The Bayes error"), rf"P({error}) = \sum_i P_i\,P({error} \mid \omega_i)"
    paragraphs.append(formula(equality(total, " + ".join(terms) or "0", rounded(_risk_on(problem, axis)))))
    return SolutionStep(title, paragraphs)


def error_result(problem: Problem) -> list[Paragraph]:
    """The Bayes error or risk for the answer, with only the digits that hold."""
    symbol = "R" if problem.losses else f"P({_error_symbol()})"
    if has_error_step(problem):
        text = tr("The Bayes risk is") if problem.losses else tr("The Bayes error is")
        risk = _risk_on(problem, _axis(problem)[1])
        sides = [rounded(risk)] if problem.losses else with_percent(risk)
        return [Sentence(text), formula(equality(symbol, *sides))]
    if not problem.comparison and problem.scene.dimension == 3 and len(problem.classes) > 2:
        # This integral takes seconds, which is too long to wait for a dialog.
        return [Sentence(tr("The Bayes risk needs numerical integration. The Risk page gives it."))]
    if problem.losses:
        text = tr("By numerical integration, the Bayes risk is")
    else:
        text = tr("By numerical integration, the Bayes error is")
    risk = gda.bayes_risk(problem.model)
    uncertainty = gda.integration_accuracy(problem.model) * float(problem.model.losses.max())
    if risk < 10 * uncertainty:
        return [Sentence(text), formula(f"{symbol} < {format_number(20 * uncertainty, 1, LATEX)}")]
    digits = min(int(math.log10(risk / uncertainty)), 4) if uncertainty else 4
    sides = [rounded(risk, digits)] if problem.losses else with_percent(risk, digits)
    return [Sentence(text), formula(equality(symbol, *sides))]


def _error_symbol() -> str:
    """The event of a wrong decision, for a formula."""
    return rf"\text{{{tr('error')}}}"


def _axis(problem: Problem) -> tuple[list[Paragraph], _Axis]:
    """The axis, and the paragraphs that introduce it."""
    if problem.comparison and problem.scene.dimension > 1:
        return _axis_between_means(problem, problem.comparison)
    return _axis_of_feature(problem)


def _axis_of_feature(problem: Problem) -> tuple[list[Paragraph], _Axis]:
    model, points = problem.model, thresholds(problem)
    paragraphs: list[Paragraph] = []
    if not points:
        paragraphs.append(Sentence(tr("The decision is the same everywhere, so each probability is 0 or 1.")))
    elif not problem.comparison:
        text = tr("The thresholds are found numerically, where the least risk passes to another decision:")
        values = (rounded(point, threshold_digits(problem)) for point in points)
        statements = (equality(f"t_{{{n}}}", value) for n, value in enumerate(values, 1))
        paragraphs += [Sentence(text), formula(*statements)]
    if points:
        text = tr(
            r"Each probability is an area under one class’s density. In its units a threshold $t$ is "
            r"$z = (t - \mu_i)/\sigma_i$, and $\Phi(z)$ is the standard normal area to the left of it."
        )
        paragraphs.append(Sentence(text))
    deviations = [math.sqrt(variance) for variance in model.covariances.ravel().tolist()]
    return paragraphs, _Axis(problem.intervals, model.means.ravel().tolist(), deviations)


def _axis_between_means(problem: Problem, comparison: Comparison) -> tuple[list[Paragraph], _Axis]:
    (i, j), model, latex = comparison.pair, problem.model, LatexFormatter()
    squared_distance = comparison.classes[i].squared_distance(comparison.classes[j].mean)
    r = math.sqrt(squared_distance)
    intervals = intervals_along(model.rule, model.means[i], (model.means[j] - model.means[i]) / r)
    text = tr(
        r"Only the position along $w$ matters. In standard deviations, the means are at 0 and $r$, and the "
        r"threshold is at $t$. $\Phi(z)$ is the standard normal area to the left of $z$."
    )
    threshold = r / 2 + float(comparison.derivation.point_normal_form().log_prior_ratio) / r
    numbers = formula(
        latex.equals(r"r^2 = \Delta^\top\Sigma^{-1}\Delta", squared_distance),
        equality("r", rounded(r)),
        equality(r"t = \frac{r}{2} + \frac{L}{r}", rounded(threshold)),
    )
    return [Sentence(text), numbers], _Axis(intervals, [0, r] if i == 0 else [r, 0], [1, 1])


def _risk_on(problem: Problem, axis: _Axis) -> float:
    """The sum of the printed terms. Unlike a general integral, it keeps the digits of a tiny risk."""
    model, intervals = problem.model, axis.intervals
    rows = zip(model.priors, model.losses, axis.means, axis.deviations, strict=True)
    return float(sum(p * row[intervals.decisions] @ intervals.masses(m, s) for p, row, m, s in rows))


def _probability(axis: _Axis, k: int, decisions: set[int]) -> tuple[str, str]:
    """The probability under class k of any of these decisions: in terms of Φ, and as a number."""
    intervals, mean, deviation = axis.intervals, axis.means[k], axis.deviations[k]
    chosen = [decided in decisions for decided in intervals.decisions.tolist()]
    if len(set(chosen)) == 1:
        return ("1", "1") if chosen[0] else ("0", "0")
    scores = [round((point - mean) / deviation, 12) for point in intervals.thresholds.tolist()]
    digits = telling_apart(LatexFormatter(), scores).digits
    areas = ["0", *(rf"\Phi({rounded(z, digits)})" for z in scores), "1"]
    terms = [areas[end] if start == 0 else f"{areas[end]} - {areas[start]}" for start, end in _runs(chosen)]
    return " + ".join(terms), rounded(float(intervals.masses(mean, deviation)[chosen].sum()))


def _runs(flags: Iterable[bool]) -> list[tuple[int, int]]:
    """The start and the end of each run of true flags."""
    runs = [[n for n, _ in run] for flag, run in groupby(enumerate(flags), lambda item: item[1]) if flag]
    return [(run[0], run[-1] + 1) for run in runs]
