"""Sheets and keys as web pages to print. A page holds all that it needs, so it can be saved and sent."""

import re
from base64 import b64encode
from collections.abc import Iterable
from functools import cache
from html import escape
from pathlib import Path

from gda_ui.handouts.paragraphs import HtmlWriter
from gda_ui.handouts.sheet import Sheet, key_title, question_heading, tolerance_note
from gda_ui.questions import ChoicePart, Part, Question
from gda_ui.solution import Formula, Paragraph
from gda_ui.text import current_language, tr

_FOLDER = Path(__file__).parent
_FONT_FACE = re.compile(r"(@font-face\{[^}]*?src:)url\((fonts/[\w-]+\.woff2)\)[^}]*\}")

_HTML = HtmlWriter(lambda latex: f'<span class="math">{escape(latex, quote=False)}</span>')


def sheets_page(title: str, sheets: Iterable[Sheet]) -> str:
    """Each sheet starts on a new page."""
    sections = []
    for sheet in sheets:
        name = f'<span class="name">{tr("Your name")}<span class="blank"></span></span>'
        header = f"<header><h1>{escape(title)}</h1><h2>{escape(sheet.heading)}</h2>{name}</header>"
        questions = "".join(_question(sheet, k, question) for k, question in enumerate(sheet.questions, 1))
        sections.append(f'<section class="new-page">{header}\n{questions}</section>')
    return _page(title, "\n".join(sections))


def key_page(title: str, sheets: Iterable[Sheet], *, worked: bool = False) -> str:
    """A table of answers for each sheet. With the worked solutions, each starts on a new page."""
    sections = []
    for sheet in sheets:
        numbered = list(enumerate(sheet.questions, 1))
        rows = "".join(_answer_rows(k, question) for k, question in numbered)
        solutions = "".join(_solution(sheet, k, question) for k, question in numbered) if worked else ""
        sections.append(
            f'<section class="{"key new-page" if worked else "key"}"><h2>{escape(sheet.heading)}</h2>'
            f"<table>{rows}</table>\n{solutions}</section>"
        )
    return _page(key_title(title), f"<h1>{escape(key_title(title))}</h1>\n" + "\n".join(sections))


def _heading(sheet: Sheet, number: int) -> str:
    # Every question names its sheet, so that a loose second page can be put back.
    return f"<h3>{question_heading(number)} <small>{escape(sheet.heading)}</small></h3>"


def _question(sheet: Sheet, number: int, question: Question) -> str:
    blanks = "".join(map(_blank, question.parts()))
    return f"<article>{_heading(sheet, number)}\n{_HTML.paragraphs(question.statement())}{blanks}</article>\n"


def _blank(part: Part) -> str:
    if isinstance(part, ChoicePart):
        place = "".join(f'<span class="option">{_HTML.text(text)}</span>' for text in part.options.values())
    else:
        place = f'<span class="blank"></span>{_HTML.text(tolerance_note(part))}'
    return f'<p class="part"><span>{_HTML.text(part.label)}</span>{place}</p>\n'


def _answer_rows(number: int, question: Question) -> str:
    rows = []
    for k, part in enumerate(question.parts()):
        answer = f"{_run_together(part.answer())} {_HTML.text(tolerance_note(part))}"
        heading = "" if k else question_heading(number)
        rows.append(f"<tr><th>{heading}</th><td>{_HTML.text(part.label)}</td><td>{answer}</td></tr>\n")
    return f"<tbody>{''.join(rows)}</tbody>"


def _run_together(paragraphs: Iterable[Paragraph]) -> str:
    """To save paper, a formula shares the line of the sentence before it."""
    pieces = (_HTML.inline(p) + ("<br>" if isinstance(p, Formula) else " ") for p in paragraphs)
    return "".join(pieces).removesuffix("<br>")


def _solution(sheet: Sheet, number: int, question: Question) -> str:
    statement = _HTML.paragraphs(question.statement())
    return f"{_heading(sheet, number)}\n{statement}{_HTML.steps(question.solution())}"


def _page(title: str, body: str) -> str:
    advice = tr("To keep a file, choose “Save as PDF” as the printer.")
    return f"""<!doctype html>
<html lang="{current_language()}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(title)}</title>
<style>{_style_sheet()}</style>
</head>
<body>
<nav><button type="button" disabled>{tr("Print")}</button><span>{advice}</span></nav>
<main>
{body}
</main>
<!-- KaTeX: {_read("katex/LICENSE")} -->
<script>{_read("katex/katex.min.js")}</script>
<script type="module">{_read("page/typeset.js")}</script>
</body>
</html>
"""


@cache
def _read(path: str) -> str:
    return (_FOLDER / path).read_text(encoding="utf-8")


@cache
def _style_sheet() -> str:
    def embedded(rule: re.Match[str]) -> str:
        font = _FOLDER / "katex" / rule[2]
        if not font.exists():
            return ""
        return f"{rule[1]}url(data:font/woff2;base64,{b64encode(font.read_bytes()).decode()})}}"

    return _FONT_FACE.sub(embedded, _read("katex/katex.min.css")) + _read("page/print.css")
