"""The exported script with one and three features, losses, rejection and Neyman–Pearson."""

import ast

import numpy as np
import plotly.graph_objects as go
import pytest
from scipy.stats import norm

import gda
from gda.geometry import pair_equation
from gda_ui.links import read_scene, split_query
from gda_ui.shell.script import python_script

IDENTITY = "cov=1,0,0,1,0,1"
PLANE_OF_THREE = "mean=-1.5,0&mean=1.5,0&mean=0,2&cov=1,0,1&cov=1,0,1&cov=1,0,1"


def scene_of(link):
    return read_scene(split_query(link))


@pytest.fixture
def printed(capsys, monkeypatch):
    """Run a scene's script, and give each printed value by its label."""
    monkeypatch.setattr(go.Figure, "write_html", lambda figure, *_, **__: figure.to_json())

    def run(scene):
        exec(python_script(scene), {"__name__": "__main__"})
        lines = (line.split(": ", 1) for line in capsys.readouterr().out.splitlines())
        return {label: ast.literal_eval(text) if text[0] in "[-0123456789" else text for label, text in lines}

    return run


@pytest.mark.parametrize(
    ("link", "tolerance"),
    [
        ("mean=0&mean=1&cov=1&cov=1e6&cost=1,3", 1e-7),
        ("mean=1e9&mean=999999998&cov=1&cov=2&loss=0.2,2.5&loss=0.7,0.1", 1e-7),
        ("mean=-2&mean=0&mean=2&cov=1&cov=9&cov=1&prior=9,2,9&loss=0,1,9&loss=2,0,2&loss=9,1,0", 1e-7),
        ("mean=0&mean=1&mean=3&cov=1&cov=1e-8&cov=1&prior=1,1,0&loss=0,1,1&loss=5,0,1&loss=1,1,0", 1e-7),
        ("mean=1,1&mean=2,1&cov=2,1,4&cov=4,0.5,1&prior=1,3&loss=0.2,2.5&loss=0.7,0.1", 1e-6),
        (f"{PLANE_OF_THREE}&loss=0,8,1&loss=5,0,1&loss=1,2,0", 1e-6),
        (f"mean=0,0,0&mean=1,1,0.5&{IDENTITY}&cov=2,0.5,0,1,0.2,0.4&loss=0,1&loss=3,0.5", 1e-4),
    ],
)
def test_the_script_prints_the_numbers_of_the_app(printed, link, tolerance):
    scene = scene_of(link)
    said, model = printed(scene), scene.risk_model
    assert said["Bayes error"] == pytest.approx(gda.error_rate(scene.model), abs=tolerance)
    assert said["Bayes risk"] == pytest.approx(gda.bayes_risk(model), abs=tolerance)
    assert said["Risks at the probe"] == pytest.approx(model.risks([scene.probe])[0])
    assert said["Decision of least risk at the probe"] == model.predict([scene.probe])[0]
    if scene.dimension == 1:
        assert said["Thresholds"] == pytest.approx(gda.thresholds(scene.model), rel=1e-12, abs=1e-9)
        assert said["Thresholds of least risk"] == pytest.approx(gda.thresholds(model), rel=1e-12, abs=1e-9)


@pytest.mark.parametrize(
    ("second", "kind"),
    [
        (f"mean=1,0,0&{IDENTITY}", "plane"),
        ("mean=1,0,0&cov=2,0,0,1,0,1", "parallel planes"),
        ("mean=0,0,0&cov=2,0,0,0.5,0,1", "crossing planes"),
        ("mean=0,1,0&cov=2,0,0,1,0,1", "parabolic cylinder"),
        ("mean=0,0,0&cov=2,0,0,3,0,1", "elliptic cylinder"),
        ("mean=1,0,0&cov=2,0,0,0.5,0,1", "hyperbolic cylinder"),
        ("mean=0,0,1&cov=2,0,0,3,0,1", "elliptic paraboloid"),
        ("mean=0,0,1&cov=2,0,0,0.5,0,1", "hyperbolic paraboloid"),
        ("mean=0,0,0&cov=2,0,0,2,0,0.25", "cone"),
        ("mean=0,0,0&cov=2,0,0,2,0,0.5", "hyperboloid of one sheet"),
        ("mean=0,0,0&cov=2,0,0,2,0,0.1", "hyperboloid of two sheets"),
        ("mean=1,0,0&cov=2,0,0,2,0,2", "sphere"),
        ("mean=1,0,0&cov=2,0.5,0,3,0,2", "ellipsoid"),
    ],
)
def test_the_script_names_each_quadric(second, kind):
    scene, script = scene_of(f"mean=0,0,0&{IDENTITY}&{second}"), {}
    exec(python_script(scene), script)
    assert script["boundary_kind"](0, 1) == kind
    assert script["boundary_coefficients"](0, 1) == pytest.approx(
        pair_equation(scene.model, 0, 1).coefficients
    )


@pytest.mark.parametrize(
    ("classes", "tolerance"),
    [
        ("mean=-1&mean=1&cov=1&cov=1", 1e-6),
        ("mean=-1,0&mean=1,0&cov=1,0,1&cov=1,0,1", 1e-6),
        (f"mean=-1,0,0&mean=1,0,0&{IDENTITY}&{IDENTITY}", 1e-3),
    ],
)
def test_neyman_pearson_and_rejection_have_their_closed_forms(printed, classes, tolerance):
    said = printed(scene_of(f"{classes}&alpha=0.09&reject_loss=0.2"))
    threshold = norm.isf(0.09, -1)
    assert said["Neyman-Pearson threshold"] == pytest.approx(np.exp(2 * threshold), abs=tolerance)
    assert said["Neyman-Pearson power"] == pytest.approx(norm.sf(threshold, 1), abs=tolerance)
    edge = np.log(0.8 / 0.2) / 2
    wrong, not_right = norm.cdf([-edge, edge], 1)
    assert said["Risk with rejection"] == pytest.approx(wrong + 0.2 * (not_right - wrong), abs=tolerance)
