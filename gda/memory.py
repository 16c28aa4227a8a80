"""Work on a large table says how much memory each of its steps needs, so that a server can refuse in time."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeAlias

__all__ = ["reserve_memory", "reserving_with"]

# Given the least and the most bytes that a step can use, it gives those that it may use, or raises.
Reserve: TypeAlias = Callable[[int, int], int]

_reserve = ContextVar[Reserve | None]("reserve_memory", default=None)


@contextmanager
def reserving_with(reserve: Reserve) -> Iterator[None]:
    """Have `reserve_memory` call this function, in this thread. It may wait or raise."""
    token = _reserve.set(reserve)
    try:
        yield
    finally:
        _reserve.reset(token)


def reserve_memory(least: int, most: int = 0) -> int:
    """The bytes that the next step may use. They take the place of those that the last step asked for."""
    most = max(least, most)
    reserve = _reserve.get()
    return reserve(least, most) if reserve else most
