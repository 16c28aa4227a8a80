"""What a student is told about the equation of a boundary."""

from gda.exercises import Grade
from gda.messages import Message

# Markdown, with mathematics between dollar signs.
FEEDBACK: dict[Grade, Message] = {
    "right": Message("That is the boundary."),
    "one of two lines": Message("That is one of the boundary’s two lines. Add the other, after “or”."),
    "other line": Message("One of your lines is one of the boundary’s two lines. Check the other."),
    "one branch": Message(
        r"That is only part of the boundary. A square root has two signs: write $\pm$ or +-."
    ),
    "extra curve": Message("One of your equations is the whole boundary. The rest is not part of it."),
    "too many curves": Message("That is more than two lines. The boundary of two Gaussians has at most two."),
    "last digits": Message(
        "That is very close, but the last digits of a decimal are wrong. "
        r"Round only at the end, or keep the fractions and $\ln$."
    ),
    "prior sign": Message(
        r"Check the sign of the prior term: $g_1 - g_2$ contains $+\ln(P_1/P_2)$, which changes sign when it "
        "moves to the other side of the equation. The boundary must move toward the less likely class."
    ),
    "no priors": Message(r"That is the boundary for equal priors. Add $\ln P_i$ to each discriminant."),
    "determinant sign": Message(
        r"Check the sign of the determinant term: each $g_i$ has $-\frac12\ln|\Sigma_i|$."
    ),
    "no determinants": Message(r"The term $-\frac12\ln|\Sigma_i|$ is missing. Here the determinants differ."),
    "no logarithms": Message(
        r"The logarithms are missing: each $g_i$ has $-\frac12\ln|\Sigma_i| + \ln P_i$."
    ),
    "no half": Message(r"Check the factors of the logarithms: $-\frac12\ln|\Sigma_i|$, but $\ln P_i$."),
    "no variance": Message(
        r"The prior term needs the variance: it shifts the line in proportion to $\sigma^2$."
    ),
    "no covariance": Message(
        r"That is the boundary for $\Sigma = I$. Weight the distances by $\Sigma^{-1}$."
    ),
    "no inverse": Message(r"It looks as if you used $\Sigma$ in place of $\Sigma^{-1}$. Invert it first."),
    "constant": Message(
        "The terms in $x$ are right, but the constant is not. "
        "Check $w_{10} - w_{20}$. A whole number or a fraction counts as exact, so round to a decimal."
    ),
    "not a line": Message("The classes share one covariance, so the squared terms cancel and leave a line."),
    "not curved": Message(r"The covariances differ, so squared terms remain: $x^\top(W_1 - W_2)x$."),
    "linear terms": Message(
        r"Check the terms in $x_1$ and $x_2$: they are $(w_1 - w_2)^\top x$, with $w_i = \Sigma_i^{-1}\mu_i$."
    ),
    "squared terms": Message(
        r"Check the squared terms: they are $x^\top(W_1 - W_2)x$, with $W_i = -\frac12\Sigma_i^{-1}$. "
        "An entry off the diagonal counts twice."
    ),
    "linear terms or constant": Message(
        "Either the terms in $x_1$ and $x_2$ or the constant is wrong, because their ratio is wrong. "
        "Compare them with $w_1 - w_2$ and $w_{10} - w_{20}$."
    ),
    "squared terms or constant": Message(
        "Either the squared terms or the constant is wrong, because their ratio is wrong. "
        "Compare them with $W_1 - W_2$ and $w_{10} - w_{20}$."
    ),
    "squared or linear terms": Message(
        "Either the squared terms or the terms in $x_1$ and $x_2$ are wrong, because their ratio is wrong. "
        "Compare them with $W_1 - W_2$ and $w_1 - w_2$."
    ),
    "several terms": Message(
        "More than one group of terms is wrong. Compare each with "
        r"$x^\top(W_1 - W_2)x + (w_1 - w_2)^\top x + w_{10} - w_{20}$."
    ),
}
