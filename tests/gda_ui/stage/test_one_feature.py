"""The marks of a picture of one feature."""

import numpy as np
import pytest

import gda
from gda.geometry import Intervals
from gda_ui.stage import draggable_threshold_marks, marks, one_feature_marks, threshold_texts, thresholds_mark


def bells(means, variances, priors=None, **options):
    return gda.Model(np.reshape(means, (-1, 1)), np.reshape(variances, (-1, 1, 1)), priors, **options)


def test_regions_and_thresholds_share_the_exact_intervals():
    *_, regions, thresholds = one_feature_marks(bells([0, 1], [1, 1e6]))
    assert regions.intervals == thresholds.intervals
    assert thresholds.intervals.texts == ("−3.717", "3.717")
    assert thresholds.intervals.decisions == (1, 0, 1)


def test_costs_move_the_threshold():
    *_, mark = one_feature_marks(bells([0, 2], [1, 1], costs=[1, np.e**2]), marks.Rule("risk"))
    assert mark.intervals.thresholds == pytest.approx([0], abs=1e-12)
    assert mark.intervals.texts == ("0",)
    assert mark.intervals.rule.criterion == "risk"


@pytest.mark.parametrize(
    ("model", "texts"),
    [
        (bells([1e6, 1e6 + 1], [1, 1]), ("1000000.5",)),
        (bells([-0.3, 0.1 + 0.2], [0.7, 0.7]), ("0",)),
        (bells([0, 1], [1, 1], [1, 0]), ()),
        (bells([0, 0], [1, 1]), ()),
    ],
)
def test_thresholds_are_written_with_the_digits_that_matter(model, texts):
    assert threshold_texts(model) == texts


def test_close_thresholds_are_told_apart():
    # The narrow class's peak is higher by a share of 4.5e-9, so it wins within 0.00011 of the mean.
    model = bells([5, 5], [1, 4], np.array([1 + 4.5e-9, 2]) / (3 + 4.5e-9))
    assert threshold_texts(model) == ("4.9999", "5.0001")


def test_only_thresholds_with_a_rule_follow_a_drag():
    model = bells([0, 2], [1, 1])
    assert thresholds_mark(model, "dotted", "pinned", at_rest=False).intervals.current
    assert not thresholds_mark(model, "dashed", "", marks.Rule("likelihood"), at_rest=False).intervals.current


def test_a_dragged_threshold_is_written_as_it_was_set():
    intervals = Intervals(np.array([1000.25]), np.array([1, 0]))
    _, thresholds, avoidable = draggable_threshold_marks(intervals, "yours")
    assert thresholds.intervals.texts == ("1000.25",)
    assert avoidable.intervals.draggable
