"""Which data the user asked for, and its keys in a link."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from gda import InputError
from gda_ui.data.scenarios import SCENARIOS
from gda_ui.links.query import (
    Query,
    read_choice_of,
    read_row,
    read_rows,
    read_text,
    read_whole,
    write_numbers,
)
from gda_ui.scene.scene import LARGEST_SEED, MOST_CLASSES, Point, check_point

SIZES = (6, 10, 20, 30, 50, 100, 200, 500, 1000, 2000)
# Points placed by hand travel in the link, which has a limit of its own.
MOST_PLACED = 300


class Placed(NamedTuple):
    """A point put somewhere by hand: its class if it was drawn, or its row if it was moved."""

    at: Point
    owner: int


_FIRST = ((-3, 1), (-2.5, -1), (-2, 0), (-1.5, 1.5), (-1, -1.5), (-0.5, 0.5), (1, -0.5))
_SECOND = ((0, 1.5), (1, 0.5), (1.5, 2), (2, -1), (2.5, 1), (3, 2.5), (3.5, 0))
STARTER = tuple(Placed(at, k) for k, points in enumerate((_FIRST, _SECOND)) for at in points)


@dataclass(frozen=True)
class DataChoice:
    """A source of data, what was done to it by hand, and which of its features are used."""

    source: str = "sample"
    size: int = 100
    drawn: tuple[Placed, ...] = STARTER
    moved: tuple[Placed, ...] = ()
    axes: tuple[int, int] | None = (0, 1)  # None fits on all features and shows Fisher's projection
    left_out: frozenset[int] = frozenset()
    logged: bool = False
    draw: int = 0  # how many times a scenario has been resampled

    def __post_init__(self) -> None:
        if not 2 <= self.size <= SIZES[-1]:
            raise InputError(f"A sample has 2 to {SIZES[-1]:,} points, not {self.size:,}.")
        if max(len(self.drawn), len(self.moved)) > MOST_PLACED:
            raise InputError(
                f"Up to {MOST_PLACED} points can be placed by hand. Erase some, or open a table."
            )
        for at, _ in self.drawn + self.moved:
            check_point(at, "A point")
        if not all(0 <= k < MOST_CLASSES for _, k in self.drawn):
            raise InputError(f"A point's class must be from 1 to {MOST_CLASSES}.")
        if not all(0 <= row < self.size for _, row in self.moved):
            raise InputError(f"A moved point's row must be from 1 to {self.size}.")
        if self.logged and self.source == "drawn":
            raise InputError("Drawn points are used as they are. Leave “log” out.")
        if not 0 <= self.draw <= LARGEST_SEED:
            raise InputError(f"“draw” must be a whole number from 0 to {LARGEST_SEED:,}.")
        if self.axes and (self.axes[0] == self.axes[1] or min(self.axes) < 0):
            raise InputError("The axes must be two different features, counted from 1.")


def default_choice(source: str) -> DataChoice:
    """What a link means when it gives only the source: a scenario's own size, or all of a table."""
    if source in SCENARIOS:
        return DataChoice(source, size=SCENARIOS[source].size)
    if source == "table":
        return DataChoice(source, axes=None)
    return DataChoice(source)


def choice_query(choice: DataChoice) -> Query:
    """The choice's keys, without those at their default."""
    default = default_choice(choice.source)

    def placed(points: tuple[Placed, ...]) -> list[str]:
        return [write_numbers((*at, owner + 1)) for at, owner in points]

    query = {
        "data": [choice.source] * (choice.source != DataChoice.source),
        "n": [str(choice.size)] * (choice.size != DataChoice.size),
        "point": (placed(choice.drawn) or ["none"]) * (choice.source == "drawn"),
        "moved": placed(choice.moved),
        "axes": [write_numbers(k + 1 for k in choice.axes) if choice.axes else "fisher"]
        * (choice.axes != default.axes),
        "log": ["1"] * choice.logged,
        "draw": [str(choice.draw)] * bool(choice.draw),
        "without": [str(k + 1) for k in sorted(choice.left_out)],
    }
    return {key: values for key, values in query.items() if values}


def read_choice(query: Query, sources: Collection[str]) -> DataChoice:
    """The choice in a link."""

    def position(key: str, number: float) -> int:
        if number % 1 or not 1 <= number <= SIZES[-1]:
            raise InputError(f"“{key}” counts in whole numbers from 1, so it cannot have {number:g}.")
        return int(number) - 1

    def placed(key: str) -> tuple[Placed, ...]:
        return tuple(Placed((x, y), position(key, owner)) for x, y, owner in read_rows(query, key, 3))

    default = default_choice(read_choice_of(query, "data", sources))
    # A link from the address bar has a scene, and leaves “n” out for the usual size, in a scenario too.
    size = DataChoice.size if "mean" in query else default.size
    axes = default.axes
    if read_text(query, "axes") == "fisher":
        axes = None
    elif pair := read_row(query, "axes", 2):
        axes = position("axes", pair[0]), position("axes", pair[1])
    return DataChoice(
        default.source,
        read_whole(query, "n", size),
        () if query.get("point") == ["none"] else placed("point") or STARTER,
        placed("moved"),
        axes,
        frozenset(position("without", k) for [k] in read_rows(query, "without", 1)),
        read_text(query, "log") == "1",
        read_whole(query, "draw", 0),
    )
