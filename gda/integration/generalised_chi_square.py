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
_NODES = np.arange(0, 36, _STEP)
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
