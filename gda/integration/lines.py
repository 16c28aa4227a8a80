"""The probability of each decision on lines through a class, which has a closed form on each line."""

from dataclasses import replace

import numpy as np

from gda.checks import Floats, Indices
from gda.geometry import decision_changes
from gda.progress import checkpoint
from gda.quadratic import Expansion, Frames
from gda.rule import DecisionRule

# In standard deviations. A change of decision beyond this moves a probability by 1e-9.
_REACH = 6.0
# How far past a change the next one is looked for, so that rounding does not find the same one again.
_STEP_PAST = 1e-8
# A region that a line only grazes may be missed if it saves less than this share of what is at stake.
_MIN_SAVING = 1e-6
# Numbers in one working array: few enough that the work stays in the processor's cache.
_BLOCK_SIZE = 2**17


def lines_through(rule: DecisionRule, frame: Frames) -> "QuadraticLines | SearchedLines":
    """The rule on lines along the first axis of a frame, which is a class's standard units."""
    return QuadraticLines(rule, frame) if rule.is_quadratic else SearchedLines(rule, frame)


class SearchedLines:
    """Any rule on those lines. Its changes of decision are searched for, which is about 20 times slower."""

    def __init__(self, rule: DecisionRule, frame: Frames) -> None:
        # Moving the classes keeps the digits that adding a far origin to each line would round away.
        self.rule = replace(rule, scores=rule.scores.with_centres(rule.scores.centres - frame.origin))
        self.axes = frame.axes

    def masses(self, points: Floats) -> Floats:
        """Each decision's probability, shape (n, M), on the lines whose other coordinates are (n, d − 1)."""
        from scipy.special import ndtr

        origins, direction = points @ self.axes[:, 1:].T, self.axes[:, 0]
        thresholds, decisions = decision_changes(self.rule, origins, direction, -_REACH, _REACH, _MIN_SAVING)
        masses = np.zeros((len(points), self.rule.losses.shape[1]))
        parts = np.diff(ndtr(thresholds), prepend=0, append=1)
        np.add.at(masses, (np.arange(len(points))[:, None], decisions), parts)
        return masses


class QuadraticLines:
    """A rule that takes the largest quadratic, on those lines."""

    def __init__(self, rule: DecisionRule, frame: Frames) -> None:
        quadratics = rule.discriminants
        self.count = len(quadratics.constant)
        self.classes: Indices = np.flatnonzero(np.isfinite(quadratics.constant))
        # The lead [w, r] is how much the r-th of those classes beats the w-th by.
        rivals, winners = np.meshgrid(self.classes, self.classes)
        self.leads: Expansion = quadratics.differences(np.stack([rivals, winners], -1), frame)

    def masses(self, points: Floats) -> Floats:
        """Each decision's probability, shape (n, K), on the lines whose other coordinates are (n, d − 1)."""
        step = max(256, _BLOCK_SIZE // self.leads.constant.size)
        masses = np.zeros((len(points), self.count))
        for start in range(0, len(points), step):
            checkpoint()
            block = slice(start, start + step)
            masses[block, self.classes] = self._walk(*self.leads_along(points[block]))
        return masses

    def leads_along(self, points: Floats) -> tuple[Floats, Floats, Floats]:
        """The leads on each line, as ax² + bx + c. The shapes are (K, K), (n, K, K) and (n, K, K)."""
        square, linear, constant = (part.reshape(-1, *part.shape[2:]) for part in self.leads)
        rows, columns = np.triu_indices(points.shape[1])
        # The monomials of the other coordinates, up to degree 2. Both b and c are linear in them.
        terms = np.column_stack([np.ones(len(points)), points, points[:, rows] * points[:, columns]])
        products = square[:, rows + 1, columns + 1] * np.where(rows == columns, 1, 2)
        b = terms[:, : linear.shape[1]] @ np.column_stack([linear[:, 0], 2 * square[:, 0, 1:]]).T
        c = terms @ np.column_stack([constant, linear[:, 1:], products]).T
        shape = -1, *self.leads.constant.shape
        return self.leads.square[..., 0, 0], b.reshape(shape), c.reshape(shape)

    @staticmethod
    def _walk(a: Floats, b: Floats, c: Floats) -> Floats:
        """Follow each line from left to right, from one winner to the class that first overtakes it."""
        from scipy.special import ndtr

        size, count = b.shape[:2]
        lines, x = np.arange(size), np.full(size, -_REACH)
        winners = (a[0] * _REACH**2 - b[:, 0] * _REACH + c[:, 0]).argmax(1)
        masses, b, c = np.zeros(size * count), b.reshape(-1, count), c.reshape(-1, count)
        # Each line's winner, as a position in those flattened arrays.
        cells = lines * count + winners
        masses[cells] = 1
        # The largest of K parabolas changes at most 2K − 2 times. Ties can take a further step each.
        for _ in range(4 * count):
            overtaking = _overtaking_points(
                a.take(winners, 0), b.take(cells, 0), c.take(cells, 0), x[:, None]
            )
            rivals = overtaking.argmin(1)
            x = np.maximum(x, overtaking.ravel()[np.arange(len(x)) * count + rivals])
            going_on = np.flatnonzero(x < _REACH)
            if not len(going_on):
                break
            lines, x, winners = lines[going_on], x[going_on], rivals[going_on]
            # The new winner takes over all that lies to the right.
            to_the_right = ndtr(-x)
            masses[cells[going_on]] -= to_the_right
            cells, x = lines * count + winners, x + _STEP_PAST
            masses[cells] += to_the_right
        return masses.reshape(size, count)


@np.errstate(all="ignore")
def _overtaking_points(a: Floats, b: Floats, c: Floats, x: Floats) -> Floats:
    """Where ax² + bx + c next becomes positive after x. If it already is, a point that far before x."""
    root = np.sqrt(b * b - 4 * a * c)
    # The two forms of the rising root, each used where it does not cancel.
    rising = np.where(b > 0, -2 * c / (b + root), (root - b) / (2 * a))
    lead = (a * x + b) * x + c
    return np.where(lead > 0, x - lead, np.where(rising >= x - _STEP_PAST / 2, rising, np.inf))
