import html
import math
import re
from dataclasses import dataclass

import pytest

from gda.exercises import ChoiceKey, NumberKey
from gda_ui.handouts import moodle_xml
from gda_ui.questions import (
    KINDS,
    BoundaryQuestion,
    ChoicePart,
    EquationPart,
    NumberPart,
    NumberSetPart,
    scene_kinds,
    scene_question,
)
from gda_ui.questions.thresholds import ThresholdsQuestion
from gda_ui.scene import EXAMPLES
from gda_ui.solution import NAME_PLACEHOLDER, Sentence, SolutionStep
from tests.gda_ui.solution.test_solution import linked
from tests.support.moodle import mark, read_quiz

HINT = r"Is $\frac{a}{b} < \{c\}$ ~ #1 & so on?"
HINT_HTML = r"Is \(\frac{a}{b} &lt; \{c\}\) ~ #1 &amp; so on?"
NUMBER = NumberPart("$x$", NumberKey(-0.25, 0.01, {"doubled": -0.5}), {"doubled": HINT, "wrong": "No."})
CHOICE = ChoicePart("Which?", ChoiceKey(("a", "b"), "b"), {"a": "=1", "b": HINT}, {"wrong": HINT})


@dataclass(frozen=True, eq=False)
class Made:
    given_parts: tuple
    name: str = ""

    def statement(self):
        return [Sentence(f"Class {NAME_PLACEHOLDER}.", self.name)]

    def parts(self):
        return list(self.given_parts)

    def solution(self):
        return [SolutionStep("Answer", [Sentence("So $x < 0$.")])]


def imported(question, title="T"):
    (result,) = read_quiz(moodle_xml(title, [[question]]))
    return result


def right_numbers(question):
    return [float(field[0].text) for field in imported(question).fields if field[-1].text == "*"]


@pytest.mark.parametrize(("parts", "question_type"), [((NUMBER,), "numerical"), ((NUMBER, CHOICE), "cloze")])
def test_a_number_has_its_tolerance_hints_and_solution(parts, question_type):
    question = imported(Made(parts))
    assert question.type == question_type
    field = question.fields[0]
    assert [mark(field, x).is_right for x in (-0.261, -0.259, -0.241, -0.239)] == [False, True, True, False]
    assert html.unescape(mark(field, -0.505).feedback) == html.unescape(HINT_HTML)
    assert "&lt;" in mark(field, -0.505).feedback
    assert mark(field, 7).feedback == "No."
    assert r"So \(x &lt; 0\)." in question.solution


def test_options_keep_the_characters_of_the_cloze_syntax():
    wrong, right = imported(Made((CHOICE,))).fields[0]
    assert (wrong.text, wrong.is_right, right.is_right) == ("=1", False, True)
    assert right.text == wrong.feedback == HINT_HTML.replace("~", "&#126;")


def test_a_users_text_stays_text():
    name = "<b>{1:SA:=a}{#1}$$x$$\\(\x01]]>"
    question = imported(Made((CHOICE,), name), title="/Week 1/2 & <3\x02/")
    assert question.category == ("top", "/Week 1/2 & <3/", "Question 1")
    assert len(question.fields) == 1
    assert not any(code in question.text for code in ("<b>", "{#1}", "$$", r"\("))
    assert name.replace("\x01", "") in html.unescape(question.text).replace("\u2060", "")


def test_each_place_is_a_category_without_repeats():
    same, make = Made((NUMBER,)), KINDS["thresholds"].make
    questions = read_quiz(moodle_xml("T", [[make(seed), same] for seed in (1, 2, 1, 3)]))
    assert [question.category[-1] for question in questions] == 3 * ["Question 1"] + ["Question 2"]


def test_an_equation_is_asked_by_its_coefficients():
    circle = BoundaryQuestion(linked("mean=0,0&mean=3,0&cov=1,0,1&cov=4,0,4"))
    assert right_numbers(circle) == pytest.approx([0, 1, 2, 0, -3 - 8 * math.log(4) / 3])
    line = BoundaryQuestion(linked("mean=0,0&mean=2,4&cov=1,0,1&cov=1,0,1"))
    assert right_numbers(line) == pytest.approx([2, -5])
    assert "x_1 + Ex_2 + F = 0" in imported(line).text


def test_thresholds_are_asked_from_the_left_or_counted_if_there_is_none():
    root = math.sqrt(8 * math.log(2) / 3)
    scene = "mean=0&mean=0&cov=1&cov=4"
    assert right_numbers(ThresholdsQuestion(linked(scene))) == pytest.approx([-root, root])
    never = ThresholdsQuestion(linked(f"{scene}&prior=0.1,0.9"))
    assert right_numbers(never) == [0]
    assert "how many" in imported(never).text


@pytest.mark.parametrize("kind", KINDS)
def test_the_app_accepts_what_moodle_marks_right(kind):
    questions = [KINDS[kind].make(seed) for seed in range(1, 9)]
    questions += [scene_question(kind, scene) for scene in EXAMPLES.values() if kind in scene_kinds(scene)]
    for question in questions:
        read = imported(question)
        assert "$" not in re.sub(r"\\\(.*?\\\)", "", read.text + read.solution)
        fields = iter(read.fields)
        for part in question.parts():
            if isinstance(part, ChoicePart):
                (typed,) = (id_ for id_, a in zip(part.options, next(fields), strict=True) if a.is_right)
            elif isinstance(part, EquationPart):
                values = ["1", *(field[0].text for field in fields)]
                terms = ["x1^2", "x1*x2", "x2^2", "x1", "x2", "1"][-len(values) :]
                typed = " + ".join(f"({v})*{term}" for v, term in zip(values, terms, strict=True)) + " = 0"
            elif isinstance(part, NumberSetPart):
                typed = "; ".join(next(fields)[0].text for _ in part.key.values)
                if not typed:
                    assert next(fields)[0].text == "0"
                    typed = "none"
            else:
                typed = next(fields)[0].text
            assert part.check(typed).is_right
        assert not list(fields)
