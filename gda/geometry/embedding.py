"""Fitted models and their boundaries in the forms that a picture of the plane needs."""

from collections.abc import Sequence

import numpy as np

from gda.checks import Floats
from gda.classifier import Classifier
from gda.geometry.arcs import Arc, boundary
from gda.model import Model
from gda.quadratic import Quadratics


def completed(model: Model, names: Sequence[str], present: list[int]) -> Model:
    """A model of the classes at some positions, as one of all the named classes. The rest get prior 0."""
    source, priors = np.zeros(len(names), np.intp), np.zeros(len(names))
    source[present], priors[present] = np.arange(len(present)), model.priors
    return Model(model.means[source], model.covariances[source], priors, labels=names)


def projected(model: Model, centre: Floats, directions: Floats) -> Model:
    """The classes' distributions of (x − centre) @ directions."""
    covariances = directions.T @ model.covariances @ directions
    # Data that lie on a line leave the second direction empty; a hair's width keeps it drawable.
    covariances += 1e-9 * np.eye(directions.shape[1]) * np.maximum(covariances, 1)
    return Model((model.means - centre) @ directions, covariances, model.priors, labels=model.labels)


def extruded(model: Model) -> Model:
    """A model of one feature, given a second that is alike in every class and so decides nothing."""
    covariances = np.tile(np.eye(2), (len(model.labels), 1, 1))
    covariances[:, 0, 0] = model.covariances[:, 0, 0]
    means = np.column_stack([model.means, np.zeros(len(model.labels))])
    return Model(means, covariances, model.priors, labels=model.labels)


class _Extruded(Classifier):
    """Any classifier of one feature, blind to a second."""

    def __init__(self, model: Classifier) -> None:
        self.labels, self._line = model.labels, model._rule

    @property
    def scores(self) -> Quadratics:
        line, grown = self._line, ((0, 0), (0, 1), (0, 1))
        whiteners = np.pad(line.whiteners, grown) + np.diag([0.0, 1.0])
        centres, slopes = (np.pad(part, grown[:2]) for part in (line.centres, line.slopes))
        return Quadratics(centres, whiteners, line.levels, slopes, np.pad(line.bends, grown))


def extruded_boundary(model: Classifier, view: Sequence[float]) -> list[Arc]:
    """The thresholds of a classifier of one feature, as upright lines."""
    return boundary(_Extruded(model), view)


def exponentiated_boundary(model: Classifier, view: Sequence[float]) -> list[Arc]:
    """The boundary of a classifier of (ln x₁, ln x₂), in x₁ and x₂."""
    x0, x1, y0, y1 = view
    if min(x1, y1) <= 0:
        return []
    arcs = boundary(model, np.log([max(x0, x1 / 1e3), x1, max(y0, y1 / 1e3), y1]))
    # A straight chord bends under the exponential, so each gets points along it.
    return [Arc(arc.classes, np.exp(_subdivided(arc.points, 200 // len(arc.points) + 2))) for arc in arcs]


def _subdivided(points: Floats, parts: int) -> Floats:
    places = np.linspace(0, len(points) - 1, parts * (len(points) - 1) + 1)
    return np.column_stack([np.interp(places, np.arange(len(points)), axis) for axis in points.T])
