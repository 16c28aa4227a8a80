import csv

import pytest
from streamlit.testing.v1 import AppTest

from gda_ui.features.exercises import handout_controls
from gda_ui.features.exercises.homework import Homework
from tests.support.moodle import read_quiz

HOMEWORK = Homework((("thresholds", 5),), seed=7)


def controls(homework):
    from gda_ui.features.exercises.handout_controls import moodle_controls, print_controls

    print_controls(homework)
    moodle_controls(homework)


@pytest.fixture
def files(monkeypatch):
    """The text of each file that was sent to the browser, by its name."""
    sent = {}
    monkeypatch.setattr(
        handout_controls, "file_link", lambda _, name, __, text, ___: sent.update({name: text})
    )
    return sent


@pytest.fixture
def app():
    return AppTest.from_function(controls, args=(HOMEWORK,), default_timeout=60).run()


def shown(app):
    assert not app.exception
    return " ".join([*(e.proto.body for e in app.get("html")), *(e.value for e in app.caption)])


def paste(app, text):
    app.radio(key="sheets-for").set_value("students").run()
    return app.text_area(key="student-list").set_value(text)


def test_the_key_of_a_pasted_list_answers_each_students_own_questions(app, files):
    paste(app, "学号\n２０２３００１\ns17\n2023001")
    app.button(key="key.csv").click().run()
    assert "2 students: 2023001, S17" in shown(app)
    assert "1 repeat is left out" in shown(app)
    rows = list(csv.reader(files["key.csv"].splitlines()))
    for number, question in enumerate(HOMEWORK.questions_for(" s 17"), 1):
        values = [row[3] for row in rows if row[:3] == ["S17", str(number), "Thresholds"]]
        assert question.parts()[0].check("; ".join(values)).is_right


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "need a list of student numbers"),
        ("\n".join(map(str, range(1, 302))), "301 students, and the limit is 300"),
        ("1" * 33, "too long for a student number"),
        ("1\n" * 50_001, "more than 100,000 characters"),
    ],
    ids=["empty", "many", "long number", "long list"],
)
def test_a_bad_list_gives_a_message_and_no_file(app, files, text, message):
    paste(app, text)
    app.button(key="sheets.html").click().run()
    assert message in shown(app)
    assert app.text_area(key="student-list").value == text
    assert not files


def test_moodle_gets_its_variants_up_to_the_limit_on_solutions(app, files):
    app.number_input(key="moodle-variants").set_value(241)
    app.button(key="moodle.xml").click().run()
    assert "240 variants of this homework" in shown(app)
    assert not files
    app.number_input(key="moodle-variants").set_value(2)
    app.button(key="moodle.xml").click().run()
    categories = [question.category for question in read_quiz(files["moodle.xml"])]
    assert categories == [("top", "Homework (7)", f"Question {k}") for k in range(1, 6) for _ in range(2)]
