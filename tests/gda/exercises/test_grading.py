from fractions import Fraction
from itertools import cycle

import numpy as np
import pytest

import gda
from gda.exercises.answers import read_answer
from gda.exercises.derivation import Derivation
from gda.exercises.grading import grade_answer
from gda.exercises.problems import generate_problem

MONOMIALS = ("x1^2", "x1x2", "x2^2", "x1", "x2", "")
EYE = np.eye(2)
PARABOLA = gda.Model([[3, 6], [3, -2]], [np.diag([0.5, 2]), 2 * EYE])
SHIFTED = gda.Model([[2, 0], [0, 0]], [EYE, EYE], [0.8, 0.2])
BISECTOR = gda.Model([[4, 5], [0, 3]], [EYE, EYE])
CORRELATED = gda.Model([[2, 0], [0, 0]], [[[2, 1], [1, 1]]] * 2)


def typed(coefficients, digits):
    return "".join(f"{c:+.{digits - 1}e}{m}" for c, m in zip(coefficients, MONOMIALS, strict=True))


@pytest.mark.parametrize(
    ("model", "text", "grade"),
    [
        (PARABOLA, "x2 = 3.514 - 1.125x1 + 0.1875x1^2", "right"),
        (PARABOLA, "x2 = 3.5 - 1.1x1 + 0.19x1^2", "right"),
        (PARABOLA, "3(x-3)² + 32 - 4 ln 2 = 16y", "right"),
        (PARABOLA, "x2 = 3.6875 - 1.125x1 + 0.1875x1^2", "no determinants"),
        (PARABOLA, "x2 = 3.861 - 1.125x1 + 0.1875x1^2", "determinant sign"),
        (PARABOLA, "x2 = 3.6 - 1.125x1 + 0.1875x1^2", "constant"),
        (PARABOLA, "x2 = 3.514 + 1.125x1 + 0.1875x1^2", "linear terms"),
        (PARABOLA, "x2 = x1x2", "squared terms"),
        (PARABOLA, "x2 = 5", "not curved"),
        (SHIFTED, "x1 = 0,31", "right"),
        (SHIFTED, "x1 = 0.33", "constant"),
        (SHIFTED, "x1 = 1.693", "prior sign"),
        (SHIFTED, "x1 = 1", "no priors"),
        (SHIFTED, "x1^2 = 0.094", "not a line"),
        (BISECTOR, "-2x - y = -8", "right"),
        (BISECTOR, "x + 0.5y = 4.2", "constant"),
        (BISECTOR, "0.0002x + 0.0001y = 0.0008", "right"),
        (BISECTOR, "0.0002x + 0.0001y = 0.0009", "constant"),
        (CORRELATED, "x1 = 1", "no covariance"),
        (CORRELATED, "2x + y = 2", "no inverse"),
    ],
)
def test_answers_are_graded(model, text, grade):
    assert grade_answer(model, read_answer(text)) == grade


@pytest.mark.parametrize("case", [1, 2, 3])
def test_rounded_multiples_count_and_wrong_terms_do_not(case):
    for seed in range(20):
        model = generate_problem(case, seed)
        boundary = gda.conic(model).coefficients
        for scale in (1, -12, 1 / boundary[np.flatnonzero(boundary)[0]], 0.37):
            assert grade_answer(model, read_answer(typed(boundary * scale, 3))) == "right", (seed, scale)
        for n in np.flatnonzero(boundary) if np.count_nonzero(boundary) > 1 else []:
            for factor in (-1, 0.5, 1.15):
                wrong = boundary * np.where(np.arange(6) == n, factor, 1)
                assert grade_answer(model, read_answer(typed(wrong, 4))) != "right", (seed, n, factor)


@pytest.mark.parametrize(
    ("case", "seed", "text", "grade"),
    [
        (1, 1, "-3x1-2x2-13/2+ln 1/3=0", "right"),
        (1, 1, "3x+2y+7.6=0", "right"),
        (1, 1, "30x+20y+76=0", "constant"),
        (1, 1, "3x+2y+13/2+ln3=0 or x=1", "extra curve"),
        (1, 1, "y = -13/4 - ln3/(2) ± 3/2x", "extra curve"),
        (3, 1, "1/4 x1^2 - 2x1 + 1/4 x2 + 15/8 - 1/2 ln 2 = 0", "squared terms"),
        (3, 1, "x2 = -1/2 x1^2 + 8x1 - 15/2 + 2ln2", "right"),
        (3, 1, "x1 = 8 +- sqrt(49 + 4ln2 - 2x2)", "right"),
        (3, 1, "x1 = 8 + sqrt(49 + 4ln2 - 2x2)", "one branch"),
        (3, 2, "x2 = -(6x1+6+3ln2)/(x1+1)", "right"),
        (3, 2, "x2 = -6 - 2.08/(x1+1)", "right"),
        (3, 2, "x2 = -6 - 2/(x1+1)", "constant"),
        (3, 2, "(x+1)(y+6) = -ln8", "right"),
        (3, 3, "x2 = -x1 or x2 = x1 + 14", "right"),
        (3, 3, "两条直线：ｙ＝－ｘ 或 ｙ＝ｘ＋１４。", "right"),
        (3, 3, "x2 = 7 ± (x1 + 7)", "right"),
        (3, 3, "|x2 - 7| = |x1 + 7|", "right"),
        (3, 3, "x2 = 7 +/- |x1 + 7|", "right"),
        (3, 3, "(x+y)(x-y+14) = 0", "right"),
        (3, 3, "x2 = 7 + |x1 + 7|", "one branch"),
        (3, 3, "(x+y)(x-y+14)/(x+y) = 0", "one branch"),
        (3, 3, "x2 = -x1", "one of two lines"),
        (3, 3, "x2 = -x1 or 2x1 + 2x2 = 0", "one of two lines"),
        (3, 3, "x2 = -x1 or x2 = x1 + 13", "other line"),
        (3, 3, "x2 = -x1 or x2 = x1 + 14 or x1 = 0", "too many curves"),
        (3, 6, "x₁² + x₂² + 8x₁ + 12x₂ + 10.455 = 0", "right"),
        (3, 6, "x₁² + x₂² + 8x₁ + 12x₂ + 10.5 = 0", "right"),
        (3, 6, "x₁² + x₂² + 8x₁ + 12x₂ + 10 = 0", "constant"),
        (3, 6, "x₁² + x₂² + 8x₁ + 12x₂ + 21/2 = 0", "constant"),
        (3, 6, "100x₁² + 100x₂² + 800x₁ + 1200x₂ + 1045 = 0", "constant"),
        (3, 6, "x₁² + x₂² + 8x₁ + 12x₂ + 10.48 = 0", "last digits"),
        (3, 6, "(x+4.0)² + (y+6.0)² = 41.2", "linear terms or constant"),
        (3, 6, "a circle centred at (-4,-6) with radius 6.45", "right"),
        (3, 6, "以（－４，－６）为圆心，6.45为半径的圆", "right"),
        (3, 6, "圆心（－４，－６），半径为6.45", "right"),
        (3, 6, "center = (-4, -6), r^2 = 36 + 8 ln 2", "right"),
        (3, 6, "centre (-4, -6), radius 6", "no determinants"),
        (3, 6, "sqrt((x+4)^2 + (y+6)^2) = 6.446", "right"),
        (3, 6, "sqrt((x+4)^2 + (y+6)^2) = -6.446", "constant"),
        (3, 6, "y = -6 + sqrt(41.5 - (x+4)^2) or y = -6 - sqrt(41.55 - (x+4)^2)", "right"),
        (3, 6, "y = -6 + sqrt(41.5 - (x+4)^2) or y = -6 + sqrt(41.55 - (x+4)^2)", "one branch"),
        (3, 19, "x1 = 2/3 or -2", "right"),
        (3, 19, "x1 = 0.667, x1 = -2", "right"),
        (3, 19, "x1 = 0.68, x1 = -2", "other line"),
    ],
)
def test_answers_to_released_problems(case, seed, text, grade):
    assert grade_answer(generate_problem(case, seed), read_answer(text)) == grade


def exact_terms(model):
    *terms, f = Derivation.from_model(model, 0, 1).equation
    return [*(f"({term})" for term in terms), f"({f.rational} + ({f.factor})ln({f.argument}))"]


def written(terms):
    return " + ".join(term + monomial for term, monomial in zip(terms, MONOMIALS, strict=True))


def solved_forms(model):
    """The boundary solved for each variable: as a quotient, or by the quadratic formula with a ±."""
    a, b, c, d, e, f = exact_terms(model)
    for u, v, square, linear, other_square, other_linear in (("x", "y", a, d, c, e), ("y", "x", c, e, a, d)):
        middle, rest = f"({b}{v} + {linear})", f"({other_square}{v}² + {other_linear}{v} + {f})"
        if square != "(0)":
            yield f"{u} = (-{middle} ± sqrt({middle}² - 4{square}{rest}))/(2{square})"
        elif (b, linear) != ("(0)", "(0)"):
            yield f"{u} = -{rest}/{middle}"


@pytest.mark.parametrize("case", [1, 2, 3])
def test_solved_forms_pass_and_one_sign_alone_does_not(case):
    for seed in range(40 if case == 3 else 10):
        model = generate_problem(case, seed)
        for text in solved_forms(model):
            assert grade_answer(model, read_answer(text)) == "right", (seed, text)
            if "±" in text:
                upper, lower = (text.replace("±", sign) for sign in "+-")
                assert grade_answer(model, read_answer(f"{lower} or {upper}")) == "right", (seed, text)
                assert grade_answer(model, read_answer(upper)) in ("one branch", "one of two lines"), (
                    seed,
                    text,
                )


def problems_of_kind(*kinds):
    models = [model for seed in range(100) if gda.conic(model := generate_problem(3, seed)).kind in kinds]
    assert len(models) > 10
    return models


def test_a_circle_is_right_by_its_rounded_centre_and_radius():
    for model in problems_of_kind("circle"):
        a, _, _, d, e, f = gda.conic(model).coefficients
        x, y = -d / (2 * a), -e / (2 * a)
        r = np.sqrt(x * x + y * y - f / a)
        for text in (
            f"centre ({x:.2f}, {y:.2f}), radius {r:.2f}",
            f"(x-({x:.2f}))²+(y-({y:.2f}))²={r * r:.2f}",
        ):
            assert grade_answer(model, read_answer(text)) == "right", text
        assert (
            grade_answer(model, read_answer(f"centre ({x:.2f}, {y:.2f}), radius {r + 0.02:.2f}")) != "right"
        )


def test_two_lines_are_right_only_together():
    separators = cycle((" or ", " and ", ", ", "; ", "或", "，"))
    for model in problems_of_kind("parallel lines", "crossing lines"):
        first, second = (
            typed([float(term) for term in line], 3) for line in Derivation.from_model(model, 0, 1).lines()
        )
        assert grade_answer(model, read_answer(f"{first}=0{next(separators)}{second}=0")) == "right"
        assert grade_answer(model, read_answer(f"({first})({second}) = 0")) == "right"
        assert grade_answer(model, read_answer(second)) == "one of two lines"
        assert grade_answer(model, read_answer(f"{first} = 0 or {second} = 1")) == "other line"
        assert grade_answer(model, read_answer(f"{first}; {second}; x = 77")) == "too many curves"


@pytest.mark.parametrize("case", [1, 2, 3])
def test_a_whole_number_never_stands_for_a_logarithm(case):
    for seed in range(40):
        model = generate_problem(case, seed)
        if Derivation.from_model(model, 0, 1).equation.constant.factor:
            for multiple in (8, 240):
                constant = round(multiple * gda.conic(model).coefficients[5])
                text = written([*(f"{multiple}{term}" for term in exact_terms(model)[:5]), str(constant)])
                assert grade_answer(model, read_answer(text)) != "right", (seed, text)


GROUPS = {"squared": [0, 1, 2], "linear": [3, 4], "constant": [5]}


@pytest.mark.parametrize("case", [1, 2, 3])
@pytest.mark.parametrize("group", GROUPS)
def test_the_hint_names_the_group_that_is_wrong(case, group):
    for seed in range(30):
        model = generate_problem(case, seed)
        boundary, terms = gda.conic(model).coefficients, exact_terms(model)
        others = [name for name, places in GROUPS.items() if name != group and boundary[places].any()]
        for n in GROUPS[group] if boundary[GROUPS[group]].any() else []:
            # Alone in its equation, a term stays right whatever its coefficient is.
            if np.count_nonzero(boundary) == 1 and boundary[n]:
                continue
            wrong = written([f"({term} + 3/11)" if k == n else term for k, term in enumerate(terms)])
            for multiple in (1, -2, 24, Fraction(4, 3)):
                grade = grade_answer(model, read_answer(f"({multiple})({wrong}) = 0"))
                assert group in grade, (seed, n, multiple, grade)
                # With only two groups, nothing tells which of them is out of proportion.
                assert len(others) == 1 or " or " not in grade, (seed, n, multiple, grade)
