import math
from fractions import Fraction

import numpy as np
import pytest

import gda
from gda.exercises.derivation import Derivation
from gda.exercises.exact_numbers import as_fraction, half_ln, ln
from gda.geometry.linear_boundary import line_between
from tests.support.hard_scenes import generic, shared


def test_floats_are_read_as_they_were_typed():
    assert [as_fraction(v) for v in (0.1, 1 / 3, 1e-12, 0.1234567)] == [
        Fraction(1, 10),
        Fraction(1, 3),
        Fraction(1, 10**12),
        Fraction(1234567, 10**7),
    ]


def test_logarithms_are_simplified_and_keep_their_digits():
    assert half_ln(Fraction(1, 4)) == ln(Fraction(2)) * Fraction(-1)
    assert float(half_ln(Fraction(3))) == pytest.approx(math.log(3) / 2)
    tiny = Fraction(1, 10**20)
    assert float(ln(1 + tiny) + -tiny) == pytest.approx(-5e-41, abs=0)


@pytest.mark.parametrize("family", [generic, shared])
@pytest.mark.parametrize("seed", range(15))
def test_the_derivation_equals_the_model(family, seed):
    random = np.random.default_rng(seed)
    model, x = gda.Model(*family(random, 3)), random.normal(size=2)
    derivation, point = Derivation.from_model(model, 0, 2), tuple(map(as_fraction, x))
    g = model.discriminants(x)[0]
    assert np.allclose([float(v) for v in derivation.equation], gda.conic(model, 0, 2).coefficients)
    assert np.allclose(np.array(derivation.first.inverse, float), np.linalg.inv(model.covariances[0]))
    assert float(derivation.first.discriminant_at(point, 3)) == pytest.approx(g[0] + math.log(2 * math.pi))
    difference = float(derivation.first.discriminant_at(point, derivation.case)) - float(
        derivation.second.discriminant_at(point, derivation.case)
    )
    assert difference == pytest.approx(g[0] - g[2]) == float(derivation.difference.at(point))
    if family is shared:
        assert np.allclose(
            [float(v) for v in derivation.point_normal_form().x0], line_between(model, 0, 2).x0
        )
