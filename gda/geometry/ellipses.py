"""A class's ellipses of equal density, in the plane."""

import numpy as np

from gda.checks import Floats
from gda.model import Model

_SIDES = 120


def ellipse_points(model: Model, k: int, radius: float) -> Floats:
    """A closed curve of points at a Mahalanobis distance from class k, shape (n, 2)."""
    angles = np.arange(_SIDES + 1) % _SIDES * (2 * np.pi / _SIDES)
    circle = radius * np.column_stack([np.cos(angles), np.sin(angles)])
    return np.asarray(model.means[k] + model.covariance_of(k).colourise(circle))


def ellipse_mass(radius: float) -> float:
    """The probability that a 2-D Gaussian is within a Mahalanobis distance of its mean."""
    return float(-np.expm1(-radius * radius / 2))


def narrower_class(model: Model, i: int, j: int) -> int:
    """Of two classes, the one whose ellipses have the smaller area."""
    return i if model.covariance_of(i).log_det < model.covariance_of(j).log_det else j
