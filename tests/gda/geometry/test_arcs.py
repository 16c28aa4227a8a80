from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import gda
from tests.support.arc_checks import check_arcs, distances
from tests.support.hard_scenes import EYE, KINDS, VIEW, generic, mapped, rotation
from tests.support.slices import gaussian_forms

BRANCHES = {"none": 0, "tie": 0, "line": 1, "circle": 1, "ellipse": 1, "parabola": 1}
UPRIGHT = gda.Model([[0, 0], [2, 0]], [EYE, EYE])
SLANTED = gda.Model([[0, 0], [2, 2]], [EYE, EYE])


@pytest.mark.parametrize("zoom", [1, 1e3, 1e7])
@pytest.mark.parametrize("kind", KINDS)
def test_one_arc_for_each_branch(kind, zoom):
    for angle in (0, 0.7, 4):
        model = gda.Model(*mapped(KINDS[kind], rotation(angle)))
        arcs = gda.boundary(model, VIEW * zoom)
        assert len(arcs) == BRANCHES.get(kind, 2)
        for arc in arcs:
            assert (arc.points[0] == arc.points[-1]).all() == (kind in {"circle", "ellipse"})
            assert len(arc.points) == 2 if kind == "line" else len(arc.points) < 400


@pytest.mark.parametrize("zoom", [1, 1e-4, 1e-9])
@pytest.mark.parametrize("angle", [0, 0.3, 2])
def test_crossing_lines_pass_through_the_crossing(angle, zoom):
    model = gda.Model(*mapped(KINDS["crossing lines"], rotation(angle)))
    arcs = gda.boundary(model, np.repeat(model.means[0], 2) + VIEW * zoom)
    assert len(arcs) == 2
    for arc in arcs:
        assert distances(model.means[:1], [arc.points]) < 1e-14


def test_rounding_noise_at_a_crossing_is_not_traced():
    means = [[0, -1], [-1, -2], [-1, 0], [-2, -2], [0, 1]]
    covariances = [np.diag([1, 4] if k in {0, 3} else [4, 1]) for k in range(5)]
    units = np.array([0.017375853778616238, 98965.491599697634])
    model = gda.Model(*mapped((means, covariances, np.ones(5)), np.diag(units)))
    assert 0 < sum(len(arc.points) for arc in gda.boundary(model, VIEW * np.repeat(units, 2))) < 1000


@pytest.mark.parametrize("view", [VIEW, (-1, 1e15, -1, 1e15)])
def test_a_tiny_region_keeps_its_shape(view):
    (arc,) = gda.boundary(gda.Model([[1, 2]] * 2, [1e-12 * EYE, EYE]), view)
    assert len(arc.points) > 16
    assert_allclose(np.hypot(*(arc.points - [1, 2]).T), np.sqrt(2e-12 * np.log(1e12)), rtol=1e-8)


@pytest.mark.parametrize(
    ("model", "view", "ends"),
    [
        (UPRIGHT, (1, 1.7, -1, 0.3), [[1, -1], [1, 0.3]]),
        (UPRIGHT, (-2.3, 1, -1, 1), [[1, -1], [1, 1]]),
        (UPRIGHT, (-1e100, 1e100, -1e100, 1e100), [[1, -1e100], [1, 1e100]]),
        (UPRIGHT, (1 - 1e-12, 1 + 1e-12, 0, 1e-90), [[1, 0], [1, 1e-90]]),
        (SLANTED, (0, 2, 0, 2), [[2, 0], [0, 2]]),
    ],
)
def test_lines_along_edges_and_through_corners(model, view, ends):
    (arc,) = gda.boundary(model, view)
    assert_allclose(arc.points, ends, rtol=1e-12, atol=0)


@pytest.mark.parametrize("view", [(0, 1, 0, 1), (1, 2.7, 1, 3), (5, 6, 5, 6)])
def test_no_arc_where_the_boundary_misses_or_only_touches(view):
    assert gda.boundary(SLANTED, view) == []


@pytest.mark.parametrize("sides", [(1e-7, 1e-7), (1e-3, 20), (1e4, 0.01), (1e6, 1e6)])
def test_views_of_any_shape(sides):
    model = gda.Model(*generic(np.random.default_rng(4), 5))
    junction = min((arc.points[0] for arc in gda.boundary(model, VIEW)), key=np.linalg.norm)
    view = np.repeat(junction, 2) + np.repeat(sides, 2) * [-0.4, 0.6, -0.7, 0.3]
    arcs = gda.boundary(model, view)
    assert arcs
    check_arcs(gaussian_forms(model), arcs, view)


def test_the_first_class_is_on_the_left():
    model = gda.Model(*generic(np.random.default_rng(6), 4))
    for arc in gda.boundary(model, VIEW):
        middle = len(arc.points) // 2
        start, end = arc.points[middle - 1 : middle + 1]
        left = (end - start) @ [[0, 1], [-1, 0]] * 0.1
        assert_array_equal(model.predict((start + end) / 2 + [left, -left]), arc.classes)


def test_of_three_coincident_boundaries_only_the_outer_pair_is_drawn():
    model = gda.Model([[-1, 0], [0, 0], [1, 0]], [EYE] * 3, np.exp([0.5, 0, 0.5]))
    assert [arc.classes for arc in gda.boundary(model, VIEW)] == [(0, 2)]


def test_the_checker_notices_faults():
    model = gda.Model(*KINDS["hyperbola"])
    forms, (first, second) = gaussian_forms(model), gda.boundary(model, VIEW)
    for arcs, words in [
        ([first], "missing"),
        ([first, replace(second, points=second.points * 0.9999)], "a point"),
        ([first, replace(second, points=second.points[::20])], "a chord"),
    ]:
        with pytest.raises(AssertionError, match=words):
            check_arcs(forms, arcs, VIEW)
    crowded = gda.Model([[0, 0], [2, 0], [1, 3]], [EYE] * 3)
    with pytest.raises(AssertionError, match="through class 2"):
        check_arcs(gaussian_forms(crowded), gda.boundary(UPRIGHT, VIEW), VIEW)


@pytest.mark.parametrize(
    "view",
    [
        (0, 1, 0),
        (1, 0, 0, 1),
        (0, 0, 0, 1),
        (0, np.inf, 0, 1),
        (0, np.nan, 0, 1),
        (0, 1e-320, 0, 1),
        "all",
        None,
    ],
)
def test_bad_views_are_refused(view):
    with pytest.raises(gda.InputError, match="view"):
        gda.boundary(UPRIGHT, view)
