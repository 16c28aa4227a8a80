"""Work on a large array a block of rows at a time, so that its working arrays stay small."""

from collections.abc import Iterator

from gda.progress import checkpoint

__all__ = ["blocks"]

# Numbers in one working array: few enough that the work stays in the processor's cache.
_BLOCK_SIZE = 2**16


def blocks(rows: int, numbers_per_row: int, min_rows: int = 1) -> Iterator[slice]:
    """Slices that cover the rows in order, each after a checkpoint.

    A product of matrices is only fast with enough rows, which `min_rows` provides.

    >>> list(blocks(5, 30_000))
    [slice(0, 2, None), slice(2, 4, None), slice(4, 5, None)]
    """
    step = max(min_rows, _BLOCK_SIZE // max(1, numbers_per_row))
    for start in range(0, rows, step):
        checkpoint()
        yield slice(start, min(start + step, rows))
