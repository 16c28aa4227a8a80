"""Layouts other than one observation a row: how to recognise each, and how to rearrange it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice, zip_longest

import numpy as np

from gda.errors import InputError
from gda.phrases import quoted, quoted_list
from gda.tables.blocks import Block, check_size
from gda.tables.cells import is_number, is_text
from gda.tables.header import filled_width, is_comment
from gda.tables.limits import MAX_CLASSES, MAX_COLUMNS, TOO_MANY_COLUMNS
from gda.tables.splitting import Row
from gda.tables.vocabulary import is_class_name, is_id_name, is_split_name, may_be_class_name, plain_name


def _table_rows(rows: Iterable[Row]) -> Iterator[list[str]]:
    """The rows without titles and comments."""
    return (
        cells[: filled_width(cells)]
        for _, cells in rows
        if sum(map(bool, cells)) > 1 and not is_comment(cells)
    )


def _are_classes(cells: list[str]) -> bool:
    """Whether the cells are a few words, or a few whole numbers, that repeat."""
    values = set(filter(None, cells))
    is_few = 2 <= len(values) <= min(MAX_CLASSES, len(cells) * 0.6)
    return is_few and (
        all(map(is_text, values)) or all(v.lstrip("+-").removesuffix(".0").isdigit() for v in values)
    )


def is_transposed(top: list[Row], is_one_of_several: bool) -> bool:
    """Whether a row, and no column, seems to hold the classes; or a class's own matrix is wide."""
    rows = list(_table_rows(top))
    width = max(map(len, rows), default=0)
    rows = [cells for cells in rows if len(cells) > width / 2]
    firsts = [cells[0] for cells in rows]
    are_named = all(map(is_text, filter(None, firsts))) and len(set(firsts)) == len(rows)
    if len(rows) < 2 or (width <= 2 * len(rows) and not are_named):
        return False
    values = [cells[are_named:] for cells in rows]
    with_text = [cells for cells in values if any(map(is_text, cells))]
    if any(any(map(is_number, cells)) for cells in with_text):
        return False
    if are_named and any(may_be_class_name(cells[0]) and _are_classes(cells[1:]) for cells in rows):
        return True
    if width <= 2 * len(rows):
        return False
    if with_text:
        # Without names at the left, words in the first row are the names of columns.
        return any(_are_classes(cells) and (are_named or cells is not values[0]) for cells in with_text)
    fewest, second = sorted(values, key=lambda cells: len(set(cells)))[:2]
    return is_one_of_several or (_are_classes(fewest) and len(set(fewest)) < len(set(second)))


def transpose(rows: Iterable[Row]) -> Iterator[Row]:
    """The columns as rows, numbered as the columns were."""
    table = [np.array(cells, dtype="T") for cells in islice(_table_rows(rows), MAX_COLUMNS + 1)]
    if len(table) > MAX_COLUMNS:
        raise InputError(TOO_MANY_COLUMNS)
    return enumerate(map(list, zip_longest(*table, fillvalue="")), 1)


def split_side_by_side(block: Block, is_certain: bool) -> list[Block]:
    """A block for each group of columns, or none if the names show no groups.

    Either the features' names repeat, below the classes' names, or each class's name starts its group.
    """
    names = [name.casefold() for name in block.header.names]
    used = np.flatnonzero((block.cells[:200] != "").any(axis=0)).tolist()
    is_lead = is_id_name(names[used[0]]) or block.cells[:3, used[0]].tolist() == ["1", "2", "3"]
    lead = used[:1] if is_lead and [names[j] for j in used].count(names[used[0]]) == 1 else []
    used = used[len(lead) :]
    counts = Counter(names[j] for j in used)
    if "" not in counts and len(set(counts.values())) == 1 and (count := max(counts.values())) > 1:
        groups = np.array([[j for j in used if names[j] == name] for name in counts]).T.tolist()
        titles = list(dict.fromkeys(filter(None, block.title)))[-count:]
        if len(titles) < count and len(counts) == 1 and not is_certain:
            return []
        titles = titles if len(titles) == count else [str(k + 1) for k in range(count)]
        features = [block.header.names[j] for j in groups[0]]
        if titles[0] in block.title:
            title_row = max((row for row in block.left_out if row < block.header.row), default=0)
            block.left_out.pop(title_row, None)
    else:
        starts = [k for k, j in enumerate(used) if names[j]]
        groups = [group.tolist() for group in np.split(np.array(used), starts[1:])]
        if (
            len(starts) < 2
            or starts[0]
            or len(set(map(len, groups))) > 1
            or (len(groups[0]) == 1 and not is_certain)
        ):
            return []
        titles, features = [block.header.names[group[0]] for group in groups], [""] * len(groups[0])
    header = replace(block.header, names=["id"] * len(lead) + features)
    parts = []
    for title, group in zip(titles, groups, strict=True):
        # A smaller class leaves its last rows empty.
        filled = (block.cells[:, group] != "").any(axis=1)
        cells = block.cells[:, lead + group][filled]
        parts.append(replace(block, name=title, header=header, cells=cells, rows=block.rows[filled]))
    return parts


def has_class_column(blocks: list[Block]) -> bool:
    """Whether the blocks are parts of one labelled table, and not classes themselves."""
    are_train_and_test = (
        all(is_split_name(b.name) for b in blocks) and len({"train" in b.name.lower() for b in blocks}) > 1
    )
    if are_train_and_test or any(map(is_class_name, blocks[0].header.names)):
        return True
    for edge in 0, -1:
        first, *others = (block.cells[:, edge].tolist() for block in blocks)
        if _are_classes(first) and all(set(cells) == set(first) for cells in others):
            return True
    return False


def stack(blocks: list[Block], column_name: str) -> Block:
    """The blocks one below another, with their names in a last column. Columns are matched by name."""
    first = max(blocks, key=lambda block: any(block.header.names))
    wanted, cells = _filled_columns(first), []
    check_size(sum(len(block.rows) for block in blocks), len(wanted))
    for block in blocks:
        found = _filled_columns(block)
        if len(found) != len(wanted) or (any(block.header.names) and set(found) != set(wanted)):
            raise InputError(
                "{first} and {second} have different columns: {these}, against {those}. Give them the same.",
                first=quoted(first.name), second=quoted(block.name),
                these=quoted_list(list(wanted)), those=quoted_list(list(found)),
            )  # fmt: skip
        order = [found[name] for name in (wanted if any(block.header.names) else found)]
        cells.append(np.column_stack([block.cells[:, order], np.full(len(block.rows), block.name, "T")]))
    names = [*(first.header.names[j] for j in wanted.values()), column_name]
    rows = np.concatenate([block.rows for block in blocks])
    return replace(first, header=replace(first.header, names=names), cells=np.concatenate(cells), rows=rows)


def _filled_columns(block: Block) -> dict[str, int]:
    """The position of each column that holds something, by its name or else its number."""
    names = list(map(plain_name, block.header.names))
    filled = [j for j, name in enumerate(names) if name or (block.cells[:, j] != "").any()]
    return {
        names[j] if names[j] and names.count(names[j]) == 1 else str(k): j for k, j in enumerate(filled, 1)
    }
