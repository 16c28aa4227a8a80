"""Cut each pair's conic where a third class takes over, and keep the pieces that decide."""

import numpy as np
from numpy.typing import NDArray

from gda.checks import Floats, Indices
from gda.junctions import Junctions, find_junctions
from gda.pairs import Contest
from gda.pieces import Pieces, whole_conics
from gda.surfaces import CLEAR, Frames, Surfaces

# Widths, in standard deviations, below which a third class's region may be taken not to be there.
_SLIVERS = 2e-14 * 8.0 ** np.arange(6)


@np.errstate(all="ignore")
def trace(surfaces: Surfaces, contest: Contest) -> Pieces:
    """The pieces on which the winner changes."""
    pieces = whole_conics(contest.pairs)
    if len(contest.rivals) < 3 or not len(pieces.pair):
        return pieces
    pieces, _ = pieces.cut(_cuts_at(find_junctions(surfaces, contest.rivals), pieces, len(surfaces.levels)))
    return pieces.take(np.flatnonzero(_decides(pieces, surfaces, contest.rivals)))


def _cuts_at(junctions: Junctions, pieces: Pieces, count: int) -> Floats:
    """For each piece, the t of the junctions that involve its pair."""
    (p, q), (r, s) = pieces.axes[..., None].transpose(1, 2, 0, 3)
    x, y = ((junctions.origin - pieces.origin[:, None]) + junctions.offset).transpose(2, 0, 1)
    members = np.zeros((count, len(junctions.classes)), bool)
    members[junctions.classes.T, np.arange(len(junctions.classes))] = True
    involved = members[pieces.classes[:, 0]] & members[pieces.classes[:, 1]]
    return np.where(involved, (s * x - q * y) / (p * s - q * r), np.nan)


def _decides(pieces: Pieces, surfaces: Surfaces, rivals: list[int]) -> NDArray[np.bool_]:
    """Whether each piece has its own two classes as the winners on its two sides."""
    heights = surfaces(pieces.offsets(pieces.witness())[..., 0], pieces.origin)
    own = np.take_along_axis(heights, pieces.classes, 1)
    others = np.full_like(heights, -np.inf)
    others[:, rivals] = heights[:, rivals]
    np.put_along_axis(others, pieces.classes, -np.inf, 1)
    doubt = CLEAR * (1 + np.abs(own).max(1))
    keep: NDArray[np.bool_] = others.max(1) <= own.max(1) + doubt
    rows, thirds = np.nonzero(keep[:, None] & (others >= (own.min(1) - doubt)[:, None]))
    if len(rows):
        keep[rows[_intrudes(pieces.take(rows), thirds, surfaces)]] = False
    return keep


def _intrudes(pieces: Pieces, thirds: Indices, surfaces: Surfaces) -> NDArray[np.bool_]:
    """Whether each piece's third class wins on either side of it.

    Looking just off the curve settles three boundaries that coincide: only the outer pair's counts.
    """
    t = pieces.witness()
    across = pieces.axes[..., 1] * pieces.equation[:, 5:] * (1 + np.abs(t) + np.abs(pieces.other(t)))
    pairs = np.stack([pieces.classes.T, np.stack([thirds, thirds])], -1)
    _, slope, lead = surfaces.leads(
        pairs, Frames(pieces.origin, across[..., None]), pieces.offsets(t)[..., 0]
    )
    beaten = (lead[0, :, None] + slope[0] * _SLIVERS < 0) | (lead[1, :, None] - slope[1] * _SLIVERS < 0)
    # Boundaries about one sliver apart would be judged inconsistently, leaving a region open. So
    # each three classes use the thinnest sliver at which the fewest verdicts hang on the width.
    members = np.sort(np.column_stack([pieces.classes, thirds]), 1)
    triple = np.unique(members @ len(surfaces.levels) ** np.arange(3), return_inverse=True)[1]
    changes = np.zeros((triple.max() + 1, len(_SLIVERS) - 2))
    np.add.at(changes, triple, (beaten[:, 1:-1] != beaten[:, :-2]) | (beaten[:, 1:-1] != beaten[:, 2:]))
    return np.asarray(beaten[np.arange(len(thirds)), 1 + changes.argmin(1)[triple]])
