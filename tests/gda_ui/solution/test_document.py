"""The exported documents, compiled for real."""

import re
import shutil
import subprocess
from dataclasses import replace

import pytest

import gda
from gda.estimation import NAMED_MODELS
from gda_ui.features.fit.solution import fit_solution
from gda_ui.handouts import key_latex, sheets_latex
from gda_ui.links.query import split_query
from gda_ui.links.scene_keys import read_scene
from gda_ui.scene.changes import with_name
from gda_ui.scene.examples import EXAMPLES
from gda_ui.solution.document import latex_document, solution_document, steps_latex
from gda_ui.solution.steps import solution_steps
from gda_ui.text.translation import set_language
from tests.gda_ui.features.fit.test_solution import CUBE, ON_A_LINE, OPTIONS, SQUARES, opened, random_points
from tests.gda_ui.handouts.test_sheets import SHEETS
from tests.gda_ui.solution.test_dimensions_and_losses import (
    QUADRICS,
    SAFE_CHOICE,
    degenerate_scene,
    random_scene,
)
from tests.gda_ui.solution.test_solution import linked

NAMES = ("好瓜（甜）", r"\input{x}%", "$a_1^2$ & #~", "“é” <b>", "坏瓜，2号 㐂 수박")
TIE = read_scene(split_query("mean=0,0&mean=0,0&cov=1,0,1&cov=1,0,1"))
PROGRAMS = [("en", "pdflatex"), ("en", "xelatex"), ("zh", "xelatex")]


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    set_language("en")


def named_scene():
    scene = EXAMPLES["five-classes"]
    for k, name in enumerate(NAMES):
        scene = with_name(scene, k, name)
    return replace(scene, probe=scene.classes[0].mean)


def every_conic():
    """One document with a solution for each kind of boundary."""
    scenes = {
        gda.conic(scene.model).kind: scene for scene in (*EXAMPLES.values(), TIE) if scene.dimension == 2
    }
    assert len(scenes) == 9
    return latex_document("", "\\clearpage\n".join(steps_latex(solution_steps(s)) for s in scenes.values()))


def dimensions_and_losses():
    """One document with solutions of one, two and three features, with and without losses."""
    scenes = [linked(query) for query in (*QUADRICS.values(), SAFE_CHOICE, f"{QUADRICS['plane']}&cost=1,5")]
    scenes += [random_scene(seed, dimension) for seed in range(4) for dimension in (1, 2)]
    scenes += [degenerate_scene(seed, 1) for seed in range(6)]
    steps = [solution_steps(scene) for scene in scenes]
    steps += [
        solution_steps(scene, losses=True) for scene in scenes if scene.losses or scene.has_unequal_losses
    ]
    return latex_document("", "\\clearpage\n".join(map(steps_latex, steps)))


def from_points():
    """One document with solutions from points, for every model and option, and one that stops early."""
    links = [SQUARES, CUBE, ON_A_LINE, "data=iris&model=qda", "data=drawn", "n=10&model=qda"]
    links += [
        f"{random_points(k, 1 + k % 3)}&model={model}{options}"
        for k, model in enumerate(NAMED_MODELS)
        for options in OPTIONS
    ]
    return latex_document("", "\\clearpage\n".join(steps_latex(fit_solution(opened(link))) for link in links))


DOCUMENTS = {
    "from points": from_points,
    "dimensions and losses": dimensions_and_losses,
    "names": lambda: solution_document(named_scene()),
    "conics": every_conic,
    "sheet": lambda: sheets_latex("第 1 周 & 50%", SHEETS),
    "key": lambda: key_latex("Week 1", SHEETS),
    "worked key": lambda: key_latex("Week 1", SHEETS, worked=True),
}


@pytest.mark.parametrize("name", DOCUMENTS)
@pytest.mark.parametrize(("language", "program"), PROGRAMS)
def test_a_document_compiles_with_every_glyph_and_no_overfull_line(language, program, name, tmp_path):
    assert shutil.which(program), f"This test needs {program}. Install TeX Live with XeTeX and ctex."
    set_language(language)
    (tmp_path / "document.tex").write_text(DOCUMENTS[name](), encoding="utf-8")
    command = [program, "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", "document.tex"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, check=False)
    log = (tmp_path / "document.log").read_text(encoding="utf-8", errors="replace")
    assert run.returncode == 0, log[-2000:]
    assert not re.findall(r"(?:Missing character|Overfull).*", log)


def test_a_chinese_document_uses_ctex_and_keeps_its_quotation_marks():
    set_language("zh")
    document = solution_document(named_scene())
    advice, _, rest = document.partition("\\documentclass")
    assert "XeLaTeX" in advice
    assert "pdflatex" not in advice
    assert rest.splitlines()[0].endswith("{ctexart}")
    assert r"“\textbackslash{}input\{x\}\%”" in document
