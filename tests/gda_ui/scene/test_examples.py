import numpy as np
import pytest

import gda
from gda.geometry.regions import winning_classes
from gda_ui.editor.description import describe_boundary
from gda_ui.editor.regions import boundary_cautions
from gda_ui.scene.examples import EXAMPLES

# Each example's classes, case, and the name of its boundary.
CLAIMS = {
    "bisector": (2, 1, "line: perpendicular bisector"),
    "shifted-line": (2, 1, "line, shifted by 0.693"),
    "slanted-line": (2, 2, "line"),
    "hyperbola": (2, 3, "hyperbola"),
    "parabola": (2, 3, "parabola"),
    "circle": (2, 3, "circle"),
    "ellipse": (2, 3, "ellipse"),
    "parallel-lines": (2, 3, "parallel lines"),
    "crossing-lines": (2, 3, "crossing lines"),
    "no-boundary": (2, 3, "none: one side wins"),
    "tie": (2, 1, "tie everywhere"),
    "three-classes": (3, 1, "line: perpendicular bisector"),
    "five-classes": (5, 3, "hyperbola"),
    "salmon-sea-bass": (2, 1, "one threshold"),
    "abnormal-cell": (2, 3, "two thresholds"),
    "plane-3d": (2, 2, "plane"),
    "ellipsoid-3d": (2, 3, "ellipsoid"),
    "saddle-3d": (2, 3, "hyperbolic paraboloid"),
}


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_is_what_its_name_says(name):
    scene = EXAMPLES[name]
    assert (len(scene.classes), scene.model.case, describe_boundary(scene.model, 0, 1).name) == CLAIMS[name]
    if scene.dimension == 2 and name not in ("no-boundary", "tie"):
        assert len(winning_classes(scene.model)) == len(scene.classes)
        assert boundary_cautions(scene.model, scene.pair, scene.view) == []


def test_the_slanted_line_is_slanted():
    assert "not perpendicular" in describe_boundary(EXAMPLES["slanted-line"].model, 0, 1).reason


def test_three_classes_have_three_lines():
    scene = EXAMPLES["three-classes"]
    assert sorted(arc.classes for arc in gda.boundary(scene.model, scene.view)) == [(0, 1), (0, 2), (1, 2)]


def test_the_hyperbola_has_the_named_matrices():
    assert EXAMPLES["hyperbola"].covs == ((1, 0, 1), (5, 0, 0.2))


def test_the_parabola_is_the_book_s():
    coefficients = gda.conic(EXAMPLES["parabola"].model).coefficients
    # x₂ = 3.514 − 1.125x₁ + 0.1875x₁²
    np.testing.assert_allclose(coefficients / -coefficients[4], (0.1875, 0, 0, -1.125, -1, 3.514), atol=1e-3)
