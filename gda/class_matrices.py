"""One square matrix for each class, stored without its repeats and zeros."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from gda.blocks import blocks
from gda.checks import Floats, Indices


@dataclass(frozen=True, eq=False)
class ClassMatrices:
    """K matrices of shape (d, d), such as covariances. With hundreds of features, they can fill the memory.

    >>> shared = ClassMatrices(np.array([[4.0, 9.0]]), count=3)
    >>> shared.is_diagonal, shared.full().shape, shared.full()[2].tolist()
    (True, (3, 2, 2), [[4.0, 0.0], [0.0, 9.0]])
    """

    entries: Floats  # (K, d, d), or (K, d) if they are diagonal; with 1 for K if all classes share one
    count: int  # K

    @property
    def is_diagonal(self) -> bool:
        return self.entries.ndim == 2

    @property
    def is_shared(self) -> bool:
        return len(self.entries) < self.count

    @property
    def diagonals(self) -> Floats:
        """The diagonals, shape (K, d)."""
        return self._for_each_class(self.entries if self.is_diagonal else self.entries.diagonal(0, 1, 2))

    def full(self) -> Floats:
        """The whole matrices, shape (K, d, d). They must not be changed."""
        if self.is_diagonal:
            return self._for_each_class(self.entries[:, None] * np.eye(self.entries.shape[1]))
        return self._for_each_class(self.entries)

    def subset(self, classes: Indices | list[int]) -> "ClassMatrices":
        if self.is_shared or list(classes) == list(range(self.count)):
            return ClassMatrices(self.entries, len(classes))
        return ClassMatrices(self.entries[classes], len(classes))

    def corner(self, size: int) -> "ClassMatrices":
        """The first rows and columns of each matrix."""
        entries = self.entries[:, :size]
        return ClassMatrices(entries if self.is_diagonal else entries[..., :size], self.count)

    def times(self, columns: Floats) -> Floats:
        """Each class's matrix times its own columns (K, d, n), or times the same columns (d, n)."""
        return self.entries[..., None] * columns if self.is_diagonal else self.entries @ columns

    def blocks(self) -> Iterator[slice]:
        """The stored matrices, a few at a time, so that work on them needs little memory."""
        return blocks(len(self.entries), self.entries[0].size)

    def _for_each_class(self, stored: Floats) -> Floats:
        return np.broadcast_to(stored, (self.count, *stored.shape[1:])) if self.is_shared else stored
