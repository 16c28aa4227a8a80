import math
import random

import numpy as np
import pytest

import gda
from gda.exercises.answer_curve import trace_answer
from gda.exercises.answers import read_answer
from gda.exercises.grading import grade_answer
from gda.exercises.problems import generate_problem

LN2 = math.log(2)


@pytest.mark.parametrize(
    ("text", "coefficients"),
    [
        ("x2 = 2x1^2 - 1", (-2, 0, 0, 0, 1, 1)),
        ("x₂ = 2x₁² − 1", (-2, 0, 0, 0, 1, 1)),
        ("Y=2*X**2-1.", (-2, 0, 0, 0, 1, 1)),
        (r"$x_{2} = \frac{4}{2} x_1^{2} - 1$", (-2, 0, 0, 0, 1, 1)),
        ("ｘ２＝２ｘ１＾２－１", (-2, 0, 0, 0, 1, 1)),
        ("(x-1)(y+2)", (0, 1, 0, 2, -1, -2)),
        ("-x1^2 + 3x1x2 = -(x2 - 1)²", (-1, 3, 1, 0, -2, 1)),
        ("0,5x + 1/4 y = 1½", (0, 0, 0, 0.5, 0.25, -1.5)),
        ("x1 = 1 - ½ ln 4", (0, 0, 0, 1, 0, LN2 - 1)),
        ("ln(2)x - ln 2 y ≈ 1e-3", (0, 0, 0, LN2, -LN2, -0.001)),
        ("0.1x² + 0.2x² + y = 0.3x²", (0, 0, 0, 0, 1, 0)),
        ("2^-1 x = sqrt(9)", (0, 0, 0, 0.5, 0, -3)),
        ("x + ln 1/3", (0, 0, 0, 1, 0, -math.log(3))),
        (r"x + \ln\frac13", (0, 0, 0, 1, 0, -math.log(3))),
        ("x + ln2/2 + ln(2)/4", (0, 0, 0, 1, 0, 0.75 * LN2)),
        ("x = √3/2", (0, 0, 0, 1, 0, -math.sqrt(3) / 2)),
        ("3x + -2y", (0, 0, 0, 3, -2, 0)),
        ("g1(x) - g2(x) = x - 1", (0, 0, 0, 1, 0, -1)),
        ("y = 1/x", (0, 1, 0, 0, 0, -1)),
        ("y = 1/(x+1) + x/(2x+2)", (0, 1, 0, -0.5, 1, -1)),
        ("y = ±(4 - x²)^0.5", (1, 0, 1, 0, 0, -4)),
        ("x = 1, -3", (1, 0, 0, 2, 0, -3)),
        ("x=1，3", (1, 0, 0, -4, 0, 3)),
        ("x=1、3", (1, 0, 0, -4, 0, 3)),
        ("x＝1或x＝3", (1, 0, 0, -4, 0, 3)),
        ("直线x=1和x=3。", (1, 0, 0, -4, 0, 3)),
        ("x——2＝2＊x——1……2\u3000——\u30001", (-2, 0, 0, 0, 1, 1)),
        ("y=——1。5×【x＋2】÷3", (0, 0, 0, 0.5, 1, 1)),
        ("y=x——15", (0, 0, 0, -1, 1, 15)),
        ("边界方程：x2等于负x1的平方", (1, 0, 0, 0, 1, 0)),
        ("x=正负根号2", (1, 0, 0, 0, 0, -2)),
        ("圆心（１，５），半径根号４", (1, 0, 1, -2, -10, 22)),
        ("圆心坐标为(1,5)，半径为根号下（1+3）", (1, 0, 1, -2, -10, 22)),
        ("圆心：（1，5）；半径的平方等于4", (1, 0, 1, -2, -10, 22)),
        ("x=1,2x=3", (2, 0, 0, -5, 0, 3)),
        ("c=(1,5),r=2", (1, 0, 1, -2, -10, 22)),
        ("centre (1,5; 2), radius 2", (1, 0, 1, -3, -4, 2.25)),
    ],
)
def test_equations_are_read_as_a_person_means_them(text, coefficients):
    assert read_answer(text).combined.coefficients == pytest.approx(coefficients, abs=1e-15)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" ", "Type the boundary"),
        ("0 = 0", "No x1 or x2"),
        ("x = x", "No x1 or x2"),
        ("x3 = 1", "sign is missing"),
        ("x^3 = y", "power above 2"),
        ("x = 1/0", "divides by zero"),
        ("y = ln x", "must be a number"),
        ("y = ln 3/2", r"can mean ln\(3/2\) or ln\(3\)/2"),
        ("y = ln 2√2", "Put brackets"),
        ("y = 1/sqrt(x)", "divides by a square root"),
        ("sqrt(x) + sqrt(y) = 1", "too many square roots"),
        ("centre (1, 2)", "centre and its radius"),
        ("centre (1, 2), radius -3", "radius must be a positive"),
        ("x = or y = 1", "ends too soon"),
        ("-" * 290 + "x", "too many signs"),
        ("y = ln(-1)", "positive"),
        ("y = (x", "not closed"),
        ("y = x)", "out of place"),
        ("y = x = 1", "more than one"),
        ("y = ", "ends too soon"),
        ("y = 9^999", "small whole number"),
        ("y = 1e999", "too large"),
        ("(" * 100 + "x", "too many brackets"),
        ("x+" * 200, "too long"),
        ("print(1)", "cannot be read"),
    ],
)
def test_refusals_name_the_cause(text, message):
    with pytest.raises(gda.InputError, match=message):
        read_answer(text)


@pytest.mark.parametrize(
    ("text", "note"),
    [("x = 1,3", "read as 1.3"), ("x +-2y = 1", "read as ±"), ("y = ±x ± 1", "read together")],
)
def test_ambiguous_text_gets_a_note(text, note):
    assert note in " ".join(read_answer(text).notes)


def test_any_text_gives_a_drawable_equation_or_a_refusal():
    generator, readable = random.Random(0), 0
    pieces = [*"xyxyxy++--*/^()=²½.,09 _\\é\0①", "x1", "ln", "sqrt", "frac", "1e29", "1e-29", "0.5", "^2"]
    pieces += ["±", "|", " or ", "centre(1,2)", "r="]
    for _ in range(4000):
        try:
            answer = read_answer("".join(generator.choices(pieces, k=generator.randint(1, 8))))
        except gda.InputError:
            continue
        readable += 1
        assert np.isfinite(answer.combined.coefficients).all()
        assert grade_answer(generate_problem(3, readable % 30), answer) != "right"
        assert all(np.isfinite(arc.points).all() for arc in trace_answer(answer, (-9, 9, -9, 9)))
    assert readable > 100


def test_a_curve_is_traced_where_its_equation_holds():
    arcs = trace_answer(read_answer("(x-1)² + y² = 4"), (-5, 5, -5, 5))
    points = np.concatenate([arc.points for arc in arcs])
    assert np.linalg.norm(points - (1, 0), axis=1) == pytest.approx(2)
