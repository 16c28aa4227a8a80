"""How far apart two classes are, and upper bounds on their Bayes error, in any dimension."""

import numpy as np

from gda.checks import Floats
from gda.integration.likelihood_ratio import check_two_classes
from gda.model import Model

_GOLDEN = (5**0.5 - 1) / 2
_NARROWINGS = 60


def bhattacharyya_bound(model: Model) -> float:
    """√(P₁P₂) ∫ √(p₁p₂), an upper bound on the Bayes error of two classes. Costs play no part."""
    check_two_classes(model)
    return _bound(model, model.priors, 0.5)


def chernoff_bound(model: Model) -> float:
    """The least over s of ∫ (P₁p₁)ˢ (P₂p₂)¹⁻ˢ: never above the Bhattacharyya bound, which has s = ½."""
    check_two_classes(model)
    if not model.priors.all():
        return 0.0
    best = _bound(model, model.priors, chernoff_exponent(model, model.priors))
    return min(best, bhattacharyya_bound(model), float(model.priors.min()))


def d_prime(model: Model) -> float:
    """The Mahalanobis distance between two classes' means, under the mean of their covariances."""
    check_two_classes(model)
    return _blend(model, 0.5)[0]


def chernoff_exponent(model: Model, priors: Floats) -> float:
    """The s of the Chernoff bound for positive priors. The bound's logarithm is convex in it."""
    low, high = 0.0, 1.0
    inner, value = _GOLDEN, _log_bound(model, priors, _GOLDEN)
    # Golden-section search, on a bracket whose ends swap so that the inner point is nearer to high.
    for _ in range(_NARROWINGS):
        trial = low + _GOLDEN * (inner - low)
        found = _log_bound(model, priors, trial)
        if found < value:
            high, inner, value = inner, trial, found
        else:
            low, high = high, trial
    return inner


def _bound(model: Model, priors: Floats, s: float) -> float:
    return float(np.exp(_log_bound(model, priors, s))) if priors.all() else 0.0


def _log_bound(model: Model, priors: Floats, s: float) -> float:
    distance, log_size = _blend(model, s)
    own_sizes = np.log(model._factors.diagonal(0, 1, 2)).sum(1)
    separation = s * (1 - s) / 2 * distance * distance + float(log_size - own_sizes @ (1 - s, s))
    return float(np.log(priors) @ (s, 1 - s)) - max(separation, 0.0)


def _blend(model: Model, s: float) -> tuple[float, float]:
    """The distance between the means, and ½ ln|Σ|, for Σ = (1 − s)Σ₁ + sΣ₂."""
    factor = np.linalg.cholesky((1 - s) * model.covariances[0] + s * model.covariances[1])
    scales = factor.diagonal()
    z = np.linalg.solve(factor / scales[:, None], (model.means[0] - model.means[1]) / scales)
    return float(np.hypot.reduce(np.abs(z))), float(np.log(scales).sum())
