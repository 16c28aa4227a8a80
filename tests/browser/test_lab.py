"""A course's lab on Fit: two class files, a test file, three sets of priors and a loss table."""

import numpy as np
import pytest
from playwright.sync_api import expect
from sklearn.metrics import roc_auc_score
from sklearn.naive_bayes import GaussianNB

from tests.support.stage import Stage

CLASSES = np.arange(200) % 2
ROWS = (np.random.default_rng(3).normal([162, 53], [6, 7], (200, 2)) + np.outer(CLASSES, [9, 9])).round(1)
NAMES = "FEMALE", "MALE"


def text_file(name, rows):
    text = "\n".join("\t".join(map(str, row)) for row in rows)
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode()}


def upload(page, opener, files, button):
    page.get_by_role("button", name=opener).click()
    dialog = page.get_by_role("dialog")
    dialog.locator("input[type=file]").first.set_input_files(files)
    expect(dialog.get_by_test_id("upload-summary")).to_contain_text("100 rows")
    dialog.get_by_role("button", name=button).click()
    expect(dialog).to_be_hidden()


@pytest.mark.parametrize("size", [(1366, 768), (390, 844)])
def test_a_lab_gives_scikit_learns_errors_loss_and_area(new_page, server, size):
    page = new_page(*size)
    stage = Stage.open(page, f"{server.url}/fit?model=naive-bayes")
    (X, test_X), (y, test_y) = np.split(ROWS, 2), np.split(CLASSES, 2)
    class_files = [text_file(f"{name}.TXT", X[y == k]) for k, name in enumerate(NAMES)]
    upload(page, "Open a table…", class_files, "Use this table")
    test_file = text_file("test.txt", [(*x, NAMES[k]) for x, k in zip(test_X, test_y, strict=True)])
    upload(page, "Open a test table…", test_file, "Use as test data")

    page.get_by_role("button", name="Priors, losses").click()
    for prior in 0.9, 0.5, 0.25:
        field = page.get_by_role("textbox", name="FEMALE", exact=True)
        field.fill(str(prior))
        field.press("Enter")
        peer = GaussianNB(priors=[prior, 1 - prior], var_smoothing=0).fit(X, y)
        expect(page.get_by_test_id("test-error")).to_have_text(f"{1 - peer.score(test_X, test_y):.1%}")

    page.get_by_text("Decide by a loss table").click()
    stage.type("loss-field-0-1-0", "6")
    stage.type("loss-field-1-0-0", "1/2")
    losses = np.array([[0, 6], [0.5, 0]])
    decisions = (peer.predict_proba(test_X) @ losses).argmin(1)
    expect(page.get_by_test_id("test-loss")).to_have_text(f"{losses[test_y, decisions].mean():.3g}")
    stage.until(lambda: "lambda=0,6&lambda=0.5,0" in page.evaluate("decodeURIComponent(location.href)"))

    page.keyboard.press("Escape")
    page.locator("button", has_text="ROC").click()
    area = roc_auc_score(test_y, peer.predict_proba(test_X)[:, 1])
    expect(page.locator(".gda-roc-legend")).to_contain_text(f"{area:.3f}")
    expect(page.locator(".gda-roc-empirical")).to_be_visible()
