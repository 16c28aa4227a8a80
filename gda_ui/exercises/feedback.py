"""What a student is told about an answer."""

from gda.equations import Equation
from gda.marking import Finding
from gda_ui import typeset

# Markdown, with mathematics between dollar signs.
MESSAGES: dict[Finding, str] = {
    "right": "That is the boundary.",
    "prior sign": (
        r"Check the sign of the prior term: $g_1 - g_2$ holds $+\ln(P_1/P_2)$, which changes sign when it "
        "crosses the equals sign. The boundary must move toward the less likely class."
    ),
    "no priors": r"That is the boundary for equal priors. Add $\ln P_i$ to each discriminant.",
    "determinant sign": r"Check the sign of the determinants’ term: each $g_i$ has $-\frac12\ln|\Sigma_i|$.",
    "no determinants": r"The term $-\frac12\ln|\Sigma_i|$ is missing. Here the determinants differ.",
    "no logarithms": r"The logarithms are missing: each $g_i$ has $-\frac12\ln|\Sigma_i| + \ln P_i$.",
    "no half": r"Check the factors in front of the logarithms: $-\frac12\ln|\Sigma_i|$, but $\ln P_i$.",
    "no variance": r"The prior term needs the variance: it shifts the line in proportion to $\sigma^2$.",
    "no covariance": r"That is the boundary for $\Sigma = I$. Weight the distances by $\Sigma^{-1}$.",
    "no inverse": r"It looks as if $\Sigma$ stands where $\Sigma^{-1}$ belongs. Invert it first.",
    "constant": (
        "The terms in $x$ are right, but the constant is not. "
        "Check $w_{10} - w_{20}$, and keep three digits if you round."
    ),
    "not a line": "The classes share one covariance, so the squared terms cancel and leave a line.",
    "not curved": r"The covariances differ, so squared terms remain: $x^\top(W_1 - W_2)x$.",
    "linear terms": r"Check the terms in $x_1$ and $x_2$: they are $(w_1 - w_2)^\top x$, with "
    r"$w_i = \Sigma_i^{-1}\mu_i$.",
    "squared terms": r"Check the squared terms: they are $x^\top(W_1 - W_2)x$, with "
    r"$W_i = -\frac12\Sigma_i^{-1}$. An entry off the diagonal counts twice.",
}


def as_read(answer: Equation) -> str:
    """The answer in LaTeX, multiplied out and with everything on the left."""
    return " ".join(typeset.polynomial(answer.coefficients.tolist(), 5, typeset.LATEX)) + " = 0"
