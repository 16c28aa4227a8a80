"""Logistic regression, and what is needed to compare it with LDA.

- design_matrix: the standardised, uncorrelated columns that the fit works on.
- newton: Newton's method for the cross-entropy.
- separation: whether the classes are separable, and the widest margin if they are.
- logistic: `fit_logistic` and its model.
- log_odds: the weights of a linear posterior, and its sigmoid along a line.
- outlier: a move of one row that turns LDA's line but not logistic regression's.
"""

from gda.regression.log_odds import LinearWeights, angle_between, linear_weights, sigmoid_curves
from gda.regression.logistic import Logistic, fit_logistic
from gda.regression.outlier import influential_outlier

__all__ = [
    "LinearWeights", "Logistic", "angle_between", "fit_logistic", "influential_outlier", "linear_weights",
    "sigmoid_curves",
]  # fmt: skip
