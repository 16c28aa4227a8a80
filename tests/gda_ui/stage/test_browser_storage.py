import json

import pytest

from gda_ui.editor.board import SceneBoard
from gda_ui.limits import MAX_STORAGE_LENGTH
from gda_ui.scene.examples import DEFAULT_SCENE
from gda_ui.scene.history import History
from gda_ui.stage.browser_storage import PREFIX, Storage
from gda_ui.stage.channel import Channel


def snapshot(**entries):
    return json.dumps({f"{PREFIX}notes/{name}": text for name, text in entries.items()})


def test_an_entry_is_one_item_of_json_and_is_repeated_until_confirmed():
    storage = Storage()
    assert storage.write("notes", "3/6", {"answer": "x₁"})
    storage.write("notes", "3/6", {"answer": "x₁"})
    assert storage.read("notes", "3/6") == {"answer": "x₁"}
    assert storage.reply()["changes"] == [[1, "gda-explorer/1/notes/3/6", '{"answer":"x\\u2081"}']]
    storage.confirm(1)
    assert storage.reply()["changes"] == []


def test_clearing_a_section_keeps_the_others():
    storage = Storage()
    for section in ("notes", "notes-2"):
        storage.write(section, "a", 1)
        storage.write(section, "ab", 2)
    storage.clear("notes")
    storage.remove("notes-2", "a")
    assert (storage.names("notes"), storage.names("notes-2")) == ([], ["ab"])
    storage.clear()
    assert storage.names("notes-2") == []


def test_unconfirmed_changes_are_applied_to_what_arrives():
    storage = Storage()
    storage.write("notes", "a", "new")
    storage.remove("notes", "b")
    storage.load(snapshot(a='"old"', b="2", c="3"))
    assert [storage.read("notes", name) for name in "abc"] == ["new", None, 3]


def test_the_revision_grows_only_when_other_entries_arrive():
    storage = Storage()
    storage.read("notes", "b")
    revisions = []
    for text in ("{}", snapshot(a="1"), snapshot(a="1"), "{}"):
        storage.load(text)
        revisions.append(storage.revision)
    assert revisions == [0, 1, 1, 2]


def test_entries_of_a_section_that_nothing_has_read_leave_the_revision_alone():
    storage = Storage()
    storage.names("note")
    storage.load(snapshot(a="1"))
    assert (storage.revision, storage.names("notes")) == (0, ["a"])
    storage.load(snapshot(a="2"))
    assert storage.revision == 1


@pytest.mark.parametrize("text", ["", "{", "[" * 100_000, "9" * 5000, 7, None], ids=range(6))
def test_a_damaged_entry_does_not_affect_the_rest(text):
    storage = Storage()
    storage.load(snapshot(bad=text, good="1"))
    assert (storage.read("notes", "bad"), storage.read("notes", "good")) == (None, 1)


@pytest.mark.parametrize(
    "text", ["", "[]", "[" * 100_000, snapshot(a="1" * MAX_STORAGE_LENGTH)], ids=range(4)
)
def test_a_damaged_or_huge_snapshot_changes_nothing(text):
    storage = Storage()
    storage.load(snapshot(good="1"))
    storage.load(text)
    assert storage.names("notes") == ["good"]


def test_a_write_past_the_limit_is_refused_and_keeps_the_old_value():
    storage = Storage()
    storage.write("notes", "a", "short")
    assert not storage.write("notes", "a", "x" * MAX_STORAGE_LENGTH)
    assert storage.read("notes", "a") == "short"


def test_the_channel_takes_items_only_if_they_were_read_for_its_session():
    channel, board = Channel(), SceneBoard(History(DEFAULT_SCENE))
    for number, (session, expected) in enumerate([("earlier", None), (channel.session, 1)], 1):
        edit = {
            "seq": number,
            "type": "LoadStorage",
            "session": session,
            "last_saved": 0,
            "items": snapshot(a="1"),
        }
        channel.receive(board, {"session": channel.session, "board": board.name, "edits": [edit]})
        assert channel.storage.read("notes", "a") == expected


@pytest.mark.parametrize("damaged", [None, "7", '"abc"', f'"{"G" * 32}"', "{"])
def test_the_browser_is_asked_for_its_id_until_a_sound_one_arrives(damaged):
    storage, key = Storage(), "gda-explorer/1/browser/id"
    assert storage.reply()["wanted_id_key"] is None
    storage.load(json.dumps({key: damaged}))
    assert storage.browser_id() is None
    assert (storage.reply()["wanted_id_key"], storage.reply()["changes"]) == (key, [])
    storage.load(json.dumps({key: f'"{"0a" * 16}"'}))
    assert storage.browser_id() == "0a" * 16
    assert storage.reply()["wanted_id_key"] is None
