import math
from dataclasses import replace

import pytest
from hypothesis import given

from gda import InputError
from gda.messages import Message
from gda_ui.links import read_scene, split_query
from gda_ui.rooms import Prediction, Question
from gda_ui.rooms.records import read_question, write_question
from gda_ui.scene import EXAMPLES
from gda_ui.text import in_current_language, set_language, translate
from tests.support.scenes import scenes


def scene(link):
    return read_scene(split_query(link))


def right_answers(question):
    return [question.choices[k] for k in question.right_choices]


@pytest.mark.parametrize(
    ("example", "answer"),
    [
        ("slanted-line", "A line"),
        ("parallel-lines", "Two parallel lines"),
        ("crossing-lines", "Two crossing lines"),
        ("circle", "A circle"),
        ("ellipse", "An ellipse, not a circle"),
        ("parabola", "A parabola"),
        ("hyperbola", "A hyperbola"),
        ("no-boundary", "No boundary"),
        ("tie", "No boundary"),
        ("salmon-sea-bass", "1 threshold"),
        ("abnormal-cell", "2 thresholds"),
    ],
)
def test_the_right_kind_of_boundary_survives_the_file(example, answer):
    assert right_answers(read_question(write_question(Question("choice", EXAMPLES[example])))) == [answer]


def test_the_kind_is_that_of_the_chosen_pair():
    link = "mean=0,0&mean=2,0&mean=0,3&cov=1,0,1&cov=1,0,1&cov=3,0,3"
    assert right_answers(Question("choice", scene(link))) == ["A line"]
    assert right_answers(Question("choice", scene(f"{link}&pair=1,3"))) == ["A circle"]


def test_many_thresholds_share_the_last_choice():
    question = Question("choice", scene("&".join(f"mean={k}&cov=1" for k in range(9))))
    assert len(question.choices) == 7
    assert right_answers(question) == ["6 or more"]


@pytest.mark.parametrize(("probe", "names"), [(0.9, ["ω₁"]), (1.1, ["ω₂"]), (1, ["ω₁", "ω₂"])])
def test_the_probe_has_the_class_of_least_error_and_both_in_a_tie(probe, names):
    question = Question("probe", scene(f"mean=0&mean=2&cov=1&cov=1&cost=1,50&probe={probe}"))
    assert right_answers(question) == names


def test_a_question_that_has_no_answer_is_refused():
    with pytest.raises(InputError, match="1 or 2 features"):
        Question("probe", EXAMPLES["plane-3d"])
    with pytest.raises(InputError, match="prior of 0"):
        Question("boundary", scene("mean=0&mean=1&mean=2&cov=1&cov=1&cov=1&prior=0,0,1"))


@pytest.mark.parametrize(
    ("kind", "example", "answer"),
    [
        ("probe", "bisector", 2),
        ("probe", "bisector", -1),
        ("probe", "bisector", 0.0),
        ("choice", "bisector", "free text"),
        ("boundary", "bisector", 1.5),
        ("boundary", "bisector", ((1, 2), (1, 2))),
        ("boundary", "bisector", ((1, 2), (math.nan, 2))),
        ("boundary", "bisector", ((1, 2), ("3", 2))),
        ("boundary", "salmon-sea-bass", math.inf),
        ("boundary", "salmon-sea-bass", ((0, 0), (1, 1))),
    ],
)
def test_an_answer_of_the_wrong_form_is_refused(kind, example, answer):
    with pytest.raises(InputError):
        Question(kind, EXAMPLES[example]).checked(answer)


@given(scenes())
def test_a_stored_question_is_the_same_when_it_is_stored_again(scene):
    """Otherwise asking again would start a new question."""
    once = read_question(write_question(Question("probe", scene)))
    assert read_question(write_question(once)) == once


def test_a_stored_lesson_question_is_read_in_the_readers_language():
    prediction = Prediction(Message("Undo"), (Message("salmon"), Message(r"$\frac{1}{2}$")), 1, Message(""))
    question = Question("choice", EXAMPLES["salmon-sea-bass"], prediction)
    stored = read_question(write_question(replace(question, names=(Message("salmon"), Message("sea bass")))))

    @in_current_language
    def in_chinese():
        set_language("zh")
        return translate(stored.text), [*map(translate, stored.choices)], stored.shown_scene.names[0]

    assert in_chinese() == ("撤销", ["鲑鱼", r"$\frac{1}{2}$"], "鲑鱼")
    assert stored.shown_scene.names == ("salmon", "sea bass")
    assert stored.right_choices == (1,)
