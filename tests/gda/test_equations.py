import math
import random

import numpy as np
import pytest

import gda
from gda.equations import read_equation
from gda.marking import Curve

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
    ],
)
def test_equations_are_read_as_a_person_means_them(text, coefficients):
    assert read_equation(text).coefficients == pytest.approx(coefficients, abs=1e-15)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" ", "Type the boundary"),
        ("0 = 0", "No x1 or x2"),
        ("x = x", "No x1 or x2"),
        ("x3 = 1", "sign is missing"),
        ("x^3 = y", "power above 2"),
        ("x = 1/0", "divides by zero"),
        ("y = 1/x", "divisor must be a number"),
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
        read_equation(text)


def test_any_text_gives_a_drawable_equation_or_a_refusal():
    dice, read = random.Random(0), 0
    pieces = [*"xyxyxy++--*/^()=²½.,09 _\\é\0①", "x1", "ln", "sqrt", "frac", "1e29", "1e-29", "0.5", "^2"]
    for _ in range(4000):
        try:
            equation = read_equation("".join(dice.choices(pieces, k=dice.randint(1, 8))))
        except gda.InputError:
            continue
        read += 1
        assert np.isfinite([*equation.coefficients, *equation.doubts]).all()
        assert all(np.isfinite(arc.points).all() for arc in gda.boundary(Curve(equation), (-9, 9, -9, 9)))
    assert read > 100


def test_a_curve_is_traced_where_its_equation_holds():
    arcs = gda.boundary(Curve(read_equation("(x-1)² + y² = 4")), (-5, 5, -5, 5))
    points = np.concatenate([arc.points for arc in arcs])
    assert np.linalg.norm(points - (1, 0), axis=1) == pytest.approx(2)
