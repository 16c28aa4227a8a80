import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gda import InputError
from gda_ui.limits import MAX_LINK_LENGTH
from gda_ui.links import read_scene_file, write_scene_file
from gda_ui.links.query import join_query, split_query
from gda_ui.links.scene_keys import read_scene, scene_query
from gda_ui.scene import with_loss
from gda_ui.scene.changes import with_case
from gda_ui.scene.dimensions import with_dimension
from gda_ui.scene.examples import DEFAULT_SCENE
from gda_ui.scene.scene import Scene
from tests.support.scenes import scenes

FROZEN = json.loads((Path(__file__).parents[2] / "fixtures/links_format_1.json").read_text("utf-8"))["links"]
SCENE_KEYS = {"v", "mean", "cov", "prior", "cost", "name", "case", "cov1", "cov2", "cov3"}
SCENE_KEYS |= {"view", "probe", "pair", "layers", "seed", "pin", "loss", "reject_loss", "alpha"}


def opened(text):
    return read_scene(split_query(text))


def link(scene):
    return join_query(scene_query(scene))


@pytest.mark.parametrize("entry", FROZEN)
def test_links_of_format_1_open_as_they_always_did(entry):
    scene = opened(entry["query"])
    parts = {name: getattr(scene, name) for name in entry["scene"]}
    assert json.loads(json.dumps(parts, default=sorted)) == entry["scene"]


def test_the_frozen_links_use_every_key():
    assert {key for entry in FROZEN for key in split_query(entry["query"])} >= SCENE_KEYS


def test_the_default_scene_has_a_short_link():
    assert link(DEFAULT_SCENE) == "mean=-1,0&mean=1,1&cov=1,0,1&cov=5,0,0.2&prior=0.5,0.5"
    assert opened("") == DEFAULT_SCENE


@given(scenes())
def test_a_link_gives_back_exactly_its_scene(scene):
    assert opened(link(scene)) == scene


@given(scenes(), st.sampled_from([1, 3]))
def test_links_and_files_carry_other_dimensions_and_losses(scene, dimension):
    scene = with_loss(with_dimension(scene, dimension), 1, 1, 1 / 3)
    pinned = tuple(c._replace(name="") for c in scene.classes)
    scene = with_case(replace(scene, pinned=pinned, alpha=1 / 7, reject_loss=0), 1)
    assert opened(link(scene)) == scene
    assert read_scene_file(write_scene_file(scene).encode()) == scene


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("v=2&mean=new", "format 2.*Update"),
        ("v=0", "no format 0"),
        ("mean=0,0&mean=1&cov=1,0,1&cov=1", "mean of ω₂ is 1-dimensional, but the scene is 2-dimensional"),
        ("mean=0,0&mean=1&cov=1&cov=1", "mean of ω₂ is 1-dimensional, but the scene is 2-dimensional"),
        ("mean=0,0,0,0&mean=1,1,1,1&cov=1&cov=1", "1, 2 or 3 features, not 4"),
        ("mean=0&mean=1&cov=1&cov=1,0,1", "Σ of ω₂ does not fit a 1-dimensional scene.*: σ²"),
        ("mean=0&mean=1&cov=1&cov=-1", "Σ of ω₂ has the variance -1"),
        ("mean=0&mean=1&cov=1&cov=1&probe=1,2", "The probe is 2-dimensional"),
        ("mean=0&mean=1&cov=1&cov=1&cov1=1,0,1&cov1=1,0,1", "set aside for another case does not fit"),
        ("mean=0&mean=1&cov=1&cov=1&view=0,1,0,1", "“view” needs 2 numbers"),
        ("mean=0,0,0&mean=1,1,1&cov=1,0,0,1,0,1&cov=1,0.9,0.9,1,-0.9,1", "Σ of ω₂ is not positive definite"),
        ("pin=0,1,0.5&pin=1,1,0.5", "pinned mean is 1-dimensional"),
        ("loss=0,1", "must be 2 × 2"),
        ("loss=0,1&loss=1,0,1", "must be 2 × 2"),
        ("loss=0,-1&loss=1,0", "deciding ω₂ when the class is ω₁ must be 0, or from"),
        ("loss=0,1&loss=1,0&cost=1,1", "both “cost” and “loss”"),
        ("reject_loss=-1", "loss of rejecting must be 0, or from"),
        ("alpha=1", "above 0 and below 1"),
        ("mean=0,0&mean=1,x", "In “mean”: “x” is not a number"),
        ("mean=0,0&mean=1,1&cov=1,0,1", "2 of “mean” but 1 of “cov”"),
        ("mean=0,0&mean=1,1&cov=1,0,1&cov=1,3,4", r"\|σ₁₂\| < 2"),
        ("mean=0,0&cov=1,0,1&" * 13, "2 to 12"),
        ("seed=1&seed=2", "2 times"),
        ("seed=0.5", "whole number"),
        ("pair=1,1.5", "pair"),
        ("prior=0,0", "above 0"),
        pytest.param("x" * (MAX_LINK_LENGTH + 1), "the limit is 16,000", id="oversized"),
    ],
)
def test_a_bad_link_says_what_is_wrong(text, words):
    with pytest.raises(InputError, match=words):
        opened(text)


@st.composite
def damaged_links(draw):
    text = draw(st.sampled_from(FROZEN))["query"]
    numbers = st.sampled_from(["0", "-1", "1", "2", "1e308", "-1e308", "1e-320", "1e9", "1e18", "1e-12"])
    value = st.lists(numbers, min_size=1, max_size=6).map(",".join) | st.text(max_size=5)
    if draw(st.booleans()):
        start = draw(st.integers(0, len(text)))
        return text[:start] + draw(value) + text[start + draw(st.integers(0, 9) | st.just(MAX_LINK_LENGTH)) :]
    query = dict(split_query(text))
    key = draw(st.sampled_from(sorted(query)))
    parts = [draw(numbers) for _ in query[key][0].split(",")]
    return join_query(query | {key: [",".join(parts), *query[key][1:]]})


@settings(max_examples=500)
@given(st.text() | damaged_links())
def test_any_text_gives_a_scene_or_a_short_refusal(text):
    try:
        outcome = opened(text)
    except InputError as error:
        outcome = str(error)
    if isinstance(outcome, Scene):
        assert opened(link(outcome)) == outcome
        assert outcome.model.predict_proba([outcome.probe]).sum() == pytest.approx(1)
    else:
        assert len(outcome) < 300
