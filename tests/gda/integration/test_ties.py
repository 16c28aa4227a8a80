"""Tied scenes, perturbed by 1e-16 to 1e-6, against the unperturbed scene and the slice integrator."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.special import ndtr

import gda
from gda.classifier import Classifier
from gda.geometry import tracing
from gda.geometry.canonical_form import find_candidates
from gda.geometry.linear_boundary import line_between
from gda.geometry.regions import dominant_class, winning_classes
from gda.integration import ACCURACY
from gda.quadratic import Quadratics
from tests.support import slices
from tests.support.arc_checks import check_arcs
from tests.support.hard_scenes import EYE, FAMILIES, VIEW, generic
from tests.support.tied_scenes import TIED_FAMILIES, perturbed, placed

SIZES = 10.0 ** np.arange(-16, -5)


def close(got, want, tolerance=ACCURACY):
    assert_allclose(got, want, rtol=0, atol=tolerance)


def candidate_forms(model):
    """The rule's own quadratics. How near-twins share their region depends on their last digits."""
    classes = find_candidates(model.rule).classes
    return dict(
        zip(classes, slices.surface_forms(model.rule.discriminants.subset(classes)).values(), strict=True)
    )


def test_twins_beside_a_third_class():
    covariances = [np.diag([1, 4]), np.diag([1.00000000000001, 4]), 4 * EYE]
    model = gda.Model([[0, 0], [-1e-14, -1e-14], [2, 0]], covariances)
    low, high = np.sort(np.roots([-3 / 8, -1 / 2, 1 / 2 + np.log(2)]))
    right = ndtr(high) - ndtr(low) + 1 - ndtr((high - 2) / 2) + ndtr((low - 2) / 2)
    close(gda.error_rate(model), 1 - right / 3)


def test_four_classes_with_almost_one_boundary():
    k = np.arange(4)
    model = gda.Model([[0, 0], [1, 1e-11], [2, 3e-11], [3, 3e-11]], [EYE] * 4, np.exp(k * k / 2 - k / 2))
    close(gda.error_rate(model), 1 - model.priors[0] * ndtr(0.5) - model.priors[3] * ndtr(2.5))


@pytest.mark.parametrize("count", [2, 3, 5])
@pytest.mark.parametrize("family", TIED_FAMILIES)
def test_the_error_is_continuous_through_a_tie(family, count):
    for seed, size in enumerate(SIZES):
        random = np.random.default_rng([seed, count])
        scene = family(random, count)
        model = gda.Model(*placed(random, perturbed(random, scene, size))[0])
        close(gda.error_rate(model), gda.error_rate(gda.Model(*scene)), ACCURACY + 10 * size)
        close(gda.confusion(model).sum(1), 1)


@pytest.mark.parametrize("size", [1e-15, 1e-12, 1e-8])
@pytest.mark.parametrize("family", TIED_FAMILIES)
def test_a_near_tie_has_the_error_of_the_slices_and_real_arcs(family, size):
    random = np.random.default_rng(int(-np.log10(size)))
    scene, view = placed(random, perturbed(random, family(random, 4), size))
    model = gda.Model(*scene)
    want = slices.confusion(slices.gaussian_forms(model), model)
    close(gda.error_rate(model), 1 - model.priors @ want.diagonal())
    check_arcs(candidate_forms(model), gda.boundary(model, view), view, model.means)


@pytest.mark.parametrize("family", TIED_FAMILIES)
def test_costs_that_make_the_tie_beside_an_impossible_class(family):
    random = np.random.default_rng(1)
    scene = family(random, 3)
    means, covariances, weights = perturbed(random, scene, 1e-13)
    priors = np.r_[random.uniform(0.1, 1, 3), 0]
    model = gda.Model([*means, [0, 0]], [*covariances, EYE], priors, costs=[*weights / priors[:3], 1])
    close(gda.bayes_risk(model), gda.error_rate(gda.Model(*scene)) * weights.sum() / priors.sum())


@pytest.mark.parametrize("family", TIED_FAMILIES)
def test_a_nearly_tied_rule_on_other_data(family):
    random = np.random.default_rng(2)
    model = gda.Model(*perturbed(random, family(random, 3), 1e-11))
    truth = gda.Model(*generic(random, 3))
    close(gda.confusion(model, truth), slices.confusion(candidate_forms(model), truth))


@pytest.mark.parametrize("size", [1e-14, 1e-11, 1e-8])
@pytest.mark.parametrize("multiples", [[0, 1, 2, 3], [0, 1, 1, 1]])
@pytest.mark.parametrize("curved", [False, True])
def test_logistic_weights_that_are_nearly_multiples_of_each_other(curved, multiples, size):
    random = np.random.default_rng(3)
    constant, linear, square = (
        np.multiply.outer(multiples, random.normal(size=shape)) + size * random.normal(size=(4, *shape))
        for shape in [(), (2,), (2, 2)]
    )
    units = np.zeros((4, 2)), np.array([EYE] * 4)
    square = square + square.mT if curved else np.zeros_like(square)
    model = Classifier(np.arange(4), Quadratics(*units, constant, linear, square))
    truth = gda.Model(*generic(random, 4))
    close(gda.confusion(model, truth), slices.confusion(candidate_forms(model), truth))
    check_arcs(candidate_forms(model), gda.boundary(model, VIEW), VIEW)


@pytest.mark.parametrize("family", FAMILIES)
def test_both_tracings_give_one_confusion_matrix(family, monkeypatch):
    scene = family(np.random.default_rng(4), 5)
    want = gda.confusion(gda.Model(*scene))
    monkeypatch.setattr(tracing, "trace_in_floats", lambda *_: None)
    close(gda.confusion(gda.Model(*scene)), want)


@pytest.mark.parametrize("seed", range(5))
def test_an_ordinary_scene_is_traced_in_floats_and_a_lost_piece_is_noticed(seed):
    model = gda.Model(*generic(np.random.default_rng(seed), 6))
    with np.errstate(all="ignore"):
        pieces = tracing.trace_in_floats(model.rule.discriminants, find_candidates(model.rule))
        assert pieces is not None
        assert not tracing.regions_are_closed(pieces.take(np.arange(1, len(pieces.classes))), 6)


@pytest.mark.parametrize("stretch", [0, 1e-14, 2e-14, 1e-13, 1e-12, 1e-11])
@pytest.mark.parametrize("step", [(1e-5, 0), (0, 1e-5), (0, 1e-3), (1e-7, 1e-7)])
def test_rounding_in_a_covariance_does_not_hide_a_step_in_the_mean(step, stretch):
    model = gda.Model([[0, 0], step], [EYE, np.diag([1 + stretch, 1])])
    close(gda.error_rate(model), ndtr(-np.hypot(*step) / 2))


def test_a_thin_shared_covariance_does_not_hide_the_priors():
    thin = [[1, 1 - 1e-12], [1 - 1e-12, 1]]
    model = gda.Model([[0, 0]] * 2, [thin] * 2, [0.4999, 0.5001])
    close(gda.error_rate(model), 0.4999)
    assert (winning_classes(model), dominant_class(model, 0, 1)) == ({1}, 1)


def test_the_line_between_twins_is_where_it_is_drawn():
    model = gda.Model([[0, 0], [2e-13, 0]], [EYE] * 2, [1 + 4e-13, 1])
    [arc] = gda.boundary(model, VIEW)
    close([arc.points[0, 0], line_between(model, 0, 1).shift], 2, 0.01)


@pytest.mark.parametrize("size", SIZES)
def test_two_class_figures_are_continuous_through_a_tie(size):
    random = np.random.default_rng(int(-np.log10(size)))
    twins = [part[[0, 0]] for part in generic(random, 1)]
    model = gda.Model(*placed(random, perturbed(random, twins, size))[0])
    curve, tolerance = gda.roc(model), ACCURACY + 100 * size
    bounds = gda.chernoff_bound(model), gda.bhattacharyya_bound(model)
    close(
        [curve.auc, *gda.minimax_prior(model), gda.reject_option(model, 0.5).error, *bounds], 0.5, tolerance
    )
    close(curve.fpr, curve.tpr, tolerance)
    close([gda.d_prime(model), gda.reject_option(model, 0.6).accepted], 0, tolerance)


@pytest.mark.parametrize("step", [0, *np.geomspace(1e-15, 1e-11, 13)])
def test_the_roc_point_is_continuous_where_a_hyperbola_becomes_two_lines(step):
    wedges = 2 / np.pi * np.arctan(2)
    for priors in ([1 + step, 1], [1, 1 + step]):
        model = gda.Model([[0, 0]] * 2, [np.diag([1, 4]), np.diag([4, 1])], priors)
        close(gda.roc(model).point, [1 - wedges, wedges])
