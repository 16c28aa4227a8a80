"""Where the view and the probe go when nobody has placed them."""

import math
from collections.abc import Sequence

from gda_ui.limits import MAX_COORDINATE
from gda_ui.scene.gaussian import Gaussian, Point
from gda_ui.scene.view import View, axis_view, view_around
from gda_ui.text import round_significant


def default_view(classes: tuple[Gaussian, ...]) -> View:
    """A view that holds every class out to 2.4 standard deviations, or to 3.5 with one feature."""
    if len(classes[0].mean) == 1:
        return _view_of_bells(classes)
    boxes = [(*c.mean[:2], *(2.4 * math.sqrt(variance) for variance in c.variances[:2])) for c in classes]
    low = min(x - dx for x, _, dx, _ in boxes), min(y - dy for _, y, _, dy in boxes)
    high = max(x + dx for x, _, dx, _ in boxes), max(y + dy for _, y, _, dy in boxes)
    return view_around(low, high)


def _view_of_bells(classes: tuple[Gaussian, ...]) -> View:
    means, deviations = [c.mean[0] for c in classes], [math.sqrt(c.cov[0]) for c in classes]
    # A very wide class is cut off, or the others and the thresholds would shrink to one line.
    widest = 4 * max(min(deviations), max(means) - min(means))
    bells = [(mean, 3.5 * min(deviation, widest)) for mean, deviation in zip(means, deviations, strict=True)]
    low, high = min(mean - reach for mean, reach in bells), max(mean + reach for mean, reach in bells)
    return axis_view(*view_around((low, 0), (high, 1))[:2])


def default_probe(view: View, classes: tuple[Gaussian, ...]) -> Point:
    """A point clear of the means. With one feature it is between the first two, where a decision is hard."""
    first, second = classes[0].mean[0], classes[1].mean[0]
    gap, (low, high, _, _) = abs(second - first), view
    if len(classes[0].mean) == 1 and gap > (high - low) / 10:
        between = round(0.6 * first + 0.4 * second, 1 - math.floor(math.log10(gap)))
        if low < between < high:
            return (between + 0.0,)  # Adding 0 turns −0 into 0.
    return free_spot(view, [c.mean for c in classes])


def free_spot(view: View, taken: Sequence[Point]) -> Point:
    """A point with round coordinates, away from the taken ones, and with as many features.

    It is the first point of a grid that is a sixth of the view from them all, or else the farthest one.
    """
    x0, x1, y0, y1 = view
    dimension = len(taken[0])
    side = x1 - x0 if dimension == 1 else max(x1 - x0, y1 - y0)
    places = 1 - math.floor(math.log10(side))

    def coordinate(low: float, high: float, share: float) -> float:
        value = round(low + (high - low) * share, places)
        return round_significant(min(max(value, -MAX_COORDINATE), MAX_COORDINATE))

    def clearance(spot: Point) -> float:
        return min(math.dist(spot, point) for point in taken)

    grid: list[Point]
    if dimension == 1:
        grid = [(coordinate(x0, x1, step / 20),) for step in sorted(range(2, 19), key=lambda n: abs(n - 11))]
    else:
        xs = [coordinate(x0, x1, share) for share in (0.56, 0.35, 0.75, 0.2, 0.9)]
        ys = [coordinate(y0, y1, share) for share in (0.27, 0.5, 0.73, 0.1, 0.9)]
        # The view says nothing about a third feature, so that one goes to the middle of the taken points.
        further = [coordinate(min(zs), max(zs), 0.5) for zs in list(zip(*taken, strict=True))[2:]]
        grid = [(x, y, *further) for y in ys for x in xs]
    for spot in grid:
        if clearance(spot) >= side / 6:
            return spot
    return max(grid, key=clearance)
