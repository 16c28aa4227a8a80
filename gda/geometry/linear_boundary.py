"""The boundary of two classes that share a covariance (Duda, Hart and Stork, 2001, section 2.6.2)."""

from typing import NamedTuple

import numpy as np

from gda.checks import Floats
from gda.model import Model

_TOLERANCE = 1e-9


class LinearBoundary(NamedTuple):
    """The line wᵀ(x − x₀) = 0."""

    w: Floats
    x0: Floats
    midpoint: Floats  # of the two means
    shift: float  # from the midpoint to x₀; positive toward the second class
    past_a_mean: bool  # whether x₀ is outside the segment between the means
    perpendicular: bool  # to μᵢ − μⱼ


def line_between(model: Model, i: int, j: int) -> LinearBoundary:
    """The line between two classes with one covariance, different means and positive priors."""
    delta, midpoint = model.means[i] - model.means[j], (model.means[i] + model.means[j]) / 2
    w = model.log_densities.precisions[i] @ delta
    extra_losses = model.losses[[i, j], [j, i]] - model.losses[[i, j], [i, j]]
    first, second = np.log(model.priors[[i, j]] * np.abs(extra_losses))
    log_odds, squared_distance = float(first - second), float(delta @ w)
    share, length = log_odds / squared_distance, float(np.linalg.norm(delta))
    # Between means that nearly coincide, the least difference in the priors moves the line far.
    is_shifted = abs(log_odds) > min(1e-12, _TOLERANCE * squared_distance**0.5)
    return LinearBoundary(
        w=w,
        x0=midpoint - share * delta,
        midpoint=midpoint,
        shift=share * length if is_shifted else 0.0,
        past_a_mean=abs(share) > 0.5 + _TOLERANCE,
        perpendicular=bool(np.linalg.norm(w / np.linalg.norm(w) - delta / length) < _TOLERANCE),
    )
