import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from gda_ui.rooms import Question, RoomKey, RoomStore, StoreError, database
from gda_ui.scene import EXAMPLES
from tests.support.server import ROOT

THRESHOLD = Question("boundary", EXAMPLES["salmon-sea-bass"])
# Every replica has all 40 students, as after a move to another, and each student answers twice.
REPLICA = """
import sys
from concurrent.futures import ThreadPoolExecutor
from gda_ui.rooms import open_store
with ThreadPoolExecutor(20) as pool:
    list(pool.map(lambda n: open_store().answer(sys.argv[1], str(n % 40), 1, n % 40), range(80)))
"""


def execute(path, script):
    path.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def test_a_file_of_format_1_opens_with_the_same_meaning(store):
    execute(store.path, (ROOT / "tests/fixtures/rooms_format_1.sql").read_text(encoding="utf-8"))
    key = RoomKey("48219045", "example")
    rounds = store.all_answers(key)

    def chosen(asked, answers):
        return [asked.question.choices[k] for k in (*asked.question.right_choices, *sorted(answers))]

    assert [(asked.attempt, asked.state, *chosen(asked, answers)) for asked, answers in rounds[:5]] == [
        (1, "closed", "Left", "Left", r"Toward $\omega_1$"),
        (2, "revealed", "Left", "Left", "Left"),
        (1, "revealed", "A circle", "A circle", "A hyperbola"),
        (1, "revealed", "2 thresholds", "1 threshold", "2 thresholds"),
        (1, "revealed", "sea bass", "sea bass"),
    ]
    assert rounds[0][0].question.prediction[-2:] == ("case-1", "midpoint")
    assert rounds[5][1] == (1.5,)
    view = store.visit(key.code, "first")
    assert (view.answer, view.round.question.scene.names) == (((1, 0), (1, 2.5)), ("鳕", "b"))
    assert store.answer(key.code, "second", 7, ((0, 0), (1, 1))).round.answer_count == 2


def test_replicas_share_a_room_and_count_each_student_once(tmp_path, monkeypatch):
    store = RoomStore(tmp_path / "rooms.sqlite3")
    monkeypatch.setenv("GDA_ROOMS", str(store.path))
    key = store.open_room("lecturer")
    store.ask(key, THRESHOLD)
    replicas = [subprocess.Popen([sys.executable, "-c", REPLICA, key.code], cwd=ROOT) for _ in range(2)]
    assert [replica.wait() for replica in replicas] == [0, 0]
    assert sorted(store.current_answers(key)[0][1]) == list(range(40))


def test_a_crowd_can_be_the_first_to_use_the_file(store):
    def arrive(n):
        with database.transaction(store.path, writes=n % 2 == 0) as connection:
            return connection.execute("SELECT count(*) FROM rooms").fetchone()

    with ThreadPoolExecutor(16) as pool:
        assert list(pool.map(arrive, range(16))) == [(0,)] * 16


def test_a_path_that_cannot_be_written_is_named_only_in_the_log(tmp_path, caplog):
    (tmp_path / "file").touch()
    for path in (tmp_path / "file" / "rooms.sqlite3", tmp_path):
        with pytest.raises(StoreError, match=r"cannot write.*GDA_ROOMS") as error:
            RoomStore(path).open_room("lecturer")
        assert str(path) not in str(error.value)
        assert str(path) in caplog.records[-1].message


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.write_text("someone's notes " * 100), "damaged or is not"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "damaged or is not"),
        (lambda path: execute(path, "UPDATE rounds SET question = '{\"ki'"), "damaged or is not"),
        (lambda path: (path.unlink(), execute(path, "CREATE TABLE rooms (name)")), "damaged or is not"),
        (lambda path: execute(path, "PRAGMA user_version = 2"), "newer GDA Explorer"),
    ],
    ids=["text", "cut short", "garbled record", "another program's", "newer"],
)
def test_a_file_that_cannot_be_read_is_left_as_it_is(store, key, spoil, message):
    store.ask(key, THRESHOLD)
    spoil(store.path)
    before = store.path.read_bytes()
    with pytest.raises(StoreError, match=message):
        store.visit(key.code, "ann")
    with pytest.raises(StoreError, match=message):
        store.ask(key, THRESHOLD)
    assert store.path.read_bytes() == before


def test_a_locked_file_asks_for_another_try(store, key, monkeypatch):
    monkeypatch.setattr(database, "_WAIT_SECONDS", 0.01)
    with closing(sqlite3.connect(store.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StoreError, match="busy"):
            store.ask(key, THRESHOLD)
    assert store.ask(key, THRESHOLD).number == 1
