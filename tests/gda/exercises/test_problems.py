import hashlib
import json
from pathlib import Path

import numpy as np
import pytest

import gda
from gda.exercises.problems import generate_problem

# Links that teachers have given out depend on these.
FROZEN = {
    (1, 1): [-3, -2, 0, 0, 1, 0, 1, 1, 0, 1, 1 / 4],
    (1, 42): [3, 0, 1, -1, 1, 0, 1, 1, 0, 1, 1 / 4],
    (2, 1): [2, 2, -3, 1, 2, 1, 2, 2, 1, 2, 3 / 4],
    (2, 999999999): [3, -3, 1, -3, 1, -1, 3, 1, -1, 3, 1 / 2],
    (3, 0): [-3, 3, -1, -2, 0.5, 0, 4, 0.5, 0, 2, 1 / 2],
    (3, 1): [-2, 0, 3, -1, 4, 0, 4, 2, 0, 4, 1 / 2],
    (3, 2): [2, 0, -4, 0, 2, 1, 2, 2, -1, 2, 4 / 5],
    (3, 7): [-4, 2, -3, 0, 1, 0, 0.5, 2, 0, 2, 1 / 2],
    (3, 11): [-1, 2, 2, 3, 1, 0, 1, 2, 0, 4, 1 / 2],
}


@pytest.mark.parametrize(("key", "numbers"), FROZEN.items())
def test_a_seed_keeps_its_problem(key, numbers):
    model = generate_problem(*key)
    found = [*model.means.ravel(), *model.covariances.reshape(2, 4)[:, [0, 1, 3]].ravel(), model.priors[0]]
    assert found == pytest.approx(numbers)


@pytest.mark.parametrize("case", [1, 2, 3])
def test_the_first_200_seeds_keep_their_released_problems(case):
    def digest(model):
        numbers = [model.means.tolist(), model.covariances.tolist(), model.priors.round(12).tolist()]
        return hashlib.sha256(json.dumps(numbers).encode()).hexdigest()[:12]

    fixture = Path(__file__).parents[2] / "fixtures" / "exercise_digests_1.json"
    assert [digest(generate_problem(case, seed)) for seed in range(200)] == json.loads(fixture.read_text())[
        str(case)
    ]


@pytest.mark.parametrize("case", [1, 2, 3])
def test_problems_are_small_varied_and_in_their_case(case):
    models = [generate_problem(case, seed) for seed in range(80)]
    for model in models:
        assert model.case == case
        assert not (model.means % 1).any()
        assert not (2 * model.covariances % 1).any()
        assert model.predict(model.means).tolist() == [0, 1]
    curved = {"parabola", "circle", "ellipse", "hyperbola", "parallel lines", "crossing lines"}
    assert {gda.conic(model).kind for model in models} == (curved if case == 3 else {"line"})
    assert 0.15 < np.mean([model.priors[0] == 0.5 for model in models]) < 0.6
