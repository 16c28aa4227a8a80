"""The integrator for two features and any loss table: a closed form on each of many parallel slices.

On a slice, each class is a Gaussian and the decision changes at a few points. Across the slices, the
probabilities have a kink or a square root wherever regions meet or end, so the quadrature is adaptive.
"""

import numpy as np

from gda.checks import Floats
from gda.geometry import decision_changes, small_features, subdivide
from gda.integration.nodes import clenshaw_curtis
from gda.integration.quadrature import normal_density
from gda.model import Model
from gda.progress import checkpoint
from gda.quadratic import Frames
from gda.rule import DecisionRule

# In standard deviations. The probability beyond this, on both sides, is 2e-8.
_REACH = 5.6
_PANEL_WIDTH = 1.6
# Classes share their slices if, in the first one's standard units, means and widths are within this factor.
_ALIKE = 20
# An angle that no symmetric scene has, so that no boundary runs along the slices.
_ANGLE = 0.6180
_ROTATION = np.array([[np.cos(_ANGLE), -np.sin(_ANGLE)], [np.sin(_ANGLE), np.cos(_ANGLE)]])
_TOLERANCE = 3e-7
_PARTS, _MAX_REFINEMENTS, _MAX_PANELS = 4, 12, 2000
_NODES, _WEIGHTS, _TO_CHEBYSHEV = clenshaw_curtis(13)


def integrate_by_slices(rule: DecisionRule, truth: Model) -> Floats:
    """[i, j] is the probability that the rule decides j, for data from class i of the truth."""
    matrix = np.zeros((len(truth.labels), rule.losses.shape[1]))
    remaining = list(range(len(matrix)))
    while remaining:
        group = [k for k in remaining if _are_alike(truth, remaining[0], k)]
        matrix[group] = _integrate(_Slices(rule, truth, group))
        remaining = [k for k in remaining if k not in group]
    return np.asarray(matrix / matrix.sum(1, keepdims=True))


def _are_alike(truth: Model, i: int, j: int) -> bool:
    whiteners = truth.log_densities.whiteners
    widths = np.linalg.svd(whiteners[i] @ np.linalg.inv(whiteners[j]), compute_uv=False)
    distance = np.linalg.norm(whiteners[i] @ (truth.means[j] - truth.means[i]))
    return bool(max(distance, widths[0], 1 / widths[1]) < _ALIKE)


class _Slices:
    """Some classes in coordinates (u, v) in which none is very thin. Each slice has a constant u."""

    def __init__(self, rule: DecisionRule, truth: Model, group: list[int]) -> None:
        covariances = truth.covariances[group]
        typical = (covariances / np.sqrt(np.linalg.det(covariances))[:, None, None]).mean(0)
        self.rule = rule
        self.frame = Frames(truth.means[group[0]], np.linalg.cholesky(typical) @ _ROTATION)
        self.means, self.roots = self._in_frame(truth.means[group], truth.log_densities.whiteners[group])

    def _in_frame(self, centres: Floats, whiteners: Floats) -> tuple[Floats, Floats]:
        """The means of Gaussians in (u, v), and their covariances' triangular roots, up to signs."""
        means = np.linalg.solve(self.frame.axes, (centres - self.frame.origin).T).T
        roots = np.linalg.qr(np.linalg.inv(whiteners @ self.frame.axes).mT).R.mT
        return np.asarray(means, float), roots

    def first_cuts(self) -> Floats:
        """Values of u that are close enough for every class, of the rule or of the truth, that is near."""
        scores = self.rule.scores.subset(self.rule.possible_classes)
        rule_means, rule_roots = self._in_frame(scores.centres, scores.whiteners)
        centres = np.append(self.means[:, 0], rule_means[:, 0])
        widths = np.abs(np.append(self.roots[:, 0, 0], rule_roots[:, 0, 0]))
        lows, highs = centres - _REACH * widths, centres + _REACH * widths
        cuts, end = [lows[: len(self.means)].min()], highs[: len(self.means)].max()
        while cuts[-1] < end:
            next_cut = np.maximum(cuts[-1] + _PANEL_WIDTH * widths, lows)[cuts[-1] < highs].min()
            cuts.append(np.clip(next_cut, np.nextafter(cuts[-1], end), end))
        features = np.linalg.solve(self.frame.axes, (small_features(self.rule) - self.frame.origin).T)[0]
        return np.union1d(cuts, features.clip(cuts[0], end))

    def densities(self, u: Floats) -> Floats:
        """For each slice, class and decision, the probability per unit of u."""
        from scipy.special import ndtr

        z = (u[:, None] - self.means[:, 0]) / self.roots[:, 0, 0]
        centres = self.means[:, 1] + self.roots[:, 1, 0] * z.clip(-_REACH, _REACH)
        widths = np.abs(self.roots[:, 1, 1])
        reach = widths * np.sqrt(np.maximum(_REACH**2 - z**2, 0) + 4)
        origins = self.frame.origin + u[:, None] * self.frame.axes[:, 0]
        low, high = (centres - reach).min(1), (centres + reach).max(1)
        changes = decision_changes(self.rule, origins, self.frame.axes[:, 1], low, high, tolerance=1e-6)
        below = ndtr((changes.thresholds[:, None] - centres[..., None]) / widths[:, None])
        masses = np.diff(below, prepend=0, append=1) @ np.eye(self.rule.losses.shape[1])[changes.decisions]
        return np.asarray(masses * (normal_density(z) / np.abs(self.roots[:, 0, 0]))[..., None])


def _integrate(slices: _Slices) -> Floats:
    """The integral over u, on panels that are split until a polynomial fits each."""
    cuts = slices.first_cuts()
    low, width, parts = cuts[:-1], np.diff(cuts), []
    for remaining in reversed(range(_MAX_REFINEMENTS)):
        checkpoint()
        u = low[:, None] + width[:, None] * _NODES
        densities = slices.densities(u.ravel())
        values = densities.reshape(*u.shape, -1) * width[:, None, None]
        is_rough = np.abs(_TO_CHEBYSHEV[-3:] @ values).max((1, 2)) > _TOLERANCE
        is_rough &= remaining > 0 and len(low) < _MAX_PANELS
        parts.append(_WEIGHTS @ values[~is_rough].sum(0))
        if not is_rough.any():
            break
        low, width = subdivide(low[is_rough], width[is_rough], np.full(is_rough.sum(), _PARTS))
    return np.asarray(np.sum(parts, 0).reshape(densities.shape[1:]))
