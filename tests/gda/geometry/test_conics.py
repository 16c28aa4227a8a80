import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal

import gda
from tests.support.hard_scenes import EYE, KINDS, TOUCHING, generic, mapped, rotation

angles, powers = st.floats(0, 7), st.floats(-9, 9).map(lambda power: 10**power)


@given(angles, powers, st.sampled_from([0, 1, 1e6, 1e9]))
def test_kind_ignores_rotation_scale_and_position(angle, scale, shift):
    for kind, scene in [*KINDS.items(), *(("none", scene) for scene in TOUCHING)]:
        model = gda.Model(*mapped(scene, scale * rotation(angle), scale * shift * np.array([1, -0.7])))
        assert gda.conic(model).kind == kind


@given(angles, powers, st.sampled_from([1.001, 1e-9, 1e12]))
def test_only_a_circle_depends_on_the_units_of_each_axis(angle, scale, ratio):
    for kind, scene in KINDS.items():
        model = gda.Model(*mapped(scene, np.diag([scale, scale * ratio]) @ rotation(angle)))
        assert gda.conic(model).kind == kind.replace("circle", "ellipse")


@pytest.mark.parametrize("size", [1e-3, 1e-6, 1e-8])
def test_nearly_degenerate_conics_get_their_own_kinds(size):
    def kind(near, mean=(0, 0), variances=(0, 0), prior=0):
        means, covariances, priors = mapped(KINDS[near], EYE)
        means[1] += mean
        covariances[1] += np.diag(variances)
        priors[1] += prior
        return gda.conic(gda.Model(means, covariances, priors)).kind

    assert kind("parabola", variances=(0, size)) == "ellipse"
    assert kind("parabola", variances=(0, -size)) == "hyperbola"
    assert kind("parallel lines", mean=(0, size)) == "parabola"
    assert kind("crossing lines", prior=size) == "hyperbola"
    assert kind("line", variances=(size, -size)) == "hyperbola"
    assert kind("circle", variances=(0, 10 * size)) == "ellipse"
    assert kind("tie", mean=(size / 1e4, 0)) == "line"
    assert kind("tie", prior=size / 1e4) == "none"


def test_near_twins_still_have_a_boundary():
    assert gda.conic(gda.Model([[0, 0]] * 2, [EYE, (1 + 1e-11) * EYE])).kind == "circle"


@given(st.integers(0, 2**32).map(np.random.default_rng))
def test_coefficients_give_the_difference_of_discriminants(random):
    model = gda.Model(*generic(random, 3), costs=[1, 2, 5])
    x, y = random.normal(size=(2, 8))
    g = model.discriminants(np.c_[x, y])
    forward, backward = gda.conic(model, 2, 0), gda.conic(model, 0, 2)
    assert_allclose(forward.coefficients @ [x * x, x * y, y * y, x, y, x**0], g[:, 2] - g[:, 0], atol=1e-10)
    assert_allclose(backward.coefficients, -forward.coefficients, atol=1e-11)
    assert backward.kind == forward.kind


def test_a_small_constant_survives_a_distant_origin():
    assert_array_equal(
        gda.conic(gda.Model([[2, 1e9], [0, 1e9]], [EYE, EYE])).coefficients, [0, 0, 0, 2, 0, -2]
    )


def test_rounding_leaves_no_stray_terms():
    model = gda.Model([[0.3, 0], [-0.1 - 0.2, 0]], [0.3 * EYE, (0.1 + 0.2) * EYE])
    assert np.flatnonzero(gda.conic(model).coefficients).tolist() == [3]


def test_impossible_classes():
    model = gda.Model(np.eye(3, 2), [EYE] * 3, [1, 0, 1], costs=[1, 1, 0])
    assert [gda.conic(model, *pair).kind for pair in [(0, 1), (2, 0), (1, 2)]] == ["none", "none", "tie"]
    assert_array_equal(gda.conic(model, 0, 1).coefficients, [0, 0, 0, 1, -1, np.inf])
    assert_array_equal(gda.conic(model, 2, 0).coefficients, [0, 0, 0, -1, 0, -np.inf])


@pytest.mark.parametrize(
    "pair", [(0, 0), (0, 2), (-1, 0), (0.0, 1), ("a", 1), (False, True), (np.arange(2), 1)]
)
def test_bad_pairs_are_refused(pair):
    with pytest.raises(gda.InputError, match="from 0 to 1"):
        gda.conic(gda.Model(*KINDS["line"]), *pair)
