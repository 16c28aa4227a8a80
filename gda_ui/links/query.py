"""The query of a link, and how a key is read from it and written to it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Generic, Self, TypeAlias, TypeVar
from urllib.parse import parse_qs, urlencode

from gda import InputError
from gda_ui.limits import MAX_LINK_LENGTH
from gda_ui.links.values import Choice, ValueType

T = TypeVar("T")
Query: TypeAlias = Mapping[str, list[str]]


def split_query(text: str) -> Query:
    if len(text) > MAX_LINK_LENGTH:
        raise InputError(
            "It has {length:,} characters, and the limit is {limit:,}. Ask for a new one.",
            length=len(text),
            limit=MAX_LINK_LENGTH,
        )
    return parse_qs(text.removeprefix("?"), keep_blank_values=True)


def join_query(query: Query) -> str:
    """The query as text, with commas and fractions left readable."""
    return urlencode(query, doseq=True, safe=",/")


@dataclass(frozen=True)
class Key(Generic[T]):
    """A key that comes at most once. At its default it is left out, unless it is `always_written`."""

    name: str
    value_type: ValueType[Any]
    default: T
    always_written: bool = False

    def read(self, query: Query) -> T:
        """The key's value, or its default if it is absent. A bad value raises InputError."""
        texts = query.get(self.name)
        return self._read_texts(texts) if texts else self.default

    def write(self, value: T) -> dict[str, list[str]]:
        """The key's part of a query. Join the parts with `|`."""
        if value == self.default and not self.always_written:
            return {}
        return {self.name: self._write_texts(value)}

    def with_default(self, default: T) -> Self:
        """The same key, for when its default depends on other keys."""
        return replace(self, default=default)

    def among(self, words: Iterable[str]) -> "Key[str]":
        """The same key, for when its choices are known only at run time. The first is the default."""
        choice = Choice(tuple(words))
        return Key(self.name, choice, choice.words[0], self.always_written)

    def _read_texts(self, texts: list[str]) -> T:
        if len(texts) > 1:
            raise InputError("“{key}” comes {count} times. Give it once.", key=self.name, count=len(texts))
        value: T = self.value_type.read(self.name, texts[0])
        return value

    def _write_texts(self, value: T) -> list[str]:
        return [self.value_type.write(value)]


@dataclass(frozen=True)
class RepeatedKey(Key[tuple[T, ...]]):
    """A key that comes once for each item, such as each class. `empty_word` can stand for no items."""

    default: tuple[T, ...] = ()
    empty_word: str | None = None

    def _read_texts(self, texts: list[str]) -> tuple[T, ...]:
        if texts == [self.empty_word]:
            return ()
        return tuple(self.value_type.read(self.name, text) for text in texts)

    def _write_texts(self, value: tuple[T, ...]) -> list[str]:
        if not value and self.empty_word:
            return [self.empty_word]
        return [self.value_type.write(item) for item in value]


def read_fields(query: Query, fields: Mapping[str, Key[Any]]) -> dict[str, Any]:
    """The value of each field's key, as keyword arguments for a dataclass."""
    return {field: key.read(query) for field, key in fields.items()}


def write_fields(state: object, fields: Mapping[str, Key[Any]]) -> dict[str, list[str]]:
    """The query that holds each of these fields of an object under its key."""
    query: dict[str, list[str]] = {}
    for field, key in fields.items():
        query |= key.write(getattr(state, field))
    return query
