"""Make the marks of a picture of one feature: bells above an axis that thresholds divide."""

import math

import numpy as np

import gda
from gda.classifier import Classifier
from gda.geometry import Intervals, decision_intervals
from gda_ui.stage.marks import (
    AvoidableError,
    AxisRegions,
    Bells,
    DecisionIntervals,
    Mark,
    Means,
    Rule,
    Stroke,
    Thresholds,
)
from gda_ui.stage.picture import Axes
from gda_ui.text import format_number

ONE_FEATURE_AXES = Axes(("x",))
_BY_POSTERIOR = Rule()
_MAX_DIGITS = 15


def one_feature_marks(
    classifier: Classifier,
    rule: Rule = _BY_POSTERIOR,
    *,
    at_rest: bool = True,
    label: str = "",
    classes: tuple[int, ...] = (),
) -> list[Mark]:
    """The bells, regions, errors and thresholds. The browser previews the classifier by the rule.

    `classes` are those that get a bell; all of them by default.
    """
    classes = classes or tuple(range(len(classifier.labels)))
    intervals = _intervals_of(classifier, rule, at_rest)
    return [Bells(classes), Means(classes), AxisRegions(intervals), Thresholds(intervals, label=label)]


def thresholds_mark(
    classifier: Classifier, stroke: Stroke, label: str, rule: Rule | None = None, *, at_rest: bool = True
) -> Thresholds:
    """Another classifier's thresholds. With a rule they follow a drag, and without one they stay."""
    return Thresholds(_intervals_of(classifier, rule, at_rest or not rule), stroke, label)


def draggable_threshold_marks(intervals: Intervals, label: str) -> list[Mark]:
    """Thresholds that the visitor sets, their regions, and the error that they add to the Bayes error."""
    thresholds = tuple(intervals.thresholds.tolist())
    texts = _distinct_texts(thresholds, _digits_to_resolve(thresholds))
    shown = DecisionIntervals(thresholds, texts, tuple(intervals.decisions.tolist()), draggable=True)
    return [AxisRegions(shown), Thresholds(shown, label=label), AvoidableError(shown)]


def threshold_texts(classifier: Classifier) -> tuple[str, ...]:
    """Each threshold to four digits, or to more if the classes are far from the origin for their width."""
    thresholds, digits = gda.thresholds(classifier), 4
    if isinstance(classifier, gda.Model):
        means, deviations = classifier.means[:, 0], np.sqrt(classifier.covariances[:, 0, 0])
        digits += int(math.log10(max((np.abs(means) / deviations).max() / 10, 1)))
        # Rounding can leave a threshold at the origin a little beside it.
        thresholds = np.where(np.abs(thresholds) < 1e-12 * deviations.min(), 0, thresholds)
    return _distinct_texts(tuple(thresholds.tolist()), digits)


def _intervals_of(classifier: Classifier, rule: Rule | None, current: bool) -> DecisionIntervals:
    thresholds, decisions = (tuple(values.tolist()) for values in decision_intervals(classifier))
    return DecisionIntervals(thresholds, threshold_texts(classifier), decisions, rule, current)


def _digits_to_resolve(thresholds: tuple[float, ...]) -> int:
    """Enough digits for dragged values, which the browser has rounded. Computed ones get four."""
    lengths = (len(f"{abs(value):.14e}".split("e")[0].rstrip("0")) - 1 for value in thresholds)
    return max([4, *(length for length in lengths if length <= 10)])


def _distinct_texts(values: tuple[float, ...], least_digits: int) -> tuple[str, ...]:
    """The values, with as many more digits as it takes to tell them apart."""
    for digits in range(min(least_digits, _MAX_DIGITS), _MAX_DIGITS + 1):
        texts = tuple(format_number(value, digits) for value in values)
        if len(set(texts)) == len(texts):
            break
    return texts
