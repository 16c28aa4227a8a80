"""Efron's comparison, on fewer samples than the benchmark takes."""

import pytest

from benchmarks.efron import limiting_ratio, simulate


def test_the_limit_is_the_published_one():
    assert [limiting_ratio(distance) for distance in (2, 3)] == pytest.approx([0.899, 0.641], abs=1e-3)


def test_lda_has_about_two_thirds_of_the_excess_error():
    *_, ratio, spread = simulate(2_000, 400, seed=0)
    assert spread < 0.04
    assert abs(ratio - 0.65) < 2 * spread
