"""The wiring of Ask the room, without a browser: the ways in and back, and the buttons of a round."""

import pytest
from streamlit.testing.v1 import AppTest

from gda_ui.links import join_query, split_query
from gda_ui.shell import ALL_PAGES
from tests.support.server import ROOT


@pytest.fixture(autouse=True)
def _own_rooms(monkeypatch, tmp_path):
    monkeypatch.setenv("GDA_ROOMS", str(tmp_path / "rooms.sqlite3"))


def visit(page_id, link=""):
    app = AppTest.from_file(ROOT / "app.py", default_timeout=120)
    app.query_params = dict(split_query(link))
    app.switch_page(ALL_PAGES[page_id].script).run()
    app.session_state.channel.storage.write("browser", "id", "a" * 32)
    return app.run()


def click(app, key, *option):
    app.get_by_key(key).click(*option).run()
    assert not app.exception


def enabled(app):
    return [step for step in ("ask", "close", "reveal") if not app.get_by_key(f"round-{step}").disabled]


def html_of(app):
    return " ".join(part.proto.body for part in app.get("html"))


@pytest.mark.parametrize(
    ("page_id", "link"),
    [
        ("explorer", "mean=0&mean=2&cov=1&cov=4"),
        ("risk", ""),
        ("fit", "data=iris&axes=1,2"),
        ("logistic", ""),
        ("lessons", "lesson=case-1&step=linear"),
        ("lessons", "lesson=likelihood&step=fit"),
    ],
)
def test_a_scene_is_asked_with_one_choice_from_the_menu(page_id, link):
    app = visit(page_id, link)
    click(app, "ask-menu", "boundary")
    asked = app.session_state["ask-board"].round
    assert (asked.question.kind, asked.state) == ("boundary", "open")
    assert "0 answers" in html_of(app)


def test_three_features_are_refused_where_they_are():
    app = visit("explorer", "mean=0,0,0&mean=1,1,1&cov=1,0,0,1,0,1&cov=1,0,0,1,0,1")
    click(app, "ask-menu", "probe")
    assert "1 or 2 features" in app.toast[0].value
    assert app.session_state.board_name == "explorer"


def test_the_buttons_follow_a_round_and_the_lesson_goes_on_with_its_answer():
    app = visit("ask", "lesson=case-3&step=crossing")
    assert enabled(app) == ["ask"]
    for key, expected in [
        ("round-ask", ["close"]),
        ("round-close", ["ask", "reveal"]),
        ("lock_open", ["close"]),
        ("round-close", ["ask", "reveal"]),
    ]:
        click(app, key)
        assert enabled(app) == expected
        assert not any("✓" in text.value for text in app.markdown)
    click(app, "round-reveal")
    assert enabled(app) == ["ask"]
    assert "✓ Two straight lines" in [text.value for text in app.markdown]
    click(app, "arrow_back")
    assert join_query(app.session_state["lesson-board"].query()) == "lesson=case-3&step=crossing&guess=0"


def test_a_store_that_cannot_be_written_leaves_the_question_and_a_notice(monkeypatch, tmp_path):
    monkeypatch.setenv("GDA_ROOMS", str(tmp_path))
    app = visit("lessons")
    click(app, "ask-prediction")
    assert "Rooms are not available" in html_of(app)
    assert enabled(app) == ["ask"]


def test_only_the_lesson_invites_the_reader_to_use_its_controls():
    app = visit("ask", "lesson=salmon-or-sea-bass&step=prior")
    for key in ("round-ask", "round-close", "round-reveal"):
        click(app, key)
    assert any(text.value.endswith("twice as often as right.") for text in app.markdown)
    click(app, "arrow_back")
    assert any("twice as often as right. Drag the bar below" in text.value for text in app.markdown)


def test_no_advice_is_given_until_the_browser_has_said_whether_it_has_a_room():
    app = AppTest.from_file(ROOT / "app.py", default_timeout=120)
    app.switch_page(ALL_PAGES["ask"].script).run()
    assert "to show a QR code" not in html_of(app)
    app.session_state.channel.storage.write("browser", "id", "a" * 32)
    assert "to show a QR code" in html_of(app.run())


def test_a_boundary_that_nobody_placed_is_counted_once():
    app = visit("ask", "kind=boundary")
    for key in ("round-ask", "round-close", "round-reveal"):
        click(app, key)
    assert app.session_state["ask-board"].is_revealed
    assert "0 answers" not in html_of(app)  # The stage's headline has the count.
