"""The integrator for three features: space is cut into planes, and each plane into lines.

In a class's standard units (x, y, z), the probability on a line along x has a closed form. It starts like
a square root at a y where the line touches a deciding surface, and a plane's probability has a corner
at a z where the plane touches one. Both places are roots of quadratics, so the quadrature is told of
them, and cannot step over a small region. It finds the edges where three classes meet by halving.
"""

import numpy as np
from numpy.typing import NDArray

from gda.checks import Floats, Indices
from gda.geometry import quadratic_roots
from gda.integration.likelihood_ratio import standard_units
from gda.integration.lines import QuadraticLines
from gda.integration.quadrature import REACH, expectations, normal_density
from gda.model import Model
from gda.quadratic import Expansion, Frames
from gda.rule import DecisionRule

# On the highest coefficients of a panel, which are about its error. These keep the total within 1e-5.
_PLANE_TOLERANCE, _SPACE_TOLERANCE = 2e-6, 2e-6
# In log odds. A touching point that a third class hides by less than this still bends the integrand.
_MARGIN = 0.3
# An arbitrary rotation, so that no line or plane lies in the boundary of a scene with round numbers.
_ROTATION = np.linalg.qr(np.array([[0.61, -0.47, 0.29], [0.53, 0.71, -0.37], [0.59, -0.11, 0.83]]))[0]


def integrate_in_space(rule: DecisionRule, truth: Model) -> Floats:
    """[i, j] is the probability that the rule decides j, for data from class i of the truth."""
    frames = [standard_units(truth, k) for k in range(len(truth.labels))]
    return np.array(
        [_over_planes(QuadraticLines(rule, Frames(mean, axes @ _ROTATION))) for mean, axes in frames]
    )


def _over_planes(lines: QuadraticLines) -> Floats:
    def in_planes(_: Indices, z: Floats) -> Floats:
        def on_lines(planes: Indices, y: Floats) -> Floats:
            return lines.masses(np.column_stack([y, z[planes]]))

        tolerances = _PLANE_TOLERANCE * np.sqrt(normal_density(np.zeros(1)) / normal_density(z))
        masses = expectations(on_lines, _touching_points(lines.leads, z[:, None]), tolerances)
        return np.asarray(masses / masses.sum(1, keepdims=True))

    [masses] = expectations(
        in_planes, _touching_points(lines.leads, np.empty((1, 0))), np.array([_SPACE_TOLERANCE])
    )
    return np.asarray(masses / masses.sum())


@np.errstate(all="ignore")
def _touching_points(leads: Expansion, fixed: Floats) -> Floats:
    """Where a line touches a deciding surface in each plane of fixed z, or, with nothing fixed, a plane does.

    The result has shape (n, 2P) for P pairs, and holds the last coordinate that is not fixed, or NaN.
    """
    pairs = np.triu_indices(len(leads.constant), 1)
    square, linear, constant = (part[pairs] for part in leads)
    # The difference is least or greatest over the inner coordinates on the line base + t × step.
    axis = 2 - fixed.shape[1]
    inverse = np.linalg.pinv(square[:, :axis, :axis], hermitian=True)
    base, step = np.zeros((len(square), len(fixed), 3)), np.zeros((len(square), 1, 3))
    base[..., axis + 1 :], step[..., axis] = fixed, 1
    base[..., :axis] = -(base @ square + linear[:, None] / 2)[..., :axis] @ inverse
    step[..., :axis] = -(step @ square)[..., :axis] @ inverse
    a = ((step @ square) * step).sum(2)
    b = ((2 * base @ square + linear[:, None]) * step).sum(2)
    c = ((base @ square + linear[:, None]) * base).sum(2) + constant[:, None]
    roots = np.array(quadratic_roots(a, b, c))
    points = base + roots[..., None] * step
    matters = (points * points).sum(-1) < (REACH + 1) ** 2
    matters[matters] = _is_on_boundary(leads, points[matters], pairs[0][np.nonzero(matters)[1]])
    return np.where(matters, roots, np.nan).reshape(-1, len(fixed)).T


def _is_on_boundary(leads: Expansion, points: Floats, classes: Indices) -> NDArray[np.bool_]:
    """Whether no other class clearly beats the given one at each point."""
    square, linear, constant = (part[classes] for part in leads)
    values = np.einsum("nkab,na,nb->nk", square, points, points) + np.einsum("nka,na->nk", linear, points)
    return np.asarray((values + constant).max(1) < _MARGIN)
