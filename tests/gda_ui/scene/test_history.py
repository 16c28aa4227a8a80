from dataclasses import replace

from gda_ui.limits import MAX_UNDO_STEPS
from gda_ui.scene.changes import with_case, with_class, with_cov
from gda_ui.scene.examples import DEFAULT_SCENE, EXAMPLES
from gda_ui.scene.history import History


def moved(x):
    return with_class(DEFAULT_SCENE, 0, mean=(x, 0))


def test_a_whole_drag_is_one_step():
    history = History(DEFAULT_SCENE)
    for x in (1, 2, 3):
        history.edit(moved(x), final=x == 3)
    history.undo()
    assert (history.scene, history.can_undo) == (DEFAULT_SCENE, False)
    history.redo()
    assert (history.scene, history.can_redo) == (moved(3), False)


def test_an_unfinished_drag_can_be_undone_and_redone():
    history = History(DEFAULT_SCENE)
    history.edit(moved(1), final=False)
    history.undo()
    assert history.scene == DEFAULT_SCENE
    history.redo()
    assert history.scene == moved(1)


def test_moving_the_view_is_no_step_and_undo_keeps_the_layers():
    history = History(DEFAULT_SCENE)
    history.edit(replace(DEFAULT_SCENE, view=(0, 1, 0, 1), probe=(2, 2)))
    assert not history.can_undo
    history.edit(with_case(DEFAULT_SCENE, 1))
    history.edit(replace(history.scene, layers=frozenset({"samples"}), seed=4))
    history.undo()
    assert (history.scene.case, history.scene.layers, history.scene.seed) == (3, {"samples"}, 4)


def test_a_cancelled_drag_and_an_undo_keep_the_matrices_set_aside():
    shared = with_case(DEFAULT_SCENE, 2)
    history = History(shared)
    history.edit(with_cov(shared, 0, (4, 1, 2)), final=False)
    history.edit(with_cov(history.scene, 0, shared.covs[0]))
    assert (history.scene, history.can_undo) == (shared, False)
    history.edit(with_cov(shared, 0, (4, 1, 2)))
    history.undo()
    assert history.scene == shared


def test_a_new_edit_ends_redo():
    history = History(DEFAULT_SCENE)
    history.edit(moved(1))
    history.undo()
    history.edit(moved(2))
    history.redo()
    assert history.scene == moved(2)


def test_reset_returns_to_the_opened_scene_and_can_be_undone():
    history = History(DEFAULT_SCENE)
    history.open(EXAMPLES["circle"])
    history.edit(moved(1))
    history.reset()
    assert history.scene == EXAMPLES["circle"]
    history.undo()
    assert history.scene == moved(1)


def test_the_number_of_steps_is_limited():
    history = History(DEFAULT_SCENE)
    for x in range(MAX_UNDO_STEPS + 6):
        history.edit(moved(x))
    for _ in range(2 * MAX_UNDO_STEPS):
        history.undo()
    assert history.scene == moved(5)


def test_going_back_to_an_earlier_link_does_not_change_what_reset_restores():
    history, first = History(DEFAULT_SCENE), with_class(DEFAULT_SCENE, 0, mean=(2, 2))
    history.edit(first)
    history.edit(with_class(DEFAULT_SCENE, 0, mean=(3, 3)))
    history.follow_link(first)
    assert history.scene == first
    history.reset()
    assert history.scene == DEFAULT_SCENE

    other = with_class(DEFAULT_SCENE, 1, mean=(4, 0))
    history.follow_link(other)
    history.edit(first)
    history.reset()
    assert history.scene == other
