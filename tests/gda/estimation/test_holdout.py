"""A stratified share of test rows, and confusion matrices of counts."""

import numpy as np
import pytest
from sklearn.metrics import confusion_matrix

from gda import InputError
from gda.estimation import confusion_counts, stratified_holdout


@pytest.mark.parametrize(
    ("seed", "rows"), [(0, [1, 2, 3, 11, 13, 15, 20, 21, 25]), (7, [4, 6, 10, 11, 13, 20, 21, 23, 24])]
)
def test_a_seed_keeps_its_split(seed, rows):
    """Links depend on these rows, so they must never change."""
    assert np.flatnonzero(stratified_holdout(np.arange(30) % 3, 30, seed)).tolist() == rows


@pytest.mark.parametrize("seed", range(20))
def test_each_class_gives_its_share_and_keeps_a_row(seed):
    rng = np.random.default_rng(seed)
    counts, percent = rng.integers(1, 40, 4), int(rng.integers(1, 100))
    classes = rng.permutation(np.repeat([0, 1, 3, 4], counts))
    held_out = stratified_holdout(classes, percent, seed)
    for k, count in zip([0, 1, 3, 4], counts, strict=True):
        taken = held_out[classes == k].sum()
        assert taken < count
        assert abs(taken - min(percent * count / 100, count - 1)) <= 0.5
    assert not (held_out & ~stratified_holdout(classes, 99, seed)).any()


def test_every_row_is_as_likely_to_be_held_out():
    shares = np.mean([stratified_holdout(np.arange(20) // 10, 30, seed) for seed in range(2000)], axis=0)
    assert shares == pytest.approx(0.3, abs=4 * np.sqrt(0.3 * 0.7 / 2000))


@pytest.mark.parametrize(("percent", "seed"), [(0, 0), (100, 0), (0.3, 0), (30, -1)])
def test_a_bad_share_or_seed_is_refused(percent, seed):
    with pytest.raises(InputError, match="whole number"):
        stratified_holdout(np.arange(10) % 2, percent, seed)


def test_the_counts_are_scikit_learns():
    classes, decisions = np.random.default_rng(0).integers(0, 3, (2, 200))
    expected = confusion_matrix(classes, decisions, labels=range(4))
    assert (confusion_counts(classes, decisions, 4) == expected).all()


def test_rejected_rows_get_a_column():
    assert confusion_counts(np.array([0, 1, 1]), np.array([0, 2, 0]), 2).tolist() == [[1, 0, 0], [1, 0, 1]]
