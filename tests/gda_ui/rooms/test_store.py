from dataclasses import replace

import pytest

from gda import InputError
from gda_ui import limits
from gda_ui.rooms import NoRoomError, Question, open_store, spaced_code
from gda_ui.rooms.codes import new_code
from gda_ui.scene import EXAMPLES

PROBE = Question("probe", EXAMPLES["three-classes"])
LINE = Question("boundary", EXAMPLES["bisector"])


def test_a_browser_has_one_answer_which_it_can_change_until_the_question_closes(store, key):
    assert store.visit(spaced_code(key.code), "ann") == (key.code, None, None)
    store.ask(key, PROBE)
    for browser, choice in (("ann", 0), ("bo", 0), ("ann", 2), ("ann", 2)):
        view = store.answer(key.code, browser, 1, choice)
    assert view == store.visit(key.code, "ann")
    assert (view.answer, view.round.answer_count) == (2, 2)

    store.close(key, 1)
    with pytest.raises(InputError, match="has closed"):
        store.answer(key.code, "ann", 1, 1)
    assert sorted(store.current_answers(key)[0][1]) == [0, 2]
    store.reopen(key, 1)
    assert store.answer(key.code, "ann", 1, 1).answer == 1


def test_a_revealed_round_takes_no_more_answers(store, key):
    store.ask(key, PROBE)
    store.reveal(key, 1)
    store.reopen(key, 1)
    store.close(key, 1)
    assert store.current_round(key).state == "revealed"
    with pytest.raises(InputError, match="has closed"):
        store.answer(key.code, "ann", 1, 0)


def test_asking_again_keeps_both_rounds_and_a_double_click_adds_none(store, key):
    store.ask(key, LINE)
    store.ask(key, PROBE)
    store.answer(key.code, "ann", 2, 0)
    assert store.ask(key, PROBE).answer_count == 1
    store.close(key, 2)
    store.ask(key, PROBE)
    store.ask(key, PROBE)
    assert store.visit(key.code, "ann").answer is None
    store.answer(key.code, "ann", 3, 1)
    rounds = [(r.number, r.attempt, r.state, answers) for r, answers in store.all_answers(key)]
    assert rounds == [(1, 1, "closed", ()), (2, 1, "closed", (0,)), (3, 2, "open", (1,))]
    assert store.current_answers(key) == store.all_answers(key)[1:]


def test_a_late_press_does_not_touch_the_next_question(store, key):
    store.ask(key, PROBE)
    store.ask(key, replace(PROBE, kind="choice"))
    with pytest.raises(InputError, match="moved on"):
        store.answer(key.code, "ann", 1, 0)
    store.reveal(key, 1)
    store.reopen(key, 1)
    assert [(r.state, answers) for r, answers in store.all_answers(key)] == [("closed", ()), ("open", ())]


@pytest.mark.parametrize(
    ("action", "arguments"),
    [
        ("ask", [LINE]),
        *((name, [1]) for name in ("close", "reopen", "reveal")),
        *((name, []) for name in ("end_room", "current_round", "current_answers", "all_answers")),
    ],
)
def test_only_the_rooms_own_secret_runs_it(store, key, action, arguments):
    asked = store.ask(key, PROBE)
    for secret in ("", key.code, store.open_room("another lecturer").secret):
        with pytest.raises(NoRoomError, match="Only the browser"):
            getattr(store, action)(replace(key, secret=secret), *arguments)
    assert store.current_round(key) == asked


def test_the_file_holds_no_secret_and_no_browsers_id(store, key):
    store.ask(key, PROBE)
    store.answer(key.code, "student's browser", 1, 0)
    data = store.path.read_bytes()
    assert key.code.encode() in data
    assert key.secret.encode() not in data
    assert b"'s browser" not in data
    assert key.secret not in repr(key)


@pytest.mark.parametrize("ending", ["expiry", "lecturer"])
def test_a_room_that_ends_is_wiped_from_the_file(store, key, ending):
    store.ask(key, LINE)
    store.answer(key.code, "ann", 1, ((0.123456789, 0), (1, 1)))
    store.clock.now += 24 * 3600 - 1
    assert store.seconds_left(key) == 1
    assert b"0.123456789" in store.path.read_bytes()
    if ending == "expiry":
        store.clock.now += 1
    else:
        store.end_room(key)
    with pytest.raises(NoRoomError, match="Open a new one"):
        store.current_round(key)
    with pytest.raises(NoRoomError, match=f"{spaced_code(key.code)} is open.*ended.*expires"):
        store.visit(key.code, "ann")
    assert b"0.123456789" not in store.path.read_bytes()


def test_limits_on_rooms_refuse_a_new_one_and_keep_the_others(store, key, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ROOMS", 7)
    store.ask(key, PROBE)
    store.clock.now += 1
    others = [store.open_room("eager") for _ in range(5)]
    with pytest.raises(InputError, match="This browser has 5 rooms"):
        store.open_room("eager")
    store.end_room(others[0])
    store.open_room("eager")
    store.open_room("seventh")
    with pytest.raises(InputError, match="This server has 7 rooms"):
        store.open_room("eighth")
    assert store.answer(key.code, "ann", 1, 0).answer == 0
    store.clock.now += 24 * 3600 - 1
    assert store.seconds_left(store.open_room("eighth")) == 24 * 3600


def test_a_full_round_still_lets_answers_change(store, key, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ANSWERS", 2)
    store.ask(key, PROBE)
    store.answer(key.code, "ann", 1, 0)
    store.answer(key.code, "bo", 1, 0)
    with pytest.raises(InputError, match="has 2 answers"):
        store.answer(key.code, "cy", 1, 0)
    assert store.answer(key.code, "bo", 1, 1).round.answer_count == 2


def test_a_full_room_keeps_its_last_question_open(store, key, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ROUNDS", 1)
    asked = store.ask(key, PROBE)
    with pytest.raises(InputError, match="Download the counts"):
        store.ask(key, LINE)
    assert store.current_round(key) == asked


def test_wrong_codes_stop_only_their_browser_and_only_for_a_while(store, key):
    mistyped = [f"4821903{digit}" for digit in range(5)]
    for code in mistyped * 3:
        with pytest.raises(InputError, match="wrong digit"):
            store.visit(code, "careless")
    assert store.visit(key.code, "careless").code == key.code
    for _ in range(5):
        with pytest.raises(NoRoomError):
            store.visit(new_code(), "careless")
    store.clock.now += 61
    with pytest.raises(InputError, match=r"10 wrong codes\. Try again in 4 minutes"):
        store.visit(key.code, "careless")
    assert store.visit(key.code, "neighbour").code == key.code
    store.clock.now += 239
    assert store.visit(key.code, "careless").code == key.code


def test_the_path_comes_from_the_environment(tmp_path, monkeypatch):
    monkeypatch.setenv("GDA_ROOMS", str(tmp_path / "here.db"))
    store = open_store()
    assert list(tmp_path.iterdir()) == []
    store.open_room("lecturer")
    assert list(tmp_path.iterdir()) == [tmp_path / "here.db"]
