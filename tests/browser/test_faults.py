"""The scene survives whatever happens to the connection, the server or the tab."""

import pytest
from playwright.sync_api import expect

import gda
from gda_ui.scene.examples import DEFAULT_SCENE, EXAMPLES
from gda_ui.text.typeset import format_percent
from tests.support.proxy import Proxy
from tests.support.server import Server
from tests.support.stage import Stage


def assert_in_step(stage):
    """The cards, the address bar and the Bayes error all show one scene."""
    stage.until(lambda: [c[:3] for c in stage.classes] == [c[:3] for c in stage.scene.classes])
    expect(stage.page.get_by_test_id("bayes-error")).to_have_text(
        format_percent(gda.error_rate(stage.scene.model))
    )


def test_a_connection_cut_in_mid_drag_loses_nothing(page, server):
    with Proxy(server.port) as proxy:
        stage = Stage.open(page, proxy.url)
        start = stage.on_screen("mean-0")
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(start[0] + 20, start[1] + 20, steps=3)
        stage.settle()
        proxy.cut()
        page.mouse.move(start[0] + 90, start[1] + 140, steps=5)
        page.mouse.up()
        expect(stage.root).to_contain_text("Waiting for the server")
        assert "gda-stale" in page.locator("body").get_attribute("class")
        dropped = stage.classes
        assert stage.on_screen("mean-0") == pytest.approx(start + (90, 140), abs=2)  # noqa: RUF005

        proxy.mend()
        stage.settle()
        assert stage.classes == dropped
        assert_in_step(stage)
        stage.click("Undo")
        stage.until(lambda: stage.scene.classes == DEFAULT_SCENE.classes)


def test_edits_before_during_and_after_a_restart_all_count(page):
    with Server() as own:
        stage = Stage.open(page, own.url)
        stage.type("name-field-0-0", "cod")
        page.get_by_role("radio", name="shared Σ").click()
        stage.until(lambda: stage.scene.case == 2)
        # The last run was of the whole page, after which Streamlit reconnects without a rerun.
        own.stop()
        start = stage.on_screen("mean-1")
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(start[0] + 80, start[1] - 60, steps=3)
        page.mouse.up()
        stage.painted()
        moved = stage.classes[1].mean
        assert moved != DEFAULT_SCENE.classes[1].mean

        own.start()
        stage.settle()
        stage.type("prior-field-0-0", "0.3")
        assert_in_step(stage)
        scene = stage.scene
        assert (scene.names[0], scene.case, scene.classes[1].mean, scene.priors) == (
            "cod",
            2,
            moved,
            (0.3, 0.7),
        )
        page.get_by_role("radio", name="own Σ").click()
        stage.until(lambda: stage.scene.covs == DEFAULT_SCENE.covs)


def test_back_forward_and_reload_each_show_their_scene(page, server):
    stage = Stage.open(page, server.url)
    trail = [stage.classes]
    for handle, dx, dy in (("mean-0", -60, 90), ("shape-1-0", -70, -80)):
        stage.drag(handle, dx, dy)
        trail.append(stage.classes)
    assert len(set(trail)) == 3
    for move, place in (
        (page.go_back, 1),
        (page.go_back, 0),
        (page.go_forward, 1),
        (page.go_forward, 2),
        (page.reload, 2),
    ):
        move()
        stage.until(lambda place=place: stage.classes == trail[place])
        assert_in_step(stage)


def test_the_scene_follows_to_another_page_and_back(page, server):
    stage = Stage.open(page, server.url, EXAMPLES["circle"])
    stage.drag("mean-1", 60, 0)
    first = stage.scene.classes
    page.get_by_role("link", name="Risk").click()
    stage.until(lambda: "/risk?mean" in page.url and page.get_by_text("Chernoff").is_visible())
    assert stage.scene.classes == first
    stage.drag("mean-1", 0, 60)
    second = stage.scene.classes
    assert second != first

    page.get_by_role("link", name="Explorer").click()
    stage.until(lambda: "/?mean" in page.url and stage.classes == tuple(c._replace(cost=1.0) for c in second))
    # The entries are the Explorer, Risk, the drag there, and the Explorer again.
    page.evaluate("history.go(-3)")
    stage.until(lambda: stage.classes == first)
    assert_in_step(stage)


def test_two_tabs_keep_their_own_scenes(page, server):
    one = Stage.open(page, server.url)
    one.drag("mean-0", -80, 40)
    two = Stage.open(page.context.new_page(), page.url)
    shared = one.classes
    assert two.classes == shared
    two.drag("mean-1", 50, -90)
    page.bring_to_front()
    one.type("prior-field-0-0", "1/4")
    assert (one.classes[1].mean, one.classes[0].prior) == (shared[1].mean, 0.25)
    assert two.classes[0] == shared[0]
    assert two.classes[1].mean != shared[1].mean
    assert_in_step(one)
    two.page.bring_to_front()
    assert_in_step(two)


def test_a_slow_server_is_sent_less_and_the_drag_keeps_up(page, server):
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(len(frame))))
    with Proxy(server.port) as proxy:
        stage = Stage.open(page, proxy.url)
        proxy.round_trip_ms = 1500
        sent.clear()
        start, began = stage.on_screen("mean-0"), page.evaluate("performance.now()")
        with stage.holding("mean-0") as move:
            for step in range(1, 31):
                move(3 * step, 2 * step, steps=1)
                assert stage.on_screen("mean-0") == pytest.approx(start + (3 * step, 2 * step), abs=2)  # noqa: RUF005
            round_trips = (page.evaluate("performance.now()") - began) / proxy.round_trip_ms
            assert 1 <= len(sent) <= round_trips + 1
        assert_in_step(stage)


def test_an_edit_just_before_changing_page_arrives_there(page, server):
    with Proxy(server.port, 150) as proxy:
        stage = Stage.open(page, proxy.url)
        link = page.get_by_role("link", name="Risk").bounding_box()
        page.get_by_test_id("prior-field-0-0").fill("0.2")
        page.mouse.move(*stage.on_screen((200, 200)))
        page.mouse.wheel(0, 200)
        page.mouse.click(link["x"] + 10, link["y"] + 10)
        stage.until(lambda: "/risk?mean" in page.url and page.get_by_text("Chernoff").is_visible())
        assert stage.scene.priors == (0.2, 0.8)
        assert stage.scene.view != DEFAULT_SCENE.view
        expect(page.get_by_role("dialog")).to_have_count(0)
