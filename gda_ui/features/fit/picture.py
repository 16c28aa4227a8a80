"""The fitted classes on the stage, and the boundaries that other samples would give."""

import zlib
from dataclasses import replace

import numpy as np

from gda import InputError, Model, boundary, fit
from gda.checks import Indices
from gda.estimation import FitOptions
from gda.geometry import Arc
from gda.simulation import Population
from gda_ui.data import Dataset, for_classes_in
from gda_ui.features.fit.result import FitResult
from gda_ui.scene import View
from gda_ui.stage import Constraint, Picture, marks, shown_classes, trace_boundary, tracing_of
from gda_ui.text import current_language, tr, translate

SAMPLE_COUNT = 30


def with_fit(picture: Picture, result: FitResult) -> Picture:
    """The data's picture with the fitted classes, and with the Bayes boundary if it is known."""
    training, label = result.training, ""
    if training.true_model:
        bayes = marks.Curve(trace_boundary(training.true_model, picture.window), "wide", tr("Bayes"))
        picture, label = picture.with_marks(bayes), tr("fitted")
    if not result.model:
        return picture
    model = training.plot.in_two_dimensions(result.model)
    return _with_classes(picture, result, model, result.decisions[training.plot.rows], label)


def with_dragged_parameters(picture: Picture, result: FitResult, best: Model, dragged: Model) -> Picture:
    """The data's picture with classes that can be dragged away from the best ones. The points stay put."""
    present = tuple(result.training.present_classes)
    picture = replace(
        picture,
        marks=(*picture.marks_of(marks.Points), marks.MeanHandles(present), marks.EllipseHandles(present)),
        constraint=Constraint(result.options.shared, result.options.covariance),
        hint=tr("Drag a mean or an ellipse"),
    )
    label = ""
    if not np.array_equal(best.discriminants(best.means), dragged.discriminants(best.means)):
        maximum = marks.Curve(trace_boundary(best, picture.window), "dotted", tr("maximum"))
        picture, label = picture.with_marks(maximum), tr("yours")
    decisions = dragged.predict_indices(result.training.plot.points)
    return _with_classes(picture, result, dragged, decisions, label)


def _with_classes(
    picture: Picture, result: FitResult, model: Model, decisions: Indices, label: str
) -> Picture:
    """The picture with a 2-D model's classes and boundary, and circles around the misclassified points."""
    plot, present = result.training.plot, tuple(result.training.present_classes)
    named = zip(shown_classes(model), result.class_names, strict=True)
    picture = replace(picture, classes=tuple(replace(shown, name=translate(name)) for shown, name in named))
    misclassified = tuple(np.flatnonzero(decisions != plot.classes).tolist())
    picture = picture.with_marks(marks.Means(present), marks.CircledPoints(misclassified))
    if not plot.has_one_feature:
        picture = picture.with_marks(marks.Ellipses(present))
    if result.boundary_is_plotted:
        boundary = marks.Boundary(trace_boundary(model, picture.window), label=label)
        picture = picture.with_marks(marks.Regions(), boundary)
    return picture


def other_samples_mark(
    sample: Dataset, population: Population, options: FitOptions, window: View
) -> marks.Fan:
    """The boundaries fitted to other samples of this size and population. They show a model's variance."""

    def make() -> marks.FanCurves:
        arcs, fitted, seed = list[Arc](), 0, zlib.crc32(sample.features.tobytes())
        for number in range(SAMPLE_COUNT):
            X, y = population.sample(len(sample.classes), np.random.default_rng([seed, number]))
            try:
                model = fit(X, y, **vars(for_classes_in(y, options)))
            except InputError:
                continue
            arcs += boundary(model, window)
            fitted += 1
        return marks.FanCurves(tracing_of(arcs, window), _samples_note(fitted, SAMPLE_COUNT - fitted))

    # The browser keeps the note with the curves, so each language needs a version of its own.
    return marks.Fan(marks.LargeData(f"{sample.version} {options} {window} {current_language()}", make))


def _samples_note(fitted: int, failed: int) -> str:
    if failed:
        return tr(
            "Thin lines: {count} other samples ({failed} more could not be fitted)",
            count=fitted,
            failed=failed,
        )
    return tr("Thin lines: {count} other samples", count=fitted)
