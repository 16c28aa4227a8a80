import numpy as np
import pytest

import gda
from gda.geometry.anatomy import winners
from gda_ui.editor.verdict import cautions, shape_of
from gda_ui.scene.examples import EXAMPLES

# Each example's classes, case, and the name of its boundary.
CLAIMS = {
    "Case 1: perpendicular bisector": (2, 1, "line: perpendicular bisector"),
    "Case 1: line shifted by the priors": (2, 1, "line, shifted by 0.693"),
    "Case 2: slanted line": (2, 2, "line"),
    "Hyperbola: I against diag(5, 0.2)": (2, 3, "hyperbola"),
    "Parabola: Duda, Hart and Stork": (2, 3, "parabola"),
    "Circle": (2, 3, "circle"),
    "Ellipse": (2, 3, "ellipse"),
    "Parallel lines": (2, 3, "parallel lines"),
    "Crossing lines": (2, 3, "crossing lines"),
    "No boundary: one class always wins": (2, 3, "none: one side wins"),
    "Tie: identical classes": (2, 1, "tie everywhere"),
    "Three classes, three lines": (3, 1, "line: perpendicular bisector"),
    "Five classes, curved": (5, 3, "hyperbola"),
}


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_is_what_its_name_says(name):
    scene = EXAMPLES[name]
    assert (len(scene.classes), scene.model.case, shape_of(scene.model, 0, 1).name) == CLAIMS[name]
    if not name.startswith(("No boundary", "Tie")):
        assert len(winners(scene.model)) == len(scene.classes)
        assert cautions(scene.model, scene.pair, scene.view) == []


def test_the_slanted_line_is_slanted():
    assert "aslant" in shape_of(EXAMPLES["Case 2: slanted line"].model, 0, 1).why


def test_three_classes_have_three_lines():
    scene = EXAMPLES["Three classes, three lines"]
    assert sorted(arc.classes for arc in gda.boundary(scene.model, scene.view)) == [(0, 1), (0, 2), (1, 2)]


def test_the_hyperbola_has_the_named_matrices():
    assert EXAMPLES["Hyperbola: I against diag(5, 0.2)"].covs == ((1, 0, 1), (5, 0, 0.2))


def test_the_parabola_is_the_book_s():
    coefficients = gda.conic(EXAMPLES["Parabola: Duda, Hart and Stork"].model).coefficients
    # x₂ = 3.514 − 1.125x₁ + 0.1875x₁²
    np.testing.assert_allclose(coefficients / -coefficients[4], (0.1875, 0, 0, -1.125, -1, 3.514), atol=1e-3)
