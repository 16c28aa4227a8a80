"""The distribution of a quadratic in standard normal variables: the generalised chi-square.

A tail probability is the integral of M(s) exp(−st) / 2πi s up the complex plane, where M is the moment
generating function. Straight up, the integrand oscillates and can fall as slowly as |s|^−1.5. On a
hyperbola that leans to the proper side it falls exponentially, and so does the trapezoid rule's error
(Trefethen and Weideman, 2014, SIAM Review 56, 385–458).
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from gda.caching import cached_property
from gda.checks import Floats

_EPSILON = float(np.finfo(float).eps)
_STEP = 0.07
_NODES = np.arange(0, 44, _STEP)
# Where the paths cross the real axis, in units of 1 / deviation.
# It is between the pole at 0 and the branch points, which are beyond 0.707.
_START = 0.33
# tan 22.5°: midway between vertical and 45°, beyond which a Gaussian factor would grow.
_LEAN = 0.4142 * np.array([[1.0], [-1.0]])
# Axes: the side of the pole (right for the upper tail), the side that the path leans to, and the node.
_PATHS = _START * (np.array([[[1.0]], [[-1.0]]]) + _LEAN * (np.cosh(_NODES) - 1) + 1j * np.sinh(_NODES))
_WEIGHTS = _START * (_LEAN * np.sinh(_NODES) + 1j * np.cosh(_NODES)) / _PATHS * _STEP / np.pi
_WEIGHTS[..., 0] /= 2
# Logarithms of the integrand: where a path may stop, and where it clearly leans to the wrong side.
_LOG_NEGLIGIBLE, _LOG_DIVERGENT = -40.0, 200.0
# In standard deviations from the mean. A tail beyond this is 0.
_MAX_DISTANCE = 1e3
# With this many nodes, a path is long enough unless the value is nearly 0 where it is level.
_SHORT_PATH = 240
# How near the rule with every second node must come. Halving the step then squares the error.
_AGREEMENT = 1e-6
# If a variable's deviation is below this, rounding may have decided its sign.
_MIN_DEVIATION = 1e-5
# Tails are right to about 1e-16, so one smaller than this is found under a tilted density.
SMALL_TAIL = 1e-5
# The natural logarithm of a tilt, in units of 1 / deviation, is looked for in this range.
_LOG_TILTS = (-5.0, 28.0)


@dataclass(frozen=True, eq=False)
class GeneralisedChiSquare:
    """The random variable square · z² + linear · z + constant, for z standard normal."""

    square: Floats  # (d,)
    linear: Floats  # (d,)
    constant: float

    @cached_property
    def mean(self) -> float:
        return self.constant + float(self.square.sum())

    @cached_property
    def deviation(self) -> float:
        return float(np.hypot.reduce(np.concatenate([np.sqrt(2) * self.square, self.linear])))

    def minus(self, other: "GeneralisedChiSquare") -> "GeneralisedChiSquare":
        """The difference from an independent variable."""
        square, linear = np.append(self.square, -other.square), np.append(self.linear, other.linear)
        return GeneralisedChiSquare(square, linear, self.constant - other.constant)

    def tilted(self, s: float) -> "GeneralisedChiSquare":
        """The variable whose density is in proportion to this one's times exp(s × value)."""
        precisions = 1 - 2 * s * self.square
        centre = s * self.linear / precisions
        constant = self.constant + float(centre @ (self.square * centre + self.linear))
        return GeneralisedChiSquare(self.square / precisions, self.linear / precisions**1.5, constant)

    def tails(self, thresholds: Floats) -> tuple[Floats, Floats]:
        """P(value < t) and P(value ≥ t) at each threshold t, which may be infinite."""
        lower = thresholds <= self.mean
        near = np.abs(thresholds - self.mean) < _MAX_DISTANCE * self.deviation
        outer = np.zeros(len(thresholds))
        if near.any():
            outer[near] = self.damped_tails(thresholds[near], lower[near])
        return np.where(lower, outer, 1 - outer), np.where(lower, 1 - outer, outer)

    def quantile(self, share: float) -> float:
        """The value below which a share of the variable lies. The share is strictly between 0 and 1."""
        from scipy.optimize import brentq

        if share > 0.5:
            return -GeneralisedChiSquare(-self.square, -self.linear, -self.constant).quantile(1 - share)
        if share < SMALL_TAIL:
            return self.tilted(self.tilt_for_tail(share)).mean

        def excess(value: float) -> float:
            return float(self.tails(np.array([value]))[0][0]) - share

        # By Cantelli's inequality, the quantile lies between these values.
        low, high = self.mean - self.deviation / np.sqrt(share), self.mean + 1.5 * self.deviation
        return float(brentq(excess, low, high, xtol=1e-16 * min(self.deviation, 1), maxiter=500))

    def tilt_for_tail(self, share: float) -> float:
        """The negative s for which the mean of `tilted(s)` is the quantile of a small share."""
        from scipy.optimize import brentq

        def tilt(log_size: float) -> float:
            # The second term keeps the tilted density integrable.
            return float(-1 / (self.deviation * np.exp(-log_size) - 2 * self.square.min(initial=0)))

        def log_excess(log_size: float) -> float:
            s = tilt(log_size)
            precisions = 1 - 2 * s * self.square
            centre = s * self.linear / precisions
            divergence = (centre**2 + np.log(precisions) + 1 / precisions - 1).sum() / 2
            rest = self.tilted(s).damped_lower_half(-s)
            return float(np.log(max(rest, 1e-300)) - divergence - np.log(share))

        low, high = _LOG_TILTS
        if self.square.min() >= 0:
            # The variable may have a least value, which is approached to about 1 / |s|. Rounding limits that.
            least = abs(self.tilted(tilt(high)).mean)
            high += np.log(max(1, self.deviation / max(1, least)))
        return tilt(high if log_excess(high) > 0 else brentq(log_excess, low, high, xtol=1e-14))

    def damped_lower_half(self, rate: float) -> float:
        """The integral of density × exp(−rate (mean − value)) below the mean."""
        return float(self.damped_tails(np.array([self.mean]), np.array([True]), rate)[0])

    @cached_property
    def _log_mgfs(self) -> dict[int, NDArray[np.complex128]]:
        return {}

    def _log_mgf(self, side: int) -> NDArray[np.complex128]:
        """ln M(s) on the paths of one side, without the constant's part."""
        if side not in self._log_mgfs:
            paths, total = _PATHS[side], np.zeros_like(_PATHS[side])
            for a, b in zip(self.square / self.deviation, self.linear / self.deviation, strict=True):
                total += _log_mgf_term(a, b, paths)
            self._log_mgfs[side] = total
        return self._log_mgfs[side]

    def damped_tails(self, thresholds: Floats, lower: NDArray[np.bool_], rate: float = 0.0) -> Floats:
        """The integral of density × exp(−rate |value − t|) below each threshold t, or above it.

        A threshold must not be far from the mean if its tail holds the mean.
        """
        tails = np.empty(len(thresholds))
        for side, rows in enumerate((~lower, lower)):
            if rows.any():
                tails[rows] = self._tails_on_side(thresholds[rows], side, rate)
        return tails

    def _tails_on_side(self, thresholds: Floats, side: int, rate: float) -> Floats:
        """`damped_tails` above every threshold for side 0, or below for side 1."""
        gaps, sign = (self.constant - thresholds) / self.deviation, 1 - 2 * side
        log_mgf, paths = self._log_mgf(side), _PATHS[side]
        log_sizes = log_mgf.real + gaps[:, None, None] * paths.real
        # Once the integrand is negligible, the path can go straight up, where it stays negligible.
        needed = np.logical_and.accumulate(log_sizes > _LOG_NEGLIGIBLE, axis=2)
        magnitudes = np.exp(np.minimum(log_sizes, _LOG_DIVERGENT), where=needed, out=np.zeros(needed.shape))
        # A path's error is the rounding of its terms, and whatever is left at its last node.
        lean = (_EPSILON * magnitudes.sum(2) + magnitudes[..., -1]).argmin(1)
        rows, nodes = needed[np.arange(len(gaps)), lean].nonzero()
        at = lean[rows], nodes
        exponents = log_mgf[at] + gaps[rows] * paths[at]
        # The integrand is at most about 1. Anything larger is rounding error, multiplied by a huge s.
        exponents.real = np.minimum(exponents.real, 5)
        terms = np.exp(exponents) * _WEIGHTS[side][at]
        if rate:  # The damping moves the pole away from 0.
            terms /= 1 + sign * rate * self.deviation / paths[at]
        return np.asarray((sign * np.bincount(rows, terms.imag, len(gaps))).clip(0, 1))


@np.errstate(all="ignore")
def negative_shares(square: Floats, linear: Floats, constant: Floats) -> Floats | None:
    """P(value < 0) for n variables at once, from shapes (n, d), (n, d) and (n,); None for a hard case.

    It follows only the start of the paths, and takes a third of the time of `tails`.
    """
    deviations = np.sqrt((2 * square**2 + linear**2).sum(1, keepdims=True))
    a, b, c = square / deviations, linear / deviations, constant[:, None] / deviations
    is_lower = a.sum(1) + c[:, 0] >= 0
    side = is_lower.astype(np.intp)
    paths = _PATHS[side, :, :_SHORT_PATH]
    exponents = _log_mgf_term(a.T[..., None, None], b.T[..., None, None], paths).sum(0) + c[..., None] * paths
    needed = np.logical_and.accumulate(exponents.real > _LOG_NEGLIGIBLE, axis=2)
    # The better lean is the one on which the integrand becomes negligible sooner.
    rows, lean = np.arange(len(side)), needed.sum(2).argmin(1)
    exponents, needed, weights = exponents[rows, lean], needed[rows, lean], _WEIGHTS[side, lean, :_SHORT_PATH]
    terms = (np.exp(exponents, where=needed, out=np.zeros_like(exponents)) * weights).imag
    tails = terms.sum(1)
    # A path that leans the wrong way for a while has large or oscillating terms, and the two rules differ.
    agree = np.abs(tails - 2 * terms[:, ::2].sum(1)).max() < _AGREEMENT and np.abs(terms).max() < 1
    if needed[:, -1].any() or not (agree and deviations.min() > _MIN_DEVIATION):
        return None
    # What is left of an empty tail is rounding error.
    tails[np.abs(tails) < 10 * _EPSILON] = 0
    return np.asarray(np.where(is_lower, 0 - tails, 1 - tails))


def _log_mgf_term(a: Floats, b: Floats, s: NDArray[np.complex128]) -> NDArray[np.complex128]:
    """ln M(s) of a z² + b z."""
    rest = 1 - 2 * a * s
    term = np.asarray((b * s) ** 2 / (2 * rest))
    # These two are several times faster than the complex logarithm.
    term.real -= np.log(rest.real**2 + rest.imag**2) / 4
    term.imag -= np.arctan2(rest.imag, rest.real) / 2
    return term
