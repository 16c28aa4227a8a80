"""The difference of two discriminants in its simplest coordinates, and the name of its zero set."""

from typing import Literal, NamedTuple

import numpy as np

from gda.checks import Floats, Indices
from gda.surfaces import Frames, Surfaces

Kind = Literal[
    "line", "parallel lines", "crossing lines", "circle", "ellipse", "parabola", "hyperbola", "none", "tie"
]

# A coefficient this small beside its neighbours does not count when the curve is named.
_NEGLIGIBLE = 1e-10
_ROUNDING = 8 * float(np.finfo(float).eps)


class Pairs(NamedTuple):
    """gᵢ − gⱼ = square · y² + linear · y + constant for n pairs, along each one's principal axes."""

    classes: Indices  # (n, 2)
    frames: Frames
    square: Floats  # (n, 2)
    linear: Floats  # (n, 2)
    constant: Floats  # (n,)


def diagonalise(surfaces: Surfaces, classes: Indices) -> Pairs:
    """The given pairs of surfaces, whose levels must be finite."""
    frames = surfaces.frames(classes)
    lead = surfaces.expand(classes, frames).lead_over(1)
    square, turn = np.linalg.eigh(lead.square)
    linear = (lead.linear[:, None] @ turn)[:, 0]
    return Pairs(classes, Frames(frames.origin, frames.axes @ turn), square, linear, lead.constant)


def name_pairs(surfaces: Surfaces, pairs: Pairs) -> list[Kind]:
    """Each pair's kind. A circle is an ellipse here, as only the user's axes tell the two apart."""
    magnitudes = np.abs(surfaces.whiteners)
    # What rounding the inputs alone can do to a coefficient: more if a class is thin or far out.
    thinness = (magnitudes @ np.abs(np.linalg.inv(surfaces.whiteners))).max((1, 2)) ** 2
    remoteness = (magnitudes @ np.abs(surfaces.centres)[..., None]).max((1, 2))
    doubts = (np.maximum(*part[pairs.classes.T]).tolist() for part in (thinness, remoteness))
    sizes = np.abs(surfaces.levels[pairs.classes]).sum(1)
    parts = pairs.square.tolist(), pairs.linear.tolist(), pairs.constant.tolist(), sizes.tolist()
    return [_name(*pair) for pair in zip(*parts, *doubts, strict=True)]


def _name(
    square: list[float], linear: list[float], constant: float, size: float, thin: float, remote: float
) -> Kind:
    steepness = max(map(abs, linear))
    flat = _NEGLIGIBLE + _ROUNDING * thin
    blur = _ROUNDING * (thin * (1 + steepness) + remote)
    curved = [(a, d) for a, d in zip(square, linear, strict=True) if abs(a) > flat]
    tilt = max((abs(d) for a, d in zip(square, linear, strict=True) if abs(a) <= flat), default=0.0)
    # Completing the squares leaves the height at the centre, where every curved axis turns.
    shifts = [d * d / (4 * a) for a, d in curved]
    height = constant - sum(shifts)
    doubt = _ROUNDING * (thin + size + abs(constant)) + sum(
        abs(d / a) * (blur + _ROUNDING * thin * abs(d / a)) for a, d in curved
    )
    if not curved:
        if tilt > blur:
            return "line"
        return "tie" if abs(height) <= doubt else "none"
    if len(curved) == 1 and tilt > _NEGLIGIBLE * steepness + blur / abs(curved[0][0]):
        return "parabola"
    if len(curved) == 2 and square[0] * square[1] < 0:
        meets = abs(height) <= doubt + _NEGLIGIBLE * (abs(constant) + max(map(abs, square)))
        return "crossing lines" if meets else "hyperbola"
    if abs(height) <= doubt or height * curved[0][0] > 0:
        return "none"
    return "ellipse" if len(curved) == 2 else "parallel lines"
