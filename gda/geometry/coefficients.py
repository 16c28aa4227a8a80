"""The polynomial gᵢ − gⱼ in the user's coordinates, without the terms that come only from rounding."""

import numpy as np

from gda.checks import Floats, frozen
from gda.quadratic import Expansion, Frames, Quadratics

# A difference this small, relative to the terms that it came from, is their rounding error.
_ROUNDING = 1e-14


def difference_coefficients(quadratics: Quadratics, i: int, j: int, kind: str) -> Floats:
    """The coefficients in the order of `Expansion.coefficients`. `kind` names the shape where it is 0."""
    d = quadratics.centres.shape[1]
    squares = d * (d + 1) // 2
    if not np.isfinite(quadratics.constant[[i, j]]).any():
        return frozen(np.zeros(squares + d + 1))
    coefficients = quadratics.differences(np.array([i, j]), Frames(np.zeros(d), np.eye(d))).coefficients()
    cleaned = np.where(np.abs(coefficients) < rounding_errors(quadratics.subset([i, j])), 0, coefficients)
    is_linear = kind in ("point", "line", "plane")
    # Between classes that are nearly the same, the terms that make the curve can be as small as the noise.
    if is_linear and not cleaned[squares:-1].any():
        coefficients = _linearised(quadratics, i, j)
    elif is_linear or kind in ("none", "tie") or cleaned[:squares].any():
        coefficients = cleaned
    # Adding 0.0 turns −0.0 into 0.0.
    return frozen(coefficients + 0.0)


def _linearised(quadratics: Quadratics, i: int, j: int) -> Floats:
    """The coefficients of gᵢ − gⱼ to first order about class i's centre."""
    centre = quadratics.centres[i]
    square, linear, constant = quadratics.differences(np.array([i, j]), Frames(centre, np.eye(len(centre))))
    return Expansion(np.zeros_like(square), linear, constant - linear @ centre).coefficients()


def rounding_errors(pair: Quadratics) -> Floats:
    """For each coefficient, the rounding error of the terms that it sums. Equal terms cancel exactly."""
    d = pair.centres.shape[1]

    def unequal(part: Floats) -> Floats:
        return np.where(part[0] != part[1], np.abs(part).sum(0), 0)

    # z as a matrix on (x, 1): its size, and the size of what differs between the two classes.
    whitener = np.abs(pair.whiteners).max(0)
    to_centre = np.column_stack([np.eye(d), np.abs(pair.centres).max(0)])
    z, gap = whitener @ to_centre, unequal(pair.whiteners) @ to_centre
    gap[:, d] += whitener @ unequal(pair.centres)
    form = 2 * gap.T @ np.abs(pair.square).max(0) @ z + z.T @ unequal(pair.square) @ z
    form[d] += np.abs(pair.linear).max(0) @ gap + unequal(pair.linear) @ z
    form = (form + form.T) / 2
    sizes = Expansion(form[:d, :d], 2 * form[d, :d], form[d, d] + unequal(pair.constant))
    return _ROUNDING * sizes.coefficients()
