"""The memory that the tables of all visitors may take together.

What is kept counts until Python frees it. Work reserves what it needs first, and is refused if that is too
much. Nothing is ever taken away to make room.
"""

import gc
import mmap
import os
import sys
import threading
import time
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from gda import InputError
from gda.memory import reserving_with
from gda.messages import Message
from gda.progress import checkpoint
from gda_ui.limits import MAX_SMALL_TABLE_BYTES, SERVER_BYTES, SMALL_TABLES_BYTES, TABLES_MEGABYTES
from gda_ui.streamlit_internals import is_server, stored_file_bytes
from gda_ui.tasks import end_turn

__all__ = ["BUDGET", "NO_MEMORY", "MemoryBudget"]

NO_MEMORY = Message(
    "The server has too little free memory for this. Use a table with fewer rows or columns, "
    "or try again later. What you had open is kept."
)
_POLL_SECONDS = 0.1
# A collection stops every visitor for a moment, and many files may arrive together.
_SECONDS_BETWEEN_COLLECTIONS = 3


class _RefusedError(Exception):
    """It is no InputError at first, so that the work cannot take it for a fault of the table."""


def resident_bytes() -> int:
    """The server's memory on Linux, where hosts put a cap on it. Elsewhere it is 0."""
    if sys.platform != "linux" or not is_server():
        return 0
    return int(Path("/proc/self/statm").read_bytes().split()[1]) * mmap.PAGESIZE


class MemoryBudget:
    def __init__(self, limit: int) -> None:
        self.limit = limit
        self._kept: dict[int, int] = {}  # by the id of the object that has the bytes
        self._reserved: dict[object, int] = {}  # by a token for each piece of work
        self._waiting: set[object] = set()
        self._collected_at = 0.0
        self._lock = threading.Lock()

    @property
    def kept(self) -> int:
        return sum(self._kept.copy().values()) + stored_file_bytes()

    def count(self, owner: object, size: int) -> None:
        """Count these bytes for as long as their owner exists. An owner is counted once."""
        if id(owner) not in self._kept:
            self._kept[id(owner)] = size
            weakref.finalize(owner, self._kept.pop, id(owner), None)

    @contextmanager
    def reserving(self, *, new_table: bool = False) -> Iterator[None]:
        """Have `reserve_memory` wait while other work has the memory, and raise InputError if tables do.

        Unless it is for a new table, a small step is never refused, so that open tables stay usable.
        """
        token = object()
        try:
            with reserving_with(partial(self._reserve, token, new_table)):
                yield
        except _RefusedError:
            raise InputError(NO_MEMORY) from None
        finally:
            self._release(token)

    @contextmanager
    def if_free(self, size: int) -> Iterator[bool]:
        """Reserve these bytes if they are free now, and say whether they were."""
        token = object()
        if size > self._free(size) and time.monotonic() > self._collected_at + _SECONDS_BETWEEN_COLLECTIONS:
            self._collect_garbage()
        try:
            with self._lock:
                is_free = self._take(token, size)
            yield is_free
        finally:
            self._release(token)

    def _reserve(self, token: object, new_table: bool, least: int, most: int) -> int:
        if most <= MAX_SMALL_TABLE_BYTES and not new_table:
            return most
        if most > MAX_SMALL_TABLE_BYTES and most > self._free(most):
            self._collect_garbage()
        while True:
            with self._lock:
                # Work that waits keeps what it has, so waiting helps only if someone else is running.
                is_alone = self._reserved.keys() <= {token, *self._waiting}
                size = max(least, min(most, self._free(most) if is_alone else self._room(most)))
                if self._take(token, size):
                    self._waiting.discard(token)
                    return size
                self._waiting.add(token)
                if is_alone or size > self._room(size):
                    raise _RefusedError
            checkpoint()
            end_turn()
            time.sleep(_POLL_SECONDS)

    def _take(self, token: object, size: int) -> bool:
        others = sum(self._reserved.values()) - self._reserved.get(token, 0)
        if size + others > self._free(size):
            return False
        self._reserved[token] = size
        return True

    def _room(self, size: int) -> int:
        """What the kept tables leave. Small tables have more, so that one large table cannot stop a class."""
        return self.limit - self.kept - (SMALL_TABLES_BYTES if size > MAX_SMALL_TABLE_BYTES else 0)

    def _free(self, size: int) -> int:
        """The room, or for large tables less if the process has grown, as it does with a large class."""
        if size <= MAX_SMALL_TABLE_BYTES:
            return self._room(size)
        return min(self._room(size), self.limit + SERVER_BYTES - resident_bytes())

    def _collect_garbage(self) -> None:
        """Tables that were replaced may be in reference cycles, and full collections are rare here."""
        gc.collect()
        self._collected_at = time.monotonic()

    def _release(self, token: object) -> None:
        with self._lock:
            self._reserved.pop(token, None)
            self._waiting.discard(token)


BUDGET = MemoryBudget(int(os.environ.get("GDA_TABLES_MB") or TABLES_MEGABYTES) * 2**20)
