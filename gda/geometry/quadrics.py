"""The surface on which two classes of three features tie: its kind."""

import numpy as np

from gda.checks import Indices, check_pair
from gda.classifier import Classifier
from gda.errors import InputError
from gda.geometry.canonical_form import QuadricKind, classify, diagonalise
from gda.quadratic import Frames, Quadratics

# An ellipsoid whose axes differ by about this share is a sphere.
_SPHERE_TOLERANCE = 1e-9
_ROUNDING = 1e-14


def quadric_kind(model: Classifier, i: int = 0, j: int = 1) -> QuadricKind:
    """The kind of the surface gᵢ = gⱼ. Only "sphere" depends on the features' units."""
    check_three_features(model.dimension)
    check_pair((i, j), len(model.labels))
    quadratics, pair = model.rule.discriminants, np.array(sorted((i, j)))
    kind = pair_kind(quadratics, pair)
    if kind == "ellipsoid":
        curvatures = np.linalg.eigvalsh(quadratics.differences(pair, Frames(np.zeros(3), np.eye(3))).square)
        noise = _ROUNDING * np.abs(quadratics.precisions[pair]).max()
        if np.ptp(curvatures) <= _SPHERE_TOLERANCE * np.abs(curvatures).max() + noise:
            return "sphere"
    return kind


def pair_kind(quadratics: Quadratics, pair: Indices) -> QuadricKind:
    """The kind of a pair's quadric. With fewer than three features, the missing ones play no part in it."""
    if not (possible := np.isfinite(quadratics.constant[pair])).all():
        return "none" if possible.any() else "tie"
    [kind] = classify(quadratics, diagonalise(quadratics, pair[None]))
    return kind


def check_three_features(dimension: int) -> None:
    if dimension != 3:
        raise InputError(
            "This needs a model of 3 features, not {count}. Fit or build one on three.", count=dimension
        )
