"""Scenes with one and three features, and with loss tables."""

from dataclasses import replace

import numpy as np
import pytest

import gda
from gda import InputError
from gda_ui.editor import SceneBoard
from gda_ui.links import read_scene, split_query
from gda_ui.scene import (
    EXAMPLES,
    LAYERS,
    History,
    changes,
    cov_matrix,
    named_example,
    view_contains,
    with_loss,
    with_loss_table,
    with_simple_costs,
)
from gda_ui.scene.dimensions import with_dimension
from gda_ui.stage import edits
from tests.support.boards import Visit


def scene_of(link):
    return read_scene(split_query(link))


def test_a_covariance_is_its_upper_triangle_row_by_row():
    assert cov_matrix((1, 2, 3, 4, 5, 6)) == [[1, 2, 3], [2, 4, 5], [3, 5, 6]]


@pytest.mark.parametrize("dimension", [1, 2, 3])
@pytest.mark.parametrize("name", EXAMPLES)
def test_a_switch_keeps_names_priors_and_losses_and_undo_brings_the_scene_back(name, dimension):
    before = replace(named_example(name), layers=frozenset(LAYERS))
    before = replace(before, pinned=before.classes)
    history = History(before)
    history.switch_dimension(dimension)
    after = history.scene
    assert after.dimension == dimension
    assert (after.names, after.priors, after.losses) == (before.names, before.priors, before.losses)
    assert "%" in Visit(SceneBoard(history)).picture().readouts["verdict"]
    history.undo()
    assert history.scene == before


def test_a_switch_back_restores_the_dropped_features_until_a_class_is_edited():
    start = EXAMPLES["hyperbola"]
    history = History(start)
    history.switch_dimension(1)
    history.switch_dimension(3)
    assert [c.mean for c in history.scene.classes] == [(-1, 0, 0), (1, 1, 0)]
    history.switch_dimension(2)
    assert history.scene == start

    history.switch_dimension(1)
    history.edit(changes.with_class(history.scene, 0, mean=(-7,)))
    history.switch_dimension(2)
    assert [c.mean for c in history.scene.classes] == [(-7, 0), (1, 0)]


@pytest.mark.parametrize(("name", "probe"), [("salmon-sea-bass", 56), ("abnormal-cell", -0.4)])
def test_the_probe_of_one_feature_starts_between_the_means(name, probe):
    assert EXAMPLES[name].probe == (probe,)


def test_a_new_feature_leaves_the_error_as_it_was():
    scene = EXAMPLES["salmon-sea-bass"]
    errors = [gda.error_rate(with_dimension(scene, dimension).model) for dimension in (1, 2, 3)]
    assert errors == pytest.approx([errors[0]] * 3, abs=1e-9)


def test_fewer_features_are_those_that_tell_the_classes_apart():
    scene = with_dimension(scene_of("mean=0,1&mean=0,5&cov=1,0.5,2&cov=1,0,3"), 1)
    assert [(c.mean, c.cov) for c in scene.classes] == [((1,), (2,)), ((5,), (3,))]


def test_three_features_pool_their_matrices():
    scene = scene_of("mean=0,0,0&mean=1,1,1&cov=1,0,0,2,1,3&cov=3,1,0,2,0,7")
    assert changes.with_case(scene, 2).covs[1] == (2, 0.5, 0, 2, 0.5, 5)
    assert changes.with_case(scene, 1).covs[1] == (3, 0, 0, 3, 0, 3)


@pytest.mark.parametrize("name", ["abnormal-cell", "saddle-3d"])
def test_classes_can_be_added_up_to_the_limit(name):
    scene = EXAMPLES[name]
    for _ in range(10):
        scene = changes.with_new_class(scene)
    assert len({c.mean for c in scene.classes}) == 12


def test_a_very_wide_class_leaves_the_thresholds_in_plain_sight():
    scene = scene_of("mean=0&mean=1&cov=1&cov=1e6")
    assert all(view_contains(scene.view, (x,)) for x in gda.thresholds(scene.model))
    assert scene.view[1] - scene.view[0] < 40


def test_the_view_follows_typed_numbers_and_a_typed_probe_stays():
    board = SceneBoard(History(scene_of("mean=0&mean=1&cov=1&cov=1")))
    board.apply(edits.MoveProbe((-3.0,), typed=True))
    board.apply(edits.SetMean(0, (170.0,), typed=True))
    board.apply(edits.SetMean(1, (160.0,), typed=True))
    board.apply(edits.SetDeviation(1, 7.1, typed=True))
    assert (board.scene.covs, board.scene.probe) == (((1,), (50.41,)), (-3,))
    assert 120 < board.scene.view[0] < 140 < 180 < board.scene.view[1] < 200


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (edits.SetDeviation(0, -2.0), "σ of ω₁ must be from"),
        (edits.SetDeviation(0, 1e200), "σ of ω₁ must be from"),
        (edits.SetMean(0, (1.0, 2.0)), "no longer fits"),
        (edits.SetCovariance(0, (1.0, 0.0, 1.0)), "no longer fits"),
    ],
)
def test_a_bad_edit_keeps_the_scene(edit, words):
    board = SceneBoard(History(EXAMPLES["abnormal-cell"]))
    with pytest.raises(InputError, match=words):
        board.apply(edit)
    assert board.scene == EXAMPLES["abnormal-cell"]


def test_costs_and_their_table_are_the_same_problem():
    costed = changes.with_class(EXAMPLES["three-classes"], 1, cost=2.5)
    table = with_loss_table(costed)
    assert table.losses == ((0, 1, 1), (2.5, 0, 2.5), (1, 1, 0))
    assert gda.bayes_risk(table.risk_model) == pytest.approx(gda.bayes_risk(costed.risk_model))
    assert with_simple_costs(table) == costed


def test_two_classes_decide_the_same_with_simple_costs():
    table = scene_of("mean=0&mean=2&cov=1&cov=3&loss=0.2,2.5&loss=0.7,0.1")
    np.testing.assert_allclose(*(gda.thresholds(s.risk_model) for s in (table, with_simple_costs(table))))


def test_the_loss_table_follows_the_classes():
    scene = changes.with_new_class(EXAMPLES["abnormal-cell"])
    assert scene.losses == ((0, 1, 1), (6, 0, 6), (1, 1, 0))
    assert changes.without_class(scene, 0).losses == ((0, 6), (1, 0))


def test_a_loss_is_a_step_to_undo():
    history = History(EXAMPLES["abnormal-cell"])
    history.edit(with_loss(history.scene, 1, 1, 0.5))
    assert history.scene.losses == ((0, 1), (6, 0.5))
    history.undo()
    assert history.scene == EXAMPLES["abnormal-cell"]


@pytest.mark.parametrize(
    ("link", "unequal"),
    [("cost=2,2", False), ("cost=1,2", True), ("loss=1,3&loss=2,0", False), ("loss=1,0&loss=0,1", True)],
)
def test_losses_are_unequal_if_they_can_change_a_decision(link, unequal):
    assert scene_of(link).has_unequal_losses == unequal
