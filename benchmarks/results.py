"""One line of the benchmarks' table."""

from typing import NamedTuple


class Row(NamedTuple):
    """What was measured, both figures, and whether the target holds."""

    work: str
    ours: str
    peer: str
    target: str
    met: bool


def faster(work: str, ours: float, peer: float, peer_name: str, target: float) -> Row:
    """A row for two times in seconds, where ours should be so many times shorter."""
    mine = f"{1000 * ours:.3g} ms, {peer / ours:.3g}× faster"
    return Row(work, mine, f"{peer_name}: {1000 * peer:,.0f} ms", f"{target:g}×", peer / ours >= target)
