from playwright.sync_api import expect

from gda_ui.scene import Gaussian, Scene
from tests.support.stage import Stage


def test_a_dragged_scene_becomes_a_question_that_survives_a_reload(page, server):
    scene = Scene.from_classes((Gaussian((0,), (1,), 0.5), Gaussian((4,), (1,), 0.5)))
    stage = Stage.open(page, server.url, scene)
    stage.drag("mean-0", 60, 0)
    stage.until(lambda: stage.scene.classes != scene.classes)
    (mean,) = stage.scene.classes[0].mean
    page.get_by_role("button", name="Make a question").click()
    expect(page.get_by_role("dialog").locator("annotation").nth(1)).to_contain_text(f"= {mean:g}")
    page.get_by_role("button", name="Open in Exercises").click()
    field = page.get_by_role("textbox", name="Thresholds")
    expect(field).to_be_visible()
    stage.until(lambda: "kind=thresholds" in page.url)
    page.reload()
    field.fill(f"x = ({mean:g} + ４)/2")
    page.get_by_role("radiogroup", name="The class decided on the far left").locator("label").first.click()
    page.get_by_role("button", name="Check", exact=True).click()
    expect(page.locator(".st-key-solution")).to_be_visible()
    expect(page.get_by_text("Solved")).to_be_visible()
