"""One column: its cells, its numbers and its distinct values."""

import contextlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import compress, islice

import numpy as np
from numpy.typing import NDArray

from gda.checks import LARGEST, Floats
from gda.full_width import half_width
from gda.tables.grid import CELL_SEPARATOR
from gda.tables.numerals import decimal_evidence, is_missing, parse_number

# A column with more distinct cells than this is not a class column, so counting them stops.
MAX_SPELLINGS = 200


@dataclass(frozen=True, eq=False)
class Column:
    """Each cell is a number, a missing value, or text."""

    name: str  # unique, and never empty
    has_header: bool  # whether the file gave the name
    blocks: list[str]  # the cells, joined as in a Grid
    values: Floats  # NaN where there is no number
    is_text: NDArray[np.bool_]
    spellings: Counter[str] | None  # each distinct cell; None if there are too many
    decimal_marks: str  # in the order tried

    def cells(self) -> Iterator[str]:
        for block in self.blocks:
            yield from block.split(CELL_SEPARATOR)

    def cell(self, position: int) -> str:
        return next(islice(self.cells(), position, None))

    @property
    def numbers(self) -> Floats:
        return self.values[~np.isnan(self.values)]

    @property
    def is_numeric(self) -> bool:
        """Whether it is mostly numbers, and its text is a few typos or one marker of missing values."""
        numbers, texts = len(self.numbers), int(self.is_text.sum())
        if numbers <= texts:
            return False
        return texts <= max(2, 0.1 * numbers) or len(set(compress(self.cells(), self.is_text))) == 1

    @property
    def is_integer(self) -> bool:
        return self.is_numeric and bool((self.numbers % 1 == 0).all())


def decimal_evidence_in(blocks: list[str]) -> tuple[set[str], str | None]:
    """`decimal_evidence` for a sample of a column's cells."""
    cells: list[str] = []
    blocks = [half_width(block) for block in blocks]
    for mark in ".,":
        with_mark = (
            cell for block in blocks if mark in block for cell in block.split(CELL_SEPARATOR) if mark in cell
        )
        cells += islice(with_mark, 100)
    return decimal_evidence(cells)


def read_column(
    name: str, has_header: bool, blocks: list[str], decimal_marks: str, missing: tuple[str, ...] | None
) -> Column:
    spellings: Counter[str] | None = Counter()
    parts = []
    for block in blocks:
        parts.append(_parse_block(block, decimal_marks, missing))
        if spellings is not None:
            spellings.update(block.split(CELL_SEPARATOR))
            spellings = spellings if len(spellings) <= MAX_SPELLINGS else None
    values = np.concatenate(parts)
    is_text = np.abs(values) > LARGEST
    markers = [parse_number(marker, decimal_marks) for marker in missing or ()]
    is_marker = np.isin(values, [value for value in markers if value is not None])
    values[is_text | is_marker] = np.nan
    return Column(name, has_header, blocks, values, is_text & ~is_marker, spellings, decimal_marks)


def _parse_block(block: str, decimal_marks: str, missing: tuple[str, ...] | None) -> Floats:
    """Each cell's number: NaN if it is missing, and infinity if it is text."""
    cells = block.split(CELL_SEPARATOR)
    # Python's float is far faster than parse_number, but it accepts 1_000 and knows only the point.
    float_is_safe = "_" not in block and (decimal_marks[0] == "." or "." not in block)
    with_points = block.replace(",", ".").split(CELL_SEPARATOR) if decimal_marks[0] == "," else cells
    if float_is_safe:
        with contextlib.suppress(ValueError):
            return np.fromiter(map(float, with_points), float, len(cells))
    known: dict[str, float] = {}
    for cell, with_point in dict(zip(cells, with_points, strict=True)).items():
        try:
            value = float(with_point) if float_is_safe else parse_number(cell, decimal_marks)
        except ValueError:
            value = parse_number(cell, decimal_marks)
        if value is None:
            value = np.nan if is_missing(cell) or cell in (missing or ()) else np.inf
        known[cell] = value
    return np.fromiter(map(known.__getitem__, cells), float, len(cells))
