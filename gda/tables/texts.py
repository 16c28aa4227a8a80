"""A column's cells, compressed. As strings they would take many times the size of their file."""

import zlib
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import accumulate, chain, compress, islice
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from gda.checks import Labels
from gda.progress import checkpoint

BATCH_ROWS = 1000


class Batch(NamedTuple):
    """Some cells, at least one, in compressed form. No cell may hold a NUL character."""

    size: int
    data: bytes

    @classmethod
    def of(cls, cells: list[str]) -> Self:
        return cls(len(cells), zlib.compress("\0".join(cells).encode(errors="surrogatepass"), level=1))

    def cells(self) -> list[str]:
        checkpoint()
        return zlib.decompress(self.data).decode(errors="surrogatepass").split("\0")


class Texts:
    """A sequence of cells, of which only one batch is unpacked at a time.

    >>> texts = Texts.of(["cod", "", "hake"])
    >>> len(texts), texts[-1], list(texts.select(texts.are_filled()))
    (3, 'hake', ['cod', 'hake'])
    """

    def __init__(self, batches: Iterable[Batch]) -> None:
        self.batches = tuple(batches)
        self._starts = [0, *accumulate(batch.size for batch in self.batches)]

    @classmethod
    def of(cls, cells: Iterable[str]) -> Self:
        rest = iter(cells)
        return cls(map(Batch.of, iter(lambda: list(islice(rest, BATCH_ROWS)), [])))

    def __len__(self) -> int:
        return self._starts[-1]

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(map(Batch.cells, self.batches))

    def __getitem__(self, position: int | np.integer) -> str:
        row = range(len(self))[position]
        number = bisect_right(self._starts, row) - 1
        return self.batches[number].cells()[row - self._starts[number]]

    @property
    def memory(self) -> int:
        """About how many bytes the cells take, with the objects that hold each batch."""
        return sum(len(batch.data) + 160 for batch in self.batches)

    def first(self, count: int) -> list[str]:
        return list(islice(self, count))

    def where(self, rows: NDArray[np.bool_]) -> Iterator[str]:
        """The cells of these rows."""
        for start, batch in zip(self._starts, self.batches, strict=False):
            if (chosen := rows[start : start + batch.size]).any():
                yield from compress(batch.cells(), chosen.tolist())

    def select(self, rows: NDArray[np.bool_]) -> "Texts":
        return self if rows.all() else Texts.of(self.where(rows))

    def are_filled(self) -> NDArray[np.bool_]:
        return np.fromiter(map(bool, self), bool, len(self))

    def as_array(self, rows: NDArray[np.bool_]) -> Labels:
        """The cells of these rows as Python's strings. Equal cells are one object."""
        seen: dict[str, str] = {}
        return np.fromiter(
            (seen.setdefault(cell, cell) for cell in self.where(rows)), object, int(rows.sum())
        )
