"""The drawn points in the browser's storage: a list of [x₁, x₂, class], with classes counted from 1."""

from gda import InputError
from gda_ui.data.choice import DataChoice, Placed
from gda_ui.storage import Storage

_SECTION, _NAME = "data", "drawing"


def read_drawing(storage: Storage) -> tuple[Placed, ...]:
    """The stored points, or none if the entry is missing or damaged."""
    rows = storage.read(_SECTION, _NAME)
    if not isinstance(rows, list):
        return ()
    points = []
    try:
        for row in rows:
            match row:
                case [int() | float() as x, int() | float() as y, int() as k]:
                    points.append(Placed((float(x), float(y)), k - 1))
                case _:
                    return ()
        return DataChoice("drawn", drawn=tuple(points)).drawn
    except (InputError, OverflowError):
        return ()


def write_drawing(storage: Storage, points: tuple[Placed, ...]) -> None:
    """Store the points. With none, the entry is removed."""
    if points:
        storage.write(_SECTION, _NAME, [[*at, k + 1] for at, k in points])
    else:
        storage.remove(_SECTION, _NAME)
