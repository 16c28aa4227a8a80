"""The slow stages of reading: from files to columns, before any is chosen as class or feature."""

from dataclasses import dataclass, replace
from itertools import chain

import numpy as np

from gda.checks import Indices
from gda.errors import InputError
from gda.messages import Message
from gda.phrases import quoted, quoted_list, sentences
from gda.tables import layouts
from gda.tables.blocks import Block, read_block, top_rows
from gda.tables.columns import Column, read_columns
from gda.tables.files import Grid, Sources, load, read_grids
from gda.tables.summaries import find_summaries
from gda.tables.table import LAYOUT_NAMES, Progress, TableFormat

_SUMMARY = Message("Totals and other summaries are not data.")


@dataclass(frozen=True, eq=False)
class ParsedFile:
    """A file's columns, and how they were found. Fields with the names of a Table's mean the same."""

    columns: tuple[Column, ...]
    class_column: Column | None  # if the layout gives the classes
    rows: Indices
    left_out: dict[int, Message]  # row: reason
    restorable_rows: list[int]
    format: TableFormat
    sheets: tuple[str, ...]
    parts: tuple[tuple[str, int], ...]  # each of several files, and what was added to its rows' numbers
    doubts: tuple[Message, ...]
    encoding_doubt: Message | None  # one of the doubts

    @property
    def memory(self) -> int:
        """About how many bytes the columns take."""
        return sum(
            column.values.nbytes + column.is_text.nbytes + column.texts.nbytes for column in self.columns
        )


def parse_file(sources: Sources, given: TableFormat, progress: Progress = lambda _: None) -> ParsedFile:
    """Read the columns of a file, or of several. What the given format leaves open is guessed."""
    if given.decimal not in (None, ".", ","):
        raise InputError("The decimal mark must be a point or a comma.")
    if given.header is not None and not (isinstance(given.header, int) and given.header >= 0):
        raise InputError("Give the row of column names as a number from 1, or 0 if there is none.")
    if given.layout not in (None, *LAYOUT_NAMES):
        raise InputError("The layout must be one of {names}.", names=quoted_list(list(LAYOUT_NAMES)))
    grids, blocks, offsets, is_transposed = _read_blocks(sources, given, progress)
    block, layout, gives_classes = _arrange(blocks, "columns" if is_transposed else given.layout)
    found, sheets = grids[0].format, grids[0].sheets
    doubts = list(dict.fromkeys(doubt for part in blocks for doubt in part.header.doubts))
    if found.sheet and given.sheet is None and (others := [name for name in sheets if name != found.sheet]):
        doubts.append(
            Message(
                "Only {sheet} was read, not {others}.", sheet=quoted(found.sheet), others=quoted_list(others)
            )
        )
    columns, decimal = read_columns(block, found, doubts, progress)

    is_summary = np.isin(block.rows, np.setdiff1d(block.rows[find_summaries(columns)], given.keep_rows))
    summaries = dict.fromkeys(block.rows[is_summary].tolist(), _SUMMARY)
    keep = ~is_summary if summaries else slice(None)
    columns = [
        replace(c, texts=c.texts[keep], values=c.values[keep], is_text=c.is_text[keep]) for c in columns
    ]
    guesses = [grid.format.encoding for grid in grids if grid.format.encoding and not given.encoding]
    encoding_doubt = next(
        (_encoding_doubt(name, columns) for name in guesses if not name.startswith("utf")), None
    )
    return ParsedFile(
        columns=tuple(columns),
        class_column=columns[-1] if gives_classes else None,
        rows=block.rows[keep],
        left_out={row: reason for part in blocks for row, reason in part.left_out.items()} | summaries,
        restorable_rows=[*summaries, *(row for part in blocks for row in part.restorable)],
        format=replace(found, header=block.header.row, decimal=decimal, layout=layout),
        sheets=sheets,
        parts=tuple(zip((part.name for part in blocks), offsets, strict=True)) if len(blocks) > 1 else (),
        doubts=(encoding_doubt, *doubts) if encoding_doubt else tuple(doubts),
        encoding_doubt=encoding_doubt,
    )


def _read_blocks(
    sources: Sources, given: TableFormat, progress: Progress
) -> tuple[list[Grid], list[Block], list[int], bool]:
    """The grids, their blocks, what was added to their rows' numbers, and whether they were transposed."""
    files, grids, blocks, offsets = load(sources), list[Grid](), list[Block](), [0]
    is_transposed = given.layout == "columns"
    for file_name, data in files:
        name, is_several = file_name, len(files) > 1
        try:
            own = read_grids(name, data, replace(given, layout=None) if is_several else given)
            for grid in own:
                name, is_several = (grid.name, True) if len(own) > 1 else (name, is_several)
                rows, top = grid.rows, top_rows(grid.rows, given.header or 0)
                if not blocks and given.layout is None:
                    is_transposed = layouts.is_transposed(top, is_several)
                if is_transposed:
                    rows = layouts.transpose(chain(top, rows))
                    top = top_rows(rows, given.header or 0)
                blocks.append(block := read_block(grid.name, top, rows, grid.format, offsets[-1], progress))
                offsets.append(max([int(block.rows[-1]), *block.left_out]))
        except InputError as error:
            where = Message("{name} cannot be read.", name=quoted(name))
            message = sentences(where, error.message) if is_several else error.message
            raise InputError(message) from None
        grids += own
    return grids, blocks, offsets[:-1], is_transposed


def _arrange(blocks: list[Block], layout: str | None) -> tuple[Block, str, bool]:
    """One block with an observation in each row, the layout, and whether its last column is the class."""
    if len(blocks) == 1 and layout in (None, "side_by_side"):
        if groups := layouts.split_side_by_side(blocks[0], is_certain=layout is not None):
            blocks, layout = groups, "side_by_side"
        elif layout:
            raise InputError(
                "The columns do not form groups of one size. Repeat the features' names for each class, "
                "or put each class's name above its first column."
            )
    if len(blocks) == 1:
        if layout == "parts":
            raise InputError(
                "There is only one file or set. Give one for each class, or choose another layout."
            )
        return blocks[0], layout or "rows", False
    are_classes = layout == "parts" or (layout != "rows" and not layouts.has_class_column(blocks))
    block = layouts.stack(blocks, Message("Class") if are_classes else Message("Source file"))
    return block, layout or ("parts" if are_classes else "rows"), are_classes


def _encoding_doubt(encoding: str, columns: list[Column]) -> Message:
    words = chain((column.name for column in columns), *(column.spellings for column in columns))
    shown = [word for word in words if not word.isascii()] or [column.name for column in columns]
    return Message(
        "The file is not UTF-8, and was read as {encoding}: {names}. "
        "If that looks wrong, choose another encoding.",
        encoding=encoding, names=quoted_list(shown),
    )  # fmt: skip
