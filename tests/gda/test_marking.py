import numpy as np
import pytest

import gda
from gda.equations import read_equation
from gda.marking import mark
from gda.problems import problem

EYE = np.eye(2)
PARABOLA = gda.Model([[3, 6], [3, -2]], [np.diag([0.5, 2]), 2 * EYE])
SHIFTED = gda.Model([[2, 0], [0, 0]], [EYE, EYE], [0.8, 0.2])
BISECTOR = gda.Model([[4, 5], [0, 3]], [EYE, EYE])
SLANTED = gda.Model([[2, 0], [0, 0]], [[[2, 1], [1, 1]]] * 2)


def typed(coefficients, digits):
    monomials = ("x1^2", "x1x2", "x2^2", "x1", "x2", "")
    return "".join(f"{c:+.{digits}g}{m}" for c, m in zip(coefficients, monomials, strict=True))


@pytest.mark.parametrize(
    ("model", "text", "finding"),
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
        (SLANTED, "x1 = 1", "no covariance"),
        (SLANTED, "2x + y = 2", "no inverse"),
    ],
)
def test_answers_are_marked(model, text, finding):
    assert mark(model, read_equation(text)) == finding


@pytest.mark.parametrize("case", [1, 2, 3])
def test_rounded_multiples_count_and_slips_do_not(case):
    for seed in range(20):
        model = problem(case, seed)
        truth = gda.conic(model).coefficients
        for scale in (1, -12, 1 / truth[np.flatnonzero(truth)[0]], 0.37):
            assert mark(model, read_equation(typed(truth * scale, 3))) == "right", (seed, scale)
        for n in np.flatnonzero(truth) if np.count_nonzero(truth) > 1 else []:
            for factor in (-1, 0.5, 1.15):
                slipped = truth * np.where(np.arange(6) == n, factor, 1)
                assert mark(model, read_equation(typed(slipped, 4))) != "right", (seed, n, factor)
