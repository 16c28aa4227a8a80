from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest

import gda
from gda.estimation import NAMED_MODELS, FitOptions
from gda.exercises import ExactFit

VARIATIONS = [
    {},
    {"unbiased": True, "priors": (1, 2, 4)},
    {"shrinkage": 0.25, "prior_counts": (2, 1.5, 7)},
    {"shrinkage": 1, "unbiased": True},
]


def assert_same_as_fit(X, y, options):
    model, classes = gda.fit(X, y, **vars(options)), ExactFit.from_rows(X, y, options).classes
    for name, expected in (("mean", model.means), ("covariance", model.covariances), ("prior", model.priors)):
        found = np.array([getattr(c, name) for c in classes], float)
        np.testing.assert_allclose(found, expected, rtol=1e-12, atol=1e-13)


@pytest.mark.parametrize("dimension", [1, 2, 3])
@pytest.mark.parametrize("changes", VARIATIONS)
@pytest.mark.parametrize("model", NAMED_MODELS)
def test_every_option_gives_the_estimates_of_fit(model, changes, dimension):
    generator = np.random.default_rng(dimension)
    X, y = (
        generator.integers(-20, 20, (18, dimension)) / 6,
        generator.permutation([0] * 5 + [1] * 6 + [2] * 7),
    )
    assert_same_as_fit(X, y, replace(NAMED_MODELS[model], **changes))


@pytest.mark.parametrize("unbiased", [False, True])
@pytest.mark.parametrize("model", NAMED_MODELS)
@pytest.mark.parametrize(
    "rows", [[[0, 1, 3], [2, 1, 3], [5, 4, 3]], [[0, 1, 0], [0, 1, 0], [5, 4, 0]], [[2, 0, 1]] * 3]
)
def test_shrinkage_of_constant_features_follows_fit(rows, model, unbiased):
    options = replace(NAMED_MODELS[model], shrinkage=0.5, unbiased=unbiased)
    assert_same_as_fit(np.array(rows, float), np.array([0, 0, 1]), options)


def test_thirds_and_tenths_stay_exact():
    fit = ExactFit.from_rows(np.array([[1 / 3], [1], [0.1], [0.3]]), np.array([0, 0, 1, 1]), FitOptions())
    assert [c.mean for c in fit.classes] == [(Fraction(2, 3),), (Fraction(1, 5),)]
    assert fit.covariances == [(((Fraction(2, 9) + Fraction(2, 100)) / 4,),)]
