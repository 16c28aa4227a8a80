"""Points moved, added and erased by hand."""

import math
from dataclasses import replace

from gda import InputError
from gda_ui.data.choice import DataChoice, Placed
from gda_ui.scene.view import View
from gda_ui.stage.board import Edit

# As a share of the view: far below a pixel, and above the rounding of the drawn points.
_SAME_PLACE = 1e-4


def with_point(choice: DataChoice, edit: Edit, view: View) -> DataChoice:
    """The choice after one edit to a point."""
    drawn = list(choice.drawn)
    if edit.kind == "point":
        row, (x, y) = edit.position(len(drawn) if choice.source == "drawn" else choice.size), edit.numbers(2)
        if choice.source != "drawn":
            others = (placed for placed in choice.moved if placed.owner != row)
            return replace(choice, moved=(*others, Placed((x, y), row)))
        drawn[row] = drawn[row]._replace(at=(x, y))
    elif edit.kind == "add-point" and choice.source == "drawn":
        x, y = edit.numbers(2)
        drawn.append(Placed((x, y), edit.k))
    elif edit.kind == "erase" and choice.source == "drawn":
        # A second click on a point that has just gone must not take another.
        place, reach = edit.numbers(2), _SAME_PLACE * (view[1] - view[0])
        nearest = min(drawn, key=lambda placed: math.dist(placed.at, place), default=None)
        if nearest and math.dist(nearest.at, place) <= reach:
            drawn.remove(nearest)
    else:
        raise InputError("To add or erase points, choose “Points that I draw”.")
    return replace(choice, drawn=tuple(drawn))
