"""The simplest rule for two classes of one feature: one threshold, placed by hand."""

from typing import NamedTuple

import numpy as np

from gda.errors import InputError
from gda.geometry import Intervals, thresholds
from gda.model import Model, check_two_classes


class SingleThreshold(NamedTuple):
    """A rule with one threshold, and how well it does."""

    intervals: Intervals
    error: float
    roc_point: tuple[float, float]  # P(decide second | first) and P(decide second | second)


def single_threshold(model: Model, threshold: float) -> SingleThreshold:
    """Decide the class with the larger mean above the threshold (Duda, Hart and Stork, 2001, section 2.7)."""
    check_two_classes(model)
    if model.dimension != 1:
        raise InputError(
            "This needs a model of 1 feature, not {count}. Fit or build it on one.", count=model.dimension
        )
    means, deviations = model.means[:, 0], np.sqrt(model.covariances[:, 0, 0])
    intervals = Intervals(np.array([threshold]), means.argsort(kind="stable"))
    first, second = (
        intervals.masses(mean, deviation)[intervals.decisions]
        for mean, deviation in zip(means, deviations, strict=True)
    )
    error = float(model.priors @ (first[1], second[0]))
    return SingleThreshold(intervals, error, (float(first[1]), float(second[1])))


def best_single_threshold_error(model: Model) -> float:
    """The least error that `single_threshold` can have, for a model without losses."""
    # The error is stationary only at the Bayes rule's thresholds. Far away, one class is always decided.
    errors = [single_threshold(model, place).error for place in thresholds(model)]
    return min([*errors, float(model.priors.min())])
