"""Points in a long computation at which its caller can see the progress, pause it or stop it."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeVar

__all__ = ["checkpoint", "part_of_work", "reporting_to", "steps"]

T = TypeVar("T")


@dataclass
class _Progress:
    """Where the present step starts, and its size, as shares of the whole work."""

    report: Callable[[float], None]
    start: float = 0.0
    size: float = 1.0


_current = ContextVar[_Progress | None]("progress", default=None)


@contextmanager
def reporting_to(report: Callable[[float], None]) -> Iterator[None]:
    """Have each checkpoint in this thread call `report` with the share that is done. It may wait or raise."""
    token = _current.set(_Progress(report))
    try:
        yield
    finally:
        _current.reset(token)


def checkpoint() -> None:
    """Call this in every loop that can run for long. Without a listener it does nothing."""
    if progress := _current.get():
        progress.report(progress.start)


@contextmanager
def part_of_work(begins: float, ends: float) -> Iterator[None]:
    """Have the steps in this block fill only a part of the present step, given as shares of it."""
    outer = _current.get()
    inner = outer and _Progress(outer.report, outer.start + begins * outer.size, (ends - begins) * outer.size)
    token = _current.set(inner)
    try:
        yield
    finally:
        _current.reset(token)


def steps(items: Iterable[T], count: int | None = None) -> Iterator[T]:
    """The items, as equal parts of the work, with a checkpoint before each.

    Give `count` if they have no length. Steps inside a step divide its part.
    """
    progress = _current.get()
    if progress is None:
        yield from items
        return
    if count is None:
        items = items if isinstance(items, Collection) else list(items)
        count = len(items)
    start, size = progress.start, progress.size
    try:
        for done, item in enumerate(items):
            progress.start, progress.size = start + size * done / count, size / count
            checkpoint()
            yield item
    finally:
        progress.start, progress.size = start, size
