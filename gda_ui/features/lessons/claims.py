"""Statements about a demo that `gda` can check: a step's claims, and a challenge's goal."""

from dataclasses import dataclass

import numpy as np

from gda import InputError
from gda_ui.features.lessons.demo import Demo
from gda_ui.features.lessons.quantities import QUANTITIES, Subject
from gda_ui.features.lessons.toml_table import TomlTable, is_number
from gda_ui.links import Query
from gda_ui.text import quote

# With this, a number that is rounded to three decimals holds.
_DEFAULT_TOLERANCE = 5e-4


@dataclass(frozen=True)
class Claim:
    """A statement that a quantity has a value, or else lies between two bounds."""

    quantity: str
    value: object
    above: float
    below: float
    tolerance: float
    k: int
    at: tuple[float, ...] | None
    radius: float
    changes: Query  # made to the scene before the quantity is computed

    def evaluate(self, demo: Demo) -> object:
        """The quantity's value, or InputError if the demo has no such quantity."""
        subject = Subject(demo.changed(self.changes) if self.changes else demo, self.k, self.at, self.radius)
        return np.asarray(QUANTITIES[self.quantity](subject)).tolist()

    def holds(self, demo: Demo) -> bool:
        """Whether the claim is true. A claim about a line is false where there is no line."""
        try:
            found = self.evaluate(demo)
        except InputError:
            return False
        if isinstance(found, str | bool) or isinstance(self.value, str | bool):
            return found == self.value
        numbers = np.asarray(found, float)
        if self.value is None:
            return bool(((self.above < numbers) & (numbers < self.below)).all())
        wanted = np.asarray(self.value, float)
        return numbers.shape == wanted.shape and bool((abs(numbers - wanted) <= self.tolerance).all())


def read_claim(values: object, demo: Demo) -> Claim:
    table = TomlTable(values, "that is above below within class at radius with")
    quantity, value, at = table.get("that", str), table.values.get("is"), table.get("at", list, [])
    above, below, class_number = table.number("above"), table.number("below"), table.get("class", int, 1)
    if quantity not in QUANTITIES:
        raise InputError(
            "There is no quantity {name}. Use one of: {names}.", name=quote(quantity), names=tuple(QUANTITIES)
        )
    if (value is None) == (above is None and below is None):
        raise InputError("A claim needs either “is”, or “above” or “below”.")
    entries = value if isinstance(value, list) else [value]
    if not (value is None or isinstance(value, str | bool) or all(map(is_number, entries))):
        raise InputError("“is” must be a word, true or false, a number or a list of numbers.")
    if len(at) not in (0, demo.dimension) or not all(map(is_number, at)):
        raise InputError("“at” must be a point: a list with a number for each feature.")
    if not 1 <= class_number <= demo.class_count:
        raise InputError("“class” must be from 1 to {last}.", last=demo.class_count)
    return Claim(
        quantity,
        value,
        above=-np.inf if above is None else above,
        below=np.inf if below is None else below,
        tolerance=table.number("within") or _DEFAULT_TOLERANCE,
        k=class_number - 1,
        at=tuple(at) or None,
        radius=table.number("radius") or 1,
        changes=table.query("with"),
    )
