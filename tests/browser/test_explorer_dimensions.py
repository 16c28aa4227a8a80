"""Textbook problems with one and three features, typed into the Explorer."""

import pytest
from playwright.sync_api import expect

from gda_ui.scene import DEFAULT_SCENE
from tests.support.stage import Stage


def switch_features(stage, label, dimension):
    stage.page.get_by_role("radio", name=label).click()
    expect(stage.page.locator(f".gda-features-{dimension}")).to_have_count(2)


def type_all(stage, fields):
    """Go from field to field without waiting for the server, as a quick typist does."""
    for field, text in fields.items():
        stage.page.get_by_test_id(field).fill(text)
    stage.page.keyboard.press("Enter")


def test_one_feature_by_variance_or_deviation_and_undo(page, server):
    stage = Stage.open(page, server.url)
    switch_features(stage, "1 feature", 1)
    page.keyboard.press("Control+z")
    stage.until(lambda: stage.scene == DEFAULT_SCENE)
    expect(page.get_by_role("radio", name="2 features")).to_be_checked()
    switch_features(stage, "1 feature", 1)
    fields = {"mean-field-0-0": "10", "cov-field-0-0": "36", "mean-field-1-0": "0"}
    type_all(stage, fields | {"deviation-field-1-0": "6", "prior-field-0-0": "0.8", "probe-field-0-0": "4"})
    expect(page.locator("body")).to_contain_text("75.2%")
    expect(page.get_by_test_id("bayes-error")).to_contain_text("13.82%")
    expect(page.get_by_test_id("deviation-field-0-0")).to_have_value("6")
    expect(page.get_by_test_id("cov-field-1-0")).to_have_value("36")


@pytest.mark.parametrize("size", [(1366, 768), (390, 844)])
def test_three_features_through_matrices_that_are_not_positive_definite(new_page, server, size):
    page = new_page(*size)
    stage = Stage.open(page, server.url)
    switch_features(stage, "3 features", 3)
    page.get_by_test_id("cov-field-0-2").fill("3")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert").filter(has_text="not positive definite")).to_be_visible()
    type_all(
        stage,
        {f"cov-field-0-{cell}": text for cell, text in {7: "-2", 3: "1", 4: "6", 0: "4", 8: "9"}.items()},
    )
    type_all(stage, {f"probe-field-0-{n}": text for n, text in enumerate("123")})
    expect(page.get_by_test_id("probe-field-0-2")).to_have_attribute("title", "3")
    stage.until(lambda: stage.scene.probe == (1, 2, 3))
    assert stage.scene.covs[0] == (4, 1, 3, 6, -2, 9)
    assert page.evaluate("document.documentElement.scrollWidth") <= size[0]
