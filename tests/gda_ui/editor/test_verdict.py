"""Every sentence of the verdict is held against the scene that it describes."""

import html
import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gda
from gda_ui.editor.description import describe_boundary
from gda_ui.editor.equation import boundary_equation
from gda_ui.editor.regions import boundary_cautions
from gda_ui.editor.verdict import boundary_verdict
from gda_ui.scene.examples import EXAMPLES
from tests.support.scenes import scenes

UNIT = np.eye(2)
WIDE = (-50, 50, -50, 50)
CLOUD = np.concatenate([np.random.default_rng(0).normal(0, size, (2000, 2)) for size in (1, 4, 30, 1000)])
MATRICES = [UNIT, 4 * UNIT, np.diag([4, 1]), np.diag([1, 4]), [[2, 1], [1, 2]], [[2, -1], [-1, 2]]]


@st.composite
def models(draw, count=2):
    """Round numbers, which make every degenerate kind likely."""

    def each(strategy):
        return st.lists(strategy, min_size=count, max_size=count)

    weights = np.array(draw(each(st.sampled_from([1, 1, 1, 2, 9, 0])).filter(any)))
    return gda.Model(
        draw(each(st.tuples(st.integers(-2, 2), st.integers(-2, 2)))),
        draw(each(st.sampled_from(MATRICES))),
        weights / weights.sum(),
        labels=list("ABCD"[:count]),
        costs=draw(st.just([1] * count) | each(st.sampled_from([1, 2, 9]))),
    )


def words(markup):
    return html.unescape(re.sub("<[^>]*>", "", markup))


def named(pattern, sentence):
    return "AB".index(re.search(pattern, sentence)[1])


def check_line(model, name, why):
    delta = model.means[1] - model.means[0]
    length, (start, end) = np.linalg.norm(delta), np.diff(model.discriminants(model.means))[:, 0]
    shift = (start / (start - end) - 0.5) * length
    w = np.linalg.solve(model.covariances[0], delta)
    assert ("not perpendicular" in why) == (abs(w[0] * delta[1] - w[1] * delta[0]) > 1e-9)
    assert ("round" in why) == np.array_equal(model.covariances[0], model.covariances[0, 0, 0] * UNIT)
    assert ("past its mean" in why) == (abs(shift) > length / 2 + 1e-9)
    assert ("bisector" in name or "through the midpoint" in why) == (abs(shift) < 1e-9)
    if "equal priors" in why:
        assert model.priors[0] == model.priors[1]
    if abs(shift) > 1e-9:
        assert float(re.search(r"pushes it (\S+)", why)[1]) == pytest.approx(abs(shift), rel=5e-3)
        toward = named(r"toward (\w)", why)
        assert toward == (shift > 0)
        weights = model.priors * (model.costs if "cost" in why else 1)
        assert weights[toward] < weights[1 - toward]


def check_sentence(model):
    name, why = map(words, describe_boundary(model, 0, 1))
    kind = gda.conic(model).kind
    assert name.startswith(kind)
    precisions = np.linalg.inv(model.covariances)
    excess = np.linalg.eigvalsh(precisions[0] - precisions[1]).round(12)
    scores = model.discriminants(CLOUD)
    if kind == "line":
        assert not excess.any()
        check_line(model, name, why)
    elif kind == "tie":
        np.testing.assert_allclose(scores[:, 0], scores[:, 1])
    elif kind == "none":
        loser = named(r"larger for (\w)", why)
        if "cost" not in why:
            scores = gda.Model(model.means, model.covariances, model.priors).discriminants(CLOUD)
        assert (scores[:, loser] <= scores[:, 1 - loser]).all()
    elif kind in ("hyperbola", "crossing lines"):
        assert excess[0] < 0 < excess[1]
        if kind == "crossing lines":
            pulls = np.einsum("kij,kj->ki", precisions, model.means)
            centre = np.linalg.solve(precisions[0] - precisions[1], pulls[0] - pulls[1])
            assert model.discriminants([centre]).std() < 1e-9
    elif kind == "parabola":
        assert np.count_nonzero(excess) == 1
    else:
        inner = named(r"(\w) (?:is narrower|falls away faster)", why)
        assert (np.sign(excess) == (-1 if inner else 1)).sum() == (1 if kind == "parallel lines" else 2)
        assert (excess[0] == excess[1]) == (kind == "circle")
        assert (scores[-2000:].argmax(1) == inner).mean() < 0.05


@pytest.mark.parametrize(
    "name", [name for name, scene in EXAMPLES.items() if len(scene.classes) == 2 and scene.dimension == 2]
)
def test_the_reason_is_true_of_each_example(name):
    model = EXAMPLES[name].model
    check_sentence(gda.Model(model.means, model.covariances, model.priors, labels=["A", "B"]))


@settings(max_examples=200)
@given(models())
def test_the_reason_is_true(model):
    check_sentence(model)


@pytest.mark.parametrize(
    ("means", "priors", "costs"),
    [([(0, 0), (2, 0)], (0.2, 0.8), (4, 1)), ([(0, 0), (0, 0)], (0.2, 0.8), (9, 1))],
    ids=["costs balance the priors", "costs overturn the priors"],
)
def test_the_reason_allows_for_costs(means, priors, costs):
    check_sentence(gda.Model(means, [UNIT, UNIT], priors, labels=["A", "B"], costs=costs))


@settings(max_examples=150)
@given(
    st.integers(2, 4).flatmap(models), st.sampled_from([WIDE, (-1.1, 1.2, -1.3, 1.4), (20.1, 23, 30.3, 32)])
)
def test_the_cautions_are_true(model, view):
    notes = words(" ".join(boundary_cautions(model, (0, 1), view)))

    def arcs(window):
        return [arc for arc in gda.boundary(model, window) if arc.classes == (0, 1)]

    if "This boundary is out of view" in notes:
        assert not arcs(view)
        assert arcs((-1e4, 1e4, -1e4, 1e4))
    elif "One branch" in notes:
        assert arcs(view)
        assert gda.conic(model).kind in ("hyperbola", "parallel lines")
    elif "decides nowhere" in notes:
        assert not arcs(WIDE)
    else:
        assert bool(arcs(view)) == bool(arcs(WIDE))
    losers = set(re.findall(r"\b[A-D]\b", notes))
    bordering = {model.labels[k] for arc in gda.boundary(model, (-1e4, 1e4, -1e4, 1e4)) for k in arc.classes}
    assert losers == set(model.labels) - bordering - set(model.predict(CLOUD[:2000]))


def test_a_branch_out_of_view_is_mentioned():
    model = EXAMPLES["parallel-lines"].model
    assert boundary_cautions(model, (0, 1), (0, 5, -1, 1)) == ["One branch is out of view."]
    assert boundary_cautions(model, (0, 1), (9, 10, -1, 1)) == ["This boundary is out of view."]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("shifted-line", "2x1 − 0.6137 = 0, so x1 = 0.3069"),
        ("hyperbola", "−0.4x12 + 2x22 − 1.2x1 − 5x2 + 2.1 = 0"),
        ("tie", "g1 − g2 = 0 everywhere"),
    ],
)
def test_equations(name, expected):
    assert words(boundary_equation(EXAMPLES[name].model, 0, 1)) == expected


def test_names_stay_text():
    model = gda.Model([(0, 0), (0, 0)], [UNIT, UNIT], labels=["<img src=x>", "&amp;"])
    markup = boundary_verdict(model, (0, 1), WIDE)
    assert "<img" not in markup
    assert "<img src=x> and &amp; have" in words(markup)


@given(scenes(most=4))
def test_every_scene_has_a_verdict_in_real_numbers(scene):
    model = gda.Model(scene.model.means, scene.model.covariances, scene.priors, costs=scene.model.costs)
    text = words(boundary_verdict(model, scene.pair, scene.view))
    assert re.search(r"Bayes error( of all \d)?(< )?[\d.]+%", text)
    assert not re.search(r"\b(nan|inf)\b", text)


def test_nearly_equal_classes_beside_a_third_are_a_tie_with_the_right_error():
    covariances = [np.diag([1, 4]), np.diag([1.00000000000001, 4]), 4 * UNIT]
    said = boundary_verdict(gda.Model([[0, 0], [-1e-14, -1e-14], [2, 0]], covariances), (0, 1), WIDE)
    assert "48.45%" in said
    assert "tie everywhere" in said


def test_means_that_differ_in_their_last_digits_have_an_equation():
    model = gda.Model([[5, 0], [5 + 3e-14, 0]], [UNIT] * 2)
    assert re.sub("<[^>]*>", "", boundary_equation(model, 0, 1)).endswith("so x1 = 5")


@pytest.mark.parametrize(
    ("means", "priors", "solved"),
    [
        ([(1, 1), (5, 5)], (0.5, 0.5), "x1 + x2 = 6"),
        ([(0, 0), (-0.2, 0.4)], (0.5, 0.5), "2x1 − 4x2 = −1"),
        ([(-1, 1), (1, -1)], (0.5, 0.5), "x1 − x2 = 0"),
        ([(0.5, -0.5), (-0.5, 0.5)], (0.5, 0.5), ""),
        ([(1, 1), (5, 5)], (0.3, 0.7), ""),
        ([(1, 1), (5, 5.0001)], (0.5, 0.5), ""),
    ],
)
def test_a_line_is_also_given_in_small_whole_numbers_if_it_has_them(means, priors, solved):
    equation = boundary_equation(gda.Model(means, [UNIT, UNIT], priors), 0, 1)
    assert re.sub("<[^>]*>", "", equation).partition(", so ")[2] == solved
