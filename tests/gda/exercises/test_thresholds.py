import numpy as np
import pytest

import gda
from gda.exercises import generate_thresholds_problem, left_decision_key, thresholds_key

MODELS = [generate_thresholds_problem(seed) for seed in range(120)]


def roots(model, *, prior_factor=1, deviation_factor=-1, power=1):
    """Where −(x − μ)²/(2σ²) − ln σ + ln P is equal for both classes, or a wrong version of that is."""
    variances = model.covariances.ravel()
    first, second = (
        -np.poly([mean, mean]) / (2 * variance**power)
        + [0, 0, deviation_factor * np.log(variance) / 2 + prior_factor * np.log(prior)]
        for mean, variance, prior in zip(model.means.ravel(), variances, model.priors, strict=True)
    )
    return sorted(root.real for root in np.roots(first - second) if not root.imag)


def test_the_key_holds_the_roots_of_the_quadratic():
    for model in MODELS:
        key = thresholds_key(model)
        assert key.values == pytest.approx(roots(model))
        assert key.grade(np.round(roots(model), 2).tolist()) == "right"
        assert key.tolerance == 0.01


def test_problems_are_varied_and_have_one_threshold_or_two():
    counts = [len(roots(model)) for model in MODELS]
    assert set(counts) == {1, 2}
    assert 40 < counts.count(1) < 80
    assert len({tuple(roots(model)) for model in MODELS}) > 110


@pytest.mark.parametrize(
    ("grade", "mistake"),
    [
        ("no priors", {"prior_factor": 0}),
        ("prior sign", {"prior_factor": -1}),
        ("no deviations", {"deviation_factor": 0}),
        ("deviation sign", {"deviation_factor": 1}),
        ("no half", {"deviation_factor": -2}),
        ("deviation as variance", {"power": 0.5}),
    ],
)
def test_a_mistake_gets_its_own_name(grade, mistake):
    wrong = [(model, roots(model, **mistake)) for model in MODELS]
    grades = [
        thresholds_key(m).grade(typed)
        for m, typed in wrong
        if typed and not np.allclose(typed[0], roots(m)[0])
    ]
    assert len(grades) > 30
    assert grades.count(grade) > 0.85 * len(grades)
    assert "right" not in grades


def test_the_far_left_goes_to_the_wider_class_or_else_to_the_smaller_mean():
    for model in MODELS:
        variances = model.covariances.ravel()
        winner = model.means.argmin() if variances[0] == variances[1] else variances.argmax()
        assert left_decision_key(model).right == str(winner + 1)


def test_the_tolerance_follows_the_units():
    key = thresholds_key(gda.Model([[0], [0.004]], [[[1e-6]], [[1e-6]]]))
    assert [key.grade([typed]) for typed in (0.002, 0.003)] == ["right", "wrong"]
