"""The answers to a question that asks for the kind of boundary of two classes."""

from typing import get_args

import numpy as np

from gda.checks import Floats
from gda.exercises.answer_keys import ChoiceKey, NumberKey, round_tolerance
from gda.exercises.derivation import Derivation
from gda.exercises.exact_conics import ExactConic
from gda.geometry import QuadricKind, pair_equation
from gda.model import Model

_CURVES = ("line", "circle", "ellipse", "parabola", "hyperbola", "parallel lines", "crossing lines", "none")
_SURFACES = (*(kind for kind in get_args(QuadricKind) if kind not in ("tie", "none")), "none")
# Kinds that B² − 4AC does not tell apart, by the test that does.
_SECOND_TESTS = {
    "roundness": {"circle", "ellipse"},
    "sign at the centre": {"circle", "ellipse", "none"},
    "zero at the centre": {"hyperbola", "crossing lines"},
    "remaining term": {"parabola", "parallel lines", "none"},
}


class ShapeKey(ChoiceKey):
    """The kind of boundary. A wrong option is graded by the test that rules it out."""

    def grade(self, option: str) -> str:
        if option == self.right:
            return "right"
        if self.right in ("line", "plane"):
            return "not linear"
        if option in ("line", "plane"):
            # With no boundary the classes may well share a covariance.
            return "wrong" if self.right == "none" else "not curved"
        if self.options == _SURFACES:
            return "squares"
        tests = (test for test, kinds in _SECOND_TESTS.items() if {option, self.right} <= kinds)
        return "wrong" if self.right == "none" else next(tests, "discriminant")


def shape_key(model: Model) -> ShapeKey:
    """For two classes that do not tie everywhere, with two or three features."""
    return ShapeKey(_CURVES if model.dimension == 2 else _SURFACES, pair_equation(model).kind)


def discriminant_key(model: Model) -> NumberKey:
    """B² − 4AC of g₁ − g₂, for two features and positive priors."""
    difference = Derivation.from_model(model, 0, 1).difference
    assert difference
    precisions = np.linalg.inv(model.covariances)
    square = (precisions[1] - precisions[0]) / 2
    mistakes = {
        "no half": _discriminant(2 * square),
        "cross term once": _discriminant(square * [[1, 0.5], [0.5, 1]]),
        "no inverse": _discriminant((model.covariances[1] - model.covariances[0]) / 2),
    }
    # The tolerance is shown, so it must not depend on the answer.
    size = float(precisions.diagonal(0, 1, 2).max(axis=0).prod())
    return NumberKey(float(ExactConic.of(difference).discriminant), round_tolerance(size / 200), mistakes)


def _discriminant(square: Floats) -> float:
    """B² − 4AC of the polynomial xᵀ square x."""
    return -4 * float(np.linalg.det(square))
