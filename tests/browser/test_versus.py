"""Generative against discriminative, as a visitor meets it."""

import re

from playwright.sync_api import expect

from gda_ui.data.scenarios import SCENARIOS
from gda_ui.versus.board import VersusBoard
from tests.support.boards import Visit, desk_with
from tests.support.stage import Stage, numbers_in


def test_a_far_point_swings_lda_and_follows_to_the_fit_page(page, server):
    stage = Stage.open(page, f"{server.url}/logistic?data=few&n=100")
    swing = page.get_by_test_id("swing")
    stage.click("Throw a point far")
    lda, logistic = numbers_in(swing.inner_text())
    assert lda > 10 > 2 > logistic
    expect(stage.root).to_contain_text("LDA before")
    stage.click("Undo")
    expect(swing).to_be_hidden()

    stage.visit("?data=few&n=50")
    desk = Visit(VersusBoard(desk_with()), "data=few&n=50").board.desk
    pixel = stage.to_pixels(max(desk.plane.points.tolist()), desk.view)
    stage.drag(pixel, stage.size[0] - 10 - pixel[0], stage.size[1] - 10 - pixel[1])
    lda, logistic = numbers_in(swing.inner_text())
    assert lda > logistic
    expect(page).to_have_url(re.compile("moved="))
    page.get_by_role("link", name="Fit", exact=True).click()
    expect(page).to_have_url(re.compile("/fit.*data=few.*moved="))


def test_each_scenario_and_chart_opens(page, server):
    Stage.open(page, f"{server.url}/logistic?tab=sigmoid")
    chart = page.get_by_test_id("stPlotlyChart")
    for scenario in SCENARIOS.values():
        page.locator("button", has_text=scenario.title).click()
        expect(page.locator(".gda-why")).to_contain_text(scenario.notice)
        expect(chart).to_contain_text("Distance from LDA’s line")
    page.locator("button", has_text="Learning curves").click()
    expect(page.get_by_text("95% intervals of the mean")).to_be_visible()
    expect(chart).to_contain_text("Mean true error")
