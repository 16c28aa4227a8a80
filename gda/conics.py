"""The curve on which two classes tie: its name, and its equation in the user's coordinates."""

from dataclasses import dataclass

import numpy as np

from gda.checks import Floats, check_pair, frozen
from gda.classifier import Classifier
from gda.pairs import Kind, diagonalise, name_pairs
from gda.surfaces import Frames

# A difference this small beside the terms that it came from is their rounding error.
_CANCELLED = 1e-14
_ROUND = 1e-9


@dataclass(frozen=True, eq=False)
class Conic:
    """gᵢ − gⱼ = Ax² + Bxy + Cy² + Dx + Ey + F, which is positive where class i beats class j."""

    coefficients: Floats  # (A, B, C, D, E, F); F is infinite when just one of the priors is 0
    kind: Kind


def conic(model: Classifier, i: int = 0, j: int = 1) -> Conic:
    """The curve gᵢ = gⱼ of a 2-D model. i and j are positions among the classes."""
    surfaces = model._plane_rule()
    check_pair((i, j), len(surfaces.levels))
    pair = np.array([[i, j]])
    possible = np.isfinite(surfaces.levels[[i, j]])
    if not possible.any():
        return Conic(frozen(np.zeros(6)), "tie")
    square, linear, constant = surfaces.expand(pair, Frames(np.zeros((1, 2)), np.eye(2)[None]))
    terms = np.column_stack([square[0, :, 0, 0], 2 * square[0, :, 0, 1], square[0, :, 1, 1], *linear, *constant])
    coefficients = terms[0] - terms[1]
    coefficients[np.abs(coefficients) < _CANCELLED * np.abs(terms).sum(0)] = 0
    kind = name_pairs(surfaces, diagonalise(surfaces, pair))[0] if possible.all() else "none"
    a, b, c = coefficients[:3]
    if kind == "ellipse" and np.hypot(a - c, b) <= _ROUND * abs(a + c) + _CANCELLED * np.abs(terms[:, :3]).sum():
        kind = "circle"
    return Conic(frozen(coefficients + 0.0), kind)
