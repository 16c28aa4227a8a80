import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gda_ui.editor.board import SceneBoard
from gda_ui.scene.examples import DEFAULT
from gda_ui.scene.history import History
from gda_ui.scene.view import contains
from gda_ui.stage.channel import Channel


class Visit:
    def __init__(self, scene=DEFAULT):
        self.board, self.channel = SceneBoard(History(scene)), Channel()

    def send(self, *edits, **more):
        message = {"session": self.channel.session, "board": self.board.name, "edits": list(edits)}
        self.channel.receive(self.board, message | more)
        return json.loads(self.channel.reply(self.board, ""))


def edit(seq, kind, *value, **more):
    return {"seq": seq, "kind": kind, "value": list(value), **more}


def test_a_repeated_edit_is_applied_once():
    visit = Visit()
    visit.send(edit(1, "add"))
    reply = visit.send(edit(1, "add"), edit(2, "add"))
    assert (reply["ack"], len(reply["picture"]["classes"])) == (2, 4)


@pytest.mark.parametrize("address", [{"session": "earlier"}, {"board": "another"}])
def test_edits_for_another_session_or_page_are_ignored(address):
    visit = Visit()
    assert visit.send(edit(1, "add"), **address)["ack"] == 0
    assert visit.board.scene == DEFAULT


def test_a_refusal_is_numbered_and_later_edits_still_apply():
    visit = Visit()
    reply = visit.send(edit(1, "cov", "1", "3", "4"), edit(2, "mean", "1/3", "0,5"))
    assert list(reply["refusals"]) == ["1"]
    assert "|σ₁₂| < 2" in reply["refusals"]["1"]
    assert visit.board.scene.classes[0][:2] == ((1 / 3, 0.5), (1, 0, 1))


def test_arcs_are_sent_only_at_rest():
    visit = Visit()
    assert "arcs" not in visit.send(edit(1, "mean", 0, 0, final=False))["picture"]
    assert visit.send(edit(2, "mean", 0, 0))["picture"]["arcs"]


def test_a_typed_mean_brings_the_view_along():
    assert contains(Visit().send(edit(1, "mean", "500", "0"))["picture"]["view"], (500, 0))


def test_bulk_is_sent_only_while_the_browser_lacks_it():
    visit = Visit(replace(DEFAULT, layers=frozenset({"samples"})))
    noise = visit.send()["bulk"]["noise"]
    assert len(noise["data"]["picks"]) == 300
    assert visit.send(held={"noise": noise["version"]})["bulk"]["noise"] == {"version": noise["version"]}


def test_a_restarted_server_takes_the_scene_back():
    visit = Visit()
    visit.send(edit(7, "restore", "prior=0.2,0.8"), edit(8, "probe", 1, 2))
    assert (visit.board.scene.priors, visit.board.scene.probe) == ((0.2, 0.8), (1, 2))


def test_the_reply_tells_an_opened_link_from_a_later_change():
    visit = Visit()
    opened = visit.send(edit(1, "address", "?prior=1/4,3/4"))["opened"]
    assert "prior=0.25,0.75" in opened
    reply = visit.send(edit(2, "mean", 5, 5, final=False))
    assert (reply["opened"], reply["atRest"]) == (opened, False)


def test_the_browser_tells_the_page_s_own_address():
    visit = Visit()
    assert not visit.send(url=7)["knowsUrl"]
    assert visit.send(url="https://example.edu/gda/risk")["knowsUrl"]
    assert visit.channel.page_url == "https://example.edu/gda/risk"


def test_a_bad_link_s_notice_lasts_until_a_change():
    visit = Visit()
    visit.send(edit(1, "address", "?v=9"), edit(2, "refresh"))
    assert "format 9" in visit.channel.notice_for(visit.board)
    assert visit.board.scene == DEFAULT
    visit.send(edit(3, "add"))
    assert visit.channel.notice_for(visit.board) == ""


KINDS = ["mean", "cov", "prior", "priors", "name", "add", "remove", "probe", "view", "fit", "other", None]
PARTS = (
    st.sampled_from([0, 1, 0.5, -1, 1e9, 1e-12, 1e18, "1/3", "", None]) | st.floats() | st.text(max_size=3)
)
EDITS = st.tuples(st.sampled_from(KINDS), st.integers(-1, 2), st.lists(PARTS, max_size=4))


@given(st.lists(EDITS, max_size=8))
def test_any_edit_is_applied_or_refused_without_a_change(edits):
    visit = Visit()
    for seq, (kind, k, value) in enumerate(edits, 1):
        before = visit.board.scene
        reply = visit.send(edit(seq, kind, *value, k=k))
        assert reply["ack"] == seq
        assert str(seq) not in reply["refusals"] or visit.board.scene is before
