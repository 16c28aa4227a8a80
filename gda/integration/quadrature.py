"""Many expectations over a standard normal variable at once, by adaptive Gauss–Lobatto quadrature."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gda.checks import Floats, Indices
from gda.integration.nodes import gauss_lobatto

# Takes the positions of n functions and n values of the variable, and gives values of shape (n, K).
Integrand: TypeAlias = Callable[[Indices, Floats], Floats]

# In standard deviations. The probability beyond this, on both sides, is 2e-7.
REACH = 5.2
_FIRST_ENDS = np.array([-REACH, -2.0, 0.0, 2.0, REACH])
_MAX_BISECTIONS = 12
_NODES, _WEIGHTS, _TO_LEGENDRE = gauss_lobatto(11)
# The highest Legendre coefficients of a function on a panel show how well the nodes resolve it.
_HIGHEST = _TO_LEGENDRE[-2:]


class _Panels(NamedTuple):
    functions: Indices  # (n,)
    ends: Floats  # (n, 2)
    singular: NDArray[np.bool_]  # (n, 2), for each end

    def nodes(self) -> tuple[Floats, Floats]:
        """The nodes, shape (n, nodes), and the normal density per unit of the panel's parameter there."""
        # The parameter slows to a stop at a singular end, which makes a square root smooth.
        s, (left, right), width = _NODES, self.singular.T[..., None], np.diff(self.ends)
        positions = self.ends[:, :1] + width * (s + s * (1 - s) * (right * s - left * (1 - s)))
        speeds = width * (1 + right * s * (2 - 3 * s) - left * (1 - s) * (1 - 3 * s))
        return positions, speeds * normal_density(positions)

    def halves(self, chosen: NDArray[np.bool_]) -> "_Panels":
        functions, ends, singular = self.functions[chosen], self.ends[chosen], self.singular[chosen]
        is_outer = np.eye(2, dtype=bool)
        halves = np.where(is_outer, ends[:, None], ends.mean(1)[:, None, None])
        return _Panels(
            functions.repeat(2), halves.reshape(-1, 2), (singular[:, None] & is_outer).reshape(-1, 2)
        )


def normal_density(z: Floats) -> Floats:
    return np.asarray(np.exp(-z * z / 2) / np.sqrt(2 * np.pi))


def expectations(integrand: Integrand, tolerances: Floats, singularities: Floats, cuts: Floats) -> Floats:
    """The expectation of each of n functions with K values, shape (n, K).

    Parameters
    ----------
    tolerances : shape (n,). A panel is halved while its highest coefficients exceed this.
    singularities : shape (n, m), padded with NaN: where each function may start like a square root
    cuts : the same, for other places where a panel should end, such as corners
    """
    panels, owners, parts = _first_panels(singularities, cuts), [], []
    for remaining in reversed(range(_MAX_BISECTIONS + 1)):
        positions, densities = panels.nodes()
        values = integrand(panels.functions.repeat(len(_NODES)), positions.ravel())
        values = values.reshape(*positions.shape, -1) * densities[..., None]
        is_rough = (np.abs(_HIGHEST @ values).max((1, 2)) > tolerances[panels.functions]) & (remaining > 0)
        owners.append(panels.functions[~is_rough])
        parts.append(_WEIGHTS @ values[~is_rough])
        if not is_rough.any():
            break
        panels = panels.halves(is_rough)
    totals = np.zeros((len(tolerances), values.shape[-1]))
    np.add.at(totals, np.concatenate(owners), np.concatenate(parts))
    return totals


def _first_panels(singularities: Floats, cuts: Floats) -> _Panels:
    inner = np.hstack([singularities, cuts])
    inner[np.abs(inner) >= REACH] = np.nan
    # A fixed end just beside a singularity would leave it next to a panel that does not expect it.
    is_crowded = (np.abs(inner[..., None] - _FIRST_ENDS) < 0.5).any(1) & (np.abs(_FIRST_ENDS) < REACH)
    ends = np.hstack([inner, np.where(is_crowded, np.nan, _FIRST_ENDS)])
    order = ends.argsort(1)
    ends = np.take_along_axis(ends, order, 1)
    functions, starts = np.nonzero(np.diff(ends) > 0)
    both_ends = functions[:, None], np.column_stack([starts, starts + 1])
    return _Panels(functions, ends[both_ends], order[both_ends] < singularities.shape[1])
