"""Uploads to a server whose budget has 5 MB for large tables."""

import pytest
from playwright.sync_api import expect

from tests.support.server import Server
from tests.support.upload import upload_files

ROWS = b"1,2,a\n2,1,a\n2,2,a\n5,5,b\n6,4,b\n4,4,b\n"


@pytest.fixture(scope="module")
def small_server():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GDA_TABLES_MB", "25")
        with Server() as server:
            yield server


@pytest.mark.parametrize(
    "sizes",
    [[400_000], [3_000_000], [100, 3_000_000]],
    ids=["as it is read", "as it arrives", "among several"],
)
def test_a_table_past_the_budget_gets_a_message_and_the_open_one_stays(page, small_server, sizes):
    page.goto(f"{small_server.url}/fit")
    page.get_by_role("button", name="Open a table…").click()
    dialog = page.get_by_role("dialog")
    upload_files(dialog, {"small.csv": ROWS * 7})
    files = [{"name": f"{n}.csv", "mimeType": "text/csv", "buffer": ROWS * (n // len(ROWS))} for n in sizes]
    dialog.locator("input[type=file]").first.set_input_files(files)
    expect(dialog.get_by_text("too little free memory")).to_be_visible()
    expect(dialog.get_by_test_id("upload-summary")).to_contain_text("small.csv: 42 rows")
    dialog.get_by_role("button", name="Use this table").click()
    expect(page.locator(".gda-verdict")).to_contain_text("42")
