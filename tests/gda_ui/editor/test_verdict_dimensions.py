"""The verdict for one feature and for three."""

import html
import re

import numpy as np
import pytest
from scipy.stats import norm

import gda
from gda_ui.editor.description import describe_boundary
from gda_ui.editor.verdict import boundary_verdict, format_error


def bells(means, variances, priors=None):
    labels = list("ABCDEFGHIJKL"[: len(means)])
    return gda.Model(np.reshape(means, (-1, 1)), np.reshape(variances, (-1, 1, 1)), priors, labels=labels)


def verdict(model, view=(-10, 10, 0, 1)):
    markup = re.sub(r"<svg.*?</svg>", "", boundary_verdict(model, (0, 1), view))
    return html.unescape(re.sub(r"<[^>]+>", "", markup)).replace("\xa0", " ")


def test_a_narrow_class_wins_between_two_thresholds():
    text = verdict(bells([0, 1], [1, 1e6]))
    assert "two thresholds" in text
    assert "so x = −3.717 or 3.717" in text
    assert "Decide B for x < −3.717 or x > 3.717. Decide A for −3.717 < x < 3.717." in text


def test_the_headline_counts_the_thresholds_of_all_classes_though_the_pair_has_none():
    text = verdict(bells([0, 0.5, 3], [1, 0.6, 4], [0.6, 0.05, 0.35]))
    assert "2 thresholds" in text
    assert "Decide A for −3.699 < x < 1.699." in text
    assert "one side wins" not in text


def test_equal_variances_give_the_textbook_threshold_and_error():
    threshold = 5 - 3.6 * np.log(4)
    error = 0.8 * norm.cdf(threshold, 10, 6) + 0.2 * norm.sf(threshold, 0, 6)
    text = verdict(bells([10, 0], [36, 36], [0.8, 0.2]))
    assert f"Decide A for x > {threshold:.4g}." in text
    assert f"{error:.2%}" in text
    assert "4.99 from the midpoint toward B" in text


@pytest.mark.parametrize(
    ("model", "expected"),
    [
        (bells([0, 1], [1, 1], [0, 1]), "Decide B everywhere."),
        (bells([0, 0], [1, 4], [0.1, 0.9]), "A never wins."),
        (bells([0, 0], [1, 1]), "Ties go to the earlier class."),
        (bells([0, 2], [1, 1.1]), "1 threshold is out of view."),
        (bells([0, 4, 2], [1, 1, 1]), "another class wins there"),
        (bells(range(12), np.ones(12)), "Decide A for x < 0.5. Decide B for 0.5 < x < 1.5. Equal"),
    ],
)
def test_the_verdict_tells_what_is_easy_to_miss(model, expected):
    assert expected in verdict(model)


@pytest.mark.parametrize(
    ("mean", "variances", "name"),
    [
        ([1, 2, 3], [1, 1, 1], "plane: perpendicular bisector"),
        ([0, 0, 0], [4, 4, 4], "sphere"),
        ([1, 0, 0], [2, 3, 4], "ellipsoid"),
        ([0, 0, 1], [2, 3, 1], "elliptic paraboloid"),
        ([0, 0, 1], [2, 0.5, 1], "hyperbolic paraboloid"),
        ([0, 0, 0], [2, 2, 0.25], "cone"),
        ([0, 0, 0], [2, 3, 1], "elliptic cylinder"),
        ([0, 0, 0], [2, 1, 1], "parallel planes"),
    ],
)
def test_surfaces_are_named(mean, variances, name):
    assert describe_boundary(gda.Model([[0, 0, 0], mean], [np.eye(3), np.diag(variances)]), 0, 1).name == name


def test_a_plane_across_one_axis_is_solved():
    text = verdict(gda.Model([[0, 0, 0], [0, 0, 3]], [np.eye(3)] * 2))
    assert "−3x3 + 4.5 = 0, so x3 = 1.5" in text
    assert f"{norm.cdf(-1.5):.3%}" in text


def test_an_error_of_lower_accuracy_has_fewer_digits():
    model = gda.Model(3 * np.eye(3), [np.eye(3), 2 * np.eye(3), np.diag([1, 2, 3])])
    assert gda.integration_accuracy(model) == 1e-5
    assert format_error(model) == f"{gda.error_rate(model):.2%}"


@pytest.mark.parametrize(("dimension", "name"), [(1, "one threshold"), (2, "line"), (3, "plane")])
def test_a_loss_table_that_swaps_the_sides_gets_a_name_and_no_false_reason(dimension, name):
    model = gda.Model([[0] * dimension, [1] * dimension], [np.eye(dimension)] * 2, losses=[[1, 0], [0, 2]])
    assert describe_boundary(model, 0, 1) == (name, "")
