"""A smooth function that is 0 where two decisions have the same risk, and the special points that it has.

The difference of two risks is a sum of positive and of negative terms. The logarithm of the ratio of those
two sums has the same sign, never underflows, and is nearly a quadratic, which suits Newton's method.
"""

from itertools import combinations

import numpy as np

from gda.caching import cached_per_object
from gda.checks import Floats, Indices
from gda.rule import DecisionRule

_NEWTON_STEPS = 12
# In standard units: the longest of Newton's steps, and one so short that the method has converged.
_MAX_STEP, _CONVERGED = 3.0, 1e-3
# Around a stationary point whose log ratio is larger than this, the region is not small.
_SMALL_RATIO = 1.0


class RiskRatios:
    """The log ratio at n points of the plane, each for its own pair of decisions.

    It is positive where the pair's first decision is better. Points and pairs both have shape (n, 2).
    """

    @np.errstate(all="ignore")
    def __init__(self, rule: DecisionRule, points: Floats, pairs: Indices) -> None:
        self._scores = scores = rule.scores
        gaps = rule.losses[:, pairs[:, 1]] - rule.losses[:, pairs[:, 0]]
        z = (points - scores.centres[:, None]) @ scores.whiteners.mT
        self._slopes = (2 * z @ scores.square + scores.linear[:, None]) @ scores.whiteners  # (K, n, 2)
        log_terms = scores.evaluate_many(points, relative=True).T + np.log(np.abs(gaps))
        # From here on, the first axis holds the sum of the positive terms and that of the negative terms.
        log_terms = np.where([gaps > 0, gaps < 0], log_terms, -np.inf)
        log_sums = np.logaddexp.reduce(log_terms, axis=1)
        self._shares = np.exp(log_terms - log_sums[:, None])  # (2, K, n)
        self._mean_slopes = np.einsum("skn,kna->sna", self._shares, self._slopes)
        self.values: Floats = log_sums[0] - log_sums[1]  # (n,)
        self.gradients: Floats = self._mean_slopes[0] - self._mean_slopes[1]  # (n, 2)

    def hessians(self) -> Floats:
        """The second derivatives, shape (n, 2, 2)."""
        whiteners, shares = self._scores.whiteners, self._shares
        curvatures = 2 * whiteners.mT @ self._scores.square @ whiteners
        spread = (self._slopes - self._mean_slopes[:, None]).swapaxes(1, 2)
        of_sums = np.tensordot(shares, curvatures, (1, 0)) + spread.mT @ (shares.mT[..., None] * spread)
        return np.asarray(of_sums[0] - of_sums[1])


def solve_in_plane(matrices: Floats, vectors: Floats) -> Floats:
    """Solve n systems of two equations. A singular one gives NaN or ∞, where NumPy would refuse them all."""
    (a, b), (c, d), (x, y) = *matrices.transpose(1, 2, 0), vectors.T
    return np.asarray(np.column_stack([d * x - b * y, a * y - c * x]) / (a * d - b * c)[:, None])


@cached_per_object
@np.errstate(all="ignore")
def small_features(rule: DecisionRule) -> Floats:
    """Points in small islands and narrow necks of the regions, shape (n, 2), which a sweep could miss.

    Each holds a stationary point of a log ratio. These are looked for from every mean, and between any two.
    """
    classes, scores = rule.possible_classes, rule.scores
    groups = np.array([(k, k) for k in classes] + list(combinations(classes, 2)))
    frames = scores.local_frames(groups)
    all_pairs = np.array(list(combinations(rule.admissible, 2)), np.intp).reshape(-1, 2)
    starts, rows = np.indices((len(groups), len(all_pairs))).reshape(2, -1)
    points, pairs, to_standard = frames.origin[starts], all_pairs[rows], np.linalg.inv(frames.axes)[starts]
    found = [np.empty((0, 2))]
    for _ in range(_NEWTON_STEPS):
        ratios = RiskRatios(rule, points, pairs)
        steps = solve_in_plane(ratios.hessians(), ratios.gradients)
        lengths = np.linalg.norm(to_standard @ steps[..., None], axis=(1, 2))
        points = points - steps * np.minimum(1, _MAX_STEP / lengths)[:, None]
        is_small = (lengths < _CONVERGED) & (np.abs(ratios.values) < _SMALL_RATIO)
        decides = (rule.decide(points[is_small])[:, None] == pairs[is_small]).any(1)
        found.append(points[is_small][decides])
        going = np.isfinite(lengths) & (lengths >= _CONVERGED)
        points, pairs, to_standard = points[going], pairs[going], to_standard[going]
    return _distinct(np.concatenate(found), scores.whiteners[classes])


def _distinct(points: Floats, whiteners: Floats) -> Floats:
    """One of each group of points that no class can tell apart."""
    cells = np.round(points @ whiteners.reshape(-1, 2).T / _CONVERGED)
    return np.asarray(points[np.unique(cells, axis=0, return_index=True)[1]])
