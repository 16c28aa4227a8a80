import math
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given

from gda import InputError
from gda_ui.scene import Gaussian, Scene, classes_of, clean_name, model_of
from gda_ui.scene.changes import with_class
from gda_ui.scene.examples import DEFAULT_SCENE
from gda_ui.scene.view import view_contains, widen_to_aspect
from tests.support.scenes import scenes


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"mean": (2e9, 0)}, "mean of ω₁ is too far"),
        ({"mean": (0, math.nan)}, "mean of ω₁"),
        ({"cov": (1, 2, 4)}, r"\|σ₁₂\| < 2"),
        ({"cov": (0, 0, 1)}, "Σ of ω₁"),
        ({"cov": (-1, 0, -1)}, "Σ of ω₁"),
        ({"cov": (1, math.nan, 1)}, "Σ of ω₁"),
        ({"cov": (1e-13, 0, 1)}, "beyond the limits"),
        ({"cov": (1, 0, 1e19)}, "beyond the limits"),
        ({"prior": -0.1}, "from 0 to 1"),
        ({"prior": 0.6}, "add up to 1"),
        ({"cost": 0}, "cost"),
        ({"name": "ω₂"}, "its own name"),
        ({"name": "x" * 41}, "40 characters"),
    ],
)
def test_a_bad_class_is_refused(fields, words):
    with pytest.raises(InputError, match=words):
        with_class(DEFAULT_SCENE, 0, **fields)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"classes": DEFAULT_SCENE.classes[:1]}, "2 to 12"),
        ({"classes": (Gaussian((0, 0), (1, 0, 1), 1 / 13),) * 13}, "2 to 12"),
        ({"case": 2}, "same Σ"),
        ({"case": 4}, "1, 2 or 3"),
        ({"set_aside": ((1, ((1, 0, 2),) * 2),)}, "σ²I"),
        ({"set_aside": ((2, ((1, 5, 2),) * 2),)}, "set aside"),
        ({"view": (1, 0, 0, 1)}, "view"),
        ({"probe": (math.inf, 0)}, "probe"),
        ({"pair": (0, 2)}, "pair"),
        ({"layers": frozenset({"fog"})}, "no layer “fog”"),
        ({"seed": -1}, "seed"),
        ({"pinned": DEFAULT_SCENE.classes[:1]}, "2 to 12"),
    ],
)
def test_a_bad_scene_is_refused(fields, words):
    with pytest.raises(InputError, match=words):
        replace(DEFAULT_SCENE, **fields)


def test_a_name_is_one_visible_line():
    assert clean_name("  sea\n\x00bass\u202e ", 0) == "sea bass"
    assert clean_name("ω₁₂", 11) == ""


@given(scenes())
def test_the_model_holds_the_scene(scene):
    assert tuple(scene.model.labels) == scene.names
    assert set(scene.model.costs) == {1}
    for found, given_class in zip(
        classes_of(model_of(scene.classes, costed=True)), scene.classes, strict=True
    ):
        assert found.mean == given_class.mean
        np.testing.assert_allclose(found.cov, given_class.cov, rtol=1e-14, atol=1e-300)
        assert (found.prior, found.cost) == pytest.approx((given_class.prior, given_class.cost))


@given(scenes())
def test_the_default_view_shows_every_mean_at_equal_scales(scene):
    x0, x1, y0, y1 = visible = widen_to_aspect(Scene.from_classes(scene.classes).view, 1.5)
    assert (x1 - x0) / (y1 - y0) == pytest.approx(1.5, rel=1e-4)
    assert all(view_contains(visible, c.mean) for c in scene.classes)
