"""The manual's lecture plan fills 50 minutes, and its links show what it says."""

import re

import pytest
from streamlit.testing.v1 import AppTest

import gda
from gda_ui.links import split_query
from gda_ui.text import translate
from tests.support.server import ROOT

MANUAL = (ROOT / "docs" / "rooms.md").read_text(encoding="utf-8")
PLAN = MANUAL.partition("## A lecture of 50 minutes")[2].partition("\n## ")[0]
LINKS = {title: rest for title, *rest in re.findall(r"\[(.+?)\]\(http://localhost:8501/(\w*)\?(.+?)\)", PLAN)}


def open_link(title):
    page, query = LINKS[title]
    app = AppTest.from_file(ROOT / "app.py", default_timeout=120)
    app.query_params = dict(split_query(query))
    return app.switch_page(f"pages/{page}.py" if page else "app.py").run()


def question_of(title):
    return open_link(title).session_state["ask-board"].source.question


def test_the_parts_follow_each_other_for_50_minutes():
    spans = [(int(start), int(end)) for start, end in re.findall(r"\*\*(\d+)–(\d+) min", PLAN)]
    assert [start for start, _ in spans] == [0, *(end for _, end in spans[:-1])]
    assert spans[-1][1] == 50
    assert len(LINKS) == PLAN.count("](http")


@pytest.mark.parametrize("title", LINKS)
def test_a_link_opens(title):
    app = open_link(title)
    assert not app.exception
    assert not [part for part in app.get("html") if 'role="alert"' in part.proto.body]


@pytest.mark.parametrize(
    ("title", "answer"),
    [
        ("Before you measure", "Always say salmon"),
        ("Wide meets tall", "Two straight lines"),
        ("Name the boundary", "A parabola"),
    ],
)
def test_the_answers_are_as_the_plan_says(title, answer):
    question = question_of(title)
    assert [translate(question.choices[k]) for k in question.right_choices] == [answer]


def test_the_nearer_mean_loses_at_the_probe():
    question = question_of("Classify the probe")
    distances = ((question.model.means - question.scene.probe) ** 2).sum(axis=1)
    assert question.right_choices == (distances.argmax(),)


def test_the_threshold_is_as_the_plan_says():
    [threshold] = gda.thresholds(question_of("Place the threshold").model)
    assert f"{threshold:.2f} cm" in PLAN
