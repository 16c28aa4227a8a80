"""One line of the benchmarks' table."""

from typing import NamedTuple


class Row(NamedTuple):
    """What was measured, and both figures."""

    work: str
    ours: str
    peer: str = ""


def faster(work: str, ours: float, peer: float, peer_name: str) -> Row:
    """A row for two times in seconds."""
    return Row(
        work, f"{1000 * ours:.3g} ms, {peer / ours:.3g}× faster", f"{peer_name}: {1000 * peer:,.0f} ms"
    )
