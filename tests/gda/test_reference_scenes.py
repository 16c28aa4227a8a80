"""Scenes whose answers were worked out apart from gda, and stored to 12 decimals."""

import json
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose

import gda
from tests.support import slices
from tests.support.arc_checks import check_arcs
from tests.support.hard_scenes import VIEW

SCENES = json.loads(Path(__file__).with_name("scenes.json").read_text(encoding="utf-8"))


def scenes_with(key):
    return pytest.mark.parametrize("scene", [s for s in SCENES if key in s], ids=lambda s: s["name"])


def build(scene):
    return gda.Model(scene["means"], scene["covariances"], scene["priors"])


@scenes_with("confusion")
def test_case_errors_and_arcs(scene):
    model = build(scene)
    assert model.case == scene["case"]
    assert_allclose(gda.confusion(model), scene["confusion"], rtol=0, atol=1e-10)
    assert gda.error_rate(model) == pytest.approx(scene["bayes_error"], abs=1e-10)
    check_arcs(slices.gaussian_forms(model), gda.boundary(model, VIEW), VIEW, model.means)


@scenes_with("kind")
def test_kind(scene):
    assert gda.conic(build(scene)).kind == scene["kind"]


@scenes_with("coefficients")
def test_coefficients(scene):
    want = scene["coefficients"]
    assert_allclose(gda.conic(build(scene)).coefficients, want, rtol=0, atol=1e-11 * np.abs(want).max())


@scenes_with("confusion")
def test_the_slice_integrator_gives_the_reference_answers_too(scene):
    model = build(scene)
    assert_allclose(
        slices.confusion(slices.gaussian_forms(model), model), scene["confusion"], rtol=0, atol=1e-10
    )
