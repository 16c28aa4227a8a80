import gx2
import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.special import ndtr

import gda
from gda.geometry.canonical_form import diagonalise
from gda.geometry.pieces import whole_conics
from gda.integration.greens_theorem import edge_integrals
from tests.support import slices
from tests.support.hard_scenes import EYE, KINDS, TOUCHING, generic


def close(got, want, tolerance=1e-11):
    assert_allclose(got, want, rtol=0, atol=tolerance)


@pytest.mark.parametrize("distance", [1e-12, 1e-9, 1e-3, 1, 9, 10, 16.5, 17, 40, 1e8])
def test_a_bisector_leaves_each_class_a_normal_tail(distance):
    tail = ndtr(-distance / 2)
    close(gda.confusion(gda.Model([[0, 3], [distance, 3]], [EYE, EYE])), [[1 - tail, tail], [tail, 1 - tail]])


@pytest.mark.parametrize("ratio", [1e-12, 1e-4, 0.5, 0.999])
def test_concentric_classes_follow_the_chi_squared_law(ratio):
    squared_radius = -2 * np.log(ratio) * ratio / (1 - ratio)
    outside = np.exp(-squared_radius / 2 / np.array([ratio, 1]))
    close(gda.confusion(gda.Model([[5, 5]] * 2, [ratio * EYE, EYE])), np.c_[1 - outside, outside])


def test_crossing_lines_cut_wedges():
    inside = 2 / np.pi * np.arctan(2)
    close(gda.confusion(gda.Model(*KINDS["crossing lines"])).diagonal(), [inside, inside])


def test_four_classes_meet_in_quadrants():
    means = np.array([[1, 1], [-1, 1], [-1, -1], [1, -1]])
    close(gda.confusion(gda.Model(means, [EYE] * 4)), ndtr(means[:, None] * means).prod(-1))


def test_a_triple_point_on_a_mean_splits_it_in_thirds():
    angles = np.arange(3) * 2 * np.pi / 3
    model = gda.Model(np.c_[np.cos(angles), np.sin(angles)], [EYE] * 3)
    close(gda.confusion(model, gda.Model(np.zeros((3, 2)), [EYE] * 3)), np.full((3, 3), 1 / 3))


@pytest.mark.parametrize("seed", range(3))
def test_two_classes_agree_with_gx2(seed):
    means, covariances, priors = generic(np.random.default_rng(seed), 2)
    model = gda.Model(means / 3, covariances, priors)
    form = slices.leads(slices.gaussian_forms(model), [0, 0], slices.exact(EYE))[0, 1]
    difference = {"q2": form[:2, :2], "q1": 2 * form[2, :2], "q0": form[2, 2]}
    classes = zip(model.means, model.covariances, strict=True)
    want = [
        gx2.cdf(
            0, *gx2.norm_quad_to_gx2_params(*normal, difference), method="ray", AbsTol=1e-12, RelTol=1e-12
        )
        for normal in classes
    ]
    close(gda.confusion(model)[:, 1], np.ravel(want), 1e-9)


def test_a_wedge_opened_by_a_negligible_term_is_counted():
    # The classes would touch along a line, but for 1e-11 in one variance.
    model = gda.Model([[0, 0]] * 2, [EYE, np.diag([4, 1 + 1e-11])], [1, 2])
    want = slices.confusion(slices.gaussian_forms(model), model)
    assert want[0, 0] > 1e-6
    close(gda.confusion(model), want, 1e-9)


@pytest.mark.parametrize("scene", [KINDS["none"], *TOUCHING])
def test_a_class_that_never_wins(scene):
    assert_array_equal(gda.confusion(gda.Model(*scene)), [[0, 1], [0, 1]])


def test_a_duplicate_is_never_chosen():
    model = gda.Model([[0, 0], [2, 0], [0, 0]], [EYE] * 3)
    close(gda.confusion(model)[2], [ndtr(1), ndtr(-1), 0])


def test_classes_equal_but_for_rounding_are_duplicates():
    model = gda.Model([[0, 0], [0, 0], [50, 0]], [0.3 * EYE, (0.1 + 0.2) * EYE, EYE])
    close(gda.confusion(model), [[1, 0, 0], [1, 0, 0], [0, 0, 1]])


def test_only_one_possible_class():
    model = gda.Model([[0, 0], [1, 0], [3, 3]], [EYE] * 3, [0, 1, 0])
    assert_array_equal(gda.confusion(model), [[0, 1, 0]] * 3)
    assert gda.error_rate(model) == 0


def test_data_very_far_from_the_model():
    model, truth = gda.Model([[0, 0], [1, 0]], [EYE] * 2), gda.Model([[1e18, 0], [1.5, 1e4]], [EYE] * 2)
    close(gda.confusion(model, truth), [[0, 1], [ndtr(-1), ndtr(1)]])


def test_extreme_magnitudes():
    model = gda.Model([[1e100, 0], [-1e100, 1e100], [0, 0]], [1e-80 * EYE, 1e80 * EYE, EYE])
    close(gda.confusion(model), np.eye(3))


def test_costs_move_the_rule_but_priors_weigh_the_errors():
    model = gda.Model([[2, 0], [0, 0]], [EYE, EYE], costs=[4, 1])
    line = 1 - np.log(2)
    close(gda.error_rate(model), (ndtr(line - 2) + ndtr(-line)) / 2)


def test_truth_is_matched_by_label():
    model = gda.Model([[0, 0], [2, 0]], [EYE, EYE], labels=["cod", "hake"])
    truth = gda.Model([[3, 0], [0, 0]], [EYE, EYE], [1, 3], labels=["hake", "cod"])
    close(gda.error_rate(model, truth), 0.75 * ndtr(-1) + 0.25 * ndtr(-2))


@pytest.mark.parametrize("shift", [-2, -1e-4, 0, 1.5])
def test_the_integral_along_a_conic_is_the_first_regions_probability_modulo_1(shift):
    model = gda.Model(*KINDS["hyperbola"])
    forms = diagonalise(model.rule.discriminants.plus(np.array([shift, 0])), np.array([[0, 1]]))
    got = edge_integrals(whole_conics(forms), model.log_densities, 2)[:, 0, 1] % 1
    close(got, gda.confusion(gda.Model(model.means, model.covariances, [np.exp(shift), 1]))[:, 0])


@pytest.mark.parametrize(
    ("truth", "words"),
    [
        (gda.Model(np.eye(3, 2), [EYE] * 3), "same classes"),
        (gda.Model(np.eye(2, 3), [np.eye(3)] * 2), "2 features"),
        ("truth", "Pass a"),
    ],
)
def test_unusable_truth(truth, words):
    with pytest.raises(gda.InputError, match=words):
        gda.error_rate(gda.Model(*KINDS["line"]), truth)
