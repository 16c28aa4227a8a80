"""Read and mark Moodle XML by the rules of Moodle's documentation and importer."""

import html
import re
import xml.etree.ElementTree as ET
from typing import NamedTuple


class Answer(NamedTuple):
    text: str
    is_right: bool
    feedback: str
    tolerance: float = 0


class Imported(NamedTuple):
    category: tuple[str, ...]
    type: str
    text: str  # without its fields
    fields: list[list[Answer]]
    solution: str


def read_quiz(xml):
    category, questions = (), []
    for element in ET.fromstring(xml.encode()):
        if element.get("type") == "category":
            names = re.split("(?<!/)/(?!/)", element.findtext("category/text"))
            category = tuple(name.replace("//", "/").strip() for name in names)
            continue
        assert element.findtext("name/text")
        text = element.findtext("questiontext/text")
        if element.get("type") == "numerical":
            fields = [list(map(_numerical_answer, element.iter("answer")))]
        else:
            field = re.compile(r"\{\d*:([A-Z_]+):(.*?)(?<!\\)\}", re.DOTALL)
            fields = [_embedded_answers(*found) for found in field.findall(text)]
            text = field.sub("", text)
        assert fields
        assert all(sum(answer.is_right for answer in answers) == 1 for answers in fields)
        solution = element.findtext("generalfeedback/text")
        questions.append(Imported(category, element.get("type"), text, fields, solution))
    return questions


def mark(answers, number):
    """The first answer that the number matches."""
    return next(a for a in answers if a.text == "*" or abs(float(a.text) - number) <= a.tolerance)


def _numerical_answer(element):
    is_right = element.get("fraction") == "100"
    tolerance = float(element.findtext("tolerance"))
    return Answer(element.findtext("text"), is_right, element.findtext("feedback/text"), tolerance)


def _embedded_answers(field_type, body):
    answers = []
    for alternative in re.split(r"(?<!\\)~", body):
        weight, text, feedback = re.fullmatch(r"(=|%0%)(.+?)(?:(?<!\\)#(.*))?", alternative).groups("")
        text, feedback = (re.sub(r"\\([}#])", r"\1", html.unescape(part)) for part in (text, feedback))
        text, tolerance = text.split(":") if field_type == "NUMERICAL" and text != "*" else (text, 0)
        answers.append(Answer(text, weight == "=", feedback, float(tolerance)))
    return answers
