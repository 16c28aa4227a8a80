"""One column: its numbers, its gaps and its distinct values."""

import contextlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from gda.checks import LARGEST, Floats
from gda.tables.grid import JOINT
from gda.tables.numerals import decimal_marks, is_gap, number

# More spellings than this are not classes, and are not counted.
MAX_SPELLINGS = 200


@dataclass(frozen=True, eq=False)
class Column:
    name: str  # unique, and never empty
    named: bool  # whether the file gave the name
    blocks: list[str]
    values: Floats  # NaN where there is no number
    words: NDArray[np.bool_]  # where there is neither a number nor a gap
    spellings: Counter[str] | None
    marks: str  # the decimal marks, in the order tried

    def cells(self) -> Iterator[str]:
        for block in self.blocks:
            yield from block.split(JOINT)

    def cell(self, at: int) -> str:
        return next(islice(self.cells(), at, None))

    @property
    def numbers(self) -> Floats:
        return self.values[~np.isnan(self.values)]

    @property
    def is_numeric(self) -> bool:
        """Whether its words are few enough to be slips, or are one marker of missing values."""
        numbers, words = len(self.numbers), int(self.words.sum())
        if numbers <= words or words <= max(2, 0.1 * numbers):
            return numbers > words
        return len({cell for cell, word in zip(self.cells(), self.words, strict=True) if word}) == 1

    @property
    def is_whole(self) -> bool:
        return self.is_numeric and bool((self.numbers % 1 == 0).all())


def marks_in(blocks: list[str]) -> tuple[set[str], str | None]:
    """What a sample of a column's cells says about its decimal mark."""
    cells: list[str] = []
    for mark in ".,":
        holding = (cell for block in blocks if mark in block for cell in block.split(JOINT) if mark in cell)
        cells += islice(holding, 100)
    return decimal_marks(cells)


def read_column(
    name: str, named: bool, blocks: list[str], marks: str, missing: tuple[str, ...] | None
) -> Column:
    spellings: Counter[str] | None = Counter()
    parts = []
    for block in blocks:
        parts.append(_values(block, marks, missing))
        if spellings is not None:
            spellings.update(block.split(JOINT))
            spellings = spellings if len(spellings) <= MAX_SPELLINGS else None
    values = np.concatenate(parts)
    words = np.abs(values) > LARGEST
    markers = [value for marker in missing or () if (value := number(marker, marks)) is not None]
    gaps = np.isin(values, markers)
    values[words | gaps] = np.nan
    return Column(name, named, blocks, values, words & ~gaps, spellings, marks)


def _values(block: str, marks: str, missing: tuple[str, ...] | None) -> Floats:
    """Each cell's number: NaN for a gap, and infinity for a word."""
    cells = block.split(JOINT)
    # Python's float is far quicker than our patterns, but it takes 1_000, and only a point.
    plain = "_" not in block and (marks[0] == "." or "." not in block)
    pythonic = block.replace(",", ".").split(JOINT) if marks[0] == "," else cells
    if plain:
        with contextlib.suppress(ValueError):
            return np.fromiter(map(float, pythonic), float, len(cells))
    known: dict[str, float] = {}
    for cell, simple in dict(zip(cells, pythonic, strict=True)).items():
        try:
            value = float(simple) if plain else number(cell, marks)
        except ValueError:
            value = number(cell, marks)
        if value is None:
            value = np.nan if is_gap(cell) or cell in (missing or ()) else np.inf
        known[cell] = value
    return np.fromiter(map(known.__getitem__, cells), float, len(cells))
