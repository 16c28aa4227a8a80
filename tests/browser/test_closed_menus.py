"""A control in a closed menu must not send its old value after the scene has changed elsewhere."""

from playwright.sync_api import expect

from tests.support.stage import Stage


def test_a_pin_that_an_example_removed_stays_away(page, server):
    stage = Stage.open(page, server.url)
    stage.click("Layers")
    page.get_by_text("Pin this boundary").click()
    stage.until(lambda: stage.scene.pinned)
    page.keyboard.press("Escape")
    expect(page.get_by_text("Pin this boundary")).to_be_hidden()
    stage.click("Examples")
    page.get_by_role("menuitem", name="ellipse").first.click()
    stage.until(lambda: not stage.scene.pinned)
    page.get_by_role("radio", name="shared Σ").click()
    stage.until(lambda: stage.scene.case == 2)
    assert not stage.scene.pinned


def test_an_undone_case_stays_undone_on_risk(page, server):
    stage = Stage.open(page, f"{server.url}/risk")
    stage.click("Classes")
    page.get_by_role("radio", name="shared Σ").click()
    stage.until(lambda: stage.scene.case == 2)
    page.keyboard.press("Escape")
    expect(page.get_by_role("radio", name="shared Σ")).to_be_hidden()
    stage.click("Undo")
    stage.until(lambda: stage.scene.case == 3)
    page.get_by_role("radio", name="ROC").click()
    stage.until(lambda: "tab=roc" in page.evaluate("location.search"))
    assert stage.scene.case == 3
