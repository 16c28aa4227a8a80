import ast
import json
import os
import subprocess
import sys
from dataclasses import replace

import nbclient
import nbformat
import numpy as np
import pytest

import gda
from gda.geometry import pair_equation
from gda_ui.links.query import split_query
from gda_ui.links.scene_keys import read_scene
from gda_ui.scene import changes, model_of
from gda_ui.scene.examples import DEFAULT_SCENE, EXAMPLES
from gda_ui.shell.script import python_script

AWKWARD = ("<b>", "$x_1$", "a&b'\"\\", "=1+1", "好瓜")
HARD = {
    "a narrow class far inside a wide one": "mean=0,0&mean=1.3,0.4&cov=1,0,1&cov=1e-6,0,1e-6",
    "a mean on the boundary": "mean=0,0&mean=0,0&mean=1,0&cov=1,0,4&cov=4,0,1&cov=1,0,1",
    "far from the origin": "mean=1e9,1e9&mean=999999998,1e9&cov=1,0,1&cov=2,0.5,1",
    "two priors of zero": "mean=0,0&mean=1,0&mean=0,2&cov=1,0,1&cov=1,0,1&cov=2,0,1&prior=0,0,1",
}
SCENES = EXAMPLES | {name: read_scene(split_query(link)) for name, link in HARD.items()}


@pytest.fixture
def named_scene():
    scene = changes.with_class(EXAMPLES["five-classes"], 1, cost=3)
    for k, name in enumerate(AWKWARD):
        scene = changes.with_name(scene, k, name)
    return replace(scene, pair=(1, 4), probe=(0.5, 3))


def check_output(output, scene):
    said = dict(line.split(": ", 1) for line in output.splitlines())
    model = scene.model
    assert (said["Boundary"], said["Decision at the probe"]) == (gda.conic(model, 1, 4).kind, "$x_1$")
    for label, value, tolerance in [
        ("A, B, C, D, E, F", gda.conic(model, 1, 4).coefficients, 1e-13),
        ("Posteriors at the probe", model.predict_proba([scene.probe])[0], 1e-13),
        # These are printed to seven decimals.
        ("Bayes error", gda.error_rate(model), 6e-8),
        ("Confusion matrix", gda.confusion(model), 6e-8),
        ("Bayes risk", gda.bayes_risk(model_of(scene.classes, costed=True)), 6e-8),
    ]:
        np.testing.assert_allclose(ast.literal_eval(said[label]), value, rtol=0, atol=tolerance)


def test_the_script_imports_only_numpy_scipy_and_plotly():
    nodes = list(ast.walk(ast.parse(python_script(DEFAULT_SCENE))))
    modules = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    modules += [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    assert {name.split(".")[0] for name in modules} - sys.stdlib_module_names == {"numpy", "plotly", "scipy"}


def test_the_script_runs_by_itself(named_scene, tmp_path):
    (tmp_path / "scene.py").write_text(python_script(named_scene), encoding="utf-8")
    # The "browser" that opens the picture is a program that does nothing.
    environment = os.environ | {"BROWSER": "true", "PYTHONPATH": ""}
    output = subprocess.check_output(
        [sys.executable, "-X", "utf8", "-W", "error", "scene.py"],
        cwd=tmp_path,
        env=environment,
        encoding="utf-8",
    )
    check_output(output, named_scene)
    assert "Plotly.newPlot" in (tmp_path / "scene.html").read_text(encoding="utf-8")


def test_the_script_runs_in_a_jupyter_kernel(named_scene, tmp_path):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(python_script(named_scene))])
    nbclient.execute(notebook, cwd=str(tmp_path), kernel_name="python3")
    outputs = notebook.cells[0].outputs
    check_output("".join(output.text for output in outputs if output.output_type == "stream"), named_scene)
    figure = outputs[-1].data["application/vnd.plotly.v1+json"]
    legend = [trace["name"] for trace in figure["data"] if "name" in trace]
    assert legend == ["&lt;b&gt;", "&#36;x_1&#36;", "a&amp;b'\"\\", "=1+1", "好瓜", "Probe"]


@pytest.mark.parametrize("name", SCENES)
def test_the_script_agrees_with_gda(name):
    scene, script = SCENES[name], {}
    exec(python_script(scene), script)
    confusion = script["confusion_matrix"](script["priors"])
    tolerance = 5e-8 if scene.dimension < 3 else 2e-5
    np.testing.assert_allclose(confusion, gda.confusion(scene.model), rtol=0, atol=tolerance)
    assert script["boundary_kind"](*scene.pair) == pair_equation(scene.model, *scene.pair).kind
    types = [trace["type"] for trace in json.loads(script["plot"]().to_json())["data"]]
    count = len(scene.classes)
    kind, expected = {1: ("scatter", count + 1), 2: ("contour", count), 3: ("surface", count)}[
        scene.dimension
    ]
    assert types.count(kind) == expected
