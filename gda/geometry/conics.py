"""The curve on which two classes tie: its kind, and its equation in the user's coordinates."""

from dataclasses import dataclass

import numpy as np

from gda.caching import cached_per_object
from gda.checks import Floats, check_pair, check_two_features, frozen
from gda.classifier import Classifier
from gda.geometry.canonical_form import ConicKind, find_candidates
from gda.quadratic import Expansion, Frames, Quadratics
from gda.rule import DecisionRule

# A difference this small, relative to the terms that it came from, is their rounding error.
_ROUNDING = 1e-14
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
        return Conic(frozen(np.zeros(6)), "tie")
    coefficients = quadratics.differences(np.array([i, j]), Frames(np.zeros(2), np.eye(2))).coefficients()
    noise = _ROUNDING * _term_sizes(quadratics.subset([i, j]))
    cleaned = np.where(np.abs(coefficients) < noise, 0, coefficients)
    # Between classes that are nearly the same, the terms that make the curve can be as small as the noise.
    if kind == "line" and not cleaned[3:5].any():
        coefficients = _linearised(quadratics, i, j)
    elif kind in ("line", "none", "tie") or cleaned[:3].any():
        coefficients = cleaned
    a, b, c = coefficients[:3]
    if kind == "ellipse" and np.hypot(a - c, b) <= _CIRCLE_TOLERANCE * abs(a + c) + noise[:3].sum():
        kind = "circle"
    # Adding 0.0 turns −0.0 into 0.0.
    return Conic(frozen(coefficients + 0.0), kind)


def _linearised(quadratics: Quadratics, i: int, j: int) -> Floats:
    """The coefficients of gᵢ − gⱼ to first order about class i's centre."""
    centre = quadratics.centres[i]
    difference = quadratics.differences(np.array([i, j]), Frames(centre, np.eye(2)))
    return np.array([0, 0, 0, *difference.linear, difference.constant - difference.linear @ centre])


def _term_sizes(pair: Quadratics) -> Floats:
    """For each coefficient, the size of the terms that it is the sum of. Equal terms cancel exactly."""

    def unequal(part: Floats) -> Floats:
        return np.where(part[0] != part[1], np.abs(part).sum(0), 0)

    # z as a matrix on (x, y, 1): its size, and the size of what differs between the two classes.
    whitener = np.abs(pair.whiteners).max(0)
    to_centre = np.column_stack([np.eye(2), np.abs(pair.centres).max(0)])
    z, gap = whitener @ to_centre, unequal(pair.whiteners) @ to_centre
    gap[:, 2] += whitener @ unequal(pair.centres)
    form = 2 * gap.T @ np.abs(pair.square).max(0) @ z + z.T @ unequal(pair.square) @ z
    form[2] += np.abs(pair.linear).max(0) @ gap + unequal(pair.linear) @ z
    form = (form + form.T) / 2
    return Expansion(form[:2, :2], 2 * form[2, :2], form[2, 2] + unequal(pair.constant)).coefficients()
