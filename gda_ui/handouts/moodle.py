"""Questions as Moodle XML: https://docs.moodle.org/en/Moodle_XML_format.

A question with one number has Moodle's type `numerical`. Any other has the type `cloze` (Embedded
answers), because a quiz that draws at random would give separate parts different variants.
"""

import re
import xml.etree.ElementTree as ET
from collections.abc import Iterable
from html import escape
from typing import NamedTuple

from gda_ui.handouts.moodle_fields import Field, fields_of
from gda_ui.handouts.paragraphs import HtmlWriter
from gda_ui.handouts.sheet import question_heading, tolerance_note
from gda_ui.questions import ChoicePart, NumberPart, Question
from gda_ui.text import tr

_WORD_JOINER = "\u2060"
_ANY_OTHER_NUMBER = "*"


class _Answer(NamedTuple):
    text: str  # a number, or an option as HTML
    is_right: bool
    feedback: str  # HTML


def _mathematics(latex: str) -> str:
    # This command means nothing to MathJax, which typesets Moodle's formulas.
    return r"\(" + escape(latex.replace(r"\allowbreak", ""), quote=False) + r"\)"


def _escape_name(name: str) -> str:
    """The joiner keeps Moodle from finding a field, a formula or a filter's code in a user's text."""
    return escape(re.sub(r"[\\${\[@]", rf"\g<0>{_WORD_JOINER}", _printable(name)))


def _printable(text: str) -> str:
    """XML cannot hold control characters."""
    return "".join(filter(str.isprintable, re.sub(r"\s", " ", text)))


_HTML = HtmlWriter(_mathematics, _escape_name)


def moodle_xml(title: str, variants: Iterable[Iterable[Question]]) -> str:
    """A category for each place in the homework, with that question of every variant, without repeats."""
    seen: set[Question] = set()
    categories: dict[int, list[ET.Element]] = {}
    for questions in variants:
        for number, question in enumerate(questions, 1):
            elements = categories.setdefault(number, [])
            if question not in seen or not elements:
                seen.add(question)
                name = tr("Question {number}, variant {variant}", number=number, variant=len(elements) + 1)
                elements.append(_question(name, question))
    quiz = ET.Element("quiz")
    for number, elements in categories.items():
        quiz.extend([_category(title, question_heading(number)), *elements])
    ET.indent(quiz)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ET.tostring(quiz, "unicode")}\n'


def _add_text(parent: ET.Element, tag: str, text: str, **attributes: str) -> ET.Element:
    element = ET.SubElement(parent, tag, attributes)
    ET.SubElement(element, "text").text = text
    return element


def _category(title: str, name: str) -> ET.Element:
    # A single slash separates categories. The spaces, which Moodle trims, keep it apart from a doubled one.
    folder = _printable(title).replace("/", "//")
    folder = re.sub("^/|/$", lambda slash: " /" if slash.start() == 0 else "/ ", folder)
    element = ET.Element("question", type="category")
    # Without a context such as $course$, the categories go to the bank that is being imported into.
    _add_text(element, "category", f"top/{folder}/{name}")
    return element


def _question(name: str, question: Question) -> ET.Element:
    parts = question.parts()
    groups = [fields_of(part) for part in parts]
    fields = [field for group in groups for field in group.fields]
    number = fields[0] if len(fields) == 1 and isinstance(fields[0], NumberPart) else None

    text = _HTML.paragraphs(question.statement())
    for part, group in zip(parts, groups, strict=True):
        text += _HTML.paragraphs(group.introduction)
        # The part's tolerance, because that of a coefficient would tell its size.
        tolerance = _HTML.text(tolerance_note(part))
        for field in group.fields:
            pieces = (_HTML.text(field.label), "" if number else _cloze(field), tolerance)
            text += f"<p>{' '.join(filter(None, pieces))}</p>\n"
    if any(isinstance(field, NumberPart) for field in fields):
        text += f"<p>{tr('Type each number as a decimal, not as a fraction or a percentage.')}</p>"
    solution = _HTML.steps(question.solution()) + "".join(_HTML.paragraphs(g.conclusion) for g in groups)

    element = ET.Element("question", type="numerical" if number else "cloze")
    _add_text(element, "name", name)
    _add_text(element, "questiontext", text, format="html")
    _add_text(element, "generalfeedback", solution, format="html")
    if number:
        for answer in _answers(number):
            entry = _add_text(element, "answer", answer.text, fraction="100" if answer.is_right else "0")
            _add_text(entry, "feedback", answer.feedback, format="html")
            ET.SubElement(entry, "tolerance").text = _number(number.key.tolerance)
    return element


def _number(value: float) -> str:
    return f"{value + 0.0:.12g}"


def _answers(field: Field) -> list[_Answer]:
    """Moodle takes the first answer that matches, so the right number comes first and “any other” last."""
    if isinstance(field, ChoicePart):
        checked = [(title, field.check(option)) for option, title in field.options.items()]
        return [_Answer(_HTML.text(title), f.is_right, _HTML.text(f.hint)) for title, f in checked]
    answers = [_Answer(_number(field.key.value), True, "")]
    mistakes = map(_number, field.key.distinct_mistakes.values())
    answers += (_Answer(text, False, _HTML.text(field.check(text).hint)) for text in mistakes)
    return [*answers, _Answer(_ANY_OTHER_NUMBER, False, _HTML.text(field.hints.get("wrong", "")))]


def _cloze(field: Field) -> str:
    """A field in the text of a question, such as {1:NUMERICAL:=0.25:0.01~%0%0.5:0.01#Feedback}."""
    alternatives = []
    for answer in _answers(field):
        text = ("=" if answer.is_right else "%0%") + _escape_cloze(answer.text)
        if isinstance(field, NumberPart) and answer.text != _ANY_OTHER_NUMBER:
            text += f":{_number(field.key.tolerance)}"
        alternatives.append(f"{text}#{_escape_cloze(answer.feedback)}" if answer.feedback else text)
    # Radio buttons, because a drop-down list cannot show mathematics.
    field_type = "NUMERICAL" if isinstance(field, NumberPart) else "MULTICHOICE_V"
    return f"{{1:{field_type}:{'~'.join(alternatives)}}}"


def _escape_cloze(html: str) -> str:
    """The importer decodes entities once, and takes the backslash from \\} and \\#, but not from \\~."""
    return html.replace("~", "&#126;").replace("&", "&amp;").replace("}", r"\}").replace("#", r"\#")
