"""Attributes that are computed when first read."""

import functools
from collections.abc import Callable
from contextlib import nullcontext
from typing import Any, TypeVar

T = TypeVar("T")


class cached_property(functools.cached_property[T]):  # noqa: N801
    """The standard one, without Python 3.11's lock.

    That lock is shared by all instances, so one visitor's slow fit would hold up everyone else's.
    """

    def __init__(self, func: Callable[[Any], T]) -> None:
        super().__init__(func)
        self.lock = nullcontext()
