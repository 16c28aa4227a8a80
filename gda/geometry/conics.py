"""The curve on which two classes tie: its name, and its equation in the user's coordinates."""

from dataclasses import dataclass

import numpy as np

from gda.checks import Floats, check_pair, frozen
from gda.classifier import Classifier
from gda.geometry.canonical_form import Kind
from gda.quadratic import Expansion, Frames, Quadratics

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
    # A page asks for the same conic several times over.
    known: dict[tuple[int, int], Conic] = vars(model).setdefault("_conics", {})
    if (i, j) not in known:
        known[i, j] = _conic(surfaces, i, j, model._contest.kinds.get((min(i, j), max(i, j)), "none"))
    return known[i, j]


def _conic(surfaces: Quadratics, i: int, j: int, kind: Kind) -> Conic:
    if not np.isfinite(surfaces.levels[[i, j]]).any():
        return Conic(frozen(np.zeros(6)), "tie")
    coefficients = surfaces.leads(np.array([i, j]), Frames(np.zeros(2), np.eye(2))).coefficients()
    noise = _CANCELLED * _term_sizes(surfaces.subset([i, j]))
    cleaned = np.where(np.abs(coefficients) < noise, 0, coefficients)
    # Between classes that are nearly the same, the terms that make the curve can be that small too.
    if kind == "line" and not cleaned[3:5].any():
        coefficients = _line_near_classes(surfaces, i, j)
    elif kind in ("line", "none", "tie") or cleaned[:3].any():
        coefficients = cleaned
    a, b, c = coefficients[:3]
    if kind == "ellipse" and np.hypot(a - c, b) <= _ROUND * abs(a + c) + noise[:3].sum():
        kind = "circle"
    return Conic(frozen(coefficients + 0.0), kind)


def _line_near_classes(surfaces: Quadratics, i: int, j: int) -> Floats:
    """The coefficients of gᵢ − gⱼ without its squares, from its slope at class i's centre."""
    centre = surfaces.centres[i]
    lead = surfaces.leads(np.array([i, j]), Frames(centre, np.eye(2)))
    return np.array([0, 0, 0, *lead.linear, lead.constant - lead.linear @ centre])


def _term_sizes(pair: Quadratics) -> Floats:
    """How large the terms are that each coefficient is the sum of. Equal terms cancel exactly."""

    def unlike(part: Floats) -> Floats:
        return np.asarray((part[0] != part[1]) * np.abs(part).sum(0))

    # z as a matrix on (x, y, 1): its size, and the size of what differs between the two classes.
    whitener = np.abs(pair.whiteners).max(0)
    to_centre = np.column_stack([np.eye(2), np.abs(pair.centres).max(0)])
    z, gap = whitener @ to_centre, unlike(pair.whiteners) @ to_centre
    gap[:, 2] += whitener @ unlike(pair.centres)
    form = 2 * gap.T @ np.abs(pair.bends).max(0) @ z + z.T @ unlike(pair.bends) @ z
    form[2] += np.abs(pair.slopes).max(0) @ gap + unlike(pair.slopes) @ z
    form = (form + form.T) / 2
    return Expansion(form[:2, :2], 2 * form[2, :2], form[2, 2] + unlike(pair.levels)).coefficients()
