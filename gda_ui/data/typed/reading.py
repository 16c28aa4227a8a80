"""Each class's points from typed text, and the text that gives them back."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gda import InputError
from gda_ui.data.typed.notation import PointSet, find_sets
from gda_ui.limits import MAX_FEATURES
from gda_ui.scene import Point, default_name
from gda_ui.text import write_number


class TypedReading(NamedTuple):
    classes: tuple[tuple[Point, ...], ...]
    by_columns: bool  # whether each column of a matrix was taken as a point


def read_classes(texts: Sequence[str]) -> TypedReading:
    """The points in one text for each class. A text may hold several classes, or none.

    DataChoice checks that they agree in their number of features, and are within the limits.
    """
    sets: list[PointSet] = []
    for k, text in enumerate(texts):
        try:
            sets += find_sets(text)
        except InputError as error:
            raise InputError("In {name}: {reason}", name=default_name(k), reason=error.message) from None
    by_columns = _has_points_in_columns(sets)
    classes = [list(zip(*rows, strict=True)) if by_columns else rows for rows, _ in sets]
    # A single row is a list of values of one feature, unless another class shows that it is a point.
    if all(len(rows) == 1 or len(rows[0]) == 1 for rows in classes):
        classes = [[(value,) for value in rows[0]] if len(rows) == 1 else rows for rows in classes]
    return TypedReading(tuple(map(tuple, classes)), by_columns)


def _has_points_in_columns(sets: Sequence[PointSet]) -> bool:
    """Whether the sets are matrices of one height, with rows too long to be points."""
    heights = {len(rows) for rows, _ in sets}
    are_matrices = all(is_matrix and len(set(map(len, rows))) == 1 for rows, is_matrix in sets)
    is_wide = any(len(rows[0]) > MAX_FEATURES for rows, _ in sets)
    return are_matrices and is_wide and len(heights) == 1 and 2 <= min(heights) <= MAX_FEATURES


def write_points(points: Iterable[Point]) -> str:
    """“(0, 0), (2, 0)”, or “0, 2” for one feature."""
    texts = (", ".join(map(write_number, point)) for point in points)
    return ", ".join(f"({text})" if "," in text else text for text in texts)
