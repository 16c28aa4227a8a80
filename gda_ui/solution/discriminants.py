"""The steps from the given numbers to each class's discriminant."""

from collections.abc import Sequence
from fractions import Fraction

from gda.exercises import ExactGaussian
from gda.messages import Message
from gda_ui.solution.content import Paragraph, Sentence, SolutionStep
from gda_ui.solution.formatter import LatexFormatter, bracketed, equality, formula, omega, with_class
from gda_ui.text import tr, translate

# These three tables are by case. A # stands for the number of the class.
_LINEAR_WEIGHTS = {1: r"\frac{\mu_#}{\sigma^2}", 2: r"\Sigma^{-1}\mu_#", 3: r"\Sigma_#^{-1}\mu_#"}
_BIAS = {
    1: r"-\frac{\mu_#^\top\mu_#}{2\sigma^2} + \ln P_#",
    2: r"-\frac{1}{2}\mu_#^\top\Sigma^{-1}\mu_# + \ln P_#",
    3: r"-\frac{1}{2}\mu_#^\top\Sigma_#^{-1}\mu_# - \frac{1}{2}\ln|\Sigma_#| + \ln P_#",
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
        latex.equals(r"|\Sigma| = \sigma^4", shared.determinant),
        equality(r"\Sigma^{-1} = I/\sigma^2", latex.matrix(shared.inverse)),
    )
    return SolutionStep(tr("Determinant and inverse"), [spherical])


def _inverse(latex: LatexFormatter, symbol: str, gaussian: ExactGaussian) -> list[Paragraph]:
    (a, b), (_, c) = ([bracketed(latex.given(entry)) for entry in row] for row in gaussian.covariance)
    b = rf"\left({b}\right)" if b.startswith(r"\frac") else b
    products = rf"{a} \cdot {c} - {b}^2" if gaussian.covariance[0][1] else rf"{a} \cdot {c}"
    by_adjugate = rf"\frac{{1}}{{|{symbol}|}}{latex.matrix(gaussian.adjugate, given=True)}"
    return [
        formula(equality(f"|{symbol}|", products, latex.number(gaussian.determinant))),
        formula(equality(f"{symbol}^{{-1}}", by_adjugate, latex.matrix(gaussian.inverse))),
    ]


def discriminants_step(latex: LatexFormatter, classes: Sequence[ExactGaussian], case: int) -> SolutionStep:
    """Wᵢ, wᵢ and wᵢ₀ in the form that belongs to the case."""
    quadratic_term = r"x^\top W_i x + " if case == 3 else ""
    paragraphs: list[Paragraph] = [
        Sentence(tr(r"The class with the largest $g_i(x) = \ln p(x \mid \omega_i) + \ln P_i$ wins.")),
        Sentence(translate(_COMMON_TERMS[case])),
        formula(rf"g_i(x) = {quadratic_term}w_i^\top x + w_{{i0}}"),
    ]
    for k, gaussian in enumerate(classes):
        paragraphs.append(Sentence(tr("For {symbol}:", symbol=omega(k))))
        terms = [(gaussian.mean_term, "")]
        if case == 3:
            definition = with_class(r"W_# = -\frac{1}{2}\Sigma_#^{-1}", k)
            paragraphs.append(formula(equality(definition, latex.matrix(gaussian.quadratic_weights))))
            terms.append((Fraction(-1, 2), rf"\ln {bracketed(latex.number(gaussian.determinant))}"))
        terms.append((Fraction(1), rf"\ln {bracketed(latex.given(gaussian.prior))}"))
        definition = with_class(f"w_# = {_LINEAR_WEIGHTS[case]}", k)
        bias = latex.decimal(gaussian.bias(case)) if gaussian.prior else r"-\infty"
        paragraphs += [
            formula(equality(definition, latex.vector(gaussian.linear_weights))),
            formula(equality(bias_symbol(k), with_class(_BIAS[case], k), latex.sum(terms), bias)),
        ]
    return SolutionStep(tr("The discriminants, in Case {case}", case=case), paragraphs)
