"""Phrases that notes and refusals share."""

from collections.abc import Sequence

from gda.checks import Indices


def quoted(text: str) -> str:
    """A user's text, cut short enough for a message."""
    return f"“{text if len(text) <= 40 else text[:39] + '…'}”"


def some(texts: Sequence[str], most: int = 6) -> str:
    """The first few texts, quoted."""
    rest = f" and {len(texts) - most:,} more" if len(texts) > most else ""
    return ", ".join(map(quoted, texts[:most])) + rest


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def row_list(rows: Indices, most: int = 8) -> str:
    """Row numbers, as in "row 4" or "20 rows (1, 2, 7, …)"."""
    if len(rows) == 1:
        return f"row {rows[0]}"
    return f"{len(rows):,} rows ({', '.join(map(str, rows[:most]))}{', …' if len(rows) > most else ''})"
