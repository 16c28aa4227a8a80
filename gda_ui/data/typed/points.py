"""Typed points, and their limits."""

from typing import TypeAlias

from gda import InputError
from gda.messages import Message
from gda_ui.limits import MAX_CLASSES, MAX_FEATURES, MAX_TYPED_NUMBERS
from gda_ui.scene import Point, check_point, default_name
from gda_ui.text import quote, write_number

TypedPoints: TypeAlias = tuple[tuple[Point, ...], ...]  # by class

# Duda, Hart and Stork, Pattern Classification, chapter 2, example 1.
DEFAULT_TYPED: TypedPoints = (((2, 6), (3, 4), (3, 8), (4, 6)), ((1, -2), (3, 0), (3, -4), (5, -2)))


def check_typed(classes: TypedPoints) -> None:
    """Refuse points that cannot be fitted, or would not fit in a link."""
    if not 2 <= len(classes) <= MAX_CLASSES or not all(classes):
        raise InputError("Give the points of 2 to {limit} classes.", limit=MAX_CLASSES)
    if sum(len(point) for points in classes for point in points) > MAX_TYPED_NUMBERS:
        raise InputError(
            "Up to {limit} numbers can be typed. Open a larger set as a table.", limit=MAX_TYPED_NUMBERS
        )
    first = classes[0][0]
    for k, points in enumerate(classes):
        for point in points:
            check_point(point, Message("A point"))
            if len(point) > MAX_FEATURES:
                raise InputError(
                    "{point} in {name} has {count} coordinates. Put each point in brackets, with up to "
                    "three, or open the data as a table.",
                    point=_quoted(point),
                    name=default_name(k),
                    count=len(point),
                )
            if len(point) != len(first):
                raise InputError(
                    "{point} in {name} and the first point, {first}, differ in their number of "
                    "coordinates. Give every point the same number.",
                    point=_quoted(point),
                    name=default_name(k),
                    first=_quoted(first),
                )


def _quoted(point: Point) -> str:
    return quote(f"({', '.join(map(write_number, point))})")
