"""Each scenario's sentence holds for the sample shown first, and for most others."""

from functools import partial

import numpy as np
import pytest

import gda
from gda.regression.log_odds import linear_weights
from gda_ui.data.scenarios import SCENARIOS

LDA, QDA, LOGISTIC = gda.fit, partial(gda.fit, shared=False), gda.fit_logistic


def samples(key, count=30, population=None):
    """The sample that is shown, then others."""
    scenario = SCENARIOS[key]
    seeds = [scenario.seed, *range(100, 100 + count)]
    return [(population or scenario.population).sample(scenario.size, seed) for seed in seeds]


def excess(key, learn, count=30, population=None):
    """The error above the Bayes error on each sample."""
    source = population or SCENARIOS[key].population
    errors = [source.error_of(learn(X, y)) for X, y in samples(key, count, source)]
    return np.array(errors) - source.bayes_error


def holds(truths, share=0.9):
    return truths[0] and np.mean(truths[1:]) >= share


def test_with_few_samples_lda_is_usually_nearer_the_bayes_error():
    gaps = excess("few", LOGISTIC, 150) - excess("few", LDA, 150)
    assert holds(gaps > 0, 0.65)
    assert min(gaps[0], gaps[1:].mean()) > 0.005
    assert np.quantile(gaps, 0.1) < gaps[0] < np.quantile(gaps, 0.8), "the sample shown is not typical"


def test_outliers_turn_lda_alone():
    def turn(learn, X, y):
        near = X.sum(1) < 9
        with_them, without = (linear_weights(learn(X[rows], y[rows]))[0] for rows in (..., near))
        return abs(np.angle(complex(*with_them) / complex(*without), deg=True))

    assert holds([turn(LDA, X, y) > 15 and turn(LOGISTIC, X, y) < 1 for X, y in samples("outliers")])
    assert holds(excess("outliers", LDA) > excess("outliers", LOGISTIC) + 0.015)


def test_logs_rescue_lda_from_skewed_features():
    logistic = excess("skewed", LOGISTIC)
    assert holds(excess("skewed", LDA) > logistic + 0.015)
    assert holds(excess("skewed", LDA, population=SCENARIOS["skewed"].population.log_population) < logistic)


def test_only_qda_follows_the_curve_between_unequal_spreads():
    assert gda.conic(SCENARIOS["unequal"].population.model).kind == "ellipse"
    assert holds(excess("unequal", QDA) < 0.015)
    assert holds(np.minimum(excess("unequal", LDA), excess("unequal", LOGISTIC)) > 0.07, 1)


def test_separable_points_reward_an_ever_steeper_sigmoid():
    for X, y in samples("separable"):
        model = LOGISTIC(X, y)
        w, b = linear_weights(model)
        losses = [np.logaddexp(0, steepness * (X @ w + b) * (1 - 2 * y)).sum() for steepness in (1, 2, 4)]
        assert model.separation == "complete"
        assert losses[0] > losses[1] > losses[2]
        assert np.abs(linear_weights(LDA(X, y))[0]).max() < 30


@pytest.mark.parametrize("key", SCENARIOS)
def test_the_sample_shown_is_readable_and_separable_only_when_meant(key):
    X, y = samples(key, 0)[0]
    assert 2 < np.abs(X).max() < 12
    assert LOGISTIC(X, y).separable == (key == "separable")
