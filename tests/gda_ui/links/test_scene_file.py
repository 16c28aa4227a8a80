import contextlib
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gda
from gda_ui.links.scene_file import read_scene_file, write_scene_file
from gda_ui.scene import Gaussian
from gda_ui.scene.examples import DEFAULT_SCENE
from tests.support.scenes import scenes

FORMAT_1 = Path(__file__).parents[2] / "fixtures" / "scene_format_1.json"


@given(scenes())
def test_a_scene_file_opens_as_the_scene_that_was_saved(scene):
    assert read_scene_file(write_scene_file(scene).encode()) == scene


def test_a_file_of_format_1_opens_whole():
    scene = read_scene_file(FORMAT_1.read_bytes())
    assert scene.classes == (
        Gaussian((3, 6), (2, 0.5, 1), 1 / 3, "好瓜", 2),
        Gaussian((3, -2), (2, 0.5, 1), 2 / 3, "", 1),
    )
    assert (scene.case, scene.set_aside) == (2, ((3, ((0.5, 0, 2), (2, 0, 2))),))
    assert (scene.view, scene.probe, scene.seed) == ((-2, 8, -6, 10), (1, 2.5), 7)
    assert scene.layers == {"samples", "shading"}
    assert [c.mean for c in scene.pinned] == [(0, 0), (2, 1)]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_scene_file_saved_again_by_notepad_opens(encoding):
    assert (
        read_scene_file(write_scene_file(DEFAULT_SCENE).replace("\n", "\r\n").encode(encoding))
        == DEFAULT_SCENE
    )


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"x,y\n1,2", "not JSON"),
        (b"[" * 60_000, "not JSON"),
        (b" " * 100_000, "too large"),
        (b"[1]", "not a GDA Explorer scene"),
        (b'{"format": "gda-explorer-scene", "version": 2}', "Update"),
        (b'{"format": "gda-explorer-scene", "version": 1, "scene": {}}', "damaged"),
        (write_scene_file(DEFAULT_SCENE).replace("5,0,0.2", "1,3,4").encode(), "< 2"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_scene_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(gda.InputError, match=cause):
        read_scene_file(data)


JSON = st.recursive(
    st.none() | st.floats() | st.integers() | st.text() | st.text("0123456789,-/e."),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=8,
)
SAVED = json.loads(FORMAT_1.read_text(encoding="utf-8"))


@given(
    st.binary()
    | st.builds(lambda key, value: SAVED | {key: value}, st.sampled_from(list(SAVED)), JSON)
    .map(json.dumps)
    .map(str.encode)
    | st.builds(
        lambda key, value: SAVED | {"scene": SAVED["scene"] | {key: value}},
        st.sampled_from(list(SAVED["scene"])),
        JSON,
    )
    .map(json.dumps)
    .map(str.encode)
)
def test_any_file_gives_a_usable_scene_or_a_refusal(data):
    with contextlib.suppress(gda.InputError):
        assert 0 <= gda.error_rate(read_scene_file(data).model) <= 1
