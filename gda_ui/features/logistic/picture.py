"""The marks that compare the models on the stage."""

from collections.abc import Iterator
from typing import Literal

from gda.geometry import log_feature_boundary
from gda.simulation import LogNormalPopulation
from gda_ui.data import TrainingSet
from gda_ui.features.logistic.models import MODELS, ModelComparison
from gda_ui.scene import View
from gda_ui.stage import trace_boundary, tracing_of
from gda_ui.stage.marks import ClassLabel, Curve
from gda_ui.text import tr, translate

# The models that the browser can fit too, while a point is dragged.
_LINEAR_FITS: dict[str, Literal["lda", "logistic"]] = {"lda": "lda", "logistic": "logistic"}


def class_labels(training: TrainingSet) -> Iterator[ClassLabel]:
    """Each class's name, at the mean of its plotted points."""
    for k in training.present_classes:
        x, y = training.plot.points[training.plot.classes == k].mean(0).tolist()
        yield ClassLabel(k, translate(training.dataset.class_names[k]), (x, y))


def bayes_curves(training: TrainingSet, window: View) -> Iterator[Curve]:
    """The Bayes boundary, if it is known."""
    if training.true_model:
        yield Curve(trace_boundary(training.true_model, window), "wide", tr("Bayes"))
    elif isinstance(training.population, LogNormalPopulation):
        arcs = log_feature_boundary(training.population.log_population.model, window)
        yield Curve(tracing_of(arcs, window), "wide", tr("Bayes"))


def model_curves(comparison: ModelComparison, keys: tuple[str, ...], window: View) -> Iterator[Curve]:
    """The boundaries of those models that have a fit, to one or two features."""
    for key in keys:
        if model := comparison.fitted(key):
            tracing = trace_boundary(model, window)
            spec = MODELS[key]
            yield Curve(tracing, spec.stroke, translate(spec.name), spec.colour, _LINEAR_FITS.get(key))
