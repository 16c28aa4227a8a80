"""Scenes for property tests."""

from dataclasses import replace

from hypothesis import strategies as st

from gda_ui.limits import MAX_SEED
from gda_ui.scene import LAYERS, Gaussian, Scene, changes, clean_name

_places = st.one_of(st.integers(-5, 5), st.floats(-10, 10), st.floats(-1e9, 1e9))
_points = st.tuples(_places, _places)


@st.composite
def covs(draw):
    a = draw(st.one_of(st.floats(0.1, 10), st.floats(1e-10, 1e16)))
    c = a * draw(st.floats(0.1, 10))
    return a, draw(st.floats(-0.95, 0.95)) * (a * c) ** 0.5, c


@st.composite
def scenes(draw, most=12):
    """Any valid scene, with every part that a link holds."""
    count = draw(st.integers(2, most))
    weights = draw(st.lists(st.integers(0, 9), min_size=count, max_size=count).filter(any))
    classes = tuple(
        Gaussian(
            draw(_points),
            draw(covs()),
            prior,
            clean_name(draw(st.just("") | st.text(max_size=30).map(f"{k}: {{}}".format)), k),
            draw(st.sampled_from([1, 1, 2.5, 1 / 3])),
        )
        for k, prior in enumerate(changes.normalised(weights))
    )
    scene = Scene.from_classes(classes)
    for case in draw(st.lists(st.integers(1, 3), max_size=3)):
        scene = changes.with_case(scene, case)
    second = draw(st.integers(1, count - 1))
    return replace(
        scene,
        view=draw(st.sampled_from([scene.view, (-1 / 3, 7.25, -1e-3, 1e5)])),
        probe=draw(st.just(scene.probe) | _points),
        pair=(draw(st.integers(0, second - 1)), second),
        layers=draw(st.frozensets(st.sampled_from(list(LAYERS)))),
        seed=draw(st.integers(0, MAX_SEED)),
        pinned=draw(st.sampled_from([(), tuple(c._replace(name="", cost=1.0) for c in classes)])),
    )
