"""The step that applies the rule at the probe."""

import math

from gda.decision import bayes_rule_at
from gda.exercises import ExactGaussian, ExactVector
from gda.transforms import pair_of
from gda_ui.scene import Scene
from gda_ui.solution.content import NAME_PLACEHOLDER, Paragraph, Sentence, SolutionStep
from gda_ui.solution.formatter import (
    LatexFormatter,
    bracketed,
    difference_symbol,
    equality,
    formula,
    omega,
    product,
    rounded,
    rounded_from_log,
    with_class,
)
from gda_ui.solution.losses import LIKELIHOOD_RATIO, ratio_threshold
from gda_ui.solution.problem import Comparison, Problem, exact_classes
from gda_ui.text import tr

POSTERIOR = r"P(\omega_# \mid x)"
RISK = r"R(\alpha_# \mid x)"

_LIKELIHOOD = r"p(x \mid \omega_#)"
# By the number of features.
_DENSITY = {
    1: r"\frac{1}{\sqrt{2\pi\sigma_i^2}}\exp\left(-\frac{(x - \mu_i)^2}{2\sigma_i^2}\right)",
    2: r"\frac{\exp(-d_i^2/2)}{2\pi\sqrt{|\Sigma_i|}}",
    3: r"\frac{\exp(-d_i^2/2)}{\sqrt{(2\pi)^3|\Sigma_i|}}",
}


def probe_step(problem: Problem) -> SolutionStep:
    """The posteriors, the conditional risks if there are losses, and the decision."""
    dimension, point = problem.scene.dimension, equality("x", LatexFormatter().given_vector(problem.probe))
    if problem.comparison and not problem.losses and dimension > 1:
        paragraphs = _discriminants(problem, problem.comparison, point)
    else:
        paragraphs = [formula(point)]
    if problem.is_boundary_only:
        statements = (equality(with_class(POSTERIOR, k), p) for k, p in enumerate(posteriors(problem)))
        text = tr(r"The posterior of each class is proportional to $p(x \mid \omega_i)P_i$:")
        paragraphs += [Sentence(text), formula(*statements)]
    else:
        paragraphs += _likelihoods(problem) + _bayes_rule(problem)
    if problem.losses:
        paragraphs += _risks(problem)
    return SolutionStep(tr("The decision at the probe"), [*paragraphs, _decision(problem)])


def posterior_steps(scene: Scene) -> list[SolutionStep]:
    """From the densities at the probe to the posteriors, without any discriminant."""
    problem = Problem(scene, exact_classes(scene))
    point = formula(equality("x", LatexFormatter().given_vector(problem.probe)))
    return [
        SolutionStep(tr("The densities"), [point, *_likelihoods(problem)]),
        SolutionStep(tr("The posteriors"), _bayes_rule(problem)),
    ]


def posteriors(problem: Problem) -> list[str]:
    values = bayes_rule_at(problem.scene.model, problem.scene.probe).posteriors.tolist()
    return [rounded(value) if c.prior else "0" for value, c in zip(values, problem.classes, strict=True)]


def risks(problem: Problem) -> list[str]:
    return list(map(rounded, bayes_rule_at(problem.model, problem.scene.probe).risks.tolist()))


def best_decisions(problem: Problem) -> list[int]:
    """The decision at the probe, or several if they tie."""
    return bayes_rule_at(problem.model, problem.scene.probe).best


def _discriminants(problem: Problem, comparison: Comparison, point: str) -> list[Paragraph]:
    latex, x, statements = comparison.latex, problem.probe, [point]
    for k, gaussian in enumerate(problem.classes):
        value = latex.decimal(gaussian.discriminant_at(x, comparison.case)) if gaussian.prior else r"-\infty"
        statements.append(equality(with_class("g_#(x)", k), value))
    note = tr(
        "These values leave out the common terms. The Explorer’s probe table keeps them, "
        "so all of its values differ from these by the same amount."
    )
    paragraphs: list[Paragraph] = [formula(*statements), Sentence(note)]
    if difference := comparison.derivation.difference:
        best_of_pair = bayes_rule_at(pair_of(comparison.model, *comparison.pair), problem.scene.probe).best
        sign = 0 if len(best_of_pair) == 2 else 1 if best_of_pair[0] == 0 else -1
        symbol = difference_symbol(*comparison.pair)
        paragraphs.append(formula(latex.equals_with_sign(symbol, difference.at(x), sign)))
    return paragraphs


def _log_likelihoods(problem: Problem) -> list[float]:
    values: list[float] = bayes_rule_at(problem.scene.model, problem.scene.probe).log_likelihoods.tolist()
    return values


def _likelihoods(problem: Problem) -> list[Paragraph]:
    latex, dimension = LatexFormatter(), problem.scene.dimension
    if dimension == 1:
        text = tr("The density of each class there:")
    else:
        text = tr(
            r"The density of each class there, from its squared Mahalanobis distance "
            r"$d_i^2 = (x - \mu_i)^\top\Sigma_i^{-1}(x - \mu_i)$:"
        )
    paragraphs: list[Paragraph] = [Sentence(text), formula(rf"p(x \mid \omega_i) = {_DENSITY[dimension]}")]
    for k, (gaussian, logarithm) in enumerate(zip(problem.classes, _log_likelihoods(problem), strict=True)):
        symbol, value = with_class(_LIKELIHOOD, k), rounded_from_log(logarithm)
        if dimension == 1:
            paragraphs.append(formula(equality(symbol, _density_in_numbers(gaussian, problem.probe), value)))
        else:
            distance = latex.equals(with_class("d_#^2", k), gaussian.squared_distance(problem.probe))
            determinant = latex.equals(with_class(r"|\Sigma_#|", k), gaussian.determinant)
            paragraphs.append(formula(distance, determinant, equality(symbol, value)))
    return paragraphs


def _density_in_numbers(gaussian: ExactGaussian, x: ExactVector) -> str:
    latex = LatexFormatter()
    variance = bracketed(latex.given(gaussian.covariance[0][0]))
    offset = f"{latex.given(x[0])} - {bracketed(latex.given(gaussian.mean[0]))}"
    exponent = rf"-\frac{{({offset})^2}}{{2 \cdot {variance}}}"
    return rf"\frac{{1}}{{\sqrt{{2\pi \cdot {variance}}}}}\exp\left({exponent}\right)"


def _bayes_rule(problem: Problem) -> list[Paragraph]:
    latex, logarithms = LatexFormatter(), _log_likelihoods(problem)
    terms = [
        product(latex.given(gaussian.prior), rounded_from_log(logarithm))
        for gaussian, logarithm in zip(problem.classes, logarithms, strict=True)
    ]
    rule = bayes_rule_at(problem.scene.model, problem.scene.probe)
    # Bayes' rule, solved for p(x) with the likeliest class. A sum of the terms could underflow.
    best = rule.best[0]
    evidence = rounded_from_log(rule.discriminants[best] - math.log(rule.posteriors[best]))
    return [
        Sentence(tr(r"By Bayes’ rule, $P(\omega_i \mid x) = P_i\,p(x \mid \omega_i)/p(x)$:")),
        formula(equality(r"p(x) = \sum_i P_i\,p(x \mid \omega_i)", " + ".join(terms), evidence)),
        *(
            formula(equality(with_class(POSTERIOR, k), rf"\frac{{{terms[k]}}}{{{evidence}}}", posterior))
            for k, posterior in enumerate(posteriors(problem))
        ),
    ]


def _risks(problem: Problem) -> list[Paragraph]:
    latex, rows = LatexFormatter(), list(zip(problem.losses, posteriors(problem), strict=True))
    paragraphs: list[Paragraph] = [
        Sentence(tr("The risk of each action is its column of losses, weighted by the posteriors:"))
    ]
    for j, risk in enumerate(risks(problem)):
        terms = " + ".join(product(latex.given(row[j]), posterior) for row, posterior in rows)
        paragraphs.append(formula(equality(with_class(RISK, j), terms, risk)))
    if len(problem.classes) == 2 and problem.comparison:
        first, second = _log_likelihoods(problem)
        best = best_decisions(problem)
        is_above = (best == [0]) != problem.comparison.is_reversed
        relation = r"\approx" if len(best) == 2 else ">" if is_above else "<"
        ratio = equality(LIKELIHOOD_RATIO, rounded_from_log(first - second))
        theta = equality(r"\theta", latex.decimal(ratio_threshold(problem)))
        paragraphs += [
            Sentence(tr("The likelihood ratio gives the same decision:")),
            formula(f"{ratio} {relation} {theta}"),
        ]
    return paragraphs


def _decision(problem: Problem) -> Sentence:
    best = best_decisions(problem)
    symbols, name = tuple(map(omega, best)), problem.scene.classes[best[0]].name
    if len(symbols) > 1:
        text = tr("The classes {symbols} tie here, so any of them may be chosen.", symbols=symbols)
    elif name:
        text = tr("Decide {symbol}, which is “{name}”.", symbol=symbols[0], name=NAME_PLACEHOLDER)
    else:
        text = tr("Decide {symbol}.", symbol=symbols[0])
    return Sentence(text, name)
