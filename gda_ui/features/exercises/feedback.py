"""What a student is told about an answer."""

from gda.exercises.grading import Finding

# Markdown, with mathematics between dollar signs.
MESSAGES: dict[Finding, str] = {
    "right": "That is the boundary.",
    "one of two lines": "That is one of the boundary’s two lines. Add the other, with “or” between them.",
    "other line": "One of your lines is one of the boundary’s two lines. Check the other.",
    "one branch": r"That is only part of the boundary. A square root has two signs: write $\pm$ or +-.",
    "extra curve": "One of your equations is the whole boundary. The rest is not part of it.",
    "too many curves": "That is more than two lines. The boundary of two Gaussians has at most two.",
    "last digits": (
        "That is very close, but a decimal is off in its last digits. "
        r"Round only at the end, or keep the fractions and $\ln$."
    ),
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
        "Check $w_{10} - w_{20}$. A whole number or a fraction counts as exact, so round to a decimal."
    ),
    "not a line": "The classes share one covariance, so the squared terms cancel and leave a line.",
    "not curved": r"The covariances differ, so squared terms remain: $x^\top(W_1 - W_2)x$.",
    "linear terms": r"Check the terms in $x_1$ and $x_2$: they are $(w_1 - w_2)^\top x$, with "
    r"$w_i = \Sigma_i^{-1}\mu_i$.",
    "squared terms": r"Check the squared terms: they are $x^\top(W_1 - W_2)x$, with "
    r"$W_i = -\frac12\Sigma_i^{-1}$. An entry off the diagonal counts twice.",
    "linear terms or constant": (
        "The terms in $x_1$ and $x_2$ and the constant are out of proportion, so one of the two is wrong. "
        "Compare them with $w_1 - w_2$ and $w_{10} - w_{20}$."
    ),
    "squared terms or constant": (
        "The squared terms and the constant are out of proportion, so one of the two is wrong. "
        "Compare them with $W_1 - W_2$ and $w_{10} - w_{20}$."
    ),
    "squared or linear terms": (
        "The squared terms and the terms in $x_1$ and $x_2$ are out of proportion, so one of the two is "
        "wrong. Compare them with $W_1 - W_2$ and $w_1 - w_2$."
    ),
    "several terms": (
        "More than one group of terms is off. Compare each with "
        r"$x^\top(W_1 - W_2)x + (w_1 - w_2)^\top x + w_{10} - w_{20}$."
    ),
}
