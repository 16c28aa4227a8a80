"""The first half of a solution: from the given numbers to each class's discriminant."""

from collections.abc import Mapping
from fractions import Fraction

from gda.exercises.derivation import Score
from gda_ui.solution.content import Line, SolutionStep, Words
from gda_ui.solution.formatter import LatexFormatter, bracketed, chain, column, formula

# By case: the terms that drop out, then wᵢ and wᵢ₀ with # for the class's number.
_FORMS = {
    1: (
        r"Every covariance is $\sigma^2 I$, so the terms in $x^\top x$, $\ln|\Sigma|$ and $\ln 2\pi$ are",
        r"\frac{\mu_#}{\sigma^2}",
        r"-\frac{\mu_#^\top\mu_#}{2\sigma^2} + \ln P_#",
    ),
    2: (
        r"With one $\Sigma$, the terms in $x^\top\Sigma^{-1}x$, $\ln|\Sigma|$ and $\ln 2\pi$ are",
        r"\Sigma^{-1}\mu_#",
        r"-\frac{1}{2}\mu_#^\top\Sigma^{-1}\mu_# + \ln P_#",
    ),
    3: (
        r"The covariances differ, so only the term in $\ln 2\pi$ is",
        r"\Sigma_#^{-1}\mu_#",
        r"-\frac{1}{2}\mu_#^\top\Sigma_#^{-1}\mu_# - \frac{1}{2}\ln|\Sigma_#| + \ln P_#",
    ),
}


def numbered(template: str, k: int) -> str:
    """The template with each # as the number of the class at position k."""
    return template.replace("#", f"{{{k + 1}}}")


def constant_name(k: int) -> str:
    """wᵢ₀, with a comma when the class's number has two digits."""
    return f"w_{{{k + 1}{',' if k > 8 else ''}0}}"


def given_line(pen: LatexFormatter, k: int, score: Score) -> Line:
    """One class's mean, covariance and prior."""
    return formula(
        chain(numbered(r"\mu_#", k), column(map(pen.given, score.mean))),
        chain(numbered(r"\Sigma_#", k), pen.matrix(score.cov, given=True)),
        chain(numbered("P_#", k), pen.given(score.prior)),
    )


def inverses(pen: LatexFormatter, scores: Mapping[int, Score], case: int) -> SolutionStep:
    """|Σ| and Σ⁻¹, once if the classes share them."""
    first = next(iter(scores.values()))
    if case == 1:
        line = formula(
            chain(r"\sigma^2", pen.number(first.cov[0][0])),
            chain(r"|\Sigma| = \sigma^4", pen.number(first.determinant)),
            chain(r"\Sigma^{-1} = I/\sigma^2", pen.matrix(first.inverse)),
        )
        return SolutionStep("Determinant and inverse", [line])
    named = {numbered(r"\Sigma_#", k): s for k, s in scores.items()} if case == 3 else {r"\Sigma": first}
    lines: list[Line] = []
    for name, score in named.items():
        (a, b), (_, c) = ([bracketed(pen.given(entry)) for entry in row] for row in score.cov)
        b = rf"\left({b}\right)" if b.startswith(r"\frac") else b
        product = rf"{a} \cdot {c}" + (f" - {b}^2" if score.cov[0][1] else "")
        size = pen.number(score.determinant)
        route = rf"\frac{{1}}{{|{name}|}}{pen.matrix(score.adjugate, given=True)}"
        lines.append(formula(chain(f"|{name}|", product, size)))
        lines.append(formula(chain(f"{name}^{{-1}}", route, pen.matrix(score.inverse))))
    return SolutionStep("Determinants and inverses" if case == 3 else "Determinant and inverse", lines)


def discriminants(pen: LatexFormatter, scores: Mapping[int, Score], case: int) -> SolutionStep:
    """Wᵢ, wᵢ and wᵢ₀ in the form that belongs to the case."""
    why, linear, constant = _FORMS[case]
    lines: list[Line] = [
        Words(r"The class with the largest $g_i(x) = \ln p(x \mid \omega_i) + \ln P_i$ wins."),
        Words(f"{why} common to all classes, and can be left out:"),
        formula("g_i(x) = " + (r"x^\top W_i x + " if case == 3 else "") + r"w_i^\top x + w_{i0}"),
    ]
    for k, score in scores.items():
        lines.append(Words(numbered(r"For $\omega_#$:", k)))
        square = chain(numbered(r"W_# = -\frac{1}{2}\Sigma_#^{-1}", k), pen.matrix(score.square))
        slope = chain(numbered(f"w_# = {linear}", k), pen.vector(score.linear))
        lines += [formula(square), formula(slope)] if case == 3 else [formula(slope)]
        terms = [(score.offset, "")]
        if case == 3:
            terms.append((Fraction(-1, 2), rf"\ln {bracketed(pen.number(score.determinant))}"))
        terms.append((Fraction(1), rf"\ln {bracketed(pen.given(score.prior))}"))
        size = pen.decimal(score.constant(case)) if score.prior else r"-\infty"
        lines.append(formula(chain(constant_name(k), numbered(constant, k), pen.sum(terms), size)))
    return SolutionStep(f"The discriminants, in Case {case}", lines)
