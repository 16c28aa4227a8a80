"""Statements about the stage that `gda` can check: a step's claims, and a challenge's goal."""

from dataclasses import dataclass

import numpy as np

from gda import InputError
from gda_ui.features.lessons.demo import Exhibit
from gda_ui.features.lessons.quantities import MEASURES, Subject
from gda_ui.features.lessons.toml_table import Fields, is_number
from gda_ui.links.query import Query
from gda_ui.text.numerals import quote

# A number written to three decimals holds.
_WITHIN = 5e-4


@dataclass(frozen=True)
class Claim:
    """That a measure has a value, or lies above or below one."""

    that: str
    value: object
    above: float | None
    below: float | None
    within: float
    k: int
    at: tuple[float, ...] | None
    radius: float
    changes: Query  # made to the scene before it is measured

    def measure(self, exhibit: Exhibit) -> object:
        """What `gda` finds, or InputError if the measure does not apply."""
        shown = exhibit.changed(self.changes) if self.changes else exhibit
        return np.asarray(MEASURES[self.that](Subject(shown, self.k, self.at, self.radius))).tolist()

    def holds(self, exhibit: Exhibit) -> bool:
        """Whether it is true. A claim about a line is false where there is no line."""
        try:
            found = self.measure(exhibit)
        except InputError:
            return False
        if isinstance(found, str | bool) or isinstance(self.value, str | bool):
            return found == self.value
        numbers = np.asarray(found, float)
        if self.value is not None:
            wanted = np.asarray(self.value, float)
            return numbers.shape == wanted.shape and bool((abs(numbers - wanted) <= self.within).all())
        low, high = (
            -np.inf if self.above is None else self.above,
            np.inf if self.below is None else self.below,
        )
        return bool(((low < numbers) & (numbers < high)).all())


def read_claim(table: object, exhibit: Exhibit) -> Claim:
    """A claim about this exhibit, from its table in a lesson's file."""
    fields = Fields(table, "that is above below within class at radius with")
    that, value, at = fields.get("that", str), fields.table.get("is"), fields.get("at", list, [])
    above, below, k = fields.number("above"), fields.number("below"), fields.get("class", int, 1)
    if that not in MEASURES:
        raise InputError(f"There is no measure {quote(that)}. Use one of: {', '.join(MEASURES)}.")
    if (value is None) == (above is None and below is None):
        raise InputError("A claim needs either “is”, or “above” or “below”.")
    parts = value if isinstance(value, list) else [value]
    if not (value is None or isinstance(value, str | bool) or all(map(is_number, parts))):
        raise InputError("“is” must be a word, true or false, a number or a list of numbers.")
    if len(at) not in (0, 2) or not all(map(is_number, at)):
        raise InputError("“at” must be a point, such as [1, 0.5].")
    if not 1 <= k <= exhibit.count:
        raise InputError(f"“class” must be from 1 to {exhibit.count}.")
    within, radius = fields.number("within") or _WITHIN, fields.number("radius") or 1
    return Claim(that, value, above, below, within, k - 1, tuple(at) or None, radius, fields.query("with"))
