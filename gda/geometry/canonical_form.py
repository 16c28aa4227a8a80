"""The difference of two discriminants in its simplest coordinates, and the name of its zero set."""

from itertools import combinations
from typing import Literal, NamedTuple

import numpy as np

from gda.checks import Floats, Indices
from gda.quadratic import Frames, Quadratics

Kind = Literal[
    "line", "parallel lines", "crossing lines", "circle", "ellipse", "parabola", "hyperbola", "none", "tie"
]

# A coefficient this small beside its neighbours does not count when the curve is named.
_NEGLIGIBLE = 1e-10
# A class that leads by less than this may yet lose where the negligible terms add up.
_NARROW = 1e-5
# In standard deviations. A frame centred further out would cost digits where the mass is.
IN_REACH = 30
_ROUNDING = 8 * float(np.finfo(float).eps)


class Pairs(NamedTuple):
    """gᵢ − gⱼ = square · y² + linear · y + constant for n pairs, along each one's principal axes."""

    classes: Indices  # (n, 2)
    frames: Frames
    square: Floats  # (n, 2)
    linear: Floats  # (n, 2)
    constant: Floats  # (n,)

    def take(self, rows: list[int]) -> "Pairs":
        """Some of the pairs."""
        frames = Frames(self.frames.origin[rows], self.frames.axes[rows])
        return Pairs(self.classes[rows], frames, self.square[rows], self.linear[rows], self.constant[rows])

    def mean_leads(self) -> Floats:
        """The mean of gᵢ − gⱼ for standard normal y. Where there is no curve, its sign names the winner."""
        return np.asarray(self.square.sum(1) + self.constant)


class Contest(NamedTuple):
    """The classes that can be chosen, and the pairs of them that have a curve between them."""

    rivals: list[int]
    pairs: Pairs
    kinds: dict[tuple[int, int], Kind]  # of every two possible classes, in order


def contest(surfaces: Quadratics) -> Contest:
    """Set aside the classes that are impossible, never beat some other class, or tie with an earlier one."""
    possible = np.flatnonzero(np.isfinite(surfaces.levels)).tolist()
    pairs = diagonalise(surfaces, np.array(list(combinations(possible, 2)), np.intp).reshape(-1, 2))
    kinds = name_pairs(surfaces, pairs)
    if "crossing lines" in kinds:
        pairs = _sharpened(surfaces, pairs, np.flatnonzero(np.array(kinds) == "crossing lines"))
    named = list(zip(pairs.classes.tolist(), kinds, strict=True))
    beaten: set[int] = set()
    for row, ((i, j), kind) in enumerate(named):
        # Near-ties are not transitive, so only a class that is still in can put another out.
        if kind in ("tie", "none") and beaten.isdisjoint((i, j)):
            beaten.add(j if kind == "tie" or pairs.mean_leads()[row] > 0 else i)
    meet = [row for row, (pair, _) in enumerate(named) if beaten.isdisjoint(pair)]
    rivals, meeting = [k for k in possible if k not in beaten], pairs.take(meet) if beaten else pairs
    return Contest(rivals, meeting, {(i, j): kind for (i, j), kind in named})


def _sharpened(surfaces: Quadratics, pairs: Pairs, rows: Indices) -> Pairs:
    """Centre some pairs on their crossing. Elsewhere, rounding by ε would open a gap of √ε there."""
    centre = -pairs.linear[rows] / (2 * pairs.square[rows])
    near = np.abs(centre).max(1) < IN_REACH
    rows, centre = rows[near], centre[near]
    origin, axes = pairs.frames.origin.copy(), pairs.frames.axes
    origin[rows] += (axes[rows] @ centre[..., None])[..., 0]
    lead = surfaces.leads(pairs.classes[rows], Frames(origin[rows], axes[rows]))
    through = (lead.linear**2 / (4 * pairs.square[rows])).sum(1)
    meets = np.abs(lead.constant - through) <= _ROUNDING * (1 + np.abs(pairs.constant[rows]))
    linear, constant = pairs.linear.copy(), pairs.constant.copy()
    linear[rows], constant[rows] = lead.linear, np.where(meets, through, lead.constant)
    return Pairs(pairs.classes, Frames(origin, axes), pairs.square, linear, constant)


def diagonalise(surfaces: Quadratics, classes: Indices) -> Pairs:
    """The given pairs of surfaces, whose levels must be finite."""
    frames = surfaces.frames(classes)
    lead = surfaces.leads(classes, frames)
    square, turn = np.linalg.eigh(lead.square)
    # Left in, this noise would close parallel lines into an ellipse in a wide enough view.
    square[np.abs(square) < _ROUNDING * np.abs(square).max(1, keepdims=True)] = 0
    linear = (lead.linear[:, None] @ turn)[:, 0]
    return Pairs(classes, Frames(frames.origin, frames.axes @ turn), square, linear, lead.constant)


def name_pairs(surfaces: Quadratics, pairs: Pairs) -> list[Kind]:
    """Each pair's kind. A circle is an ellipse here, as only the user's axes tell the two apart."""
    magnitudes = np.abs(surfaces.whiteners)
    # What rounding the inputs alone can do to a coefficient: more if a class is thin or far out.
    thinness = (magnitudes @ np.abs(np.linalg.inv(surfaces.whiteners))).max((1, 2)) ** 2
    remoteness = (magnitudes @ np.abs(surfaces.centres)[..., None]).max((1, 2))
    thin, remote = thinness[pairs.classes].max(1), remoteness[pairs.classes].max(1)
    # One covariance is rounded alike for both classes, so its rounding cancels.
    first, second = surfaces.whiteners[pairs.classes.T]
    thin[(first == second).all((1, 2)) & ~pairs.square.any(1)] = 1
    sizes = np.abs(surfaces.levels[pairs.classes]).sum(1)
    parts = pairs.square.tolist(), pairs.linear.tolist(), pairs.constant.tolist(), sizes.tolist()
    return [_name(*pair) for pair in zip(*parts, thin.tolist(), remote.tolist(), strict=True)]


def _name(
    square: list[float],
    linear: list[float],
    constant: float,
    size: float,
    thin: float,
    remote: float,
    negligible: float = _NEGLIGIBLE,
) -> Kind:
    steepness = max(map(abs, linear))
    flat = negligible * min(1, max(steepness, *map(abs, square))) + _ROUNDING * thin
    blur = _ROUNDING * (1 + thin * (steepness + max(map(abs, square))) + remote)
    curved, tilt = [], 0.0
    for a, d in zip(square, linear, strict=True):
        # A square barely above rounding, beside a much larger slope, has no centre that can be placed.
        if abs(a) > flat + min(16 * _ROUNDING * thin, abs(d) / 100):
            curved.append((a, d))
        else:
            tilt = max(tilt, abs(d))
    # Completing the squares leaves the height at the centre, where every curved axis turns.
    shifts = [d * d / (4 * a) for a, d in curved]
    height = constant - sum(shifts)
    # Rounding a square turns the axes, which moves this much of its slope to the other axis.
    leaks = [_ROUNDING * thin * abs(d / a) for a, d in curved]
    doubt = _ROUNDING * (thin + size + abs(constant)) + sum(
        abs(d / a) * (blur + leak) for (a, d), leak in zip(curved, leaks, strict=True)
    )
    if not curved and tilt > blur:
        return "line"
    if len(curved) == 1 and tilt > negligible * steepness + blur + leaks[0]:
        return "parabola"
    if len(curved) == 2 and square[0] * square[1] < 0:
        meets = abs(height) <= doubt + negligible * (abs(constant) + max(map(abs, square)))
        return "crossing lines" if meets else "hyperbola"
    if curved and abs(height) > doubt and height * curved[0][0] < 0:
        return "ellipse" if len(curved) == 2 else "parallel lines"
    # No curve is drawn or integrated for the last two kinds, so a near thing is judged strictly.
    if negligible and abs(height) <= max(doubt, _NARROW, 100 * tilt):
        return _name(square, linear, constant, size, thin, 0.0, 0.0)
    vanishes = max(map(abs, [*square, *linear, constant])) <= 8 * _ROUNDING
    return "tie" if vanishes or (not curved and abs(height) <= doubt) else "none"
