import numpy as np
import pytest

import gda
from gda.geometry import find_candidates
from gda.geometry.central_conics import central_branches
from tests.support.arc_checks import check_arcs, distances
from tests.support.hard_scenes import EYE, generic
from tests.support.slices import gaussian_forms


def branches(model, view):
    low, high = np.array(view[::2], float), np.array(view[1::2], float)
    return central_branches(find_candidates(model.rule), (low + high) / 2, (high - low) / 2)


def test_ordinary_scenes_are_drawn_from_the_centre_in_views_of_any_shape():
    random, kinds = np.random.default_rng(0), []
    for _ in range(40):
        model = gda.Model(*generic(random, 2))
        view = np.tile([-1, 1], 2) * np.repeat(10 ** random.uniform(0, 1.5, 2), 2)
        check_arcs(gaussian_forms(model), gda.boundary(model, view), view)
        kinds += [gda.conic(model).kind] if branches(model, view) else []
    assert len(kinds) >= 36
    assert set(kinds) == {"ellipse", "hyperbola"}


def test_a_view_can_cut_a_circle_into_four_arcs():
    model = gda.Model([[0, 0]] * 2, [EYE, 4 * EYE])
    radius = np.sqrt(8 * np.log(4) / 3)
    arcs = gda.boundary(model, 0.8 * radius * np.array([-1, 1, -1, 1]))
    assert len(arcs) == 4
    for arc in arcs:
        assert np.hypot(*arc.points.T) == pytest.approx(radius)
        assert np.sort(np.abs(arc.points[[0, -1]])) == pytest.approx(radius * np.array([[0.6, 0.8]] * 2))


def test_a_thin_ellipse_keeps_its_tips():
    narrow, view = np.diag([1, 1e-6]), (-3, 3, -3, 3)
    model = gda.Model([[0, 0]] * 2, [narrow, 4 * narrow])
    assert branches(model, view)
    [arc] = gda.boundary(model, view)
    assert distances(np.sqrt(8 * np.log(4) / 3) * np.array([[1.0, 0], [-1, 0]]), [arc.points]).max() < 3e-4
