import pytest

from gda.exercises import ChoiceKey, NumberKey, NumberSetKey


@pytest.mark.parametrize(
    ("typed", "grade"),
    [
        (0.3, "right"),
        (0.31, "right"),
        (0.29, "right"),
        (0.311, "last digits"),
        (0.705, "complement"),
        (30, "percent"),
        (-0.3, "sign"),
        (0.5, "wrong"),
    ],
)
def test_grades_of_a_number(typed, grade):
    assert NumberKey(0.3, 0.01, {"complement": 0.7}).grade(typed) == grade


def test_a_mistake_is_dropped_if_one_answer_could_match_both_it_and_another_value():
    key = NumberKey(0.3, 0.01, {"near the answer": 0.315, "first": 0.7, "near the first": 0.71, "last": 0.9})
    assert key.distinct_mistakes == {"first": 0.7, "last": 0.9}


@pytest.mark.parametrize(
    ("typed", "grade"),
    [
        ([3, -1], "right"),
        ([-1, 3, 3], "right"),
        ([1], "midpoint"),
        ([-1.03, 3], "last digits"),
        ([1, -3], "sign"),
        ([3], "too few"),
        ([], "too few"),
        ([-1, 1, 3], "too many"),
        ([3, 5], "partly right"),
        ([4, 5], "wrong"),
    ],
)
def test_grades_of_a_set(typed, grade):
    assert NumberSetKey((-1, 3), 0.01, {"midpoint": (1,)}).grade(typed) == grade


def test_an_empty_set_can_be_the_answer():
    assert [NumberSetKey((), 0.01).grade(typed) for typed in ([], [0])] == ["right", "too many"]


def test_a_mistake_that_leads_to_the_right_choice_is_right():
    key = ChoiceKey(("a", "b", "c"), "a", {"lucky": "a", "unlucky": "b"})
    assert list(map(key.grade, key.options)) == ["right", "unlucky", "wrong"]


def test_two_values_that_round_to_one_number_may_both_be_typed_as_it():
    assert NumberSetKey((-0.0003, 0.0003), 0.01).grade([0, 0]) == "right"
    assert NumberSetKey((-1, 2), 0.01).grade([2, 2]) == "too few"
