"""The style sheets and modules use nothing that a browser able to run Streamlit may lack.

JavaScript's own syntax and built-ins are held to ES2023 by the linter and the type checker.
"""

import re
from pathlib import Path

import pytest

import gda_ui

ROOT = Path(gda_ui.__file__).parent
SHEETS = sorted(ROOT.glob("shell/styles/*.css"))
MODULES = sorted(ROOT.glob("stage/js/**/*.js"))

NEW_CSS = re.compile(
    r"""
    \b(light-dark|contrast-color|calc-size|anchor|anchor-size|round|mod|rem|abs|sign|if|sibling-index)\(
    | \b(rgb|hsl|hwb|lab|lch|oklab|oklch|color)\(\s*from\b
    | @(scope|starting-style|property|position-try|view-transition|function)\b
    | \b(anchor-name|position-anchor|position-area|field-sizing|interpolate-size|content-visibility
        |text-box|transition-behavior|animation-timeline|view-transition-name)\s*:
    | :(popover-open|open|state|details-content)\b
    """,
    re.VERBOSE,
)
NEW_BROWSER_API = re.compile(
    r"\b(checkVisibility|showPopover|togglePopover|startViewTransition|requestIdleCallback|setHTMLUnsafe"
    r"|moveBefore|CloseWatcher|scrollend|URL\.(parse|canParse)|AbortSignal\.any|scheduler\.\w+)\b"
)
NEEDS_PREFIX = re.compile(r"(?<![\w-])(?:mask(?:-\w+)?|backdrop-filter):[^;]+;")


def without_comments(path):
    return re.sub(r"/\*.*?\*/", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)


def css_faults(text):
    faults = [match.group() for match in NEW_CSS.finditer(text)]
    for rule in text.split("}"):
        faults += [line for line in NEEDS_PREFIX.findall(rule) if f"-webkit-{line}" not in rule]
    return faults


@pytest.mark.parametrize("path", SHEETS, ids=lambda path: path.name)
def test_a_style_sheet_has_no_new_feature_and_every_prefix(path):
    assert css_faults(without_comments(path)) == []


@pytest.mark.parametrize("path", MODULES, ids=lambda path: path.name)
def test_a_module_calls_no_new_browser_api(path):
    assert NEW_BROWSER_API.findall(without_comments(path)) == []


def test_the_search_finds_what_it_should():
    assert SHEETS
    assert MODULES
    assert css_faults("a { color: light-dark(red, blue); mask: none; }") == ["light-dark(", "mask: none;"]
    assert css_faults("a { -webkit-mask: none; mask: none; }") == []
    assert NEW_BROWSER_API.search("field.checkVisibility()")
