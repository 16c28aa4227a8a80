"""Points typed as homework gives them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gda import InputError
from gda_ui.data.typed.points import check_typed
from gda_ui.data.typed.reading import read_classes, write_points
from gda_ui.limits import MAX_TYPED_NUMBERS
from gda_ui.links.query import join_query, split_query
from tests.support.boards import data_session

FIRST = ((0, 0), (2, -1), (0.5, 2), (-3, 2))
SECOND = ((4, 4), (6, 4))


def read(*texts):
    classes = read_classes(texts).classes
    check_typed(classes)
    return classes


@pytest.mark.parametrize(
    "text",
    [
        "(0,0), (2,-1), (0.5,2), (-3,2)",
        "(0,0)(2,-1)(1/2,2)(-3,2)",
        "(0, 0), (2, −1), (½, 2) and (– 3, 2).",
        "{(0 0)ᵀ, (2 -1)ᵀ, (.5 2)ᵀ, (-3 2)ᵀ}",
        "ω1: {(0 0)T, (2 -1)T,\r\n(0.5 2)T, (-3 2)T}",
        "ω₁ = {(0,0)^T; (2,-1)^{T}; (1 / 2,2)^t; (-3,2)'}",
        "第一类：｛（0，0）、（２，－１）、（0。5，2）和（——3，2）｝。",
        "设以下模式类别具有正态概率密度函数：\nω1：【0，0】，【2，-1】，【1／2，2】，【-3，2】",
        r"$\omega_{1}: \left\{(0,0)^\top, (2,\,-1)^{\mathrm{T}}, (\frac{1}{2},2)^{\top},\ (-3,2)^T\right\}$",
        ", ".join(rf"\begin{{pmatrix}} {x} \\ {y} \end{{pmatrix}}" for x, y in FIRST),
        "x1 = (0,0), x2 = (2,-1), x3 = (0.5,2), x4 = (-3,2)",
        "Class A (+): x₁=[0;0], x₂=[2;-1], x₃=[0,5;2], x₄=[-3;2]",
        "y = 1: (0,0), (2,-1), (0.5,2), (-3,2)",
        "\ufeff0 0\n\n2\t-1\n0.5, 2\n-3\u00a02\n",
        "x1\tx2\n0\t0\n2\t-1\n0.5\t2\n-3\t2",
        "0,0; 2,-1; 0.5,2; -3,2",
        "0,0 2,-1 0.5,2 -3,2",
        "0 0, 2 -1, 0.5 2, -3 2",
        "X1 = [0 0; 2 -1; 0.5 2; -3 2];",
        "[[0, 0], [2, -1], [5e-1, 2], [-3, 2]]",
        "{{0, 0}, {2, -1}, {1/2, 2}, {-3, 2}}",
    ],
)
def test_every_notation_gives_the_same_points(text):
    assert read(text, "(4,4), (6,4)") == (FIRST, SECOND)


@pytest.mark.parametrize(
    "text",
    [
        "ω1: {(0 0)T, (1 2)T}, ω2: {(4 4)T, (6 4)T}",
        "{(0,0), (1,2)} and {(4,4), (6,4)}",
        "(0,0), (1,2) against (4,4), (6,4)",
        "正类：（0，0），（1，2）；负类：（4，4），（6，4）",
        "Class 1\n0 0\n1 2\nClass 2\n4 4\n6 4",
        "+: (0,0), (1,2)\n-: (4,4), (6,4)",
        "A = [0 0; 1 2]; B = [4 4; 6 4]",
    ],
)
def test_one_text_can_hold_several_classes(text):
    assert read(text, "") == (((0, 0), (1, 2)), SECOND)


@pytest.mark.parametrize("text", ["1, 2, 4", "1 2 4", "{1, 2,\n4}", "1\n2\n4", "(1), (2), (4)", "1、2、4"])
def test_a_list_of_numbers_is_one_feature(text):
    assert read(text, "7, 9") == (((1,), (2,), (4,)), ((7,), (9,)))


def test_a_lone_point_stays_a_point_beside_a_class_of_points():
    assert read("(1, 2)", "(4,4), (6,4)") == (((1, 2),), SECOND)


def test_a_wide_matrix_has_a_point_in_each_column():
    assert read_classes(["[0 2 0.5 -3; 0 -1 2 2]", "[4 6; 4 4]"]) == ((FIRST, SECOND), True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("(0,0), (2,0", "In ω₁: .*2,0.* outside the brackets"),
        ("(0,0), (2,0), …", "outside the brackets"),
        ("(0,0), (2,a)", "“a” is not a number"),
        ("(0,0), (2,,1)", "A number is missing"),
        ("(0,0), (1/0,1)", "divides by zero"),
        ("(0,0), (2,0,1)", r"\(2, 0, 1\).* in ω₁ .* differ"),
        ("(0,0,0,0), (1,1,1,1)", "has 4 coordinates"),
        ("(0,0), (1e10,0)", "too far out"),
        ("", "2 to 12 classes"),
        ("(0,0)" * MAX_TYPED_NUMBERS, "Up to 500 numbers"),
        ("a" * 100_000, "more than 15,000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text, "(4,4), (6,4)")


def point_sets(dimension):
    number = st.floats(-1e9, 1e9).map(lambda x: round(x, 20)) | st.fractions(-9, 9, max_denominator=9).map(
        float
    )
    points = st.lists(st.tuples(*[number] * dimension), min_size=2, max_size=5).map(tuple)
    return st.lists(points, min_size=2, max_size=3).map(tuple)


@given(st.integers(1, 3).flatmap(point_sets))
def test_points_come_back_from_their_text(classes):
    assert read(*map(write_points, classes)) == classes


def test_points_travel_in_a_link_and_wait_while_other_data_are_shown():
    link = "data=typed&points=0,0,1+1/3,-2,0&points=4,4,1e-07+6,4,0"
    session = data_session()
    session.open(split_query(link))
    assert session.data.training.features.tolist() == [[0, 0, 1], [1 / 3, -2, 0], [4, 4, 1e-7], [6, 4, 0]]
    assert session.data.training.classes.tolist() == [0, 0, 1, 1]
    session.use_source("iris")
    assert "points" not in session.query()
    session.use_source("typed")
    assert join_query(session.query()).endswith(link)


@pytest.mark.parametrize(
    "points", ["points=0,0", "points=0,0&points=", "points=0,0&points=1", "points=a&points=1"]
)
def test_a_link_with_bad_points_changes_nothing(points):
    session = data_session()
    with pytest.raises(InputError):
        session.open(split_query(f"data=typed&{points}"))
    assert session.data.choice.source == "sample"
