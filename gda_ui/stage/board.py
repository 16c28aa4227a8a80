"""What a page puts on the stage, and the edits that come back from it."""

import math
from collections.abc import Callable, Hashable, Mapping
from typing import Any, NamedTuple, Protocol, TypeAlias

from gda import InputError
from gda_ui.links.query import Query
from gda_ui.text.numerals import read_number

Json: TypeAlias = dict[str, Any]


class Bulk(NamedTuple):
    """A large part of a picture, which is sent only while the browser lacks this version of it."""

    version: str
    make: Callable[[], Json]


class Edit(NamedTuple):
    """One change from the browser. A drag sends numbers and a field sends its text."""

    kind: str
    k: int = 0  # which class, point or handle
    value: tuple[float | str, ...] = ()
    final: bool = True

    @classmethod
    def read(cls, message: Mapping[str, Any]) -> "Edit":
        """The edit in a message, whose shape is not taken on trust."""
        kind, k, value = message.get("kind"), message.get("k", 0), message.get("value", [])
        if not (
            isinstance(kind, str)
            and isinstance(k, int)
            and isinstance(value, list)
            and all(isinstance(part, str | int | float) for part in value)
        ):
            raise InputError("That change could not be read. Try it again.")
        return cls(kind, k, tuple(value), bool(message.get("final", True)))

    def numbers(self, count: int) -> list[float]:
        """The value as so many finite numbers."""
        numbers = [read_number(part if isinstance(part, str) else repr(part)) for part in self.value]
        if len(numbers) != count or not all(map(math.isfinite, numbers)):
            raise InputError("That change no longer fits the scene. Try it again.")
        return numbers

    def position(self, count: int) -> int:
        """k, which must be one of so many."""
        if not 0 <= self.k < count:
            raise InputError("What was changed is no longer there. Try it again.")
        return self.k

    @property
    def text(self) -> str:
        """The value as one text."""
        return "".join(map(str, self.value))


class Board(Protocol):
    """A page's side of the stage. It keeps its state in the session, so it is cheap to rebuild."""

    name: str

    def apply(self, edit: Edit) -> None:
        """Make a change, or raise InputError and leave everything as it was."""

    def picture(self, aspect: float, *, at_rest: bool) -> Json:
        """What to draw on a stage of this width-to-height ratio; types.js lists the keys."""

    def query(self) -> Query:
        """The state as the keys of a link."""

    def open(self, query: Query) -> None:
        """Take the state from a link, or raise InputError and leave everything as it was."""

    def rerun_key(self) -> Hashable:
        """All that the page's own widgets show. The page reruns only when an edit changes this."""
