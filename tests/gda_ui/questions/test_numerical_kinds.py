"""The kinds whose answers are single numbers: the posterior, least risk, estimates and the Bayes error."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from gda_ui.questions import KINDS, NumberPart, scene_kinds, scene_question
from gda_ui.scene import Gaussian, Scene, named_example
from gda_ui.solution import paragraphs_latex, steps_latex

FROZEN = json.loads((Path(__file__).parents[2] / "fixtures" / "numerical_seeds_1.json").read_text())


def answers(question):
    return [part.key.value if isinstance(part, NumberPart) else part.key.right for part in question.parts()]


def two_classes(distance, prior=0.5):
    return Scene.from_classes((Gaussian((0,), (4,), prior), Gaussian((distance,), (4,), 1 - prior)))


@pytest.mark.parametrize("kind", FROZEN)
def test_a_seed_keeps_its_answers(kind):
    for seed, frozen in enumerate(FROZEN[kind]):
        assert answers(KINDS[kind].make(seed)) == pytest.approx(frozen, abs=1e-5)


@pytest.mark.parametrize("kind", FROZEN)
def test_the_solution_ends_with_the_numbers_of_the_key(kind):
    for seed in range(20):
        question = KINDS[kind].make(seed)
        last_step = paragraphs_latex(question.solution()[-1].paragraphs)
        numbers = re.findall(r"(?:= |\\approx |: \$)(-?[\d.]+)(?![\d.]|\\%)", last_step)
        expected = [answer for answer in answers(question) if isinstance(answer, float)]
        assert list(map(float, numbers)) == pytest.approx(expected, rel=1e-3)
        for decision in (answer for answer in answers(question) if isinstance(answer, str)):
            assert re.search(rf"Decid\w+ \$\\omega_\{{{decision}", last_step)


@pytest.mark.parametrize("kind", FROZEN)
def test_every_mistake_has_a_hint_of_its_own_kind(kind):
    for seed in range(20):
        for part in KINDS[kind].make(seed).parts():
            assert set(part.key.mistakes) - {"sign"} <= set(part.hints)


def test_the_posterior_of_a_scene_is_at_its_probe_unless_classes_tie_there():
    question = scene_question("posterior", replace(two_classes(4, 0.25), probe=(2,)))
    assert answers(question) == [pytest.approx(0.25), "2"]
    assert "x = 2" in paragraphs_latex(question.statement())
    assert "posterior" not in scene_kinds(replace(two_classes(4), probe=(2,)))
    assert "posterior" not in scene_kinds(named_example("tie"))


@pytest.mark.parametrize(
    "scene", [replace(two_classes(4), probe=(1e6,)), two_classes(4, 0), two_classes(4, 1)]
)
def test_a_certain_posterior_can_be_asked_and_solved(scene):
    question = scene_question("posterior", scene)
    assert answers(question) in ([0, "2"], [1, "1"])
    assert not re.search(r"\b(nan|inf)\b", steps_latex(question.solution()))


def test_the_bayes_error_of_a_scene_with_one_feature():
    question = scene_question("bayes-error", two_classes(4))
    assert answers(question) == pytest.approx([2, 0.158655], abs=1e-6)
    assert r"\Phi(1.00) \approx 0.8413" in paragraphs_latex(question.statement())
    assert r"\Phi(-t) = \Phi(-1) \approx 0.1587" in steps_latex(question.solution())
    assert question.parts()[1].check("15.9%").is_right
    assert "right decision" in question.parts()[1].check("0.8413").hint
