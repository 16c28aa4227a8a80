from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gda import InputError
from gda_ui.scene import changes
from gda_ui.scene.examples import DEFAULT_SCENE, EXAMPLES
from gda_ui.scene.view import view_contains
from tests.support.scenes import covs, scenes

FIVE = EXAMPLES["five-classes"]


def test_a_tighter_case_pools_the_matrices_by_prior():
    scene = changes.with_priors(DEFAULT_SCENE, (3, 1))
    assert changes.with_case(scene, 2).covs == ((2, 0, 0.8),) * 2
    assert changes.with_case(scene, 1).covs == ((1.4, 0, 1.4),) * 2


@given(scenes(), st.lists(st.integers(1, 3), max_size=4))
def test_switching_back_restores_the_matrices(scene, cases):
    switched = scene
    for case in (*cases, scene.case):
        switched = changes.with_case(switched, case)
        assert switched.model.case <= case
    assert switched.classes == scene.classes


@pytest.mark.parametrize(
    "retype",
    [
        lambda scene: changes.with_cov(changes.with_cov(scene, 0, (4, 1, 2)), 1, (2, 0, 6)),
        lambda scene: changes.with_parameters(scene, (0, 0, 4, 1, 2, 0.5, 1, 1, 2, 0, 6, 0.5)),
    ],
)
def test_a_tighter_case_pools_the_matrices_as_last_edited(retype):
    scene = DEFAULT_SCENE
    for case in (1, 2, 3):
        scene = changes.with_case(scene, case)
    assert changes.with_case(retype(scene), 2).covs == ((3, 0.5, 4),) * 2
    assert changes.with_case(retype(scene), 1).covs == ((3.5, 0, 3.5),) * 2


def test_a_looser_case_starts_from_an_edited_shared_matrix():
    scene = changes.with_cov(changes.with_case(DEFAULT_SCENE, 2), 0, (4, 1, 2))
    assert changes.with_case(scene, 3).covs == ((4, 1, 2),) * 2


def test_edits_that_change_no_matrix_keep_those_set_aside():
    scene = changes.with_case(DEFAULT_SCENE, 2)
    scene = changes.with_cov(changes.with_class(scene, 0, mean=(5, 5)), 1, scene.covs[1])
    assert changes.with_case(changes.with_prior(scene, 0, 0.9), 3).covs == DEFAULT_SCENE.covs


def test_a_removed_class_leaves_the_shared_matrix_and_the_others_keep_their_own():
    shared = changes.with_case(FIVE, 2)
    assert changes.with_case(changes.without_class(shared, 0), 3).covs == FIVE.covs[1:]
    four = changes.without_class(changes.with_case(shared, 3), 0)
    assert changes.with_case(four, 2).covs[0] == pytest.approx(np.average(four.covs, 0, four.priors))


@pytest.mark.parametrize("variance", [1e-12, 1e18])
def test_the_case_can_be_switched_at_the_limits(variance):
    scene = replace(FIVE, classes=tuple(c._replace(cov=(variance, 0, variance)) for c in FIVE.classes))
    for weight in range(1, 40):
        assert changes.with_case(changes.with_priors(scene, (weight, 1, 2, 3, 7)), 1).covs[
            0
        ] == pytest.approx(scene.covs[0], rel=1e-12, abs=0)


@given(covs())
def test_a_shared_matrix_changes_for_every_class(cov):
    assert changes.with_cov(changes.with_case(FIVE, 2), 3, cov).covs == (cov,) * 5
    assert changes.with_cov(FIVE, 0, cov).covs == (cov, *FIVE.covs[1:])


def test_a_refused_shared_matrix_names_the_edited_class():
    with pytest.raises(InputError, match="ω₄"):
        changes.with_cov(changes.with_case(FIVE, 2), 3, (1, 2, 1))


def test_priors_typed_in_order_all_stay():
    scene, typed = FIVE, (0.1, 0.4, 0.05, 0.3, 0.15)
    for k, prior in enumerate(typed):
        scene = changes.with_prior(scene, k, prior)
    assert scene.priors == pytest.approx(typed, abs=1e-15)


@given(scenes(), st.integers(0, 11), st.floats(0, 1))
def test_a_typed_prior_is_kept_exactly(scene, k, prior):
    k %= len(scene.classes)
    assert changes.with_prior(scene, k, prior).priors[k] == prior


@pytest.mark.parametrize("weights", [(0, 0), (-1, 2), (1e308, 1e308)])
def test_bad_priors_are_refused(weights):
    with pytest.raises(InputError, match="Priors"):
        changes.with_priors(DEFAULT_SCENE, weights)


@given(scenes(most=11))
def test_removing_a_new_class_gives_the_scene_back(scene):
    count = len(scene.classes)
    larger = changes.with_new_class(scene)
    assert larger.priors[-1] == 1 / (count + 1)
    back = changes.without_class(larger, count)
    assert back.priors == pytest.approx(scene.priors)
    looser = tuple((case, covs) for case, covs in scene.set_aside if case > scene.case)
    assert changes.with_priors(back, scene.priors) == replace(scene, set_aside=looser)


def test_classes_can_be_added_up_to_the_limit_each_in_its_own_place():
    scene = DEFAULT_SCENE
    for _ in range(10):
        scene = changes.with_new_class(scene)
    assert len({c.mean for c in scene.classes if view_contains(scene.view, c.mean)}) == 12
    with pytest.raises(InputError, match="up to 12"):
        changes.with_new_class(scene)


def test_a_class_can_be_added_when_another_has_its_default_name():
    assert len(set(changes.with_new_class(changes.with_name(DEFAULT_SCENE, 0, "ω₃")).names)) == 3


def test_a_class_can_be_removed_when_that_renumbers_another_to_a_name_in_use():
    scene = changes.with_name(changes.with_name(FIVE, 1, "salmon"), 4, "ω₂")
    assert [c.mean for c in changes.without_class(scene, 0).classes] == [c.mean for c in FIVE.classes[1:]]


def test_removal_keeps_the_pair_and_two_classes():
    assert changes.without_class(replace(FIVE, pair=(2, 4)), 3).pair == (2, 3)
    assert changes.without_class(replace(FIVE, pair=(2, 4)), 4).pair == (0, 1)
    assert changes.without_class(changes.with_prior(FIVE, 0, 1), 0).priors == (0.25,) * 4
    with pytest.raises(InputError, match="at least 2"):
        changes.without_class(DEFAULT_SCENE, 0)


def test_fitting_brings_back_the_classes_and_the_probe():
    assert (
        changes.with_fitted_view(replace(DEFAULT_SCENE, view=(50, 60, 50, 60), probe=(55, 55)))
        == DEFAULT_SCENE
    )
