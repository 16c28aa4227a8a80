"""A fitted model in the forms that a picture of the plane needs."""

from collections.abc import Sequence

import numpy as np

from gda.checks import Floats
from gda.model import Model


def completed(model: Model, names: Sequence[str], present: list[int]) -> Model:
    """A model of the classes at some positions, as one of all the named classes. The rest get prior 0."""
    source, priors = np.zeros(len(names), np.intp), np.zeros(len(names))
    source[present], priors[present] = np.arange(len(present)), model.priors
    return Model(model.means[source], model.covariances[source], priors, labels=names)


def projected(model: Model, centre: Floats, directions: Floats) -> Model:
    """The classes' distributions of (x − centre) @ directions."""
    covariances = directions.T @ model.covariances @ directions
    return Model((model.means - centre) @ directions, covariances, model.priors, labels=model.labels)


def extruded(model: Model) -> Model:
    """A model of one feature, given a second that is alike in every class and so decides nothing."""
    covariances = np.tile(np.eye(2), (len(model.labels), 1, 1))
    covariances[:, 0, 0] = model.covariances[:, 0, 0]
    means = np.column_stack([model.means, np.zeros(len(model.labels))])
    return Model(means, covariances, model.priors, labels=model.labels)
