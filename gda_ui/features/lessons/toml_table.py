"""Read the values of a TOML table by type, with messages that a lecturer can act on."""

import math
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from gda import InputError
from gda.messages import Message
from gda_ui.links import Query, split_query
from gda_ui.text import quote

T = TypeVar("T")

_TYPE_NAMES = {
    str: Message("text in quotes"),
    int: Message("a whole number"),
    bool: Message("true or false"),
    list: Message("a list in brackets"),
    dict: Message("a table"),
}


@contextmanager
def errors_at(place: Message) -> Iterator[None]:
    """Put a place in the file before the message of any InputError."""
    try:
        yield
    except InputError as error:
        raise InputError("{place}: {problem}", place=place, problem=error.message) from None


def is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and math.isfinite(value)


def read_query(link: str) -> Query:
    """The keys of a link, which may be pasted whole or spread over lines."""
    return split_query("".join(line.strip() for line in link.rpartition("?")[2].splitlines()))


class TomlTable:
    """One table of a lesson file. It may have only the known keys, which are given between spaces."""

    def __init__(self, values: object, known_keys: str) -> None:
        if not isinstance(values, dict):
            raise InputError("This must be a table of keys and values.")
        known = tuple(known_keys.split())
        if unknown := values.keys() - known:
            raise InputError("There is no key {key}. Use: {known}.", key=quote(min(unknown)), known=known)
        self.values: dict[str, Any] = values

    def get(self, key: str, kind: type[T], default: T | None = None) -> T:
        """A value of one type. Without a default, it is required."""
        value = self.values.get(key, default)
        if value is None:
            raise InputError("“{key}” is missing. Add it.", key=key)
        if type(value) is not kind:
            raise InputError("“{key}” must be {type}.", key=key, type=_TYPE_NAMES[kind])
        return value

    def text(self, key: str) -> Message:
        """A required text in Markdown or LaTeX."""
        text = self.get(key, str).strip()
        # In double quotes, TOML reads the start of \beta, \theta, \frac or \rho as a control character.
        if re.search(r"[\b\t\f\r]", text):
            raise InputError(
                "“{key}” has lost a backslash. Put it in single quotes, which keep them.", key=key
            )
        if len(re.findall(r"(?<!\\)\$", text)) % 2:
            raise InputError("“{key}” has a $ without its partner. Close the formula, or write \\$.", key=key)
        return Message(text)

    def number(self, key: str) -> float | None:
        if key in self.values and not is_number(self.values[key]):
            raise InputError("“{key}” must be a number.", key=key)
        return self.values.get(key)

    def list_of(self, key: str, kind: type[T]) -> tuple[T, ...]:
        """A list of values of one type, which is empty if the key is absent."""
        items = self.get(key, list, [])
        if any(type(item) is not kind for item in items):
            raise InputError("Each entry of “{key}” must be {type}.", key=key, type=_TYPE_NAMES[kind])
        return tuple(items)

    def some_of(self, key: str, choices: Collection[str]) -> tuple[str, ...]:
        """A list of some of the choices, each at most once."""
        words = self.list_of(key, str)
        for n, word in enumerate(words):
            if word not in choices or word in words[:n]:
                raise InputError(
                    "“{key}” cannot have {word}. Use, once each: {choices}.",
                    key=key,
                    word=quote(word),
                    choices=tuple(choices),
                )
        return words

    def query(self, key: str, *, required: bool = False) -> Query:
        return read_query(self.get(key, str, None if required else ""))
