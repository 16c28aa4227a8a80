"""The drawn points in the browser's storage: a list of [x₁, x₂, class], with classes counted from 1."""

from gda import InputError
from gda_ui.data.choice import DataChoice, PlacedPoints
from gda_ui.scene import Point
from gda_ui.stage import Storage

_SECTION, _NAME = "data", "drawing"


def read_drawing(storage: Storage) -> PlacedPoints:
    """The stored points, or none if the entry is missing or damaged."""
    rows = storage.read(_SECTION, _NAME)
    if not isinstance(rows, list):
        return ()
    try:
        # DataChoice checks the limits.
        return DataChoice("drawn", drawn=tuple(map(_read_point, rows))).drawn
    except (InputError, TypeError, OverflowError):
        return ()


def write_drawing(storage: Storage, points: PlacedPoints) -> None:
    """Store the points. With none, the entry is removed."""
    if points:
        storage.write(_SECTION, _NAME, [[*at, k + 1] for at, k in points])
    else:
        storage.remove(_SECTION, _NAME)


def _read_point(row: object) -> tuple[Point, int]:
    match row:
        case [int() | float() as x, int() | float() as y, int() as number]:
            return (float(x), float(y)), number - 1
    raise TypeError(row)
