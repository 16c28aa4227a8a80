"""A lecturer and three students, each in a browser of their own, through a restart of the server."""

import csv
import json

import pytest
from playwright.sync_api import expect
from scipy.stats import norm

from tests.support.server import Server
from tests.support.stage import Stage

SCENE = "mean=0&mean=2&cov=1&cov=1&probe=1.5&name=cod&name=hake"


def button(page, key):
    return page.locator(f".st-key-{key} button")


def expect_status(page, text):
    expect(page.get_by_test_id("room-status")).to_contain_text(text)


def choose(phone, round_number, choice):
    chosen = button(phone, f"room-choice-{round_number}-{choice}")
    chosen.click()
    expect(chosen).to_have_attribute("kind", "primary")


def restart(server, phone):
    """Restart under the open pages, and wait until the new server has sent this phone its choices."""
    server.stop()
    frames = []

    def keep(frame):
        frames.append(frame)

    phone.on("websocket", lambda socket: socket.on("framereceived", keep))
    server.start()
    Stage(phone).until(lambda: any(b"room-choice-1-1" in frame for frame in frames))


def test_a_lecture_goes_on_through_a_restart(new_page):
    with Server() as server:
        projector = new_page()
        ann, bo, chen = [new_page(390, 844, locale=locale) for locale in ("en", "en", "zh-CN")]
        count = projector.get_by_test_id("answer-count")
        projector.goto(f"{server.url}/ask?kind=probe&{SCENE}")
        button(projector, "round-ask").click()
        expect(count).to_have_text("0 answers")
        spaced_code = projector.get_by_test_id("room-code").inner_text()
        link = f"{server.url}/room?code={spaced_code.replace(' ', '')}"

        ann.goto(link)
        choose(ann, 1, 1)
        choose(ann, 1, 0)
        bo.goto(f"{server.url}/room")
        bo.locator(".st-key-room-code input").fill(spaced_code)
        button(bo, "room-join").click()
        choose(bo, 1, 0)
        bo.reload()
        expect_status(bo, "Sent")
        chen.goto(link)
        expect(chen.get_by_text("贝叶斯规则把待判点判为哪一类？")).to_be_visible()
        expect(count).to_have_text("2 answers")

        restart(server, chen)
        choose(chen, 1, 1)
        expect(count).to_have_text("3 answers")
        expect(projector.get_by_test_id("room-code")).to_have_text(spaced_code)

        # The projected address gives a student no power over the room.
        secret = json.loads(projector.evaluate("localStorage['gda-explorer/1/rooms/lecturer']"))["secret"]
        assert secret not in projector.url + projector.content()
        bo.goto(projector.url)
        expect(button(bo, "round-ask")).to_be_enabled()
        expect(button(bo, "round-close")).to_be_disabled()
        bo.goto(link)
        expect_status(bo, "Sent")

        button(projector, "round-close").click()
        expect(projector.get_by_test_id("room-state")).to_have_text("Voting has closed")
        button(ann, "room-choice-1-1").click()
        expect(ann.get_by_text("this change came too late. Your earlier answer counts.")).to_be_visible()

        button(projector, "round-ask").click()
        expect(count).to_have_text("0 answers")
        for phone in (ann, bo):
            button(phone, "room-fetch").click()
            choose(phone, 2, 1)
        button(projector, "round-close").click()
        button(projector, "round-reveal").click()
        expect(projector.get_by_test_id("votes-1-1")).to_contain_text("33%")
        expect(projector.get_by_test_id("votes-2-1")).to_contain_text("100%")
        button(ann, "room-fetch").click()
        expect(ann.get_by_text("✓ Right.")).to_be_visible()

        # The next question comes from a link, and nobody scans again.
        projector.goto(f"{server.url}/ask?kind=boundary&{SCENE}")
        button(projector, "round-ask").click()
        expect(count).to_have_text("0 answers")
        button(ann, "room-fetch").click()
        expect_status(ann, "Drag the threshold")
        Stage(ann).drag("threshold-0", 25, 0)
        button(ann, "room-send-3").click()
        expect(count).to_have_text("1 answer")
        button(projector, "round-close").click()
        button(projector, "round-reveal").click()
        with projector.expect_download() as download:
            button(projector, "round-counts").click()
        *votes, placed = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
        counts = [f"{row['Round']} {row['Answer']} {row['Count']}" for row in votes]
        assert counts == ["1 cod 2", "1 hake 1", "2 cod 0", "2 hake 2"]

        threshold = float(placed["Answer"])
        error = (norm.sf(threshold) + norm.cdf(threshold - 2)) / 2
        assert float(placed["Error"]) == pytest.approx(error)
        button(ann, "room-fetch").click()
        shown = ann.get_by_test_id("your-error").inner_text()
        assert float(shown.rstrip("%")) == pytest.approx(100 * error, abs=0.06)
        assert "Traceback" not in server.log
