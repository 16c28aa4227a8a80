"""The answer key as a CSV file, with a row for each answer."""

import re
import unicodedata
from collections.abc import Iterable

from gda_ui.handouts.sheet import Sheet
from gda_ui.questions import ChoicePart, NumberPart, NumberSetPart, Part
from gda_ui.text import as_csv, tr, translate

_SIGNS = {"mid": "|", "lambda": "λ", "top": "T", "Delta": "Δ", "ln": "ln", "hat": ""}
_GREEK = re.compile("alpha|mu|omega|phi|pi|sigma|theta", re.IGNORECASE)


def key_csv(sheets: Iterable[Sheet]) -> bytes:
    lines = [
        (sheet.number, number, plain_text(part.label), answer, tolerance)
        for sheet in sheets
        for number, question in enumerate(sheet.questions, 1)
        for part in question.parts()
        for answer, tolerance in _answers(part)
    ]
    head = [tr("Student number or variant"), tr("Question"), tr("Part"), tr("Right answer"), tr("Tolerance")]
    return as_csv(head, lines)


def _answers(part: Part) -> list[tuple[str, float | str]]:
    """Each value of a set has a row of its own, so that a spreadsheet reads it as a number."""
    if isinstance(part, NumberPart | NumberSetPart):
        return [(value, part.key.tolerance) for value in part.answer_text.split("; ")]
    if isinstance(part, ChoicePart):
        return [(plain_text(part.options[part.key.right]), "")]
    return [(part.answer_text, "")]


def plain_text(text: str) -> str:
    """A label with its $symbols$ in Unicode, such as P(ω1 | x)."""

    def symbol(command: re.Match[str]) -> str:
        name = command[1]
        if _GREEK.fullmatch(name):
            return unicodedata.lookup(f"GREEK {'SMALL' if name.islower() else 'CAPITAL'} LETTER {name}")
        return _SIGNS.get(name, "")

    return re.sub(r"[${}_]|\\,", "", re.sub(r"\\([A-Za-z]+)", symbol, translate(text)))
