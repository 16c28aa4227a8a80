"""The address bar holds the page's state, and the browser's history has one entry for each step."""

import re

import pytest
from playwright.sync_api import expect

from gda_ui.scene.examples import DEFAULT_SCENE
from tests.support.proxy import Proxy
from tests.support.stage import Stage

REFUSE_WRITES = """
for (const name of ["pushState", "replaceState"]) {
  const original = History.prototype[name];
  History.prototype[name] = function (...given) {
    if (globalThis.refuseWrites) throw new DOMException("Too many writes.", "SecurityError");
    original.apply(this, given);
  };
}
"""


def entries(page):
    return page.evaluate("history.length")


def open_tab(stage, title, path):
    stage.page.get_by_role("link", name=title, exact=True).click()
    expect(stage.page).to_have_title(f"{title} · GDA Explorer")
    stage.until(lambda: f"/{path}?" in stage.page.url)


def test_the_current_tab_leaves_the_address_as_it_is(page, server):
    stage = Stage.open(page, server.url)
    stage.drag("mean-0", 40, 40)
    address, count, classes = page.url, entries(page), stage.classes
    page.get_by_role("link", name="Explorer").click()
    stage.settle()
    assert (page.url, entries(page)) == (address, count)
    page.reload()
    stage.until(lambda: stage.classes == classes)


def test_each_change_of_page_is_one_entry_that_keeps_its_link(page, server):
    stage = Stage.open(page, server.url)
    stage.drag("mean-0", 40, 40)
    trail, count = [page.url], entries(page)
    for title, path in [("Risk", "risk"), ("Fit", "fit"), ("Lessons", "lessons")]:
        open_tab(stage, title, path)
        trail.append(page.url)
    stage.click("Open in Explorer")
    stage.until(lambda: "/?" in page.url)
    assert entries(page) == count + 4
    for address, title in zip(trail[::-1], ["Lessons", "Fit", "Risk", "Explorer"], strict=True):
        page.go_back()
        expect(page).to_have_title(f"{title} · GDA Explorer")
        stage.settle()
        assert page.url == address
    assert [c[:3] for c in stage.classes] == [c[:3] for c in stage.scene.classes]
    assert entries(page) == count + 4


@pytest.mark.parametrize("delay", [0, 500])
def test_quick_back_and_forward_end_on_a_working_page(page, server, delay):
    with Proxy(server.port) as proxy:
        stage = Stage.open(page, proxy.url)
        stage.drag("mean-0", 40, 40)
        address, classes = page.url, stage.classes
        open_tab(stage, "Risk", "risk")
        stage.drag("mean-1", 40, 40)
        open_tab(stage, "Fit", "fit")
        count = entries(page)
        proxy.round_trip_ms = delay
        for pause in (30, 120, 350):
            for step in (-1, -1, -1, 1, -1, 1, 1, 1, -1, 1):
                page.evaluate(
                    "(step) => new Promise((done) => { onpopstate = () => done(); history.go(step); })", step
                )
                page.wait_for_timeout(pause)
        page.evaluate("history.go(-3)")
        stage.until(lambda: stage.classes == classes)
        assert (page.url, entries(page)) == (address, count)
        expect(page.get_by_role("dialog")).to_have_count(0)
        stage.type("prior-field-0-0", "0.3")
        assert stage.scene.priors == (0.3, 0.7)


def test_refused_history_writes_are_harmless_and_made_later(page, server):
    page.add_init_script(REFUSE_WRITES)
    stage = Stage.open(page, server.url)
    page.evaluate("globalThis.refuseWrites = true")
    stage.type("prior-field-0-0", "0.3")
    page.get_by_role("link", name="Risk").click()
    expect(page.get_by_text("Chernoff")).to_be_visible()
    stage.drag("mean-0", 40, 40)
    assert page.url == f"{server.url}/"
    page.evaluate("globalThis.refuseWrites = false")
    stage.until(lambda: "/risk?" in page.url)
    assert stage.scene.priors == (0.3, 0.7)
    assert stage.scene.classes[0].mean != DEFAULT_SCENE.classes[0].mean


def course_page(page, url, query):
    """Show the app in a frame on a page of the same origin, and give the frame."""
    html = f'<iframe src="{url}{query}" width="1200" height="640"></iframe>'
    page.route("**/course/week3", lambda route: route.fulfill(body=html, content_type="text/html"))
    page.goto(f"{url}/course/week3")
    frame = page.frames[1]
    frame.wait_for_selector("[data-testid=stage][data-settled=true]")
    return frame


def test_a_frame_adds_no_history_and_opens_the_app_on_its_present_scene(page, server):
    with Proxy(server.port) as proxy:
        frame = course_page(page, proxy.url, "/?compact=1&embed=true")
        count = entries(page)
        proxy.round_trip_ms = 400
        box = frame.get_by_test_id("mean-0").bounding_box()
        page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.mouse.down()
        page.mouse.move(box["x"] + 80, box["y"] + 80, steps=3)
        page.mouse.up()
        with page.context.expect_page() as opened:
            frame.get_by_role("link", name="Open in GDA Explorer").click()
        address = opened.value.url
        opened.value.close()
        assert address.startswith(f"{proxy.url}/?mean=")
        assert frame.url == f"{address}&compact=1&embed=true"
        assert entries(page) == count


def test_share_in_a_frame_points_at_the_app(page, server):
    frame = course_page(page, server.url, "/?embed=true")
    count = entries(page)
    frame.get_by_role("link", name="Risk").click()
    expect(frame.get_by_text("Chernoff")).to_be_visible()
    frame.get_by_role("button", name="Share").click()
    expect(frame.get_by_role("dialog").locator("code").first).to_have_text(
        re.compile("^" + re.escape(f"{server.url}/risk?"))
    )
    assert entries(page) == count
