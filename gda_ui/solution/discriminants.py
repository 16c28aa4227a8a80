"""The steps from the given numbers to each class's discriminant."""

from collections.abc import Sequence
from fractions import Fraction

from gda.exercises import ExactGaussian, ExactMatrix, determinant, submatrix
from gda.messages import Message
from gda_ui.solution.content import Paragraph, Sentence, SolutionStep
from gda_ui.solution.formatter import LatexFormatter, bracketed, equality, formula, omega, product, with_class
from gda_ui.solution.problem import Comparison
from gda_ui.text import tr, translate

# These three tables are by case. A # stands for the number of the class.
_LINEAR_WEIGHTS = {1: r"\frac{\mu_#}{\sigma^2}", 2: r"\Sigma^{-1}\mu_#", 3: r"\Sigma_#^{-1}\mu_#"}
_BIAS_WITHOUT_PRIOR = {
    1: r"-\frac{\mu_#^\top\mu_#}{2\sigma^2}",
    2: r"-\frac{1}{2}\mu_#^\top\Sigma^{-1}\mu_#",
    3: r"-\frac{1}{2}\mu_#^\top\Sigma_#^{-1}\mu_# - \frac{1}{2}\ln|\Sigma_#|",
}
_COMMON_TERMS = {
    1: Message(
        r"Every covariance is $\sigma^2 I$, so the terms in $x^\top x$, $\ln|\Sigma|$ and $\ln 2\pi$ are "
        "common to all classes, and can be left out:"
    ),
    2: Message(
        r"With one $\Sigma$, the terms in $x^\top\Sigma^{-1}x$, $\ln|\Sigma|$ and $\ln 2\pi$ are "
        "common to all classes, and can be left out:"
    ),
    3: Message(
        r"The covariances differ, so only the term in $\ln 2\pi$ is "
        "common to all classes, and can be left out:"
    ),
}


def bias_symbol(k: int) -> str:
    """wᵢ₀, with a comma when the class's number has two digits."""
    return f"w_{{{k + 1}{',' if k > 8 else ''}0}}"


def inverses_step(latex: LatexFormatter, classes: Sequence[ExactGaussian], case: int) -> SolutionStep:
    """|Σ| and Σ⁻¹, only once if the classes share them."""
    if case == 3:
        each = (_inverse(latex, with_class(r"\Sigma_#", k), gaussian) for k, gaussian in enumerate(classes))
        return SolutionStep(tr("Determinants and inverses"), [part for parts in each for part in parts])
    shared = classes[0]
    if case == 2:
        return SolutionStep(tr("Determinant and inverse"), _inverse(latex, r"\Sigma", shared))
    spherical = formula(
        latex.equals(r"\sigma^2", shared.covariance[0][0]),
        latex.equals(rf"|\Sigma| = \sigma^{2 * len(shared.mean)}", shared.determinant),
        equality(r"\Sigma^{-1} = I/\sigma^2", latex.matrix(shared.inverse)),
    )
    return SolutionStep(tr("Determinant and inverse"), [spherical])


def _inverse(latex: LatexFormatter, symbol: str, gaussian: ExactGaussian) -> list[Paragraph]:
    # The adjugate of a 2 × 2 matrix holds the given numbers themselves.
    adjugate = latex.matrix(gaussian.adjugate, given=len(gaussian.mean) == 2)
    # On a phone, a 3 × 3 matrix needs a line to itself.
    line_break = r"\allowbreak" if len(gaussian.mean) == 3 else ""
    by_adjugate = rf"\frac{{1}}{{|{symbol}|}}{line_break}{adjugate}"
    expansion = _expand_determinant(latex, gaussian.covariance)
    return [
        formula(equality(f"|{symbol}|", *expansion, latex.number(gaussian.determinant))),
        formula(equality(f"{symbol}^{{-1}}", by_adjugate, latex.matrix(gaussian.inverse))),
    ]


def _expand_determinant(latex: LatexFormatter, matrix: ExactMatrix) -> list[str]:
    """The arithmetic of a determinant, in one or two stages."""
    axes = range(len(matrix))
    diagonal = r" \cdot ".join(bracketed(latex.given(matrix[n][n])) for n in axes)
    if not any(matrix[i][j] for i in axes for j in range(i)):
        return [diagonal]
    if len(matrix) == 2:
        b = bracketed(latex.given(matrix[0][1]))
        b = rf"\left({b}\right)" if b.startswith(r"\frac") else b
        return [f"{diagonal} - {b}^2"]
    by_minors, by_numbers = "", ""
    for j, entry in enumerate(matrix[0]):
        if entry:
            sign, minor = ("", " - ", " + ")[j], submatrix(matrix, 0, j)
            bars = latex.matrix(minor, given=True).replace("bmatrix", "vmatrix")
            by_minors += sign + bracketed(latex.given(entry)) + bars
            by_numbers += sign + product(latex.given(entry), latex.number(determinant(minor)))
    return [by_minors, by_numbers]


def discriminants_step(comparison: Comparison) -> SolutionStep:
    """Each class's discriminant, in the form that belongs to the case."""
    if comparison.is_reversed:
        rule = tr(r"Here the class with the smaller $g_i(x) = \ln p(x \mid \omega_i) + \ln q_i$ wins.")
    elif comparison.has_costs:
        rule = tr(r"The class with the largest $g_i(x) = \ln p(x \mid \omega_i) + \ln q_i$ wins.")
    else:
        rule = tr(r"The class with the largest $g_i(x) = \ln p(x \mid \omega_i) + \ln P_i$ wins.")
    if comparison.model.dimension == 1:
        return SolutionStep(tr("The discriminants"), [Sentence(rule), *_scalar_discriminants(comparison)])
    title = tr("The discriminants, in Case {case}", case=comparison.case)
    return SolutionStep(title, [Sentence(rule), *_weights_and_biases(comparison)])


def _weights_and_biases(comparison: Comparison) -> list[Paragraph]:
    """Wᵢ, wᵢ and wᵢ₀."""
    latex, case = comparison.latex, comparison.case
    quadratic_term = r"x^\top W_i x + " if case == 3 else ""
    paragraphs: list[Paragraph] = [
        Sentence(translate(_COMMON_TERMS[case])),
        formula(rf"g_i(x) = {quadratic_term}w_i^\top x + w_{{i0}}"),
    ]
    for k, gaussian in enumerate(comparison.classes):
        paragraphs.append(Sentence(tr("For {symbol}:", symbol=omega(k))))
        if case == 3:
            definition = with_class(r"W_# = -\frac{1}{2}\Sigma_#^{-1}", k)
            paragraphs.append(formula(equality(definition, latex.matrix(gaussian.quadratic_weights))))
        definition = with_class(f"w_# = {_LINEAR_WEIGHTS[case]}", k)
        in_symbols = with_class(rf"{_BIAS_WITHOUT_PRIOR[case]} + \ln {comparison.weight_symbol}_#", k)
        in_numbers = latex.sum([(gaussian.mean_term, ""), *_logarithms(latex, gaussian, case)])
        bias = latex.decimal(gaussian.bias(case)) if gaussian.prior else r"-\infty"
        paragraphs += [
            formula(equality(definition, latex.vector(gaussian.linear_weights))),
            formula(equality(bias_symbol(k), in_symbols, in_numbers, bias)),
        ]
    return paragraphs


def _logarithms(latex: LatexFormatter, gaussian: ExactGaussian, case: int) -> list[tuple[Fraction, str]]:
    """The terms −½ ln|Σ|, in Case 3, and ln P."""
    prior = Fraction(1), rf"\ln {bracketed(latex.given(gaussian.prior))}"
    if case < 3:
        return [prior]
    write = latex.given if len(gaussian.mean) == 1 else latex.number
    return [(Fraction(-1, 2), rf"\ln {bracketed(write(gaussian.determinant))}"), prior]


def _scalar_discriminants(comparison: Comparison) -> list[Paragraph]:
    latex, case = comparison.latex, comparison.case
    if case == 3:
        text = tr(r"The variances differ, so only the term in $\ln 2\pi$ is common, and can be left out:")
        form = r"-\frac{(x - \mu_i)^2}{2\sigma_i^2} - \frac{1}{2}\ln\sigma_i^2"
    else:
        text = tr(
            r"With one variance $\sigma^2$, the terms in $x^2$, $\ln\sigma^2$ and $\ln 2\pi$ are common, "
            "and can be left out:"
        )
        form = r"\frac{\mu_i}{\sigma^2}x - \frac{\mu_i^2}{2\sigma^2}"
    paragraphs: list[Paragraph] = [
        Sentence(text),
        formula(rf"g_i(x) = {form} + \ln {comparison.weight_symbol}_i"),
    ]
    for k, gaussian in enumerate(comparison.classes):
        mean, variance = gaussian.mean[0], gaussian.covariance[0][0]
        if case == 3:
            offset = f"(x {'-' if mean > 0 else '+'} {latex.given(abs(mean))})" if mean else "x"
            terms = [(Fraction(-1), rf"\frac{{{offset}^2}}{{{product('2', latex.given(variance))}}}")]
        else:
            terms = [(gaussian.linear_weights[0], "x"), (gaussian.mean_term, "")]
        in_numbers = latex.sum([*terms, *_logarithms(latex, gaussian, case)])
        expanded = (
            latex.polynomial(gaussian.discriminant(case), decimal=True) if gaussian.prior else r"-\infty"
        )
        paragraphs.append(formula(equality(with_class("g_#(x)", k), in_numbers, expanded)))
    return paragraphs
