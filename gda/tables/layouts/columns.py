"""A block's columns: their names, their decimal marks and their numbers."""

import contextlib
import unicodedata
from collections import Counter
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from gda.caching import cached_property
from gda.checks import LARGEST, Floats, Labels
from gda.full_width import half_width
from gda.messages import Message
from gda.phrases import quoted
from gda.tables.cells import is_missing, parse_number
from gda.tables.layouts.blocks import Block
from gda.tables.table import Progress

# A column with more distinct cells than this is not a class column.
MAX_SPELLINGS = 200
_BATCH_ROWS = 1000


@dataclass(frozen=True, eq=False)
class Column:
    """Each cell is a number, a missing value, or text."""

    name: str  # unique, and never empty
    texts: Labels  # the cells as they are written
    values: Floats  # NaN where there is no number
    is_text: NDArray[np.bool_]
    decimal_marks: str  # in the order tried

    @property
    def has_header(self) -> bool:
        """Whether the file gave the name. The names that the reader makes up are messages."""
        return not isinstance(self.name, Message)

    @property
    def numbers(self) -> Floats:
        return self.values[~np.isnan(self.values)]

    @cached_property
    def spellings(self) -> Counter[str]:
        """How often each cell occurs; empty if there are too many different ones."""
        counts = Counter(self.texts[:1000].tolist())
        if len(counts) <= MAX_SPELLINGS:
            counts.update(self.texts[1000:].tolist())
        return counts if len(counts) <= MAX_SPELLINGS else Counter()

    @cached_property
    def is_numeric(self) -> bool:
        """Whether it is mostly numbers, and its text is a few typos or one marker of missing values."""
        numbers, texts = len(self.numbers), int(self.is_text.sum())
        are_typos = texts <= max(2, 0.1 * numbers)
        return numbers > texts and (are_typos or len(set(self.texts[self.is_text])) == 1)

    @cached_property
    def is_integer(self) -> bool:
        return self.is_numeric and bool((self.numbers == self.numbers.round()).all())

    @property
    def is_unique(self) -> bool:
        return len(set(self.texts)) == len(self.texts)

    def select(self, rows: NDArray[np.bool_]) -> "Column":
        return replace(self, texts=self.texts[rows], values=self.values[rows], is_text=self.is_text[rows])


def read_columns(block: Block, doubts: list[Message], progress: Progress) -> tuple[list[Column], str]:
    """The columns that have a name or a cell, and the table's decimal mark."""
    given = block.format
    evidence = [(set(), "") if given.decimal else _decimal_evidence(texts) for texts in block.cells.T]
    proven = {mark for marks, _ in evidence for mark in marks}
    ambiguous = [cell for _, cell in evidence if cell]
    if len(proven) == 1:
        default = min(proven)
    elif given.separator != "," and ambiguous and all("," in cell for cell in ambiguous):
        default = ","
    else:
        default = given.decimal or "."
    columns: list[Column] = []
    for j in block.filled_columns():
        progress(Message("Checking column {number} of {total}", number=j + 1, total=len(evidence)))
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
        columns.append(_read_column(name, block.cells[:, j], order, given.missing or ()))
    return columns, default


def _unique_name(header: str, number: int, taken: list[str]) -> str:
    name = header if isinstance(header, Message) else unicodedata.normalize("NFC", " ".join(header.split()))
    name = name or Message("Column {number}", number=number)
    while name in taken:
        name += f" ({number})"
    return name


def _decimal_evidence(texts: Labels) -> tuple[set[str], str]:
    """The decimal marks that a column proves, and a cell such as 1,234 that could have either."""
    proven, ambiguous = set(), ""
    # The first cells usually settle it.
    for cells in texts[:50], texts:
        whole = half_width("\0".join(cells.tolist()))
        marked = [cell for cell in whole.split("\0") if "." in cell or "," in cell]
        for cell in marked[:200]:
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


def _read_column(name: str, texts: Labels, decimal_marks: str, missing: tuple[str, ...]) -> Column:
    # Text in a column slows down only its own batch of cells.
    batches = np.array_split(texts, len(texts) // _BATCH_ROWS + 1)
    values = np.concatenate([_parse(batch.tolist(), decimal_marks, missing) for batch in batches])
    is_text = np.abs(values) > LARGEST
    codes = [parse_number(marker, decimal_marks) for marker in missing]
    values[is_text | np.isin(values, [code for code in codes if code is not None])] = np.nan
    return Column(name, texts, values, is_text, decimal_marks)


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
