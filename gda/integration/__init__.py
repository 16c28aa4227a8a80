"""The probability that a class falls in a decision region, computed without sampling.

- confusion_matrix: confusion matrices and error rates.
- integrators: picks the integrator, after reduction has removed the dimensions that play no part.
- closed_forms: the integrators for one feature, and for two classes.
- greens_theorem: the integrator for two features.
- plane_slices: the same for a loss table whose boundaries are not conics.
- slicing, quadrature, breakpoints: the integrator for three features.
- quasi_monte_carlo: the integrator for more.
- lines: the closed forms that slicing and quasi_monte_carlo add up.
- nodes: the quadrature rules that those use.
- likelihood_ratio: the two error rates of two classes at any threshold, in any dimension.
- generalised_chi_square: the distribution of that ratio's logarithm.
"""

from gda.integration.confusion_matrix import confusion, error_rate, integration_accuracy, match_truth
from gda.integration.generalised_chi_square import SMALL_TAIL
from gda.integration.integrators import ACCURACY, integrate
from gda.integration.likelihood_ratio import LogLikelihoodRatio, log_likelihood_ratio

__all__ = [
    "ACCURACY", "SMALL_TAIL", "LogLikelihoodRatio", "confusion", "error_rate", "integrate",
    "integration_accuracy", "log_likelihood_ratio", "match_truth",
]  # fmt: skip
