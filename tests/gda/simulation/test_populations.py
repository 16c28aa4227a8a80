"""Each population's errors against closed forms and counts."""

import numpy as np
import pytest
from scipy.stats import norm

import gda
from gda.simulation.populations import (
    EmpiricalPopulation,
    GaussianPopulation,
    LogNormalPopulation,
    MixturePopulation,
)

EYE = np.eye(2)
PAIR = gda.Model([[-1, 0], [1, 0]], [EYE, EYE])
TRIO = gda.Model([[-2, 0], [0, 0], [3, 0]], [EYE] * 3, [0.5, 0.3, 0.2], labels=list("cab"))


def test_gaussian_classes_are_positions_and_are_scored_exactly():
    population = GaussianPopulation(TRIO)
    X, classes = population.sample(60, 0)
    model = gda.fit(X, classes)
    assert set(classes) == {0, 1, 2}
    assert population.error_of(model) == pytest.approx(gda.error_rate(model, TRIO), abs=1e-12)
    assert population.bayes_error == pytest.approx(gda.error_rate(TRIO))


def test_a_class_that_the_model_lacks_is_always_missed():
    model = gda.Model(PAIR.means, PAIR.covariances, labels=[0, 2])
    expected = 0.5 * norm.cdf(-2) + 0.3 + 0.2 * norm.cdf(-3)
    assert GaussianPopulation(TRIO).error_of(model) == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("order", [[0, 1], [1, 0]])
def test_a_mixture_sums_over_its_components(order):
    model = gda.Model(PAIR.means[order], PAIR.covariances, labels=order)
    expected = 0.5 * norm.cdf(-2) + 0.3 / 2 + 0.2 * norm.cdf(-3)
    assert MixturePopulation(TRIO, [0, 1, 1]).error_of(model) == pytest.approx(expected, abs=1e-9)


def test_a_class_split_in_two_keeps_its_bayes_error():
    parts = gda.Model([[-1, 0], [1, 0], [1, 0]], [EYE] * 3, [2, 1, 1])
    assert MixturePopulation(parts, [0, 1, 1]).bayes_error == pytest.approx(norm.cdf(-1), abs=2e-4)


def test_a_mixture_needs_a_class_for_each_component():
    with pytest.raises(gda.InputError, match="each component"):
        MixturePopulation(TRIO, [0, 2, 2])


def test_other_dimensions_are_counted():
    model = gda.Model([[-1], [1]], [[[1]], [[1]]])
    population = GaussianPopulation(model)
    assert not population.exact
    assert population.error_of(model) == pytest.approx(norm.cdf(-1), abs=0.007)


def test_log_normal_features_are_exponentials():
    population = LogNormalPopulation(PAIR)
    assert np.log(population.sample(20, 3)[0]) == pytest.approx(population.log_population.sample(20, 3)[0])
    split_at_one = gda.Model([[0, 0], [2, 0]], [EYE, EYE])
    assert population.error_of(split_at_one) == pytest.approx(population.bayes_error, abs=0.003)


def test_real_rows_are_scored_on_those_left_out():
    X, y = PAIR.sample(40, 0)
    population = EmpiricalPopulation(X, y)
    trial = population.trial(25, 1)
    rest = ~np.isin(X[:, 0], trial.X[:, 0])
    assert rest.sum() == 15
    assert trial.error_of(PAIR) == (PAIR.predict(X[rest]) != y[rest]).mean()
    with pytest.raises(gda.InputError, match="0 to 30"):
        population.sample(31, 0)
