"""A cache of one value, so that a visitor's memory use does not grow with their edits."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

T = TypeVar("T")


class LatestValue(Generic[T]):
    """The value that was last computed, with the key that it was computed for."""

    def __init__(self) -> None:
        self._entry: tuple[Hashable, T] | None = None

    def get(self, key: Hashable, compute: Callable[[], T]) -> T:
        """The kept value if it has this key, or else a new one."""
        if self._entry is None or self._entry[0] != key:
            self._entry = key, compute()
        return self._entry[1]

    def peek(self, key: Hashable) -> T | None:
        """The kept value if it has this key."""
        return self._entry[1] if self._entry and self._entry[0] == key else None

    def set(self, key: Hashable, value: T) -> None:
        self._entry = key, value

    def clear(self) -> None:
        self._entry = None
