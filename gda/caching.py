"""Results that are computed once and kept for as long as their object lives."""

import functools
from collections.abc import Callable, Hashable
from contextlib import nullcontext
from typing import Any, TypeVar, cast
from weakref import WeakKeyDictionary

__all__ = ["cached_per_object", "cached_property"]

T = TypeVar("T")
Function = TypeVar("Function", bound=Callable[..., object])


class cached_property(functools.cached_property[T]):  # noqa: N801
    """`functools.cached_property`, without Python 3.11's lock.

    That lock is shared by all instances, so one visitor's slow fit would hold up everyone else's.
    """

    def __init__(self, func: Callable[[Any], T]) -> None:
        super().__init__(func)
        self.lock = nullcontext()


def cached_per_object(function: Function) -> Function:
    """Like `functools.cache`, but a result is dropped with the first argument, and must not refer to it."""
    caches: WeakKeyDictionary[object, dict[Hashable, object]] = WeakKeyDictionary()

    @functools.wraps(function)
    def cached(owner: object, *arguments: Hashable) -> object:
        cache = caches.setdefault(owner, {})
        if arguments not in cache:
            cache[arguments] = function(owner, *arguments)
        return cache[arguments]

    return cast("Function", cached)
