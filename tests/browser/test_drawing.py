"""Drawn points outlast the session."""

import re

from playwright.sync_api import expect

from tests.support.stage import Stage


def test_a_drawing_outlasts_other_data_and_somebody_elses_link(page, server):
    stage = Stage.open(page, f"{server.url}/fit?data=drawn&point=1,1,1&point=2,3,2")
    page.get_by_text("Add ω₁").click()
    expect(stage.root).to_have_attribute("data-tool", "0")
    page.mouse.click(*stage.on_screen(stage.size / 2))
    stage.until(lambda: page.url.count("point=") == 3)
    drawing = re.compile(re.escape(page.url[page.url.index("data=drawn") :]))

    Stage.open(page, f"{server.url}/fit?data=drawn&point=7,7,2")
    expect(page.get_by_role("button", name="My saved drawing")).to_be_visible()
    assert page.url.count("point=") == 1

    Stage.open(page, f"{server.url}/fit?data=iris")
    page.get_by_role("combobox", name="Data", exact=True).click()
    page.get_by_role("option", name="Points that I draw").click()
    expect(page).to_have_url(drawing)
