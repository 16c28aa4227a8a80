"""How far apart two classes are, and upper bounds on their Bayes error, in any dimension."""

import numpy as np

from gda.caching import cached_per_object
from gda.checks import Floats
from gda.covariance import Covariance
from gda.model import Model, check_two_classes

# Chernoff's s is looked for by its log odds, as it can be very near to 0 or to 1.
_LOG_ODDS_RANGE = (-30.0, 30.0)


def bhattacharyya_bound(model: Model) -> float:
    """√(P₁P₂) ∫ √(p₁p₂), an upper bound on the Bayes error (Duda, Hart and Stork, 2001, section 2.8.2).

    Parameters
    ----------
    model : a Model of two classes, in any dimension. Its losses play no part.

    Examples
    --------
    >>> round(gda.bhattacharyya_bound(gda.Model([[0], [2]], [[[1]], [[9]]])), 4)
    0.3504
    """
    check_two_classes(model)
    return float(np.exp(log_bound(model, model.priors, 0.5))) if model.priors.all() else 0.0


def chernoff_bound(model: Model) -> float:
    """The least over s of ∫ (P₁p₁)ˢ (P₂p₂)¹⁻ˢ (Duda, Hart and Stork, 2001, section 2.8.1).

    Parameters
    ----------
    model : as for `bhattacharyya_bound`, which has s = ½ and so is never smaller

    Examples
    --------
    >>> round(gda.chernoff_bound(gda.Model([[0], [2]], [[[1]], [[9]]])), 4)
    0.3332
    """
    check_two_classes(model)
    if not model.priors.all():
        return 0.0
    least = float(np.exp(log_bound(model, model.priors, chernoff_exponent(model, model.priors))))
    return min(least, bhattacharyya_bound(model), float(model.priors.min()))


def d_prime(model: Model) -> float:
    """The Mahalanobis distance between the means (Duda, Hart and Stork, 2001, section 2.8.3).

    Parameters
    ----------
    model : a Model of two classes, in any dimension. The mean of its two covariances is used.

    Examples
    --------
    >>> gda.d_prime(gda.Model([[0], [3]], [[[4]], [[4]]]))
    1.5
    """
    check_two_classes(model)
    return _distance_and_log_det(model, 0.5)[0]


def chernoff_exponent(model: Model, priors: Floats) -> float:
    """The s of the Chernoff bound for positive priors. The bound's logarithm is convex in s."""
    from scipy.optimize import minimize_scalar
    from scipy.special import expit

    result = minimize_scalar(
        lambda log_odds: log_bound(model, priors, expit(log_odds)),
        bounds=_LOG_ODDS_RANGE,
        method="bounded",
        options={"xatol": 1e-9},
    )
    return float(expit(result.x))


def log_bound(model: Model, priors: Floats, s: float) -> float:
    """ln ∫ (P₁p₁)ˢ (P₂p₂)¹⁻ˢ."""
    distance, log_det = _distance_and_log_det(model, s)
    divergence = s * (1 - s) / 2 * distance * distance + float(log_det - _log_dets(model) @ (1 - s, s)) / 2
    return float(np.log(priors) @ (s, 1 - s)) - max(divergence, 0.0)


@cached_per_object
def _log_dets(model: Model) -> Floats:
    return Covariance(model.covariances).log_det


def _distance_and_log_det(model: Model, s: float) -> tuple[float, float]:
    """The Mahalanobis distance between the means, and ln|Σ|, for Σ = (1 − s)Σ₁ + sΣ₂."""
    covariance = Covariance((1 - s) * model.covariances[0] + s * model.covariances[1])
    z = covariance.whiten(model.means[0] - model.means[1])
    return float(np.hypot.reduce(np.abs(z))), float(covariance.log_det)
