"""The integrator for three features: space is cut into planes, and each plane into lines.

In a class's standard units (x, y, z), the probability on a line along x has a closed form. It starts like
a square root at a y where the line touches a deciding surface, and a plane's probability has a corner
at a z where the plane touches one. Both places are roots of quadratics, so the quadrature is told of
them, and cannot step over a small region. It finds the edges where three classes meet by halving.
"""

import numpy as np

from gda.checks import Floats, Indices
from gda.integration.breakpoints import touching_points, triple_points
from gda.integration.likelihood_ratio import standard_units
from gda.integration.lines import QuadraticLines
from gda.integration.quadrature import expectations, normal_density
from gda.model import Model
from gda.quadratic import Frames
from gda.rule import DecisionRule

# On the highest coefficients of a panel, which are about its error. These keep the total within 1e-5.
_PLANE_TOLERANCE, _SPACE_TOLERANCE = 2e-6, 2e-6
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
        masses = expectations(
            on_lines, tolerances, touching_points(lines.leads, z[:, None]), triple_points(lines, z)
        )
        return np.asarray(masses / masses.sum(1, keepdims=True))

    [masses] = expectations(
        in_planes,
        np.array([_SPACE_TOLERANCE]),
        np.empty((1, 0)),
        touching_points(lines.leads, np.empty((1, 0))),
    )
    return np.asarray(masses / masses.sum())
