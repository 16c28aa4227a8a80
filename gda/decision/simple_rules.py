"""Simple rules to set against the Bayes rule."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from gda.checks import Labels
from gda.classifier import Classifier
from gda.geometry.anatomy import pooled_covariance
from gda.geometry.slices import normal_below, segment
from gda.integration.likelihood_ratio import check_two_classes
from gda.model import Model
from gda.quadratic import Quadratics

# In deviations: a line further from a class cuts nothing off it.
_REACH = 9


@dataclass(frozen=True, eq=False)
class _LineRule(Classifier):
    labels: Labels
    _surfaces: Quadratics

    @property
    def scores(self) -> Quadratics:
        return self._surfaces


def line_rule(p: ArrayLike, q: ArrayLike, truth: Model) -> Classifier:
    """The line through two points as a classifier, with the sides that err less on a 2-D truth."""
    check_two_classes(truth)
    truth._plane_rule()
    start, direction, _ = segment(truth, p, q)
    normal = np.array([-direction[1], direction[0]])
    distances, deviations = (truth.means - start) @ normal, np.linalg.norm(normal @ truth._factors, axis=1)
    clearances = distances / deviations
    sides = np.array([1.0, -1.0])
    if truth.priors @ normal_below(-sides * clearances) > 0.5:
        sides = -sides
    # Kept in the standard units of the class that it cuts, or of the narrower, where digits matter most.
    narrowness = np.linalg.norm(truth.log_densities.whiteners @ direction, axis=1)
    k = narrowness.argmax() if np.abs(clearances).max() < _REACH else np.abs(clearances).argmin()
    slopes = np.outer(sides, normal @ truth._factors[k] / deviations[k])
    units = truth.log_densities.subset([int(k)] * 2)
    flat = np.zeros((2, 2, 2))
    return _LineRule(truth.labels, replace(units, levels=sides * clearances[k], slopes=slopes, bends=flat))


def minimum_distance(model: Model) -> Model:
    """The rule that picks the nearest mean. Score it with the model as truth."""
    covariances = np.broadcast_to(pooled_covariance(model, spherical=True), model.covariances.shape)
    return Model(model.means, covariances, labels=model.labels)
