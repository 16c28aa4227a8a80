"""The integrator for three features: space is cut into planes, and each plane into lines.

In a class's standard units (x, y, z), the probability on a line along x has a closed form. Adaptive
quadrature adds up the lines over y, and then the planes over z.
"""

import numpy as np

from gda.checks import Floats, Indices
from gda.integration.breakpoints import along_y, along_z
from gda.integration.likelihood_ratio import standard_units
from gda.integration.lines import QuadraticLines, SearchedLines, lines_through
from gda.integration.quadrature import expectations
from gda.model import Model
from gda.progress import checkpoint, steps
from gda.quadratic import Frames
from gda.rule import DecisionRule

# For a panel's highest coefficients, in a plane and across the planes. The error of the integral is
# much smaller than those coefficients: these values were measured to keep the whole error below 1e-5.
_TOLERANCES = {QuadraticLines: (6e-6, 4e-6), SearchedLines: (8e-6, 6e-6)}
# An arbitrary rotation, so that no line or plane lies in the boundary of a scene with round numbers.
_ROTATION = np.linalg.qr(np.array([[0.61, -0.47, 0.29], [0.53, 0.71, -0.37], [0.59, -0.11, 0.83]]))[0]


def integrate_in_space(rule: DecisionRule, truth: Model) -> Floats:
    """[i, j] is the probability that the rule decides j, for data from class i of the truth."""
    rows = []
    for k in steps(range(len(truth.labels))):
        mean, axes = standard_units(truth, k)
        rows.append(_over_space(lines_through(rule, Frames(mean, axes @ _ROTATION))))
    return np.array(rows)


def _over_space(lines: QuadraticLines | SearchedLines) -> Floats:
    plane_tolerance, space_tolerance = _TOLERANCES[type(lines)]

    def over_planes(_: Indices, z: Floats) -> Floats:
        def on_lines(planes: Indices, y: Floats) -> Floats:
            checkpoint()
            return lines.masses(np.column_stack([y, z[planes]]))

        # A plane far out holds little of the class, so it needs fewer digits.
        return _normalised(expectations(on_lines, plane_tolerance * np.exp(z * z / 4), *along_y(lines, z)))

    return np.ravel(_normalised(expectations(over_planes, np.array([space_tolerance]), *along_z(lines))))


def _normalised(masses: Floats) -> Floats:
    return np.asarray(masses / masses.sum(1, keepdims=True))
