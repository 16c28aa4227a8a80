"""Typed reading of a TOML table, with messages that a teacher can act on."""

import math
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from gda import InputError
from gda_ui.links.query import Query, split_query
from gda_ui.text.numerals import quote

T = TypeVar("T")

_KINDS = {str: "text in quotes", int: "a whole number", bool: "true or false", list: "a list in brackets"}


@contextmanager
def inside(place: str) -> Iterator[None]:
    """Say where a refusal arose."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from None


def is_number(value: object) -> bool:
    """Whether a value from the file is a finite number."""
    return isinstance(value, int | float) and not isinstance(value, bool) and math.isfinite(value)


class Fields:
    """One table of a lesson's file, which may have only the known keys."""

    def __init__(self, table: object, known: str) -> None:
        if not isinstance(table, dict):
            raise InputError("This must be a table of keys and values.")
        if unknown := table.keys() - set(known.split()):
            raise InputError(f"There is no key {quote(min(unknown))}. Use: {', '.join(known.split())}.")
        self.table: dict[str, Any] = table

    def get(self, key: str, kind: type[T], default: T | None = None) -> T:
        """A value of one type. Without a default, it is required."""
        value = self.table.get(key, default)
        if value is None:
            raise InputError(f"“{key}” is missing. Add it.")
        if type(value) is not kind:
            raise InputError(f"“{key}” must be {_KINDS[kind]}.")
        return value

    def text(self, key: str, default: str | None = None) -> str:
        """Markdown or LaTeX."""
        text = self.get(key, str, default).strip()
        if re.search(r"[\b\t\f\r]", text):
            raise InputError(f"“{key}” has lost a backslash. Put it in single quotes, which keep them.")
        if len(re.findall(r"(?<!\\)\$", text)) % 2:
            raise InputError(f"“{key}” has a $ without its partner. Close the formula, or write \\$.")
        return text

    def number(self, key: str) -> float | None:
        """A number, if the key is there."""
        if key in self.table and not is_number(self.table[key]):
            raise InputError(f"“{key}” must be a number.")
        return self.table.get(key)

    def items(self, key: str, kind: type[T]) -> tuple[T, ...]:
        """A list, which is empty if the key is absent."""
        items = self.get(key, list, [])
        if any(type(item) is not kind for item in items):
            raise InputError(f"Each entry of “{key}” must be {_KINDS.get(kind, 'a table')}.")
        return tuple(items)

    def words(self, key: str, choices: Collection[str]) -> tuple[str, ...]:
        """A list of some of these words."""
        words = self.items(key, str)
        for n, word in enumerate(words):
            if word not in choices or word in words[:n]:
                raise InputError(f"“{key}” cannot have {quote(word)}. Use, once each: {', '.join(choices)}.")
        return words

    def query(self, key: str, default: str | None = "") -> Query:
        """The keys of a link, which may be pasted whole or spread over lines."""
        text = self.get(key, str, default).rpartition("?")[2]
        return split_query("".join(line.strip() for line in text.splitlines()))
