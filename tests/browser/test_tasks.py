"""Long tasks in a real browser: their progress, Cancel, and what stays usable meanwhile."""

from playwright.sync_api import expect

from tests.support.stage import Stage

SLOW = 120_000
CURVES = "/logistic?data=outliers&show=lda,qda,naive-bayes,logistic,quadratic&tab=curves"


def test_learning_curves_can_be_cancelled_and_started_again(page, server):
    Stage.open(page, server.url + CURVES)
    task = page.locator(".st-key-task")
    expect(task).to_contain_text("Fitting many samples…")
    task.get_by_role("button", name="Cancel").click()
    expect(task).to_contain_text("Fitting many samples: cancelled")
    expect(page.get_by_test_id("lda-error")).to_contain_text("%")

    task.get_by_role("button", name="Start again").click()
    expect(task.get_by_test_id("stProgress")).to_be_visible()
    page.locator("button", has_text="Confusion").click()
    expect(task).to_have_count(0)

    page.locator("button", has_text="Learning curves").click()
    expect(page.get_by_text("95% intervals of the mean")).to_be_visible(timeout=SLOW)
    expect(task).to_have_count(0)
