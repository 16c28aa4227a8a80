"""Guess which column is the class, and which are features."""

from collections.abc import Sequence
from itertools import groupby, islice

import numpy as np

from gda.errors import InputError
from gda.tables.classes import class_of
from gda.tables.columns import Column
from gda.tables.limits import MAX_CLASSES
from gda.tables.surveying import Survey
from gda.tables.vocabulary import class_hint, is_id_name, is_year_name
from gda.tables.wording import quoted, some

# Below this many rows, 1, 2, 3, … may well be a feature of an exercise.
_MANY_ROWS = 20


def guess_label(found: Survey, among: Sequence[Column], doubts: list[str]) -> Column:
    """The likeliest class column. It may have too many classes or too few, for the caller to refuse."""
    counts = {column: len(set(class_of(column, found.format.missing).values())) for column in among}
    rows = len(found.rows)
    able = [
        column
        for column, count in counts.items()
        if 2 <= count <= MAX_CLASSES
        and (class_hint(column.name) == 2 or count < rows or (not column.is_numeric and rows < 4))
        and (column.is_whole or not column.is_numeric or class_hint(column.name) == 2 or count <= rows / 5)
    ]
    named = [column for column in among if class_hint(column.name) == 2]
    if named and not set(named) & set(able):
        return named[-1]
    if not able:
        words = [column for column in among if not column.is_numeric and 0 < counts[column] <= rows / 2]
        if words:
            return words[-1]
        raise InputError(
            f"No column looks like a class, with 2 to {MAX_CLASSES} values that repeat. "
            "Choose the class column, or give the labels in a second file."
        )
    kept = [column for column in among if column in able or not id_reason(found, column)]
    texts = sum(not column.is_numeric for column in able)

    def score(column: Column) -> float:
        runs = sum(1 for _ in groupby(islice(column.cells(), 5000)))
        in_order = runs <= counts[column] and rows >= 2 * runs
        # Text stands out only where the other columns are numbers.
        text = 0 if column.is_numeric else 4 if texts <= 2 else 1
        place = 2.5 if column is kept[-1] else 1.5 if column is kept[0] else 0
        outcome = column is kept[-1] and set(column.spellings or ()) == {"0", "1"}
        hint = (0, 4, 12)[class_hint(column.name)] - 5 * (
            is_year_name(column.name) or is_id_name(column.name)
        )
        return hint + text + place + 1.5 * in_order + 2 * outcome - 3 * counts[column] / rows

    scores = {column: score(column) for column in able}
    best = max(able, key=scores.__getitem__)
    if best.is_numeric and not class_hint(best.name):
        # Names that repeat at the table's edge are the classes, even if there are too many to fit.
        for edge in [kept[-1]] if best in (kept[0], kept[-1]) else [kept[-1], kept[0]]:
            if not edge.is_numeric and edge not in able and 0 < counts[edge] <= rows / 2:
                return edge
    rivals = [column.name for column in able if column is not best and scores[column] > scores[best] - 4]
    if rivals:
        doubts.append(f"{quoted(best.name)} was taken as the class, but {some(rivals)} could be too.")
    elif best.is_numeric and not class_hint(best.name):
        doubts.append(f"{quoted(best.name)} was taken as the class, because it has few different values.")
    return best


def id_reason(found: Survey, column: Column) -> str | None:
    """Why the column only tells rows apart, if it does."""
    if not column.is_whole:
        return None
    numbers, first = column.numbers, column is found.columns[0]
    many = len(numbers) >= _MANY_ROWS
    if (
        column.named
        and is_id_name(column.name)
        and (first or "id" in column.name.casefold() or _varied(column))
    ):
        return "its name says that it identifies the rows"
    if first and not column.named and any(other.named for other in found.columns) and _varied(column):
        return "it holds row names"
    unnamed = first and not column.named and len(found.columns) > 3
    if counts_rows(column) and (many or unnamed):
        return "it numbers the rows"
    if unnamed and many and _varied(column) and (np.median(numbers) >= 1e5 or (np.diff(numbers) > 0).all()):
        return "its values look like id numbers"
    return None


def counts_rows(column: Column) -> bool:
    steps = np.diff(column.numbers)
    return len(steps) >= 3 and bool((steps == 1).mean() >= 0.9)


def _varied(column: Column) -> bool:
    return len(np.unique(column.numbers)) >= 0.45 * len(column.numbers)


def why_no_feature(found: Survey, column: Column) -> str | None:
    """Why the column is left out unless the user asks for it."""
    numbers = column.numbers
    if not column.is_numeric:
        if not column.words.any():
            return "it is empty"
        return f"it holds text, such as {quoted(column.cell(int(column.words.argmax())))}"
    if len(numbers) < len(found.rows) / 2:
        return "most of its values are missing"
    if is_year_name(column.name) and numbers.min() >= 1800 and np.ptp(numbers) < MAX_CLASSES:
        return "it holds calendar years"
    return id_reason(found, column)


def feature_doubts(column: Column) -> list[str]:
    """What the user should know about a column that is used as a feature."""
    name, numbers, doubts = quoted(column.name), column.numbers, []
    low, high = numbers.min(), numbers.max()
    if low == high:
        doubts.append(f"{name} has the same value in every row.")
    if counts_rows(column):
        doubts.append(f"{name} counts up by one. If it only numbers the rows, leave it out.")
    doubts += [
        f"{name} holds {value:g}. If that means a missing value, add it to the markers."
        for value in (low, high)
        if value in (-99, -999, -9999, -99999, 999, 9999, 99999) and _stands_apart(column, value)
    ]
    if any("%" in block for block in column.blocks):
        doubts.append(f"Per cent signs in {name} were dropped: 5% was read as 5.")
    return doubts


def _stands_apart(column: Column, value: float) -> bool:
    others = column.numbers[column.numbers != value]
    return bool(len(others) and np.abs(others).max() < abs(value) / 2)
