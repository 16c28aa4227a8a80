import json

import pytest

from gda_ui.features.lessons import prediction_plot
from gda_ui.features.room import RoomBoard
from gda_ui.stage import Storage, marks
from gda_ui.stage.edits import MoveSegment, MoveThreshold, ResetView, SetMean, SetView
from tests.support.boards import Visit
from tests.support.students import STEPS, Student, lesson_question, scene_question, stored_id

PLANE = "mean=0,0&mean=2,0&cov=1,0,1&cov=1,0,1&view=-3,5,-3,3&probe=0.5,0"
AXIS = "mean=0&mean=2&cov=1&cov=1&view=-3,5&probe=0.5"
LINE = (1.0, -1.0), (1.5, 2.0)


def answers(store, key):
    return store.current_answers(key)[-1][1]


def mark_names(student):
    return {type(mark).__name__ for mark in student.picture().marks}


def test_nothing_is_fetched_or_sent_before_the_browsers_id_arrives(store, key):
    store.ask(key, scene_question("probe", PLANE))
    storage = Storage()
    board = Visit(RoomBoard(store, storage, prediction_plot), f"code={key.code}").board
    board.send(1, 0)
    assert board.is_joining
    assert answers(store, key) == ()
    storage.load(stored_id("a" * 32))
    assert board.round.number == 1


def test_the_room_is_read_only_on_a_tap(store, key):
    student = Student(store, key.code)
    student.board.refresh()
    assert student.text().startswith("Nothing new yet. You are in.")
    store.ask(key, scene_question("probe", PLANE))
    student.send(SetView((0, 1, 0, 1)))
    assert student.board.round is None
    student.board.refresh()
    assert student.text() == "Tap an answer. Nobody sees who gave it."


def test_a_reload_shows_the_answer_and_a_change_replaces_it(store, key):
    store.ask(key, scene_question("probe", PLANE))
    student = Student(store, key.code)
    student.board.send(1, 0)
    reloaded = Student(store, key.code, student.browser_id)
    assert reloaded.board.answer == 0
    assert reloaded.text().startswith("✓ Sent.")
    reloaded.board.send(1, 1)
    assert answers(store, key) == (1,)
    assert Student(store, key.code).board.answer is None


def test_a_late_tap_does_not_count_for_the_next_question(store, key):
    store.ask(key, scene_question("probe", PLANE))
    student = Student(store, key.code)
    store.ask(key, scene_question("choice", PLANE))
    student.board.send(1, 0)
    assert "moved on" in student.board.problem
    assert student.board.round.number == 2
    assert [given for _, given in store.all_answers(key)] == [(), ()]


@pytest.mark.parametrize(
    ("link", "first", "second", "sent"),
    [
        (PLANE, MoveSegment(*LINE), MoveSegment((0, 0), (1, 1)), LINE),
        (AXIS, MoveThreshold(0, 0.0), MoveThreshold(0, 3), 0.0),
    ],
)
def test_only_a_boundary_that_was_moved_and_sent_counts(store, key, link, first, second, sent):
    store.ask(key, scene_question("boundary", link))
    student = Student(store, key.code)
    student.board.send_boundary(1)
    assert "Nothing was sent" in student.board.problem
    student.send(first)
    assert (student.text(), student.board.problem, answers(store, key)) == ("Not sent yet.", "", ())
    student.board.send_boundary(1)
    assert student.text().startswith("✓ Sent.")
    student.send(second)
    assert "earlier answer counts" in student.text()

    store.close(key, 1)
    student.board.send_boundary(1)
    assert "has closed" in student.board.problem
    assert answers(store, key) == (sent,)
    [own] = student.picture().marks_of(marks.Segment, marks.Thresholds)
    if link == PLANE:
        assert ((own.start, own.end), own.draggable) == (sent, False)
    else:
        assert (own.intervals.thresholds, own.intervals.draggable) == ((sent,), False)


def test_a_second_round_starts_from_the_own_line_and_a_new_question_does_not(store, key):
    store.ask(key, scene_question("boundary", PLANE))
    student = Student(store, key.code)
    student.send(MoveSegment(*LINE))
    student.board.send_boundary(1)
    store.reveal(key, 1)
    student.board.refresh()
    assert "Boundary" in mark_names(student)
    store.ask(key, scene_question("boundary", PLANE))
    student.board.refresh()
    assert student.text() == "Not sent yet."
    assert mark_names(student) == {"Ellipses", "Means", "Segment"}
    assert student.picture().marks_of(marks.Segment)[0].start == LINE[0]
    store.ask(key, scene_question("boundary", AXIS))
    student.board.refresh()
    assert student.text().startswith("Drag the threshold")


def test_the_view_moves_but_the_classes_do_not(store, key):
    store.ask(key, scene_question("boundary", PLANE))
    student = Student(store, key.code)
    student.send(SetMean(0, (9, 9)))
    student.send(SetView((0, 1, 0, 1)))
    assert (student.picture().view, student.picture().classes[0].mean) == ((0, 1, 0, 1), (0, 0))
    student.send(ResetView())
    assert student.picture().view == (-3, 5, -3, 3)
    assert "two different points" in student.send(MoveSegment((1, 1), (1, 1)))


@pytest.mark.parametrize("link", [PLANE, AXIS])
@pytest.mark.parametrize("kind", ["choice", "probe", "boundary"])
def test_until_the_reveal_a_reply_differs_only_in_the_givens(store, kind, link):
    """The priors move the boundary past the probe."""
    replies = {"open": [], "closed": [], "revealed": []}
    for priors in ("0.5,0.5", "0.05,0.95"):
        key = store.open_room(priors)
        store.ask(key, scene_question(kind, f"{link}&prior={priors}"))
        for state, change in (("open", store.reopen), ("closed", store.close), ("revealed", store.reveal)):
            change(key, 1)
            student = Student(store, key.code)
            picture = json.loads(student.channel.reply(student.board, ""))["picture"]
            replies[state].append({**picture, "classes": None, "revision": None})
    assert [first == second for first, second in replies.values()] == [True, True, False]


def test_a_pair_among_three_classes_keeps_its_own_colours(store, key):
    link = "mean=9&mean=2&mean=0&cov=1&cov=1&cov=1&pair=2,3"
    store.ask(key, scene_question("boundary", link))
    student = Student(store, key.code)
    assert student.picture().marks_of(marks.AxisRegions)[0].intervals.decisions == (2, 1)
    store.reveal(key, 1)
    student.board.refresh()
    bayes = student.picture().marks_of(marks.AxisRegions)[0].intervals
    assert (bayes.decisions, bayes.thresholds) == ((2, 1), pytest.approx((1,)))


def test_every_prediction_has_a_picture_without_handles(store):
    for lesson_id, step_id in STEPS:
        key = store.open_room(lesson_id + step_id)
        store.ask(key, lesson_question(lesson_id, step_id))
        student = Student(store, key.code)
        assert student.board.has_plot == (step_id != "three-features")
        if not STEPS[lesson_id, step_id].prediction.keep_boundary:
            assert not mark_names(student) & {"Regions", "Boundary", "AxisRegions", "Thresholds", "Curve"}
        store.reveal(key, 1)
        student.board.refresh()
        assert not [name for name in mark_names(student) if "Handle" in name]
        assert list(student.picture().readouts) == ["room-status"]


def test_gaussians_that_a_prediction_hides_are_not_sent():
    hidden, revealed = (
        prediction_plot("unknown-mean", "first", revealed=revealed).picture(1) for revealed in (False, True)
    )
    assert [shown.name for shown in hidden.classes] == ["prior p(μ)"]
    assert revealed.classes[1].name == "posterior p(μ|D)"
    assert hidden.marks_of(marks.ArrivingPoints)[0].values == (65,)
    assert prediction_plot("unknown-mean", "gda", revealed=False).picture(1).classes == ()
    assert prediction_plot("unknown-mean", "no-such-step", revealed=False) is None


def test_a_broken_store_keeps_the_question_and_the_line(store, key):
    store.ask(key, scene_question("boundary", PLANE))
    student = Student(store, key.code)
    student.send(MoveSegment(*LINE))
    sound = store.path.read_bytes()
    store.path.write_bytes(b"not a database" * 100)
    student.board.send_boundary(1)
    assert "not available" in student.board.problem
    assert student.text() == "Not sent yet."
    store.path.write_bytes(sound)
    student.board.send_boundary(1)
    assert (student.board.problem, answers(store, key)) == ("", (LINE,))


@pytest.mark.parametrize("end_round", ["close", "reveal"])
def test_a_question_asked_again_is_answered_without_a_refresh(store, key, end_round):
    store.ask(key, scene_question("choice", PLANE))
    store.ask(key, scene_question("probe", PLANE))
    student = Student(store, key.code)
    student.board.send(2, 0)
    getattr(store, end_round)(key, 2)
    store.ask(key, scene_question("probe", PLANE))
    student.board.send(1, 1)
    assert "moved on" in student.board.problem
    student.board.send(2, 1)
    assert (student.board.problem, student.board.round.attempt) == ("", 2)
    assert [given for _, given in store.all_answers(key)] == [(), (0,), (1,)]


def test_a_late_change_says_that_the_earlier_answer_counts(store, key):
    store.ask(key, scene_question("probe", PLANE))
    early, late = Student(store, key.code), Student(store, key.code)
    early.board.send(1, 0)
    assert late.board.round.state == "open"
    store.close(key, 1)
    early.board.send(1, 1)
    late.board.send(1, 1)
    assert "Your earlier answer counts" in early.board.problem
    assert "was not counted" in late.board.problem
    assert answers(store, key) == (0,)
