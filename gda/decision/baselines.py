"""Simple classifiers to compare with the Bayes rule."""

import numpy as np
from numpy.typing import ArrayLike

from gda.checks import check_two_features
from gda.classifier import Classifier
from gda.covariance import Covariance
from gda.geometry import normal_cdf, segment_between
from gda.model import Model, check_two_classes
from gda.quadratic import Quadratics
from gda.transforms import pooled_covariance

# In standard deviations. A line that is further than this from a class cuts nothing off it.
_MAX_DISTANCE = 9


def line_classifier(p: ArrayLike, q: ArrayLike, truth: Model) -> Classifier:
    """The line through two points as a classifier. Its sides go to the classes so that it errs least."""
    check_two_classes(truth)
    check_two_features(truth.dimension)
    start, direction, _, _ = segment_between(p, q, 2)
    normal, covariance = np.array([-direction[1], direction[0]]), Covariance(truth.covariances)
    deviations = covariance.deviation_along(normal)
    distances = (truth.means - start) @ normal / deviations
    signs = np.array([1.0, -1.0])
    if truth.priors @ normal_cdf(-signs * distances) > 0.5:
        signs = -signs
    # The line is kept in the standard units of the class where digits matter most.
    if np.abs(distances).max() < _MAX_DISTANCE:
        k = int(np.linalg.norm(covariance.whiten(direction), axis=1).argmax())  # the narrower
    else:
        k = int(np.abs(distances).argmin())  # the nearer
    gradient = covariance[k].colourise(np.eye(2)) @ normal / deviations[k]
    units, linear = truth.log_densities.subset([k, k]), np.outer(signs, gradient)
    scores = Quadratics(units.centres, units.whiteners, signs * distances[k], linear, np.zeros((2, 2, 2)))
    return Classifier(truth.labels, scores)


def minimum_distance_classifier(model: Model) -> Model:
    """The classifier that picks the nearest mean. To score it, pass the model as truth."""
    covariances = np.broadcast_to(pooled_covariance(model, spherical=True), model.covariances.shape)
    return Model(model.means, covariances, labels=model.labels)
