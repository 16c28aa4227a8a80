"""Holding data out, as a visitor does it."""

import re
import xml.etree.ElementTree as ET

from playwright.sync_api import expect

from tests.support.stage import Stage


def test_a_share_is_drawn_hollow_and_exported_and_follows_to_the_fit_page(page, server):
    stage = Stage.open(page, f"{server.url}/logistic?data=iris&tab=confusion")
    page.get_by_role("combobox", name="Test data").click()
    page.get_by_role("option", name="Test on 20%").click()
    expect(page.get_by_test_id("test-confusion")).to_contain_text("of 30")
    expect(page.get_by_test_id("training-confusion")).to_contain_text("of 120")
    stage.click("New split")
    expect(page).to_have_url(re.compile("test=share&test_share=20&test_seed=1"))
    lda_error = page.get_by_test_id("lda-error").inner_text()

    page.get_by_role("button", name="Export").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Picture as SVG").click()
    picture = ET.parse(download.value.path())
    assert len(picture.findall(".//*[@fill-opacity='0']")) == 30
    assert [*picture.find(".//*[@data-testid='legend']").itertext()] == ["120 training", "30 test"]

    page.keyboard.press("Escape")
    page.get_by_role("link", name="Fit", exact=True).click()
    expect(page).to_have_url(re.compile(r"/fit\?.*test_seed=1"))
    page.reload()
    expect(page.get_by_test_id("test-error")).to_have_text(lda_error)
