import json
from dataclasses import replace
from pathlib import Path

import pytest

from gda import InputError
from gda_ui.features.exercises.board import ExerciseBoard
from gda_ui.features.exercises.exercise import Exercise, read_exercise
from gda_ui.features.exercises.homework import Homework, read_homework
from gda_ui.features.exercises.homework_draft import HomeworkDraft, draft_from_link
from gda_ui.features.exercises.progress import store_student_number
from gda_ui.features.exercises.student_numbers import normalise_student_number
from gda_ui.links import join_query, split_query
from gda_ui.questions import KINDS
from gda_ui.stage.browser_storage import Storage

FIXTURE = Path(__file__).parents[3] / "fixtures" / "homework_1.json"
OWN = read_exercise(split_query("kind=thresholds&mean=0&mean=3&cov=1&cov=4&name=a%26b%2Bc&name=鲈鱼"))
WEEK = Homework((("boundary", 3), ("thresholds", 2)), 7, (2, 3), (OWN,), "第 3 周 & <b>", "tries", 2)


def test_a_link_gives_back_its_homework():
    assert read_homework(split_query(join_query(WEEK.query()))) == WEEK
    assert read_homework(split_query("case=2&seed=7")) is None


def test_a_released_link_keeps_each_students_questions_and_progress():
    released = json.loads(FIXTURE.read_text(encoding="utf-8"))
    homework = read_homework(split_query(released["link"]))
    for number, names in released["variants"].items():
        assert [exercise.name for exercise in homework.exercises_for(number)] == names
    storage = Storage()
    storage.load(json.dumps(released["storage"]))
    board = ExerciseBoard(storage)
    board.open(split_query(released["link"] + "&question=2"))
    assert (board.student_number, board.solved_count()) == ("2023001", "1 of 8 solved")
    assert (board.work.draft(0), board.work.draft(1), board.work.tries_left) == ("99", "1", 2)


def test_students_get_different_questions_of_the_same_kinds_and_cases():
    variants = [WEEK.exercises_for(str(2023000 + n)) for n in range(30)]
    assert len({tuple(exercise.question for exercise in variant) for variant in variants}) == 30
    for variant in variants:
        assert [exercise.series for exercise in variant] == [
            "2",
            "3",
            "2",
            "thresholds",
            "thresholds",
            "scene",
        ]
        assert variant[-1] == OWN


@pytest.mark.parametrize("kind", KINDS)
def test_no_question_comes_twice_in_a_variant(kind):
    for number in "123":
        assert len(set(Homework(((kind, 10),), cases=(1,)).questions_for(number))) == 10


def test_the_seed_changes_the_questions_but_the_title_and_the_rule_for_solutions_do_not():
    questions = WEEK.questions_for("17")
    assert replace(WEEK, title="", solutions="now").questions_for("17") == questions
    assert replace(WEEK, seed=8).questions_for("17") != questions


@pytest.mark.parametrize(
    "typed", ["a17", " A 17\t", "Ａ１７", "00a-17", "A–17", "\ufeffA\u200b17", "A\u300017"]
)
def test_a_number_gets_its_variant_however_it_is_typed(typed):
    assert WEEK.exercises_for(typed) == WEEK.exercises_for("A17") != WEEK.exercises_for("A170")


@pytest.mark.parametrize(
    ("typed", "reason"),
    [(" ", "first"), ("张三2023", "no name"), ("Smith", "no name"), ("2.02E+11", "digits"), ("1" * 33, "32")],
)
def test_what_is_not_a_student_number_is_refused(typed, reason):
    with pytest.raises(InputError, match=reason):
        normalise_student_number(typed)


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("ask=cooking,1", "cannot be “cooking”"),
        ("ask=shape,1.5", "whole number"),
        ("ask=shape,0", "1 to 10"),
        ("ask=shape,1e9", "1 to 10"),
        ("ask=shape&ask=shape", "once"),
        ("ask=shape,10&ask=boundary,10&ask=posterior", "this has 21"),
        ("ask=boundary&cases=", "at least one case"),
        ("ask=shape&solutions=later", "now, tries, never"),
        ("ask=shape&tries=0", "from 1 to 10"),
        ("ask=shape,2&question=3", "from 1 to 2"),
        ("ask=shape&title=" + "x" * 61, "60 characters"),
        ("scene=kind%3Dshape", "whole link"),
        ("kind=thresholds&mean=0,0&mean=1,1&cov=1,0,1&cov=1,0,1", "cannot be asked"),
    ],
)
def test_a_bad_link_names_its_fault_and_loses_nothing(query, reason):
    board = ExerciseBoard()
    board.open(WEEK.query())
    with pytest.raises(InputError, match=reason):
        board.open(split_query(query))
    assert board.homework == WEEK


def test_a_scenes_keys_without_a_kind_are_ignored_as_they_always_were():
    assert read_exercise(split_query("mean=0&mean=1&cov=1&cov=1&case=2&seed=4")) == Exercise(2, 4)


def test_nothing_that_is_shared_holds_the_students_number_or_seeds():
    board = ExerciseBoard()
    board.open(WEEK.query())
    store_student_number(board.storage, "2023001")
    assert board.query() == WEEK.query()
    verdict = board.picture(1.3, at_rest=True).readouts["verdict"]
    assert "第 3 周 &amp; &lt;b&gt;" in verdict
    assert str(board.work.exercise.seed) not in verdict


def test_a_pasted_link_gives_back_the_teachers_choices():
    query = join_query(WEEK.query())
    pasted = f" https://example.org/exercises?{query[:40]}\n{query[40:]}&question=2&lang=zh "
    assert draft_from_link(pasted).homework() == WEEK
    with pytest.raises(InputError, match="not a link to homework"):
        draft_from_link("https://example.org/exercises?case=1&seed=1")


def test_a_draft_starts_from_the_open_question_and_collects_each_scene_once():
    draft = HomeworkDraft()
    for exercise in (Exercise(kind="shape"), OWN, OWN, Exercise(kind="posterior")):
        draft.start_from(exercise)
    assert draft.homework() == Homework((("shape", 3),), scenes=(OWN,))
