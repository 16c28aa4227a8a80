"""The probability of each decision on lines through a class, which has a closed form on each line."""

from itertools import combinations

import numpy as np

from gda.checks import Floats, Indices
from gda.geometry import solve_contests
from gda.quadratic import Expansion, Frames
from gda.rule import DecisionRule

# In standard deviations. A change of decision beyond this moves a probability by 1e-9.
_REACH = 6.0
# Numbers in one working array: few enough that the work stays in the processor's cache.
_BLOCK_SIZE = 2**17


class QuadraticLines:
    """A rule that takes the largest quadratic, on lines along the first axis of a class's standard units."""

    def __init__(self, rule: DecisionRule, frame: Frames) -> None:
        quadratics = rule.discriminants
        possible = np.flatnonzero(np.isfinite(quadratics.constant))
        self.count = len(quadratics.constant)
        self.pairs: Indices = np.array(list(combinations(possible, 2)))
        self.differences: Expansion = quadratics.differences(self.pairs, frame)

    def masses(self, points: Floats) -> Floats:
        """Each decision's probability, shape (n, K), on the lines whose other coordinates are (n, d − 1)."""
        step = max(256, _BLOCK_SIZE // (len(self.pairs) * points.shape[1]))
        return np.concatenate(
            [self._block(points[k : k + step].T.copy()) for k in range(0, len(points), step)]
        )

    def _block(self, points: Floats) -> Floats:
        square, linear, constant = self.differences
        b = 2 * square[:, 0, 1:] @ points + linear[:, :1]
        c = np.einsum("pan,an->pn", square[:, 1:, 1:] @ points + linear[:, 1:, None], points)
        contests = solve_contests(self.pairs, square[:, 0, :1], b, c + constant[:, None])
        roots = np.concatenate([contests.low, contests.high])
        is_near = np.abs(roots) < _REACH
        roots = np.sort(np.where(is_near, roots, _REACH), axis=0)[: is_near.sum(0).max()]
        starts = np.vstack([np.full(points.shape[1], -_REACH), roots])
        return masses_on_lines(roots, contests.winners(starts), self.count)


def masses_on_lines(changes: Floats, decisions: Indices, count: int) -> Floats:
    """Shape (n, K), from the sorted points (m, n) that cut n lines, and the decisions (m + 1, n) between."""
    from scipy.special import ndtr

    size = decisions.shape[1]
    cuts, lines = np.nonzero(decisions[1:] != decisions[:-1])
    above = ndtr(-changes[cuts, lines])
    # The first decision starts with the whole line, and each change hands over all that lies above it.
    masses = np.zeros(size * count)
    masses[np.arange(size) * count + decisions[0]] = 1
    masses += np.bincount(lines * count + decisions[cuts + 1, lines], above, len(masses))
    masses -= np.bincount(lines * count + decisions[cuts, lines], above, len(masses))
    return masses.reshape(size, count)
