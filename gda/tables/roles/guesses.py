"""Guess which column is the class, and which are features."""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice

import numpy as np

from gda.errors import InputError
from gda.messages import Message
from gda.phrases import listed, quoted, quoted_list
from gda.tables.cells import missing_codes
from gda.tables.layouts.columns import Column
from gda.tables.layouts.parsing import ParsedFile
from gda.tables.limits import MAX_CLASSES
from gda.tables.roles.classes import classes_by_spelling, markers
from gda.tables.vocabulary import is_class_name, is_id_name, is_year_name, marks_test_rows, may_be_class_name

# With fewer rows, a column of 1, 2, 3, … may well be a feature of an exercise.
_MANY_ROWS = 20


def guess_class_column(parsed: ParsedFile, columns: Sequence[Column], doubts: list[Message]) -> Column:
    """The likeliest class column. It may have too many classes or too few, for the caller to refuse."""
    columns = [column for column in columns if not marks_test_rows(column.name, column.spellings)]
    counts = {column: _class_count(column, parsed.format.missing) for column in columns}
    rows = len(parsed.rows)
    candidates = [column for column in columns if _could_be_class(column, counts[column], rows)]
    named = [column for column in columns if is_class_name(column.name)]
    repeated_text = [column for column in columns if not column.is_numeric and 0 < counts[column] <= rows / 2]
    if named and not set(named) & set(candidates):
        return named[-1]
    if repeated_text and not candidates:
        return repeated_text[-1]
    if not candidates:
        raise InputError(
            "No column looks like a class, with 2 to {limit} values that repeat. "
            "Choose the class column, give one file for each class, or give the labels in a second file.",
            limit=MAX_CLASSES,
        )
    without_ids = [column for column in columns if column in candidates or not why_an_id(parsed, column)]
    first, last = without_ids[0], without_ids[-1]
    # Text stands out only where the other columns are numbers.
    text_is_rare = sum(not column.is_numeric for column in candidates) <= 2
    scores = {column: _score(column, counts[column], first, last, text_is_rare) for column in candidates}
    best = max(candidates, key=scores.__getitem__)
    is_weak = best.is_numeric and not may_be_class_name(best.name)
    # Names that repeat at the table's edge are the classes, even if there are too many to fit.
    for edge in [last] if best in (first, last) else [last, first]:
        if is_weak and edge in repeated_text and edge not in candidates:
            return edge
    name = quoted(best.name)
    close = [column.name for column in candidates if column is not best and scores[column] > scores[best] - 4]
    if close:
        others = quoted_list(close)
        doubt = Message("{name} was taken as the class, but {others} could be too.", name=name, others=others)
        doubts.append(doubt)
    elif is_weak:
        doubt = Message("{name} was taken as the class, because it has few different values.", name=name)
        doubts.append(doubt)
    return best


def _class_count(column: Column, missing: tuple[str, ...] | None) -> int:
    return len(set(classes_by_spelling(column, markers(column, missing)).values()))


def _score(column: Column, class_count: int, first: Column, last: Column, text_is_rare: bool) -> float:
    """How much speaks for the column as the class: its name, its text, its place and its order."""
    rows = len(column.texts)
    points = -3 * class_count / rows
    if may_be_class_name(column.name):
        points += 12 if is_class_name(column.name) else 4
    if is_year_name(column.name) or is_id_name(column.name):
        points -= 5
    if not column.is_numeric:
        points += 4 if text_is_rare else 1
    if column is last:
        points += 4.5 if set(column.spellings) == {"0", "1"} else 2.5
    elif column is first:
        points += 1.5
    runs = sum(1 for _ in islice(groupby(column.texts), class_count + 1))
    is_sorted = runs <= class_count and rows >= 2 * runs
    return points + 1.5 if is_sorted else points


def _could_be_class(column: Column, class_count: int, rows: int) -> bool:
    if column.is_numeric:
        repeats = class_count < rows and (column.is_integer or class_count <= rows / 5)
    else:
        repeats = class_count < rows or rows < 4
    return 2 <= class_count <= MAX_CLASSES and (repeats or is_class_name(column.name))


def why_an_id(parsed: ParsedFile, column: Column) -> Message | None:
    """Why the column seems only to identify the rows, or None if it does not."""
    if not column.is_integer:
        return None
    numbers, is_first = column.numbers, column is parsed.columns[0]
    has_id_name = column.has_header and is_id_name(column.name)
    if has_id_name and (is_first or "id" in column.name.casefold() or _is_varied(column)):
        return Message("Its name says that it identifies the rows.")
    is_unnamed_first = is_first and not column.has_header
    if is_unnamed_first and any(other.has_header for other in parsed.columns) and _is_varied(column):
        return Message("It holds row names.")
    is_long, is_in_id_position = len(numbers) >= _MANY_ROWS, is_unnamed_first and len(parsed.columns) > 3
    if _counts_up(column) and (is_long or is_in_id_position):
        return Message("It numbers the rows.")
    may_be_id = is_in_id_position and is_long and _is_varied(column)
    if may_be_id and (np.median(numbers) >= 1e5 or (np.diff(numbers) > 0).all()):
        return Message("Its values look like id numbers.")
    return None


def identifies_rows(parsed: ParsedFile, column: Column) -> bool:
    """Whether the column holds ids, or is the first and holds a different name in each row."""
    are_names = column is parsed.columns[0] and column.is_text.all() and column.is_unique
    return bool(are_names or is_id_name(column.name) or why_an_id(parsed, column))


def why_not_a_feature(parsed: ParsedFile, column: Column) -> Message | None:
    """Why the column is left out unless the user asks for it, or None if it is a feature."""
    numbers = column.numbers
    if not column.is_numeric:
        if not column.is_text.any():
            return Message("It is empty.")
        cell = column.texts[column.is_text.argmax()]
        return Message("It holds text, such as {cell}.", cell=quoted(cell))
    if len(numbers) < len(parsed.rows) / 2:
        return Message("Most of its values are missing.")
    if is_year_name(column.name) and numbers.min() >= 1800 and np.ptp(numbers) < MAX_CLASSES:
        return Message("It holds calendar years.")
    return why_an_id(parsed, column)


def feature_doubts(column: Column) -> Iterator[Message]:
    """What the user should know about a column that is used as a feature."""
    name, numbers = quoted(column.name), column.numbers
    if numbers.min() == numbers.max():
        yield Message("{name} has the same value in every row.", name=name)
    elif codes := [f"{code:g}" for code in missing_codes(numbers)]:
        yield Message(
            "{name} holds {codes}. If that means a missing value, add it to the markers of missing values.",
            name=name,
            codes=listed(codes),
        )
    if _counts_up(column):
        yield Message("{name} counts up by one. If it only numbers the rows, leave it out.", name=name)
    if "%" in "".join(column.texts.first(1000)):
        yield Message("Per cent signs in {name} were dropped: 5% was read as 5.", name=name)


def _counts_up(column: Column) -> bool:
    steps = np.diff(column.numbers)
    return len(steps) >= 3 and bool((steps == 1).mean() >= 0.9)


def _is_varied(column: Column) -> bool:
    return len(np.unique(column.numbers)) >= 0.45 * column.number_count
