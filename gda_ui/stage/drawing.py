"""Make marks, and their parts, from the results of `gda`."""

from collections.abc import Iterable

import numpy as np

import gda
from gda.classifier import Classifier
from gda.decision import Roc
from gda.geometry import Arc, ellipse_mass, line_between, one_feature_boundary
from gda.sampling import draw_noise
from gda_ui.scene import View, classes_of
from gda_ui.stage.marks import (
    GRID,
    Construction,
    Contour,
    Hyperplane,
    LargeData,
    Noise,
    Path,
    RocCurve,
    Rule,
    Sample,
    Tracing,
)
from gda_ui.stage.picture import ShownClass

# The ellipses at Mahalanobis distances 1, 2 and 3, each labelled with the probability that it holds.
MASS_CONTOURS = tuple(Contour(radius, f"{ellipse_mass(radius):.1%}") for radius in (1, 2, 3))
_SAMPLE_SIZE = 300


def trace_boundary(model: Classifier, window: View) -> Tracing:
    """The model's decision boundary within the window."""
    return tracing_of(boundary_arcs(model, window), window)


def boundary_arcs(model: Classifier, window: View) -> list[Arc]:
    """The arcs of the boundary within the window. Thresholds of one feature are vertical lines."""
    return one_feature_boundary(model, window) if model.dimension == 1 else gda.boundary(model, window)


def tracing_of(arcs: Iterable[Arc], window: View) -> Tracing:
    """Arcs that were traced in the window, in the form that the stage takes."""
    low, high = np.reshape(window, (2, 2)).T
    paths = (
        Path(arc.classes, np.rint((arc.points - low) / (high - low) * GRID).astype(int).ravel().tolist())
        for arc in arcs
    )
    return Tracing(window, tuple(paths))


def shown_classes(model: gda.Model) -> tuple[ShownClass, ...]:
    """The classes of a model, named by its labels."""
    return tuple(
        ShownClass(str(label), gaussian.mean, gaussian.cov, gaussian.prior, gaussian.cost)
        for gaussian, label in zip(classes_of(model), model.labels, strict=True)
    )


def construction_mark(model: gda.Model, pair: tuple[int, int]) -> Construction:
    """How the boundary between a pair of the model's classes is constructed."""
    uses_costs = len(set(model.costs.tolist())) > 1
    if gda.conic(model, *pair).kind != "line":
        return Construction(pair, None, uses_costs)
    line = line_between(model, *pair)
    (w1, w2), (x1, x2) = line.w.tolist(), line.x0.tolist()
    return Construction(pair, Hyperplane((w1, w2), (x1, x2), through_midpoint=line.shift == 0), uses_costs)


def roc_mark(curve: Roc, rule: Rule | None = None) -> RocCurve:
    """With the rule of the curve's point, it follows a drag of classes that have one feature or two."""
    return RocCurve(curve.fpr.round(5).tolist(), curve.tpr.round(5).tolist(), curve.point, rule=rule)


def sample_mark(seed: int) -> Sample:
    """A seeded sample of the picture's classes."""

    def make() -> Noise:
        uniforms, normals = draw_noise(_SAMPLE_SIZE, 2, seed)
        return Noise(uniforms.round(5).tolist(), normals.round(3).tolist())

    return Sample(LargeData(f"noise {seed}", make))
