"""The curve on which two classes tie: its kind, and its equation in the user's coordinates."""

from dataclasses import dataclass

import numpy as np

from gda.caching import cached_per_object
from gda.checks import Floats, check_pair, check_two_features
from gda.classifier import Classifier
from gda.geometry.canonical_form import ConicKind, find_candidates
from gda.geometry.coefficients import difference_coefficients, rounding_errors
from gda.rule import DecisionRule

# An ellipse whose axes differ by about this share is a circle.
_CIRCLE_TOLERANCE = 1e-9


@dataclass(frozen=True, eq=False)
class Conic:
    """gᵢ − gⱼ = Ax² + Bxy + Cy² + Dx + Ey + F, which is positive where class i beats class j."""

    coefficients: Floats  # (A, B, C, D, E, F); F is infinite when just one of the priors is 0
    kind: ConicKind


def conic(model: Classifier, i: int = 0, j: int = 1) -> Conic:
    """The curve gᵢ = gⱼ (Duda, Hart and Stork, 2001, section 2.6.3).

    Parameters
    ----------
    model : a Model or logistic regression of two features
    i, j : the positions of two different classes

    Examples
    --------
    >>> gda.conic(gda.Model([[0, 0], [0, 0]], [np.eye(2), 4 * np.eye(2)])).kind
    'circle'
    """
    check_two_features(model.dimension)
    check_pair((i, j), len(model.labels))
    return _conic(model.rule, i, j)


@cached_per_object
def _conic(rule: DecisionRule, i: int, j: int) -> Conic:
    quadratics, kind = rule.discriminants, find_candidates(rule).kinds.get((min(i, j), max(i, j)), "none")
    if not np.isfinite(quadratics.constant[[i, j]]).any():
        kind = "tie"
    coefficients = difference_coefficients(quadratics, i, j, kind)
    if kind == "ellipse":
        a, b, c = coefficients[:3]
        noise = rounding_errors(quadratics.subset([i, j]))[:3].sum()
        if np.hypot(a - c, b) <= _CIRCLE_TOLERANCE * abs(a + c) + noise:
            kind = "circle"
    return Conic(coefficients, kind)
