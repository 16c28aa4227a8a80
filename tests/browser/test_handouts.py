import re

from playwright.sync_api import expect

from gda_ui.handouts import Sheet, key_page, sheets_page
from gda_ui.questions import KINDS, scene_kinds, scene_question
from gda_ui.scene import EXAMPLES
from tests.support.stage import Stage


def test_a_teacher_prints_a_pasted_list_and_downloads_its_key(page, server):
    Stage.open(page, f"{server.url}/exercises")
    page.get_by_role("button", name="Homework and sheets").click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_text("Print", exact=True).click()
    dialog.get_by_text("A list of student numbers").click()
    field = dialog.get_by_role("textbox", name="Student numbers")
    field.fill("学号\n2023001 甲\n2023002 乙")
    # The click comes straight after the typing.
    with page.expect_download() as download:
        dialog.get_by_role("button", name="Key as CSV").click()
    lines = download.value.path().read_text(encoding="utf-8").splitlines()
    assert lines[0].startswith("\ufeffStudent number")
    assert {line.split(",")[0] for line in lines[1:]} == {"2023001", "2023002"}

    with page.context.expect_page() as opened:
        dialog.get_by_role("button", name="Print the sheets").click()
    sheets = opened.value
    expect(sheets.get_by_role("button", name="Print")).to_be_enabled()
    expect(sheets.locator("h2")).to_have_text(["Student number 2023001", "Student number 2023002"])

    dialog.get_by_text("Moodle", exact=True).click()
    expect(field).to_have_count(0)
    dialog.get_by_text("Print", exact=True).click()
    expect(field).to_have_value(re.compile("2023002"))


def test_every_kind_is_typeset_without_a_network(page):
    questions = [kind.make(seed) for kind in KINDS.values() for seed in (1, 2, 3)]
    questions += [scene_question(kind, scene) for scene in EXAMPLES.values() for kind in scene_kinds(scene)]
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.set_content(key_page("T", [Sheet("1", questions)], worked=True))
    expect(page.get_by_role("button", name="Print")).to_be_enabled()
    assert page.locator(".math > .katex").count() == page.locator(".math").count() > len(questions)
    assert not re.findall(r"[\\$].{0,20}", page.locator("main").text_content())
    assert [url for url in requests if not url.startswith("data:")] == []


def test_each_sheet_starts_a_page(page):
    page.set_content(sheets_page("T", [Sheet(str(k), [KINDS["boundary"].make(k)]) for k in (1, 2, 3)]))
    expect(page.get_by_role("button", name="Print")).to_be_enabled()
    assert len(re.findall(rb"/Type /Page\b", page.pdf())) == 3
