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

    @property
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
    def _log_mgf(self) -> NDArray[np.complex128]:
        """ln M(s) on the paths, without the constant's part."""
        total = np.zeros_like(_PATHS)
        for a, b in zip(self.square / self.deviation, self.linear / self.deviation, strict=True):
            rest = 1 - 2 * a * _PATHS
            total += ((b * _PATHS) ** 2 / rest - np.log(rest)) / 2
        return np.asarray(total)

    def damped_tails(self, thresholds: Floats, lower: NDArray[np.bool_], rate: float = 0.0) -> Floats:
        """The integral of density × exp(−rate |value − t|) below each threshold t, or above it.

        A threshold must not be far from the mean if its tail holds the mean.
        """
        gaps, side = (self.constant - thresholds) / self.deviation, lower.astype(np.intp)
        log_sizes = self._log_mgf.real[side] + gaps[:, None, None] * _PATHS.real[side]
        # Once the integrand is negligible, the path can go straight up, where it stays negligible.
        needed = np.logical_and.accumulate(log_sizes > _LOG_NEGLIGIBLE, axis=2)
        magnitudes = np.exp(np.minimum(log_sizes, _LOG_DIVERGENT), where=needed, out=np.zeros_like(log_sizes))
        # A path's error is the rounding of its terms, and whatever is left at its last node.
        lean = (np.finfo(float).eps * magnitudes.sum(2) + magnitudes[..., -1]).argmin(1)
        rows, nodes = np.nonzero(needed[np.arange(len(gaps)), lean])
        at = side[rows], lean[rows], nodes
        exponents = self._log_mgf[at] + gaps[rows] * _PATHS[at]
        # The integrand is at most about 1. Anything larger is rounding error, multiplied by a huge s.
        terms = np.exp(np.minimum(exponents.real, 5) + 1j * exponents.imag) * _WEIGHTS[at]
        if rate:  # The damping moves the pole away from 0.
            terms /= 1 + np.where(lower, -rate, rate)[rows] * self.deviation / _PATHS[at]
        return np.asarray(np.clip(np.where(lower, -1, 1) * np.bincount(rows, terms.imag, len(gaps)), 0, 1))
