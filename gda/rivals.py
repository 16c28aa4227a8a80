"""Simple rules to set against the Bayes rule."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from gda.checks import Labels
from gda.classifier import Classifier
from gda.model import Model
from gda.profiles import normal_below, segment
from gda.ratios import check_two_classes
from gda.readings import pooled_covariance
from gda.surfaces import Surfaces
from gda.whitening import pooled_whitener


@dataclass(frozen=True, eq=False)
class _LineRule(Classifier):
    labels: Labels
    _surfaces: Surfaces

    @property
    def _scores(self) -> Surfaces:
        return self._surfaces


def line_rule(p: ArrayLike, q: ArrayLike, truth: Model) -> Classifier:
    """The line through two points as a classifier, with the sides that err less on a 2-D truth."""
    check_two_classes(truth)
    truth._plane_rule()
    start, direction, _ = segment(truth, p, q)
    normal = np.array([-direction[1], direction[0]])
    clearances = (truth.means - start) @ normal / np.linalg.norm(normal @ truth._factors, axis=1)
    if truth.priors @ normal_below(clearances * (-1, 1)) > 0.5:
        normal = -normal
    # Kept in the classes' own units and centred near them, where its errors are integrated.
    whitener = pooled_whitener(truth)
    run = whitener @ direction
    centre = start + direction * (run @ whitener @ (truth.priors @ truth.means - start) / (run @ run))
    slope = np.linalg.solve(whitener.T, normal)
    slopes = np.array([slope, -slope]) / np.linalg.norm(slope)
    centres, whiteners = np.array([centre, centre]), np.array([whitener, whitener])
    return _LineRule(truth.labels, Surfaces(centres, whiteners, np.zeros(2), slopes, np.zeros((2, 2, 2))))


def minimum_distance(model: Model) -> Model:
    """The rule that picks the nearest mean. Score it with the model as truth."""
    covariances = np.broadcast_to(pooled_covariance(model, spherical=True), model.covariances.shape)
    return Model(model.means, covariances, labels=model.labels)
