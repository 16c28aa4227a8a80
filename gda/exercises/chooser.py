"""Random choices that a seed keeps for ever."""

import hashlib
from collections.abc import Sequence
from itertools import count
from typing import TypeVar

T = TypeVar("T")


class Chooser:
    """Random choices made from a hash. A library's generator could give other choices in a later version."""

    def __init__(self, name: str, seed: int) -> None:
        """Each kind of problem has its own name, so that one seed gives unrelated problems."""
        self._hashes = (hashlib.sha256(f"{name}/{seed}/{n}".encode()).digest() for n in count())

    def pick(self, options: Sequence[T]) -> T:
        return options[int.from_bytes(next(self._hashes), "big") % len(options)]
