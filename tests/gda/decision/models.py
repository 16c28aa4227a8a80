import pytest

from tests.support.two_classes import AWKWARD, random_model

MODELS = AWKWARD | {f"seed {seed}": random_model(seed, costs=[1, 1 + seed % 3]) for seed in range(12)}
every_model = pytest.mark.parametrize("model", MODELS.values(), ids=MODELS)
