import re
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from scipy.stats import multivariate_normal

import gda
from gda.exercises.answers import read_answer
from gda_ui.features.exercises.exercise import Exercise
from gda_ui.limits import VARIANCE_RANGE
from gda_ui.links.query import split_query
from gda_ui.links.scene_keys import read_scene
from gda_ui.scene import Scene, classes_of
from gda_ui.scene.examples import DEFAULT_SCENE, EXAMPLES
from gda_ui.solution.document import solution_document, steps_latex
from gda_ui.solution.escaping import escape_latex
from gda_ui.solution.formatter import LatexFormatter, join_with_or
from gda_ui.solution.steps import solution_steps
from tests.support.hard_scenes import FAMILIES
from tests.support.scenes import scenes

BAD_TYPESETTING = re.compile(
    r"[+-] *[+-]|(?<![\d._^])1x|(?<![\d._])0x|-0(?![.\d])|\de[+-]?\d|\bnan\b|\binf\b|\0|#"
)


def linked(query):
    return read_scene(split_query(query))


def source(scene):
    return steps_latex(solution_steps(scene))


def check(scene):
    """The text is well formed, and names the kind and the decision that gda finds."""
    scene = replace(scene, classes=tuple(c._replace(name="") for c in scene.classes))
    text, kind = source(scene), gda.conic(scene.model, *scene.pair).kind
    assert not BAD_TYPESETTING.search(text)
    assert text.count("{") == text.count("}")
    assert {"none": "never beats", "tie": "tie everywhere"}.get(kind, kind) in text.partition("Answer")[2]
    winner = scene.names.index(scene.model.predict([scene.probe])[0]) + 1
    assert rf"Decide $\omega_{{{winner}}}$" in text or "tie here" in text


def test_a_small_number_of_many_digits_is_written_when_as_many_are_kept():
    assert LatexFormatter(15).given(Fraction("0.12345678901234")) == "0.12345678901234"


def test_duda_hart_and_stork():
    scene = EXAMPLES["parabola"]
    assert solution_steps(scene)[-1].paragraphs[-1].latex == "x_2 = 3.514 - 1.125x_1 + 0.1875x_1^2"
    assert r"-\frac{3}{4}x_1^2 + \frac{9}{2}x_1 + 4x_2 - \frac{59}{4} + \ln 2" in source(scene)
    assert "B^2 - 4AC = 0" in source(scene)


def test_the_prior_term_has_the_right_sign():
    text = source(EXAMPLES["shifted-line"])
    assert r"x_1 = 1 - \frac{1}{2}\ln 4" in text
    assert r"\approx \begin{bmatrix} 0.3069 \\ 0 \end{bmatrix}" in text
    assert "W_" not in text
    assert "W_" in source(EXAMPLES["circle"])


@pytest.mark.parametrize(
    ("seed", "expected"),
    [
        (3, ["x_2 = -x_1", "x_2 = 14 + x_1"]),
        (19, [r"x_1 = \frac{2}{3}", "x_1 = -2"]),
        (14, [rf"x_2 = \frac{{8}}{{3}} {s} \sqrt{{\frac{{16}}{{9}} + \frac{{4}}{{3}}\ln 2}}" for s in "+-"]),
    ],
)
def test_a_pair_of_lines_is_given_as_the_two_lines(seed, expected):
    assert solution_steps(Exercise(3, seed).scene)[-1].paragraphs[1].latex == join_with_or(expected)


@pytest.mark.parametrize(
    "query",
    [
        "mean=0,0&mean=0,0&cov=2,1,2&cov=2,-1,2",
        "mean=1,2&mean=1,2&cov=2,1,1&cov=1,0,1",
        "mean=0,0&mean=1,1&cov=1,0,1&cov=2,1,2",
    ],
)
def test_oblique_and_irrational_lines_multiply_to_the_conic(query):
    scene = linked(query)
    conic = gda.conic(scene.model)
    answer = read_answer(solution_steps(scene)[-1].paragraphs[-1].latex)
    assert [branch.is_line for branch in answer.branches] == [True, True]
    n = np.abs(answer.combined.coefficients).argmax()
    expected = conic.coefficients / conic.coefficients[n]
    assert answer.combined.coefficients / answer.combined.coefficients[n] == pytest.approx(expected, abs=2e-3)


def test_every_class_has_its_parameters_and_a_comparable_discriminant():
    # The pair shares its covariance, but the third class does not.
    scene = linked("mean=0,0&mean=2,0&mean=1,3&cov=1,0,1&cov=1,0,1&cov=3,1,2&prior=1,1,2&probe=1,2")
    document = solution_document(scene)
    for shown in (r"\mu_{3} = ", r"\Sigma_{3}^{-1} = ", "W_{3} = ", "w_{30} = ", r"Decide $\omega_{3}$"):
        assert shown in document
    scores = [float(score) for score in re.findall(r"g_\{\d\}\(x\) \\approx (-?[\d.]+)", document)]
    model = scene.model
    expected = [
        multivariate_normal(mean, cov).logpdf((1, 2)) + np.log(prior)
        for mean, cov, prior in zip(model.means, model.covariances, model.priors, strict=True)
    ]
    assert np.diff(scores) == pytest.approx(np.diff(expected), abs=2e-3)


def test_only_rounded_numbers_follow_an_approximately_sign():
    text = source(linked("mean=0,0&mean=1,0&cov=1.2345,0,1.1111&cov=3,0,1"))
    assert r"1.2345 \cdot 1.1111 \approx 1.372" in text
    assert r"3 \cdot 1 = 3" in text


@pytest.mark.parametrize("name", [name for name, scene in EXAMPLES.items() if scene.dimension == 2])
def test_examples_in_the_plane_end_in_the_equation_that_gda_has(name):
    scene = EXAMPLES[name]
    check(scene)
    conic = gda.conic(scene.model)
    if conic.kind not in ("none", "tie"):
        shown = read_answer(solution_steps(scene)[-1].paragraphs[-1].latex).combined.coefficients
        n = np.abs(shown).argmax()
        assert shown / shown[n] == pytest.approx(conic.coefficients / conic.coefficients[n], rel=1e-3)


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("prior=0,1", r"$\omega_{1}$ never beats $\omega_{2}$"),
        ("mean=0,0&mean=1,0&mean=2,2&cov=1,0,1&cov=2,0,1&cov=1,0,1&prior=0,0,1", r"Decide $\omega_{3}$"),
        ("mean=0,0&mean=0,0&cov=1,0,1&cov=1,0,1&prior=3,1", "only a constant remains"),
        ("mean=0,0&mean=0,0&cov=1,0,1&cov=4,0,1&prior=1,2", "D^2 - 4AF = 0"),
        ("mean=0,0&mean=0,0&cov=1,0,1&cov=2,0,2&prior=1,2", "h = 0"),
        ("mean=-1,0&mean=1,0&cov=1,0,1&cov=1,0,1&probe=0,3", "tie here"),
        ("mean=999999990,0&mean=999999993,0&cov=1,0,1&cov=1,0,1", "x_1 = 999999991.5"),
        ("prior=1e-300,1", "- 688.7"),
        ("mean=0,0&mean=2,1e-310&cov=1,0,1&cov=1,0,1", "x_1 = 1"),
        ("cost=5,1", "leaves out the costs"),
        ("probe=1,1", "probe table keeps them"),
    ],
)
def test_edge_cases(query, expected):
    check(linked(query))
    assert expected in source(linked(query))


@given(scenes())
@settings(max_examples=60, deadline=None, derandomize=True)
def test_any_scene_has_a_solution(scene):
    check(scene)


@pytest.mark.parametrize("family", FAMILIES)
def test_hard_scenes_have_solutions(family):
    models = (gda.Model(*family(np.random.default_rng(seed), 2)) for seed in range(8))
    allowed = [model for model in models if model.covariances.diagonal(0, 1, 2).min() >= VARIANCE_RANGE[0]]
    assert allowed
    for model in allowed:
        check(Scene.from_classes(classes_of(model)))


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("<b>", r"\mbox{\textless}b\mbox{\textgreater}"),
        ("$x_1$", r"\$x\_1\$"),
        ("a&b 5%", r"a\&b 5\%"),
        (r"\input{x}", r"\textbackslash{}input\{x\}"),
        ("好瓜", r"\glyphs{好瓜}{597D,74DC}"),
    ],
)
def test_names_stay_text(name, expected):
    first, second = DEFAULT_SCENE.classes
    document = solution_document(replace(DEFAULT_SCENE, classes=(first._replace(name=name), second)))
    assert escape_latex(name) == expected
    assert f"“{expected}”" in document
    assert document.startswith("% Compile with " + ("pdflatex" if name.isascii() else "xelatex"))
    assert (r"\newcommand{\glyphs}" in document) != name.isascii()
