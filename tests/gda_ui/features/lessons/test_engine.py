import re
from pathlib import Path

import pytest

from gda import InputError
from gda_ui.features.lessons.board import LessonBoard
from gda_ui.features.lessons.claims import read_claim
from gda_ui.features.lessons.library import read_lesson, read_library
from gda_ui.features.lessons.quantities import QUANTITIES
from gda_ui.features.lessons.readouts import FACTS
from gda_ui.links.query import join_query, split_query
from gda_ui.solution.steps import solution_steps
from gda_ui.stage import edits, marks
from tests.support.boards import in_capitals

GUIDE = (Path(__file__).parents[4] / "docs" / "lessons.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```toml\n(.*?)```", GUIDE, re.DOTALL)[1]


def opened(link):
    board = LessonBoard(read_library().lessons)
    board.open(split_query(link))
    return board


def test_the_guide_has_a_working_example_and_the_whole_vocabulary():
    [step] = read_lesson("example", EXAMPLE).steps
    assert step.claims[0].holds(step.new_demo())
    assert step.challenge.goal[0].holds(step.new_demo().changed(step.challenge.solution))
    assert [word for word in (*QUANTITIES, *FACTS) if f"`{word}`" not in GUIDE] == []


@pytest.mark.parametrize(
    ("good", "bad", "message"),
    [
        ("answer = 2", "answer = 3", "“predict”.*answer"),
        ("answer = 2", 'answer = "2"', "whole number"),
        ('title = "Where is the line?"', "", "“title” is missing"),
        ("slots =", "slot =", "no key “slot”"),
        ('["priors"]', '["prior"]', "cannot have “prior”"),
        ('"prior=0.8,0.2"', '"prior=0.8"', "“scene”.*2 numbers"),
        ('"x0"', '"x1"', "no quantity “x1”"),
        ("is = [0.307, 0]", "class = 3, is = 1", "from 1 to 2"),
        ("is = [0.307, 0]", "is = [[1]]", "“is” must be"),
        ('["prior=0.99,0.01"]', '["cov=1,2,1&cov=1,2,1"]', "“sweep”"),
        ('"prior=0.95,0.05"', '"mean=0,0"', "“challenge”.*2 classes"),
        ('"The squares cancel."', r'"$\theta$"', "lost a backslash"),
        ("slots =", 'callouts = [{ label = "a", at = [1], radius = 1 }]\nslots =', "“callouts”.*a point"),
        ('"The squares cancel."', '"$x"', "without its partner"),
    ],
)
def test_a_fault_names_its_file_and_step_and_leaves_the_other_files(tmp_path, good, bad, message):
    (tmp_path / "1-bad.toml").write_text(EXAMPLE.replace(good, bad), encoding="utf-8")
    (tmp_path / "2-good.toml").write_text(EXAMPLE, encoding="utf-8")
    [lesson], [fault] = read_library([tmp_path])
    assert lesson.id == "good"
    assert re.search(f"1-bad.toml.*Step 1, “shift”.*{message}", fault)


def test_files_are_ordered_by_number_and_unreadable_ones_are_named(tmp_path):
    files = {"10-b": EXAMPLE, "9-a": EXAMPLE, "11-a": EXAMPLE, "broken": "title = ", "empty": ""}
    for name, text in files.items():
        (tmp_path / f"{name}.toml").write_text(text, encoding="utf-8")
    (tmp_path / "wide.toml").write_text(EXAMPLE, encoding="utf-16")
    lessons, faults = read_library([tmp_path])
    assert [lesson.id for lesson in lessons] == ["a", "b"]
    for fault, words in zip(faults, ("Rename one", "not valid TOML", "no steps", "UTF-8"), strict=True):
        assert words in fault


@pytest.mark.parametrize(
    "claim",
    [
        {"that": "x0", "is": [0.308, 0]},
        {"that": "x0", "is": 0.307},
        {"that": "kind", "is": "circle"},
        {"that": "error", "above": 0.2},
        {"that": "error", "below": 0.1},
        {"that": "perpendicular", "is": True, "with": "case=3&cov=1,0,1&cov=2,0,2"},
    ],
)
def test_a_false_claim_fails(claim):
    demo = opened("lesson=case-1&step=sign").demo
    assert not read_claim(claim, demo).holds(demo)


def test_next_shows_the_answer_then_each_line_then_the_next_step():
    board, links = opened("lesson=case-1&step=sign"), []
    for _ in range(4):
        board.forward()
        links.append(join_query(board.query()).removeprefix("lesson=case-1&step="))
    assert links == ["sign&guess=0", "sign&guess=0&line=2", "sign&guess=0&line=3", "past-a-mean"]


@pytest.mark.parametrize(
    ("link", "edit", "key"),
    [
        ("lesson=case-1&step=linear", edits.SetMean(1, (-1, 2)), "mean"),
        ("lesson=case-3&step=circle", edits.RenameClass(0, "<b>"), "name"),
        ("lesson=salmon-or-sea-bass&step=widths&guess=1", edits.SetCovariance(1, (49,)), "cov"),
        ("lesson=likelihood&step=fit", edits.MovePoint(0, (-4, 2)), "point"),
        ("lesson=likelihood&step=beat&guess=2", edits.SetMean(1, (3, 2)), "try"),
        ("lesson=discriminative&step=two-ways", edits.MovePoint(3, (5, 5)), "moved"),
    ],
)
def test_a_change_travels_in_the_link_until_reset(link, edit, key):
    board = opened(link)
    before = board.scene
    board.apply(edit)
    assert list(board.changes()) == [key]
    assert opened(join_query(board.query())).scene.classes == board.scene.classes != before.classes
    board.reset()
    assert join_query(board.query()) == link


def test_costs_move_the_boundary_after_the_prediction_and_the_solution_says_it_ignores_them():
    board = opened("lesson=bayes&step=costs")
    before = board.picture(1.4, at_rest=True)
    board.forward()
    after = board.picture(1.4, at_rest=True)
    [least_error], [least_risk] = before.marks_of(marks.Boundary), after.marks_of(marks.Boundary)
    [reference] = after.marks_of(marks.ReferenceBoundary)
    assert reference.tracing == least_error.tracing != least_risk.tracing
    assert (least_error.rule.criterion, least_risk.rule.criterion) == ("posterior", "risk")
    assert [c.cost for c in after.classes] == [4, 1]
    first, *_, last = solution_steps(board.scene)
    assert all(step.paragraphs[0].text.startswith("The costs are not used.") for step in (first, last))


def test_rings_give_their_mass_only_after_the_prediction():
    for guess, label in (("", "r = 1"), ("&guess=1", "r = 1: 39.3%")):
        picture = opened(f"lesson=gaussian&step=mass{guess}").picture(1.4, at_rest=True)
        assert picture.marks_of(marks.Ellipses)[0].contours[0].label == label


def test_callouts_are_drawn_in_the_view_that_the_step_asks_for():
    picture = opened("lesson=discriminative&step=converse&guess=2").picture(1.4, at_rest=True)
    assert picture.view == (-4.5, 4.5, -3.4, 4.2)
    assert [mark.label for mark in picture.marks_of(marks.Curve, marks.Callout)][:2] == ["Logistic", "20% ω₂"]


def test_a_step_draws_only_the_classes_and_handles_that_it_lists():
    alone = opened("lesson=gaussian&step=mean").picture(1.4, at_rest=True)
    assert {mark.classes for mark in alone.marks_of(marks.Means, marks.Ellipses, marks.MeanHandles)} == {(0,)}
    assert not alone.marks_of(marks.Regions, marks.Boundary, marks.Probe)
    both = opened("lesson=gaussian&step=independence&guess=3").picture(1.4, at_rest=True)
    handles = both.marks_of(marks.MeanHandles, marks.EllipseHandles)
    assert handles == [marks.MeanHandles(()), marks.EllipseHandles((1,))]


def test_both_divisors_are_shown():
    verdict = opened("lesson=likelihood&step=divisor").picture(1.4, at_rest=True).readouts["verdict"]
    assert re.search(r"by N<.*>1\.4<.*by N − K<.*>1\.75<", verdict)


def test_edits_that_the_step_does_not_offer_are_dropped():
    board = opened("lesson=case-3&step=parabola")
    for edit in (edits.SetMean(0, (3, 3)), edits.AddClass(), edits.SetClasses((2, 0, 1, 0, 1, 0.5) * 2)):
        board.apply(edit)
    assert not board.changes()


@pytest.mark.parametrize("link", ["lesson=nope", "lesson=bayes&step=nope", "guess=x", "mean=1,1", "cov=1"])
def test_a_bad_link_leaves_the_place_as_it_was(link):
    board = opened("lesson=case-2&step=diagonal")
    with pytest.raises(InputError):
        board.open(split_query(link))
    assert board.step.id == "diagonal"


def test_a_lessons_labels_are_translated_when_the_picture_is_made():
    sweeping, comparing = (
        opened("lesson=gaussian&step=axes"),
        opened("lesson=case-2&step=mahalanobis&guess=1"),
    )
    with in_capitals():
        assert sweeping.picture(1.4, at_rest=True).sweep.label == "TURN THE ELLIPSE"
        curves = comparing.picture(1.4, at_rest=True).marks_of(marks.Curve)
    assert [curve.label for curve in curves] == ["BY RULER"]
