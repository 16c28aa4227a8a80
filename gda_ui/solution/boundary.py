"""The equation of one pair's boundary, and what is said of it with any number of features."""

from gda.exercises import Derivation
from gda_ui.solution.content import Paragraph, Sentence, SolutionStep
from gda_ui.solution.discriminants import bias_symbol
from gda_ui.solution.formatter import bmatrix, difference_symbol, equality, formula, omega
from gda_ui.solution.problem import Comparison
from gda_ui.text import tr


def boundary_step(comparison: Comparison) -> SolutionStep:
    """gᵢ − gⱼ as a polynomial."""
    (i, j), derivation = comparison.pair, comparison.derivation
    if not derivation.equation:
        impossible = [k for k in (i, j) if not comparison.classes[k].prior]
        return SolutionStep(tr("The boundary"), [_never_decided(comparison, k) for k in impossible])
    symbol, p, q = difference_symbol(i, j), f"{{{i + 1}}}", f"{{{j + 1}}}"
    paragraphs: list[Paragraph] = [
        Sentence(tr("The classes tie where ${difference} = 0$.", difference=symbol))
    ]
    if comparison.model.dimension > 1:
        quadratic_term = rf"x^\top(W_{p} - W_{q})x + " if derivation.case == 3 else ""
        biases = f"{bias_symbol(i)} - {bias_symbol(j)}"
        paragraphs.append(formula(rf"{symbol} = {quadratic_term}(w_{p} - w_{q})^\top x + {biases}"))
    paragraphs.append(formula(equality(symbol, comparison.latex.polynomial(derivation.equation))))
    return SolutionStep(tr("The boundary"), paragraphs)


def _never_decided(comparison: Comparison, k: int) -> Sentence:
    if comparison.has_costs:
        return Sentence(
            tr(r"The weight of {symbol} is 0, so its discriminant is $-\infty$.", symbol=omega(k))
        )
    return Sentence(tr(r"The prior of {symbol} is 0, so its discriminant is $-\infty$.", symbol=omega(k)))


def cancelled_terms(derivation: Derivation) -> Sentence | None:
    """Why there is no boundary, if no term in x is left in the difference."""
    assert derivation.equation
    if derivation.kind == "tie":
        return Sentence(tr("Every term cancels, so the classes tie at every point."))
    if derivation.kind == "none" and not any(map(any, derivation.equation.square)):
        return Sentence(tr("The terms in $x$ cancel and only a constant remains, so there is no boundary."))
    return None


def point_normal_form(comparison: Comparison) -> list[Paragraph]:
    """w and x₀ of a line or a plane in Case 1 or 2."""
    latex, derivation, weight = comparison.latex, comparison.derivation, comparison.weight_symbol
    form, (p, q) = derivation.point_normal_form(), (f"{{{k + 1}}}" for k in comparison.pair)
    if derivation.case == 1:
        w, w_dot_delta, shift = r"w = \Delta", r"\|\Delta\|^2", r"\frac{\sigma^2 L}{\|\Delta\|^2}"
    else:
        w, w_dot_delta, shift = r"w = \Sigma^{-1}\Delta", r"\Delta^\top w", r"\frac{L}{\Delta^\top w}"
    x0 = [latex.vector(form.x0)]
    if float(form.log_prior_ratio):
        x0.append(bmatrix(map(latex.decimal, form.x0)))
    if derivation.kind == "line":
        text = tr(r"The same line is $w^\top(x - x_0) = 0$: it goes through $x_0$, perpendicular to $w$.")
    else:
        text = tr(r"The same plane is $w^\top(x - x_0) = 0$: it goes through $x_0$, perpendicular to $w$.")
    return [
        Sentence(text),
        formula(
            equality(rf"\Delta = \mu_{p} - \mu_{q}", latex.vector(form.delta)),
            equality(rf"m = \frac{{\mu_{p} + \mu_{q}}}{{2}}", latex.vector(form.midpoint)),
        ),
        formula(latex.equals(rf"L = \ln\frac{{{weight}_{p}}}{{{weight}_{q}}}", form.log_prior_ratio)),
        formula(equality(w, latex.vector(form.w)), latex.equals(w_dot_delta, form.w_dot_delta)),
        formula(equality(rf"x_0 = m - {shift}\Delta", *x0)),
        shift_from_midpoint(comparison),
    ]


def shift_from_midpoint(comparison: Comparison) -> Sentence:
    """Which way the priors or weights move a linear boundary."""
    (i, j), classes = comparison.pair, comparison.classes
    if classes[i].prior == classes[j].prior:
        if comparison.has_costs:
            return Sentence(tr("The weights are equal, so the boundary is halfway between the means."))
        if comparison.derivation.kind == "line":
            return Sentence(tr("The priors are equal, so the line passes through the midpoint."))
        return Sentence(tr("The priors are equal, so the boundary is halfway between the means."))
    symbol = omega(j if classes[i].prior > classes[j].prior else i)
    if comparison.has_costs:
        text = tr(
            "The weights move it from the midpoint toward {symbol}, whose weight is less.", symbol=symbol
        )
    else:
        text = tr("The priors move it from the midpoint toward the less likely {symbol}.", symbol=symbol)
    return Sentence(text)
