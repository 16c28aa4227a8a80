"""The picture of one feature, by mouse, keyboard and touch."""

import xml.etree.ElementTree as ET

import numpy as np
import pytest
from playwright.sync_api import expect

import gda
from gda_ui.stage import threshold_texts
from tests.support.stage import Stage

LINK = "/?mean=0&mean=3&cov=1&cov=2.25&prior=0.6,0.4&probe=1&view=-8,10"


def drawn_thresholds(stage):
    low, high = stage.scene.view[:2]
    columns = [line[0, 0] for line in stage.lines("[data-boundary] path")]
    return low + np.array(columns) / stage.size[0] * (high - low)


def test_bells_follow_the_mouse_and_the_keys(page, server):
    stage = Stage.open(page, server.url + LINK)
    assert drawn_thresholds(stage) == pytest.approx(gda.thresholds(stage.scene.model), abs=0.01)

    peak = stage.pixel_of("mean-0")
    with stage.holding("width-1") as move:
        move(-50, 0)
        assert stage.pixel_of("mean-0") == pytest.approx(peak)
    stage.until(lambda: stage.scene.classes[1].cov[0] < 1)
    with stage.holding("mean-1") as move:
        move(40, 30)
        previewed = drawn_thresholds(stage)
    stage.until(lambda: stage.scene.classes[1].mean[0] > 3.5)
    assert previewed == pytest.approx(gda.thresholds(stage.scene.model), abs=0.01)
    for text in threshold_texts(stage.scene.model):
        expect(stage.root.locator("text").filter(has_text=text)).to_be_visible()

    stage.press("probe", "ArrowRight")
    stage.until(lambda: stage.scene.probe == (1.2,))
    page.get_by_role("button", name="Export").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Picture as SVG").click()
    assert len(ET.parse(download.value.path()).findall(".//*[@data-bell]")) == 2


def test_fingers_drag_a_mean_and_zoom(new_page, server):
    stage = Stage.open(new_page(390, 844, touch=True), server.url + LINK)
    stage.touch(("mean-0", -40, 0))
    stage.until(lambda: stage.scene.classes[0].mean[0] < -1)
    stage.touch(((60, 60), -30, 0), ((120, 60), 30, 0))
    stage.until(lambda: np.ptp(stage.scene.view[:2]) < 10)


@pytest.mark.parametrize("size", [(1366, 768), (390, 844)])
def test_each_of_four_close_thresholds_has_a_value_that_no_line_crosses(new_page, server, size):
    link = "/risk?mean=-2&mean=2&cov=0.25&cov=4&prior=0.9,0.1&loss=0,1&loss=6,0&tab=costs&view=-6,10"
    stage = Stage.open(new_page(*size), server.url + link)
    models = (stage.scene.model, stage.scene.risk_model)
    columns = (np.concatenate([gda.thresholds(model) for model in models]) + 6) / 16 * stage.size[0]
    for value in (text for model in models for text in threshold_texts(model)):
        label = stage.root.locator("text").filter(has_text=value)
        expect(label).to_be_visible()
        left, right, middle = label.evaluate(
            "(text) => { const b = text.getBBox(); return [b.x, b.x + b.width, b.y + b.height / 2]; }"
        )
        is_above_lines = middle < stage.lines("[data-boundary] path")[0][0, 1] - 6
        assert is_above_lines or not ((left < columns) & (columns < right)).any(), value
