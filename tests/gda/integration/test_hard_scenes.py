"""Awkward scenes against the slice integrator and the exact discriminants."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

import gda
from gda.classifier import Classifier
from gda.integration import ACCURACY
from gda.quadratic import Quadratics
from tests.support import hard_scenes, slices
from tests.support.arc_checks import check_arcs
from tests.support.hard_scenes import EYE, FAMILIES, SIMPLE, VIEW, generic, mapped, near_twins

seeds = st.integers(0, 2**32).map(np.random.default_rng)


def check(model, view=VIEW, truth=None):
    forms = slices.gaussian_forms(model)
    want = slices.confusion(forms, truth or model)
    assert_allclose(gda.confusion(model, truth), want, rtol=0, atol=ACCURACY)
    check_arcs(forms, gda.boundary(model, view), view, model.means)


@pytest.mark.parametrize("count", [2, 3, 4, 5])
@pytest.mark.parametrize("family", FAMILIES)
def test_each_family_of_hard_scenes(family, count):
    for seed in range(2):
        check(gda.Model(*family(np.random.default_rng([seed, count]), count)))


@pytest.mark.parametrize("family", [generic, hard_scenes.lattice])
def test_twelve_classes(family):
    model = gda.Model(*family(np.random.default_rng(12), 12))
    forms, got = slices.gaussian_forms(model), gda.confusion(model)
    # One row only: the slices take seconds for each.
    assert_allclose(
        got[5], slices.masses(forms, model.means[5], model.covariances[5], 12), rtol=0, atol=ACCURACY
    )
    assert_allclose(got.sum(1), 1, rtol=0, atol=ACCURACY)
    check_arcs(forms, gda.boundary(model, VIEW), VIEW, model.means)


@pytest.mark.parametrize("family", FAMILIES)
def test_data_from_another_model(family):
    random = np.random.default_rng(5)
    check(gda.Model(*generic(random, 3)), truth=gda.Model(*family(random, 3)))


@pytest.mark.parametrize(
    ("units", "shift"), [((1e9, 1e9), 0), ((1e-9, 1e-9), 0), ((1e-9, 1e9), 0), ((1, 1), 1e6), ((1, 1), -1e9)]
)
@pytest.mark.parametrize("family", [generic, hard_scenes.lattice])
def test_other_units_and_positions(family, units, shift):
    scene = mapped(family(np.random.default_rng(3), 4), np.diag(units), shift)
    check(gda.Model(*scene), VIEW * np.repeat(units, 2) + shift)


@given(
    st.lists(
        st.tuples(st.integers(-2, 2), st.integers(-2, 2), st.integers(0, len(SIMPLE) - 1)),
        min_size=2,
        max_size=4,
    )
)
def test_scenes_typed_in_whole_numbers(classes):
    table = np.array(classes)
    check(gda.Model(table[:, :2], SIMPLE[table[:, 2]]))


@given(seeds, st.integers(2, 7))
def test_order_of_classes_and_affine_maps_do_not_matter(random, count):
    scene, order = generic(random, count), random.permutation(count)
    matrix = np.diag(10 ** random.uniform(-6, 6, 2) * [1, -1]) @ hard_scenes.rotation(random.random())
    other = gda.Model(*mapped([part[order] for part in scene], matrix))
    want = gda.confusion(gda.Model(*scene))[order][:, order]
    assert_allclose(gda.confusion(other), want, rtol=0, atol=ACCURACY)


@given(seeds, st.integers(3, 5))
def test_near_twins_have_the_bayes_error_of_the_slices(random, count):
    # How near-twins share their region depends on the inputs' last digits, but the total error does not.
    model = gda.Model(*near_twins(random, count))
    want = 1 - model.priors @ slices.confusion(slices.gaussian_forms(model), model).diagonal()
    assert gda.error_rate(model) == pytest.approx(want, abs=ACCURACY)
    assert_allclose(gda.confusion(model).sum(1), 1, rtol=0, atol=ACCURACY)


@pytest.mark.parametrize("width", [0, *np.geomspace(1e-15, 1e-9, 25), -1e-13])
def test_three_boundaries_that_nearly_coincide(width):
    # The middle class wins a strip about that wide.
    priors = np.exp([0.5, width, 0.5])
    model = gda.Model([[-1, 0], [0, 0], [1, 0]], [EYE] * 3, priors)
    tail = 0.15865525393145707
    want = [[1 - tail, 0, tail], [0.5, 0, 0.5], [tail, 0, 1 - tail]]
    assert_allclose(gda.confusion(model), want, rtol=0, atol=ACCURACY)


@pytest.mark.parametrize("count", [2, 3, 4])
@pytest.mark.parametrize("size", [1e-6, 1, 1e6])
@pytest.mark.parametrize("curved", [False, True])
def test_quadratics_that_are_not_gaussian(count, size, curved):
    random = np.random.default_rng(count)
    truth = gda.Model(*generic(random, count))
    constant, linear, square = (size * random.normal(size=(count, *[2] * rank)) for rank in range(3))
    first = truth.log_densities.subset([0] * count)
    square = square + square.mT if curved else np.zeros_like(square)
    scores = Quadratics(first.centres, first.whiteners, constant, linear, square)
    model = Classifier(np.arange(count), scores)
    forms = slices.surface_forms(scores)
    assert_allclose(gda.confusion(model, truth), slices.confusion(forms, truth), rtol=0, atol=ACCURACY)
    check_arcs(forms, gda.boundary(model, VIEW), VIEW)
    want = slices.leads(forms, [0, 0], slices.exact(EYE))[0, 1]
    assert_allclose(
        gda.conic(model).coefficients, want[[0, 0, 1, 0, 1, 2], [0, 1, 1, 2, 2, 2]] * [1, 2, 1, 2, 2, 1]
    )
    with pytest.raises(gda.InputError, match="truth"):
        gda.confusion(model)
