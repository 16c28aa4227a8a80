"""Cut each pair's conic where a third class takes over, and keep the pieces that decide."""

import numpy as np

from gda.checks import Floats
from gda.geometry.canonical_form import Contest
from gda.geometry.decimal_tracing import trace_precisely
from gda.geometry.pieces import FAR, Pieces, whole_conics
from gda.geometry.triple_points import Junctions, find_junctions
from gda.quadratic import CLEAR, Quadratics

# In standard deviations. Where several junctions are one point, rounding leaves pieces this short.
_SPECK = 1e-12
# Ends this near are one point, as a share of their distance from their pair's origin.
_MEET = 1e-10


@np.errstate(all="ignore")
def trace(surfaces: Quadratics, contest: Contest) -> Pieces:
    """The pieces on which the winner changes."""
    if len(contest.rivals) < 3:
        return whole_conics(contest.pairs)
    pieces = _trace_in_floats(surfaces, contest)
    return trace_precisely(surfaces, contest.rivals) if pieces is None else pieces


def _trace_in_floats(surfaces: Quadratics, contest: Contest) -> Pieces | None:
    """The quick way. It gives None if rounding could have changed any of its choices."""
    junctions = find_junctions(surfaces, contest.rivals)
    if junctions is None:
        return None
    pieces = whole_conics(contest.pairs)
    pieces, _ = pieces.cut(_cuts_at(junctions, pieces, len(surfaces.levels)))
    margins = _margins(pieces, surfaces, contest.rivals)
    if (~(np.abs(margins) > CLEAR) & (pieces.high - pieces.low > _SPECK)).any():
        return None
    pieces = pieces.take(np.flatnonzero(margins > CLEAR))
    return pieces if _regions_close(pieces, len(surfaces.levels)) else None


def _cuts_at(junctions: Junctions, pieces: Pieces, count: int) -> Floats:
    """For each piece, the t of the junctions that involve its pair."""
    (p, q), (r, s) = pieces.axes[..., None].transpose(1, 2, 0, 3)
    x, y = ((junctions.origin - pieces.origin[:, None]) + junctions.offset).transpose(2, 0, 1)
    members = np.zeros((count, len(junctions.classes)), bool)
    members[junctions.classes.T, np.arange(len(junctions.classes))] = True
    involved = members[pieces.classes[:, 0]] & members[pieces.classes[:, 1]]
    return np.where(involved, (s * x - q * y) / (p * s - q * r), np.nan)


def _margins(pieces: Pieces, surfaces: Quadratics, rivals: list[int]) -> Floats:
    """How far each piece's own classes are above all others, as a share of their height."""
    heights = surfaces(pieces.offsets(pieces.witness())[..., 0], pieces.origin)
    rows = np.arange(len(heights))[:, None]
    own = heights[rows, pieces.classes].max(1)
    heights[rows, pieces.classes] = -np.inf
    return np.asarray((own - heights[:, rivals].max(1)) / (1 + np.abs(own)))


def _regions_close(pieces: Pieces, count: int) -> bool:
    """Whether each class's edge goes on from every point at which one of its pieces ends."""
    t = np.stack([pieces.low, pieces.high], 1)
    rows, ends = np.nonzero(np.abs(t) < FAR)
    origins, offsets = pieces.origin[rows], pieces.offsets(t)[rows, :, ends]
    to_frame = np.linalg.inv(pieces.axes)[rows]
    gaps = to_frame @ ((origins.T - origins[..., None]) + (offsets.T - offsets[..., None]))
    meet = np.abs(gaps).max(1) <= _MEET * (1 + np.abs(to_frame @ offsets[..., None]).max(1))
    # With a class on the left, +1 where its edge arrives and −1 where it leaves.
    arrivals = np.zeros((len(rows), count))
    signs = pieces.orientation()[rows] * (2 * ends - 1)
    arrivals[np.arange(len(rows))[:, None], pieces.classes[rows]] = signs[:, None] * [1, -1]
    return not (meet @ arrivals).any()
