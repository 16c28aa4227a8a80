"""The decision regions on a line: the thresholds, and the decision on each interval between them."""

import math
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gda.checks import Floats, Indices
from gda.classifier import Classifier
from gda.errors import InputError
from gda.geometry.line_search import decision_changes
from gda.geometry.pieces import quadratic_roots
from gda.quadratic import Frames, Quadratics
from gda.rule import DecisionRule

_ROUNDING = 8 * float(np.finfo(float).eps)


class Intervals(NamedTuple):
    """The m sorted points where the decision changes, and the m + 1 decisions from left to right."""

    thresholds: Floats
    decisions: Indices

    def decide(self, t: Floats) -> Indices:
        """The decision at each t. At a threshold it is the one that follows."""
        return self.decisions[np.searchsorted(self.thresholds, t, side="right")]

    def between(self, low: float, high: float) -> "Intervals":
        """The part that lies between two points."""
        first = int(np.searchsorted(self.thresholds, low, side="right"))
        last = max(first, int(np.searchsorted(self.thresholds, high)))
        return Intervals(self.thresholds[first:last], self.decisions[first : last + 1])

    def masses(self, mean: float, deviation: float) -> Floats:
        """The probability of each interval under a normal distribution."""
        ends = (np.concatenate([[-np.inf], self.thresholds, [np.inf]]) - mean) / deviation
        # Each interval is measured from its own tail, so that a small area keeps its digits.
        return np.where(ends[:-1] > 0, -np.diff(normal_cdf(-ends)), np.diff(normal_cdf(ends)))


class _PairRoots(NamedTuple):
    """Where the two classes of each of n pairs tie on a line, and which of them wins elsewhere."""

    pairs: Indices  # (n, 2)
    low: Floats  # (n,); infinite where a root is missing
    high: Floats
    first_wins_outside: NDArray[np.bool_]

    def winners(self, t: Floats) -> Indices:
        """The class that beats all the others just after each t.

        No discriminant is evaluated, so the answer agrees with the roots however far or close they are.
        """
        first_wins = ((self.low <= t[:, None]) & (t[:, None] < self.high)) ^ self.first_wins_outside
        return np.array([np.bincount(row).argmax() for row in np.where(first_wins, *self.pairs.T)])


def thresholds(model: Classifier) -> Floats:
    """The sorted points where the decision changes, shape (m,) (Duda, Hart and Stork, 2001, section 2.6.3).

    A point where two classes only touch is not among them.

    Parameters
    ----------
    model : a Model or logistic regression of one feature. Its costs or losses are followed.

    Examples
    --------
    >>> gda.thresholds(gda.Model([[0], [1]], [[[1]], [[1e6]]])).round(3).tolist()
    [-3.717, 3.717]
    """
    return decision_intervals(model).thresholds


def decision_intervals(model: Classifier) -> Intervals:
    """The thresholds of a classifier of one feature, with the decisions between them."""
    if model.dimension != 1:
        raise InputError(
            "This needs a model of 1 feature, not {count}. Fit or build it on one.", count=model.dimension
        )
    return intervals_along(model.rule, np.zeros(1), np.ones(1))


def intervals_along(rule: DecisionRule, start: Floats, direction: Floats) -> Intervals:
    """The decisions on the whole line start + t × direction, in terms of t."""
    if not rule.is_quadratic:
        return _searched_intervals(rule, start, direction)
    quadratics = rule.discriminants
    possible = np.flatnonzero(np.isfinite(quadratics.constant))
    if len(possible) < 2:
        return Intervals(np.empty(0), np.array([quadratics.constant.argmax()]))
    solved, units = _solve_pairs(quadratics, np.array(list(combinations(possible, 2))), start, direction)
    roots, units = np.append(solved.low, solved.high), np.tile(units, 2)
    order = np.flatnonzero(np.isfinite(roots))[np.argsort(roots[np.isfinite(roots)])]
    roots, noise = roots[order], 8 * _ROUNDING * units[order] + _ROUNDING * np.abs(roots[order])
    # Where three classes meet, rounding splits one root into several. The last of them stands for all.
    roots = roots[np.diff(roots, append=np.inf) > np.minimum(noise, np.roll(noise, -1))]
    winners = solved.winners(np.append(-np.inf, roots))
    changes = winners[1:] != winners[:-1]
    return Intervals(roots[changes] + 0.0, winners[np.append(True, changes)])


def peaks_along(quadratics: Quadratics, start: Floats, direction: Floats) -> tuple[Floats, Floats]:
    """The t at which each class's density is highest on a line, and its standard deviation along it."""
    directions = quadratics.whiteners @ direction
    offsets = (quadratics.whiteners @ (quadratics.centres - start)[..., None])[..., 0]
    precisions = (directions * directions).sum(1)
    return (directions * offsets).sum(1) / precisions, precisions**-0.5


def normal_cdf(z: Floats) -> Floats:
    """The standard normal distribution function. For a few values, it is not worth importing SciPy."""
    return np.array([math.erfc(-value / math.sqrt(2)) / 2 for value in z])


def _searched_intervals(rule: DecisionRule, start: Floats, direction: Floats) -> Intervals:
    """The intervals under a loss table. The search loses digits with distance, so it starts at each class."""
    peaks, widths = peaks_along(rule.scores.subset(rule.possible_classes), start, direction)
    peaks, widths = peaks[peaks.argsort()], widths[peaks.argsort()]
    # A class's stretch ends where it is as many standard deviations away as its neighbour is.
    ends = peaks[:-1] + np.diff(peaks) * widths[:-1] / (widths[:-1] + widths[1:])
    lows, highs = np.append(-np.inf, ends), np.append(ends, np.inf)
    peaks, lows, highs = (part[lows < highs] for part in (peaks, lows, highs))
    starts, decisions = [], []
    for peak, low, high in zip(peaks, lows, highs, strict=True):
        # Moving the classes keeps the digits that adding the peak to a far start would round away.
        scores = rule.scores.with_centres((rule.scores.centres - start) - peak * direction)
        found = decision_changes(replace(rule, scores=scores), 0 * start, direction, low - peak, high - peak)
        starts += [low, *(peak + found.thresholds[0])]
        decisions += found.decisions[0].tolist()
    changes = np.flatnonzero(np.diff(decisions)) + 1
    return Intervals(np.array(starts)[changes], np.array(decisions)[np.append(0, changes)])


@np.errstate(all="ignore")
def _solve_pairs(
    quadratics: Quadratics, pairs: Indices, start: Floats, direction: Floats
) -> tuple[_PairRoots, Floats]:
    """The roots of gᵢ − gⱼ on a line, and the length in whose units each pair was solved."""
    peaks, widths = peaks_along(quadratics, start, direction)
    # Each pair is expanded about its narrower class, where the roots need the most digits.
    narrower = pairs[np.arange(len(pairs)), widths[pairs].argmin(1)]
    centres, units = peaks[narrower], widths[narrower]
    frames = Frames(start, units[:, None, None] * direction[:, None])
    square, linear, c = quadratics.differences(pairs, frames, centres[:, None] * direction)
    a, b = square[:, 0, 0], linear[:, 0]
    # Variances that differ by rounding alone would give a second threshold, absurdly far away.
    # A line, with a = +0, counts as a parabola that opens upward.
    a = np.where(np.abs(a) <= np.minimum(_ROUNDING, 1e-3 * np.abs(b)), 0.0, a)
    # Rounding can also split the point where two classes only touch into two roots.
    sizes = np.abs(quadratics.constant[pairs]).sum(1) + np.abs(c)
    crosses = b * b - 4 * a * c > _ROUNDING * np.abs(a) * sizes
    low, high = centres + units * np.where(crosses, np.sort(quadratic_roots(a, b, c), axis=0), np.inf)
    return _PairRoots(pairs, low, high, np.where(crosses | (a != 0), a >= 0, c >= 0)), units
