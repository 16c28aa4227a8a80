"""The solutions for one and three features, and for losses, against gda's numbers and published ones."""

import re
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

import numpy as np
import pytest

import gda
from gda.exercises import ExactGaussian
from gda.geometry import decision_intervals, quadric_kind
from gda_ui.scene import Scene, classes_of
from gda_ui.scene.examples import EXAMPLES
from gda_ui.solution import Formula, solution_steps, steps_latex
from gda_ui.solution.problem import Problem
from tests.gda_ui.solution.test_solution import BAD_TYPESETTING, linked
from tests.support.latex_arithmetic import sides, value

I3 = "cov=1,0,0,1,0,1"
CENTRED = f"mean=0,0,0&mean=0,0,0&{I3}"
QUADRICS = {
    "plane": f"mean=0,0,0&mean=1,2,3&{I3}&{I3}&prior=1,3",
    "sphere": f"mean=0,0,0&mean=1,0,2&{I3}&cov=4,0,0,4,0,4",
    "ellipsoid": f"mean=0,0,0&mean=1,0,2&{I3}&cov=4,1,1,3,1,5",
    "hyperboloid of one sheet": f"{CENTRED}&cov=2,0,0,2,0,0.5",
    "hyperboloid of two sheets": f"{CENTRED}&cov=2,0,0,2,0,0.125",
    "cone": f"{CENTRED}&cov=2,0,0,2,0,0.25",
    "elliptic paraboloid": f"mean=0,0,0&mean=0,0,1&{I3}&cov=2,0,0,3,0,1",
    "hyperbolic paraboloid": f"mean=0,0,0&mean=0,0,1&{I3}&cov=2,0,0,0.5,0,1",
    "elliptic cylinder": f"{CENTRED}&cov=2,0,0,3,0,1",
    "hyperbolic cylinder": f"{CENTRED}&cov=4,0,0,0.5,0,1",
    "parabolic cylinder": f"mean=0,0,0&mean=0,0,1&{I3}&cov=2,0,0,1,0,1",
    "crossing planes": "mean=0,0,0&mean=0,0,0&cov=2,1,0,2,0,1&cov=2,-1,0,2,0,1",
    "parallel planes": f"{CENTRED}&cov=2,1,1,2,1,2",
    "none": f"{CENTRED}&cov=2,0,0,2,0,2&prior=1,9",
    "tie": f"{CENTRED}&{I3}",
}
CELLS = "mean=-2&mean=2&cov=0.25&cov=4&prior=0.9,0.1"
THREE = "mean=0&mean=2&mean=4&cov=1&cov=1&cov=1"
SAFE_CHOICE = "mean=-2&mean=0&mean=2&cov=1&cov=9&cov=1&prior=0.45,0.1,0.45&loss=0,1,9&loss=2,0,2&loss=9,1,0"


def random_scene(seed, dimension):
    """Two to four classes with short numbers. Some have costs, and some any loss table."""
    random = np.random.default_rng([seed, dimension])
    count = random.choice([2, 2, 3, 4])
    roots = random.integers(-2, 3, (1 if seed % 3 == 0 else count, dimension, dimension))
    covariances = np.broadcast_to(roots @ roots.mT + np.eye(dimension) / 2, (count, dimension, dimension))
    costs = random.integers(1, 9, count) if seed % 4 == 0 else None
    means, priors = random.integers(-8, 9, (count, dimension)) / 4, random.integers(1, 6, count)
    scene = Scene.from_classes(classes_of(gda.Model(means, covariances, priors, costs=costs)))
    table = () if seed % 4 == 0 else tuple(map(tuple, (random.integers(0, 12, (count, count)) / 2).tolist()))
    return replace(scene, losses=table, probe=tuple((random.integers(-9, 10, dimension) / 5).tolist()))


def degenerate_scene(seed, dimension):
    """So few different numbers that classes coincide, priors and losses vanish, and decisions tie."""
    random = np.random.default_rng([seed, dimension, 1])
    count = random.choice([2, 2, 3, 3, 5 if dimension == 1 else 3])
    means = random.integers(-1, 2, (count, dimension)) * random.integers(0, 2, dimension)
    covariances = [np.diag(random.choice([1, 1, 1, 4], dimension)) for _ in range(count)]
    priors = random.integers(0, 3, count) + (np.arange(count) == seed % count)
    scene = Scene.from_classes(classes_of(gda.Model(means, covariances, priors)))
    table = random.integers(0, 3, (count, count)) * (1 - np.eye(count) * (seed % 2))
    probe = tuple(random.choice([0, 0.5, -1], dimension).tolist())
    return replace(scene, losses=tuple(map(tuple, table.tolist())), probe=probe)


def statements(steps):
    formulas = (part for step in steps for part in step.paragraphs if isinstance(part, Formula))
    return [statement for part in formulas for statement in part.statements]


def printed(steps, start):
    """The last number of the first statement that starts so."""
    return value(sides(next(text for text in statements(steps) if text.startswith(start)))[-1])


def check_arithmetic(steps, x):
    """In each chain of equalities, all the sides that a calculator can evaluate agree."""
    assert not BAD_TYPESETTING.search(steps_latex(steps))
    for statement in statements(steps):
        if not re.search(r"<|>|\\text\{(or|a |not )|= 0$", statement):
            # An equation that is solved for x does not hold at every x.
            chain = [side for side in sides(statement) if not re.fullmatch(r"x(_\d)?", side)]
            values = [v for side in chain if (v := value(side, x)) is not None]
            size = 30 if "x" in sides(statement)[-1] else 0.3
            assert values == pytest.approx(values[:1] * len(values), rel=5e-3, abs=1e-3 * size), statement


def printed_regions(steps):
    """The intervals of the answer from left to right, as (low, high, class)."""
    found, paragraphs = [], steps[-1].paragraphs
    for sentence, following in pairwise(paragraphs):
        if match := re.fullmatch(r"Decide \$\\omega_\{(\d+)\}\$ where", getattr(sentence, "text", "")):
            for interval in following.latex.split(r" \quad\text{or}\quad\allowbreak "):
                ends = [value(side) for side in sides(interval[1:-1]) if side != "x"]
                ends = [*ends, np.inf] if "x >" in interval else [-np.inf, *ends][-2:]
                found.append((*ends, int(match[1]) - 1))
    return sorted(found)


@pytest.mark.parametrize("losses", [False, True])
@pytest.mark.parametrize("dimension", [1, 2, 3])
@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("make_scene", [random_scene, degenerate_scene])
def test_the_printed_numbers_are_those_of_gda(make_scene, seed, dimension, losses):
    check_solution(make_scene(seed, dimension), losses)


def check_solution(scene, losses):
    dimension = scene.dimension
    steps, model = solution_steps(scene, losses=losses), scene.risk_model if losses else scene.model
    text, x = steps_latex(steps), scene.probe
    check_arithmetic(steps, x)
    assert rf"Decide $\omega_{{{model.predict_indices([x])[0] + 1}}}$." in text or "tie here" in text
    for k, (posterior, risk) in enumerate(zip(model.predict_proba([x])[0], model.risks([x])[0], strict=True)):
        assert printed(steps, rf"P(\omega_{{{k + 1}}} \mid x)") == pytest.approx(posterior, rel=1e-3)
        assert not losses or printed(steps, rf"R(\alpha_{{{k + 1}}} \mid x)") == pytest.approx(risk, rel=1e-3)
    if equations := [s for s in statements(steps) if s.startswith("g_{1} - g_{2} ") and "w_" not in s]:
        extra_losses = np.abs(model.losses[[0, 1], [1, 0]] - model.losses.diagonal()[:2])
        expected = -np.diff(model.predict_log_proba([x])[0, :2] + np.log(extra_losses))[0]
        assert value(sides(equations[0])[-1], x) == pytest.approx(expected, abs=0.02)
    if dimension == 1:
        intervals, regions = decision_intervals(model), printed_regions(steps)
        assert [low for low, _, _ in regions[1:]] == pytest.approx(intervals.thresholds, rel=1e-3, abs=1e-12)
        assert not regions or [k for *_, k in regions] == intervals.decisions.tolist()
    if losses or dimension != 2:
        check_answer(steps, model, x)


def check_answer(steps, model, x):
    """The risk is gda's, and each inequality holds at x just if its class has the lesser risk there."""
    if "The Risk page gives it" in steps_latex(steps[-1:]):
        assert model.dimension == 3
        assert len(model.priors) > 2
    else:
        result = next(s for s in statements(steps[-1:]) if s.startswith(("R ", r"P(\text{error})")))
        shown, risk = value(sides(result)[1]), gda.bayes_risk(model)
        assert risk < shown if " < " in result else shown == pytest.approx(risk, rel=2e-3, abs=1e-9)
    risks, densities = model.risks([x])[0], np.exp(model.log_densities([x])[0])
    for sentence, following in pairwise(part for step in steps for part in step.paragraphs):
        if match := re.fullmatch(
            r"\$.omega_\{(\d)\}\$ beats \$.omega_\{(\d)\}\$ where", getattr(sentence, "text", "")
        ):
            left = following.latex[:-4]
            for k, density in enumerate(densities, 1):
                left = left.replace(rf"p(x \mid \omega_{{{k}}})", f"{density / densities.max():.20f}")
            advantage = value(left, x) * (1 if following.latex.endswith("> 0") else -1)
            gap = risks[int(match[2]) - 1] - risks[int(match[1]) - 1]
            assert abs(advantage) < 0.01 or abs(gap) < 1e-12 or advantage * gap > 0


@pytest.mark.parametrize("seed", range(40))
def test_the_roots_that_are_called_thresholds_are_those_of_gda(seed):
    scene = random_scene(seed, 1)
    found = statements(solution_steps(scene))
    if len(scene.classes) > 2:
        roots = [value(sides(s)[-1].partition(r"\ \text")[0]) for s in found if "(a threshold)" in s]
    else:
        solved = statements([step for step in solution_steps(scene) if step.title.startswith("Solve")])
        roots = [value(sides(s)[-1]) for s in solved if s.startswith("x ") and not re.search(r"\\pm|\\mu", s)]
    assert sorted(set(roots)) == pytest.approx(gda.thresholds(scene.model), rel=1e-3, abs=1e-12)


@pytest.mark.parametrize(
    ("query", "losses", "expected"),
    [
        # Murphy (2012), exercise 4.21, and James and others (2013), exercise 4.7.
        (
            "mean=0&mean=1&cov=1&cov=1e6",
            False,
            [r"\sqrt{13.8155}", "-3.717 < x < 3.717", r"\approx 0.001584"],
        ),
        (
            "mean=10&mean=0&cov=36&cov=36&prior=0.8,0.2&probe=4",
            False,
            ["0.7519", r"75.2\%", "x > 0.00934", "0.1382"],
        ),
        ("mean=0&mean=0.5&mean=3&cov=1&cov=0.6&cov=4&prior=12,1,7", False, [r"{2}$ is never decided"]),
        ("mean=0&mean=2&mean=4&cov=1&cov=1&cov=1", False, [r"x = 2\ \text{(not a threshold)}", "1 < x < 3"]),
        ("mean=0&mean=0&cov=1&cov=4&prior=1,2", False, ["b^2 - 4ac = 0", r"$\omega_{2}$ everywhere"]),
        ("mean=0&mean=0&cov=1&cov=1", False, ["tie everywhere"]),
        ("mean=0&mean=1&cov=1&cov=1&prior=0,1", False, [r"$\omega_{2}$ everywhere"]),
        ("mean=-0.1&mean=0.1&cov=3&cov=3", False, ["{x < 0}"]),
        ("mean=0&mean=1&cov=1&cov=1&probe=100", False, ["e^{-5000.919}"]),
        ("mean=999999990&mean=999999993&cov=1&cov=1", False, ["x < 999999991.5"]),
        (f"{CELLS}&loss=0,1&loss=6,0", False, ["loss table is not used"]),
        (f"{CELLS}&loss=0,1&loss=6,0", True, [r"\frac{2}{3}", "-3.714 < x < -0.8198", r"R \approx 0.05478"]),
        (f"{CELLS}&cost=1,6&probe=-0.79", True, ["-3.714 < x < -0.8198", "0.9844", "0.8359"]),
        (
            f"{CELLS}&loss=1,0&loss=0,6",
            True,
            ["reverses", r"{2}$ where\par\nopagebreak\n\n\formula{{-3.714 <"],
        ),
        (f"{CELLS}&loss=2,1&loss=6,0", True, [r"Deciding $\omega_{2}$ has the lesser risk at every point"]),
        (f"{CELLS}&loss=2,2&loss=1,1", True, ["either may be taken"]),
        (f"{THREE}&loss=0,1,2&loss=1,0,1&loss=1,1,2", True, [r"so $\omega_{3}$ is never decided"]),
        (f"{THREE}&loss=0,1,1&loss=1,0,0&loss=2,1,1", True, [r"Deciding $\omega_{3}$ is as good as"]),
        ("mean=0&mean=0&mean=2&cov=1&cov=1&cov=1", False, [r"Deciding $\omega_{2}$ is as good as"]),
        # The means are 3 standard deviations apart, so the error is Φ(−1.5).
        (f"mean=0,0,0&mean=1,2,2&{I3}&{I3}", False, [r"\Phi(-1.5) \approx 0.06681", r"6.68\%"]),
        (SAFE_CHOICE, True, ["-4.454 < x < -0.6346", "found numerically", r"R \approx 0.2531"]),
        (f"{QUADRICS['none']}&loss=1,0&loss=0,1", True, [r"$\omega_{2}$ never beats $\omega_{1}$"]),
        (
            "mean=0,0&mean=2,0&mean=0,2&loss=0,8,1&loss=5,0,1&loss=1,2,0" + "&cov=1,0,1" * 3,
            True,
            ["not conics"],
        ),
    ],
)
def test_known_answers(query, losses, expected):
    text = steps_latex(solution_steps(linked(query), losses=losses))
    assert not BAD_TYPESETTING.search(text)
    assert [part for part in expected if part.replace(r"\n\n", "\n\n") not in text] == []
    assert "bmatrix" not in text or linked(query).dimension > 1


@pytest.mark.parametrize("kind", QUADRICS)
def test_each_quadric_is_named_with_its_reason(kind):
    scene = linked(QUADRICS[kind])
    steps, x = solution_steps(scene), (0.7, -1.1, 1.3)
    assert quadric_kind(scene.model) == kind
    check_arithmetic(steps, x)
    shape = [step for step in steps if step.title == "Its shape"]
    assert {"none": "no boundary"}.get(kind, kind) in steps_latex(shape)
    assert {"none": "never beats"}.get(kind, kind) in steps_latex(steps[-1:])
    if kind not in ("plane", "tie"):
        precisions = np.linalg.inv(scene.model.covariances)
        expected = np.linalg.eigvalsh((precisions[1] - precisions[0]) / 2)[::-1]
        assert [printed(shape, f"e_{n}") for n in (1, 2, 3)] == pytest.approx(expected, rel=1e-3)
        squares = sides(next(s for s in statements(shape) if s.startswith("g_")))[1]
        h = [value(sides(s)[1]) for s in statements(shape) if s.startswith("h ")]
        total = value(squares.removesuffix(" + h"), x) + sum(h)
        assert total == pytest.approx(-np.diff(scene.model.discriminants([x])[0])[0], abs=2e-3)


def test_exact_classes_are_used_as_they_are():
    # These means differ by exactly 2, which their floats do not tell.
    means = Fraction(1, 1013), Fraction(2027, 1013)
    exact = [ExactGaussian((mean,), ((Fraction(1),),), Fraction(1, 2)) for mean in means]
    scene = Scene.from_classes(classes_of(gda.Model([[float(mean)] for mean in means], [[[1]]] * 2)))
    problem = Problem(scene, exact)
    assert problem.comparison.derivation.equation.roots() == [Fraction(1014, 1013)]
    assert r"x \approx 1.001" in statements(solution_steps(scene, exact=exact))


@pytest.mark.parametrize("name", [name for name, scene in EXAMPLES.items() if scene.dimension != 2])
@pytest.mark.parametrize("losses", [False, True])
def test_the_examples_of_one_and_three_features(name, losses):
    check_solution(EXAMPLES[name], losses)


@pytest.mark.parametrize("variance", [1.0001, 1.03, 7, 1e6])
def test_the_printed_formula_gives_the_printed_roots(variance):
    scene = linked(f"mean=0.3&mean=2.1&cov=1&cov={variance}")
    line = sides(next(s for s in statements(solution_steps(scene)) if r"\pm" in s))[-1]
    roots = [value(line.replace(r"\pm", sign)) for sign in "-+"]
    assert roots == pytest.approx(gda.thresholds(scene.model), rel=5e-5)


def extreme_scene(seed):
    """Sizes, distances, priors and losses that span many powers of ten."""
    random = np.random.default_rng([seed, 2])
    dimension = [1, 1, 2, 3][seed % 4]
    count = random.choice([2, 3]) if dimension == 1 else 2
    unit, offset = 10.0 ** random.integers(-4, 5), random.choice([0, 0, 1e4])
    means = unit * (offset + random.normal(size=(count, dimension)) * random.choice([1e-9, 1, 1, 300]))
    variances = random.choice([1, 1, 1 + 1e-13, 1 + 1e-7, 2, 1e4], (count, dimension))
    priors = random.choice([1, 1, 0.3, 1e-12, 1e-200], count)
    scene = Scene.from_classes(
        classes_of(gda.Model(means, [np.diag(v) * unit**2 for v in variances], priors))
    )
    table = random.choice([0, 1e-6, 1, 1, 3, 1e6], (count, count))
    probe = means[0] + unit * random.choice([0, 1, 1e4], dimension)
    return replace(scene, losses=tuple(map(tuple, table.tolist())), probe=tuple(probe.tolist()))


@pytest.mark.parametrize("losses", [False, True])
@pytest.mark.parametrize("seed", range(24))
def test_an_extreme_scene_is_typeset_and_decided_as_gda_decides(seed, losses):
    scene = extreme_scene(seed)
    text, model = (
        steps_latex(solution_steps(scene, losses=losses)),
        scene.risk_model if losses else scene.model,
    )
    assert not BAD_TYPESETTING.search(text)
    assert (
        rf"Decide $\omega_{{{model.predict_indices([scene.probe])[0] + 1}}}$." in text or "tie here" in text
    )
