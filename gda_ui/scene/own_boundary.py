"""A line or a threshold that the visitor drags: its limits, and where it is before it is moved."""

import math
from typing import TypeAlias

from gda import InputError
from gda.messages import Message
from gda_ui.scene.gaussian import Point
from gda_ui.scene.scene import check_point
from gda_ui.scene.view import View
from gda_ui.text import round_significant

Ends: TypeAlias = tuple[Point, Point]


def checked_ends(ends: Ends) -> Ends:
    """The ends of a line, or InputError."""
    for end in ends:
        check_point(end, Message("The line"))
    if len(ends[0]) != 2 or len(ends[1]) != 2 or ends[0] == ends[1]:
        raise InputError("A line needs two different points. Move one end.")
    return ends


def default_line(view: View) -> Ends:
    """A steep line across the view. It does not depend on the classes, so it gives no hint."""
    return _round_point_in(view, (0.6, 0.1)), _round_point_in(view, (0.45, 0.9))


def default_threshold(view: View) -> float:
    """A round value right of the view's centre."""
    low, high = view[:2]
    return _rounded(low + 0.62 * (high - low), high - low)


def _round_point_in(view: View, shares: Point) -> Point:
    x0, x1, y0, y1 = view
    span = max(x1 - x0, y1 - y0)
    return _rounded(x0 + shares[0] * (x1 - x0), span), _rounded(y0 + shares[1] * (y1 - y0), span)


def _rounded(value: float, span: float) -> float:
    return round_significant(round(value, 2 - math.floor(math.log10(span))))
