import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import gda
from gda.integration.closed_forms import integrate_plain_pair
from gda.integration.greens_theorem import integrate_in_plane
from tests.support import hard_scenes
from tests.support.hard_scenes import EYE


@pytest.mark.parametrize(
    ("family", "least"),
    [("generic", 140), ("shared", 140), ("lattice", 75), ("needles", 0), ("near_twins", 0)],
)
def test_the_quick_integral_equals_the_one_along_the_boundary_or_declines(family, least):
    random, answered = np.random.default_rng(0), 0
    for _ in range(150):
        model = gda.Model(*getattr(hard_scenes, family)(random, 2))
        if (quick := integrate_plain_pair(model.rule, model)) is not None:
            assert_allclose(quick, integrate_in_plane(model.rule, model), rtol=0, atol=1e-10)
            answered += 1
    assert answered >= least


def test_a_class_that_is_never_decided_has_exactly_nothing():
    model = gda.Model([[0, 0], [0.1, 0]], [2 * EYE, EYE], [9, 1])
    assert integrate_plain_pair(model.rule, model) is not None
    assert_array_equal(gda.confusion(model), [[1, 0], [1, 0]])


def test_classes_that_differ_only_by_rounding_are_left_to_the_tracing():
    model = gda.Model([[0.3, 0], [0.1 + 0.2, 0]], [EYE, EYE])
    assert integrate_plain_pair(model.rule, model) is None
