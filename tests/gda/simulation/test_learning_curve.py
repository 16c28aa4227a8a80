"""Learning curves, and the statistics drawn from them."""

from functools import partial

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import stats

import gda
from gda.simulation.learning_curve import LearningCurves, learning_curves
from gda.simulation.populations import EmpiricalPopulation, GaussianPopulation

POPULATION = GaussianPopulation(gda.Model([[-1, 0], [1, 0]], [np.eye(2)] * 2))
LEARNERS = {"LDA": gda.fit, "QDA": partial(gda.fit, shared=False), "logistic": gda.fit_logistic}


def test_errors_fall_toward_the_bayes_error_and_refusals_are_counted():
    shares = []
    curves = learning_curves(POPULATION, LEARNERS, sizes=[4, 20, 500], repeats=10, progress=shares.append)
    assert curves.mean["LDA"][1] > curves.mean["LDA"][2] > POPULATION.bayes_error
    assert curves.mean["LDA"][2] < POPULATION.bayes_error + 0.003
    assert curves.failures["QDA"].tolist() == [10, 0, 0]
    assert np.isnan([curves.mean["QDA"][0], curves.low["QDA"][0], curves.high["QDA"][0]]).all()
    assert curves.compare("LDA", "QDA")[0] == 0
    assert "QDA" in curves.refusals
    assert curves.separable["logistic"][0] > curves.separable["logistic"][2] == 0
    assert_allclose(shares, np.arange(1, 11) / 10)


def test_learners_share_samples_that_the_seed_decides():
    def errors(seed):
        twins = {"a": gda.fit, "b": gda.fit}
        return learning_curves(POPULATION, twins, sizes=[30], repeats=3, seed=seed).errors

    assert_array_equal(errors(1)["a"], errors(1)["b"])
    assert (errors(1)["a"] != errors(2)["a"]).all()


def test_bands_and_comparisons_match_scipys_t_tests():
    rng = np.random.default_rng(0)
    a = rng.uniform(0.3, 0.6, (60, 8))
    b = a + rng.normal(np.linspace(-0.02, 0.02, 60)[:, None], 0.01, a.shape)
    a[::2, 0] = b[::3, 1] = np.nan
    curves = LearningCurves(np.arange(60), 8, {"a": a, "b": b}, {}, {})
    band = stats.ttest_1samp(a, 0, axis=1, nan_policy="omit").confidence_interval()
    assert_allclose([curves.low["a"], curves.high["a"]], band)
    paired = stats.ttest_rel(a, b, axis=1, nan_policy="omit")
    assert_array_equal(curves.compare("a", "b"), np.sign(paired.statistic) * (paired.pvalue < 0.05))


@pytest.mark.parametrize("rows", [2, 7, 60])
def test_default_sizes_fit_within_real_data(rows):
    population = EmpiricalPopulation(np.random.default_rng(0).normal(size=(rows, 2)), np.arange(rows) % 2)
    assert learning_curves(population, LEARNERS, repeats=2).sizes[-1] == population.max_sample_size


@pytest.mark.parametrize("options", [{"sizes": []}, {"sizes": [2.5]}, {"repeats": 0}, {"seed": -1}])
def test_bad_options_are_refused(options):
    with pytest.raises(gda.InputError, match="whole number"):
        learning_curves(POPULATION, LEARNERS, **options)
