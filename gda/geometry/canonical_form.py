"""The difference of two discriminants along its principal axes, and the kind of shape on which it is 0."""

from itertools import combinations
from typing import Literal, NamedTuple

import numpy as np

from gda.caching import cached_per_object
from gda.checks import Floats, Indices, check_two_features
from gda.quadratic import Frames, Quadratics
from gda.rule import DecisionRule

ConicKind = Literal[
    "line", "parallel lines", "crossing lines", "circle", "ellipse", "parabola", "hyperbola", "none", "tie"
]
QuadricKind = Literal[
    "plane", "parallel planes", "crossing planes", "sphere", "ellipsoid", "elliptic paraboloid",
    "hyperbolic paraboloid", "hyperboloid of one sheet", "hyperboloid of two sheets", "cone",
    "elliptic cylinder", "parabolic cylinder", "hyperbolic cylinder", "none", "tie",
]  # fmt: skip
# A conic is the cross-section of a quadric that does not depend on the third feature.
_CROSS_SECTIONS: dict[QuadricKind, ConicKind] = {
    "plane": "line",
    "parallel planes": "parallel lines",
    "crossing planes": "crossing lines",
    "elliptic cylinder": "ellipse",
    "parabolic cylinder": "parabola",
    "hyperbolic cylinder": "hyperbola",
    "none": "none",
    "tie": "tie",
}

# In standard deviations. A frame centred further out would lose digits where the probability is.
MAX_CENTRE_DISTANCE = 30
# A coefficient this small, relative to the others, is ignored when the conic is named.
_NEGLIGIBLE = 1e-10
# A class that wins by less than this may still lose where the negligible terms add up.
_SMALL_MARGIN = 1e-5
_ROUNDING = 8 * float(np.finfo(float).eps)


class CanonicalForms(NamedTuple):
    """gᵢ − gⱼ = square · y² + linear · y + constant for n pairs, along each one's principal axes."""

    classes: Indices  # (n, 2)
    frames: Frames
    square: Floats  # (n, d)
    linear: Floats  # (n, d)
    constant: Floats  # (n,)

    def take(self, rows: list[int]) -> "CanonicalForms":
        classes, (origin, axes), *terms = self
        return CanonicalForms(classes[rows], Frames(origin[rows], axes[rows]), *(t[rows] for t in terms))

    def mean_differences(self) -> Floats:
        """The mean of gᵢ − gⱼ for standard normal y. Where there is no curve, its sign tells the winner."""
        return np.asarray(self.square.sum(1) + self.constant)


class Candidates(NamedTuple):
    """The classes that may be decided somewhere, and the conics between them."""

    classes: list[int]
    forms: CanonicalForms
    kinds: dict[tuple[int, int], ConicKind]  # for every i < j with finite discriminants, candidate or not


@cached_per_object
def find_candidates(rule: DecisionRule) -> Candidates:
    """Leave out the classes that are impossible, never beat some other class, or tie with an earlier one."""
    quadratics = rule.discriminants
    check_two_features(quadratics.centres.shape[1])
    possible = np.flatnonzero(np.isfinite(quadratics.constant)).tolist()
    pairs = list(combinations(possible, 2))
    forms = diagonalise(quadratics, np.array(pairs, np.intp).reshape(-1, 2))
    kinds = [_CROSS_SECTIONS[kind] for kind in classify(quadratics, forms)]
    if "crossing lines" in kinds:
        forms = _centre_on_crossings(quadratics, forms, np.flatnonzero(np.array(kinds) == "crossing lines"))
    beaten: set[int] = set()
    for row, ((i, j), kind) in enumerate(zip(pairs, kinds, strict=True)):
        # Near-ties are not transitive, so only a class that is still a candidate can remove another.
        if kind in ("tie", "none") and beaten.isdisjoint((i, j)):
            beaten.add(j if kind == "tie" or forms.mean_differences()[row] > 0 else i)
    if beaten:
        forms = forms.take([row for row, pair in enumerate(pairs) if beaten.isdisjoint(pair)])
    return Candidates([k for k in possible if k not in beaten], forms, dict(zip(pairs, kinds, strict=True)))


def diagonalise(quadratics: Quadratics, pairs: Indices) -> CanonicalForms:
    """The canonical forms of some pairs of classes, whose discriminants must be finite."""
    frames = quadratics.local_frames(pairs)
    difference = quadratics.differences(pairs, frames)
    square, rotation = np.linalg.eigh(difference.square)
    # This rounding error would close parallel lines into an ellipse, in a wide enough view.
    square[np.abs(square) < _ROUNDING * np.abs(square).max(1, keepdims=True)] = 0
    linear = (difference.linear[:, None] @ rotation)[:, 0]
    principal = Frames(frames.origin, frames.axes @ rotation)
    return CanonicalForms(pairs, principal, square, linear, difference.constant)


def _centre_on_crossings(quadratics: Quadratics, forms: CanonicalForms, rows: Indices) -> CanonicalForms:
    """Move the origin of crossing lines to where they cross. Otherwise rounding by ε opens a gap of √ε."""
    centre = -forms.linear[rows] / (2 * forms.square[rows])
    near = np.abs(centre).max(1) < MAX_CENTRE_DISTANCE
    rows, centre = rows[near], centre[near]
    origin, axes = forms.frames.origin.copy(), forms.frames.axes
    origin[rows] += (axes[rows] @ centre[..., None])[..., 0]
    moved = quadratics.differences(forms.classes[rows], Frames(origin[rows], axes[rows]))
    crossing_constant = (moved.linear**2 / (4 * forms.square[rows])).sum(1)
    crosses = np.abs(moved.constant - crossing_constant) <= _ROUNDING * (1 + np.abs(forms.constant[rows]))
    linear, constant = forms.linear.copy(), forms.constant.copy()
    linear[rows], constant[rows] = moved.linear, np.where(crosses, crossing_constant, moved.constant)
    return CanonicalForms(forms.classes, Frames(origin, axes), forms.square, linear, constant)


def classify(quadratics: Quadratics, forms: CanonicalForms) -> list[QuadricKind]:
    """Each pair's kind. A sphere is an ellipsoid here, as only the user's axes tell the two apart."""
    # Rounding the inputs changes a coefficient more if a class is thin or far from the origin.
    magnitudes = np.abs(quadratics.whiteners)
    condition = (magnitudes @ np.abs(np.linalg.inv(quadratics.whiteners))).max((1, 2)) ** 2
    distance = (magnitudes @ np.abs(quadratics.centres)[..., None]).max((1, 2))
    condition, distance = condition[forms.classes].max(1), distance[forms.classes].max(1)
    # A shared covariance is rounded in the same way for both classes, so its rounding cancels.
    first, second = quadratics.whiteners[forms.classes.T]
    condition[(first == second).all((1, 2)) & ~forms.square.any(1)] = 1
    size = np.abs(quadratics.constant[forms.classes]).sum(1)
    columns = forms.square, forms.linear, forms.constant, size, condition, distance
    return [_classify(*row) for row in zip(*(column.tolist() for column in columns), strict=True)]


def _classify(
    square: list[float],
    linear: list[float],
    constant: float,
    size: float,  # of the two constants that were subtracted
    condition: float,  # about the condition number of the thinner class's correlation matrix
    distance: float,  # of the classes from the user's origin, in standard deviations
    negligible: float = _NEGLIGIBLE,
) -> QuadricKind:
    """The kind of one quadric, by completing the squares. What is within rounding error of 0 counts as 0."""
    max_linear, max_square = max(map(abs, linear)), max(map(abs, square))
    square_error = negligible * min(1, max(max_linear, max_square)) + _ROUNDING * condition
    linear_error = _ROUNDING * (1 + condition * (max_linear + max_square) + distance)
    curved_axes, flat_slope = [], 0.0
    for a, d in zip(square, linear, strict=True):
        # A square barely above rounding, beside a much larger slope, gives no usable centre.
        if abs(a) > square_error + min(16 * _ROUNDING * condition, abs(d) / 100):
            curved_axes.append((a, d))
        else:
            flat_slope = max(flat_slope, abs(d))
    at_centre = constant - sum(d * d / (4 * a) for a, d in curved_axes)
    # Rounding a square rotates the axes, which moves this much of its slope to the other axis.
    slope_errors = [_ROUNDING * condition * abs(d / a) for a, d in curved_axes]
    centre_error = _ROUNDING * (condition + size + abs(constant)) + sum(
        abs(d / a) * (linear_error + error) for (a, d), error in zip(curved_axes, slope_errors, strict=True)
    )
    rank, positive = len(curved_axes), sum(a > 0 for a, _ in curved_axes)
    is_saddle = 0 < positive < rank
    if not curved_axes and flat_slope > linear_error:
        return "plane"
    if curved_axes and flat_slope > negligible * max_linear + linear_error + sum(slope_errors):
        if rank == 1:
            return "parabolic cylinder"
        return "hyperbolic paraboloid" if is_saddle else "elliptic paraboloid"
    if is_saddle:
        if abs(at_centre) <= centre_error + negligible * (abs(constant) + max_square):
            return "crossing planes" if rank == 2 else "cone"
        if rank == 2:
            return "hyperbolic cylinder"
        is_connected = (positive == 2) == (at_centre < 0)
        return "hyperboloid of one sheet" if is_connected else "hyperboloid of two sheets"
    if curved_axes and abs(at_centre) > centre_error and at_centre * curved_axes[0][0] < 0:
        return "parallel planes" if rank == 1 else "elliptic cylinder" if rank == 2 else "ellipsoid"
    # Nothing is drawn or integrated for "tie" and "none", so a close case is judged again, strictly.
    if negligible and abs(at_centre) <= max(centre_error, _SMALL_MARGIN, 100 * flat_slope):
        return _classify(square, linear, constant, size, condition, distance=0.0, negligible=0.0)
    vanishes = max(max_square, max_linear, abs(constant)) <= 8 * _ROUNDING
    return "tie" if vanishes or (not curved_axes and abs(at_centre) <= centre_error) else "none"
