import numpy as np
import pytest

import gda
from gda.exercises import discriminant_key, generate_shape_problem, shape_key

MODELS = [generate_shape_problem(seed) for seed in range(100)]
SIGNS = {"circle": -1, "ellipse": -1, "hyperbola": 1, "crossing lines": 1}


def test_the_discriminant_has_its_closed_form_and_agrees_with_the_kind():
    for model in MODELS:
        key, (first, second) = discriminant_key(model), np.linalg.inv(model.covariances)
        assert key.value == pytest.approx(-np.linalg.det(first - second), abs=1e-12)
        assert np.sign(key.value) == SIGNS.get(shape_key(model).right, 0)
        assert key.grade(float(f"{key.value:.4g}")) == "right"
        assert (key.grade(0) == "right") == (key.value == 0)


def test_every_kind_of_curve_is_set():
    assert {shape_key(model).right for model in MODELS} == set(shape_key(MODELS[0]).options) - {"none"}


def test_mistakes_in_the_discriminant():
    # g₁ − g₂ starts with ½x₁² − x₁x₂ + 0x₂², if Σ₁ = I and Σ₂⁻¹ = [[2, −1], [−1, 1]].
    key = discriminant_key(gda.Model([[0, 0], [2, 1]], [np.eye(2), [[1, 1], [1, 2]]]))
    assert [key.grade(typed) for typed in (1, 4, 0.25)] == ["right", "no half", "cross term once"]


@pytest.mark.parametrize(
    ("kind", "chosen", "grade"),
    [
        ("line", "circle", "not linear"),
        ("ellipse", "line", "not curved"),
        ("ellipse", "hyperbola", "discriminant"),
        ("circle", "ellipse", "roundness"),
        ("circle", "none", "sign at the centre"),
        ("hyperbola", "crossing lines", "zero at the centre"),
        ("parabola", "parallel lines", "remaining term"),
    ],
)
def test_a_wrong_kind_is_graded_by_the_test_that_rules_it_out(kind, chosen, grade):
    key = next(key for key in map(shape_key, MODELS) if key.right == kind)
    assert key.grade(chosen) == grade


def test_three_features():
    key = shape_key(gda.Model([[0, 0, 0], [1, 0, 0]], [np.eye(3), 4 * np.eye(3)]))
    assert [key.grade(kind) for kind in ("sphere", "plane", "cone")] == ["right", "not curved", "squares"]
