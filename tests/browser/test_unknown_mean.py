"""The lesson in which points arrive one by one."""

import re

from playwright.sync_api import expect

from tests.support.stage import Stage


def open_step(page, server, keys):
    return Stage.open(page, f"{server.url}/lessons?lesson=unknown-mean&{keys}")


def test_points_arrive_by_clicks_and_keys_and_survive_a_reload(page, server):
    stage = open_step(page, server, "step=arrive&guess=2")
    page.get_by_role("button", name="Add a point").click(click_count=3)
    expect(page.get_by_test_id("map-estimate")).to_have_text("55")
    expect(page.get_by_test_id("ml-estimate")).to_have_text("60")
    expect(page).to_have_url(re.compile("seen=4$"))
    page.reload()
    expect(stage.root.locator("[data-point]")).to_have_count(4)

    slider = page.get_by_role("slider", name="Number of points")
    slider.press("Home")
    expect(page).to_have_url(re.compile("seen=0$"))
    expect(stage.root.locator("[data-estimate]")).to_have_count(1)
    page.go_back()
    expect(slider).to_have_value("4")

    # A clicker still turns the page while the slider has the focus.
    slider.press("PageDown")
    expect(page).to_have_url(re.compile("step=predictive$"))


def test_playing_ends_at_the_last_point_and_does_not_reach_the_next_step(page, server):
    stage = open_step(page, server, "step=predictive&guess=3")
    page.keyboard.press("PageUp")
    page.get_by_role("button", name="Just show me").click()
    page.get_by_role("slider").fill("29")
    play = page.get_by_test_id("play")
    play.click()
    expect(page).to_have_url(re.compile("seen=32$"))
    expect(play).to_contain_text("Play again")

    play.press("Enter")
    expect(play).to_contain_text("Pause")
    page.keyboard.press("PageDown")
    expect(page).to_have_url(re.compile(r"step=predictive(&guess=3)?$"))
    stage.settle()
    expect(page.get_by_test_id("seen")).to_have_text("32")


def test_a_wider_prior_brings_map_to_maximum_likelihood(page, server):
    stage = open_step(page, server, "step=flat")
    expect(page.get_by_test_id("challenge")).to_have_attribute("data-solved", "false")
    stage.drag("width-0", -160, 0)
    expect(page.get_by_test_id("challenge")).to_have_attribute("data-solved", "true")
    expect(page.get_by_test_id("map-estimate")).to_have_text(re.compile(r"^59\."))
