"""Facts about the decision regions in the plane: who wins somewhere, and on how many branches."""

import numpy as np
from numpy.typing import ArrayLike

from gda.classifier import Classifier
from gda.geometry.canonical_form import diagonalise, find_candidates
from gda.geometry.line_search import decision_changes
from gda.geometry.pieces import Pieces
from gda.geometry.risk_ratios import small_features
from gda.geometry.tracing import trace
from gda.model import Model

# In a class's standard units. It is arbitrary, so that no symmetric scene has a tie there.
_GENERIC_POINT = np.array([[0.613, 0.287]])
# An axis along which the conic curves less than this, relative to the other, is straight.
_STRAIGHT = 1e-9
_FAN = 0.1 + np.linspace(0, np.pi, 24, endpoint=False)


def winning_classes(model: Model) -> set[int]:
    """The classes that are decided somewhere in the plane."""
    if not model.rule.is_quadratic:
        return _decisions_on_lines(model)
    if on_boundary := set(trace(model.rule).classes.ravel().tolist()):
        return on_boundary
    # With no boundary one class wins everywhere, except on a point or line where another ties with it.
    candidates = find_candidates(model.rule).classes
    point = model.means[0] + model.covariance_of(0).colourise(_GENERIC_POINT)
    return {candidates[model.rule.discriminants.subset(candidates).minus_largest(point).argmax()]}


def _decisions_on_lines(model: Model) -> set[int]:
    """The decisions on fans of whole lines, through every mean and every small feature of the regions."""
    centres = np.concatenate([model.means, small_features(model.rule)])
    directions = model.covariance_of(0).colourise(np.column_stack([np.cos(_FAN), np.sin(_FAN)]))
    origins, directions = centres.repeat(len(_FAN), 0), np.tile(directions, (len(centres), 1))
    changes = decision_changes(model.rule, origins, directions, tolerance=1e-7)
    return set(changes.decisions.ravel().tolist())


def dominant_class(model: Model, i: int, j: int) -> int:
    """Of two classes with no curve between them, the one that beats the other everywhere."""
    quadratics = model.rule.discriminants
    if not np.isfinite(quadratics.constant[[i, j]]).all():
        return i if quadratics.constant[i] > quadratics.constant[j] else j
    return i if diagonalise(quadratics, np.array([[i, j]])).mean_differences()[0] > 0 else j


@np.errstate(all="ignore")
def count_branches(model: Classifier, i: int, j: int, view: ArrayLike) -> tuple[int, int]:
    """How many branches of a pair's conic are part of the boundary, and how many of those are in view."""
    pair, boundary = (min(i, j), max(i, j)), trace(model.rule)
    pieces = boundary.take(np.flatnonzero((boundary.classes == pair).all(1)))
    if not len(pieces.classes):
        return 0, 0
    low, high = np.reshape(view, (2, 2)).T
    visible, _ = pieces.transformed((low + high) / 2, np.diag(2 / (high - low))).clip(1.0)
    if find_candidates(model.rule).kinds[pair] not in ("hyperbola", "parallel lines"):
        return 1, min(len(visible.classes), 1)
    return _branches_among(pieces), _branches_among(visible)


def _branches_among(pieces: Pieces) -> int:
    # The two branches lie on either side of the turning point of one principal axis.
    a, b, d, e, f, side = pieces.equation.T
    t = pieces.interior()[:, 0]
    are_lines = np.minimum(np.abs(a), np.abs(b)) < _STRAIGHT * np.maximum(np.abs(a), np.abs(b))
    split_by_t = np.where(are_lines, np.abs(a) > np.abs(b), a * (f - d * d / (4 * a) - e * e / (4 * b)) < 0)
    return len(set(np.where(split_by_t, np.sign(2 * a * t + d), side).tolist()))
