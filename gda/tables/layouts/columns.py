"""A block's columns: their names, their decimal marks and their numbers."""

import contextlib
import unicodedata
from collections import Counter
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from gda.caching import cached_property
from gda.checks import LARGEST, Floats
from gda.full_width import half_width
from gda.messages import Message
from gda.phrases import quoted
from gda.progress import checkpoint, steps
from gda.tables.cells import is_missing, parse_number
from gda.tables.layouts.blocks import Block
from gda.tables.texts import Texts

# A column with more distinct cells than this is not a class column.
MAX_SPELLINGS = 200


@dataclass(frozen=True, eq=False)
class Column:
    """Each cell is a number, a missing value, or text."""

    name: str  # unique, and never empty
    texts: Texts  # the cells as they are written
    # Only a table of short cells can have millions. Those repeat, so each different number is stored once.
    distinct: Floats  # NaN for a missing value, and infinity for text
    positions: NDArray[np.unsignedinteger]  # of each cell in `distinct`
    decimal_marks: str  # in the order tried

    @property
    def values(self) -> Floats:
        """Each cell's number, or NaN."""
        return np.where(np.isinf(self.distinct), np.nan, self.distinct).take(self.positions)

    @property
    def is_text(self) -> NDArray[np.bool_]:
        return np.isinf(self.distinct).take(self.positions)

    @property
    def memory(self) -> int:
        return self.texts.memory + self.distinct.nbytes + self.positions.nbytes

    @property
    def has_header(self) -> bool:
        """Whether the file gave the name. The names that the reader makes up are messages."""
        return not isinstance(self.name, Message)

    @property
    def numbers(self) -> Floats:
        checkpoint()
        values = self.distinct.take(self.positions)
        return values[np.isfinite(values)]

    @cached_property
    def number_count(self) -> int:
        return len(self.numbers)

    @cached_property
    def spellings(self) -> Counter[str]:
        """How often each cell occurs; empty if there are too many different ones."""
        counts = Counter[str]()
        for batch in self.texts.batches:
            counts.update(batch.cells())
            if len(counts) > MAX_SPELLINGS:
                return Counter()
        return counts

    @cached_property
    def is_numeric(self) -> bool:
        """Whether it is mostly numbers, and its text is a few typos or one marker of missing values."""
        numbers, texts = self.number_count, int(self.is_text.sum())
        are_typos = texts <= max(2, 0.1 * numbers)
        return numbers > texts and (are_typos or len(set(self.texts.where(self.is_text))) == 1)

    @cached_property
    def is_integer(self) -> bool:
        numbers = self.numbers
        return self.is_numeric and bool((numbers == numbers.round()).all())

    @cached_property
    def is_unique(self) -> bool:
        return len(set(self.texts)) == len(self.texts)

    def select(self, rows: NDArray[np.bool_]) -> "Column":
        return replace(self, texts=self.texts.select(rows), positions=self.positions[rows])


def read_columns(block: Block, doubts: list[Message]) -> tuple[list[Column], str]:
    """The columns that have a name or a cell, and the table's decimal mark."""
    given = block.format
    evidence = [(set(), "") if given.decimal else _decimal_evidence(texts) for texts in block.columns]
    proven = {mark for marks, _ in evidence for mark in marks}
    ambiguous = [cell for _, cell in evidence if cell]
    if len(proven) == 1:
        default = min(proven)
    elif given.separator != "," and ambiguous and all("," in cell for cell in ambiguous):
        default = ","
    else:
        default = given.decimal or "."
    columns: list[Column] = []
    for j in steps(block.filled_columns()):
        name = _unique_name(block.names[j], j + 1, [column.name for column in columns])
        marks, cell = evidence[j]
        mark = min(marks) if len(marks) == 1 else default
        # 1.234 is in no doubt between commas, or where another column has decimal points.
        is_settled = mark in cell and (proven or (mark, given.separator) == (".", ","))
        if len(marks) == 2:
            doubts.append(Message("{name} has both decimal points and decimal commas.", name=quoted(name)))
        elif cell and not marks and not is_settled:
            doubt = Message(
                "In {name}, {cell} was read as {value:g}. If that is wrong, set the decimal mark.",
                name=quoted(name),
                cell=quoted(cell),
                value=parse_number(cell, mark),
            )
            doubts.append(doubt)
        order = given.decimal or (".," if mark == "." else ",.")
        columns.append(_read_column(name, block.columns[j], order, given.missing or ()))
    return columns, default


def _unique_name(header: str, number: int, taken: list[str]) -> str:
    name = header if isinstance(header, Message) else unicodedata.normalize("NFC", " ".join(header.split()))
    name = name or Message("Column {number}", number=number)
    while name in taken:
        name += f" ({number})"
    return name


def _decimal_evidence(texts: Texts) -> tuple[set[str], str]:
    """The decimal marks that a column proves, and a cell such as 1,234 that could have either."""
    proven, ambiguous = set(), ""
    # The first cells usually settle it.
    all_marked = (cell for batch in texts.batches for cell in _with_marks(batch.cells()))
    for marked in _with_marks(texts.first(50)), all_marked:
        for cell in islice(marked, 200):
            with_point, with_comma = parse_number(cell, "."), parse_number(cell, ",")
            if (with_point is None) != (with_comma is None):
                proven.add("." if with_comma is None else ",")
            elif with_point != with_comma:
                ambiguous = ambiguous or cell
        if proven:
            return proven, ambiguous
    if any(sign in ambiguous for sign in "$£¥￥₹€"):
        # Sums of money seldom have three decimals, but $3.499 is a price of petrol.
        return {"," if "€" in ambiguous and "." in ambiguous else "."}, ""
    return proven, ambiguous


def _with_marks(cells: list[str]) -> list[str]:
    """The cells that hold a point or a comma."""
    whole = half_width("\0".join(cells))
    if "." not in whole and "," not in whole:
        return []
    return [cell for cell in whole.split("\0") if "." in cell or "," in cell]


def _read_column(name: str, texts: Texts, decimal_marks: str, missing: tuple[str, ...]) -> Column:
    # Text in a column slows down only its own batch of cells.
    values = np.concatenate([_parse(batch.cells(), decimal_marks, missing) for batch in texts.batches])
    is_text = np.abs(values) > LARGEST
    codes = [parse_number(marker, decimal_marks) for marker in missing]
    values[np.isin(values, [code for code in codes if code is not None])] = np.nan
    values[is_text] = np.inf
    # Compared as bits, −0 stays apart from 0.
    bits, positions = np.unique(values.view(np.int64), return_inverse=True)
    return Column(
        name, texts, bits.view(float), positions.astype(np.min_scalar_type(len(bits))), decimal_marks
    )


def _parse(cells: list[str], decimal_marks: str, missing: tuple[str, ...]) -> Floats:
    """Each cell's number: NaN if it is missing, and infinity if it is text."""
    # Python's float is far faster than parse_number, but it accepts 1_000 and knows only the point.
    plain, whole = cells, "\0".join(cells)
    if decimal_marks[0] == ",":
        plain = whole.replace("_", "x").replace(".", "x").replace(",", ".").split("\0")
    elif "_" in whole:
        plain = whole.replace("_", "x").split("\0")
    with contextlib.suppress(ValueError):
        return np.fromiter(map(float, plain), float, len(cells))
    known = {}
    for cell, plain_cell in dict(zip(cells, plain, strict=True)).items():
        try:
            known[cell] = float(plain_cell)
        except ValueError:
            no_number = np.nan if is_missing(cell) or cell in missing else np.inf
            value = parse_number(cell, decimal_marks)
            known[cell] = no_number if value is None else value
    return np.fromiter(map(known.__getitem__, cells), float, len(cells))
