import doctest
import re

import pytest

import gda
from gda_ui.links.scene_file import read_scene_file
from tests.support.server import ROOT

PAGES = [*sorted(ROOT.glob("README*.md")), *sorted((ROOT / "docs").glob("*.md"))]


def text_of(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def test_the_api_examples_give_what_they_show():
    failed, tried = doctest.testfile(str(ROOT / "docs" / "api.md"), module_relative=False, encoding="utf-8")
    assert (failed, tried > 20) == (0, True)


def test_every_public_name_is_documented():
    assert [name for name in gda.__all__ if not re.search(rf"`{name}\b", text_of("api.md"))] == []


def test_the_scene_file_example_opens():
    [example] = re.findall(r"```json\n(.*?)```", text_of("links.md"), re.DOTALL)
    assert gda.conic(read_scene_file(example.encode()).model).kind == "parabola"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
