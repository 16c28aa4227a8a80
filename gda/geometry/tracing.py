"""Cut each pair's conic where a third class takes over, and keep the pieces that are on the boundary."""

import numpy as np

from gda.caching import cached_per_object
from gda.checks import Floats
from gda.geometry.canonical_form import Candidates, find_candidates
from gda.geometry.decimal_tracing import trace_in_decimals
from gda.geometry.pieces import FAR, Pieces, whole_conics
from gda.geometry.triple_points import TriplePoints, find_triple_points
from gda.quadratic import SAFE_MARGIN, Quadratics
from gda.rule import DecisionRule

# In standard deviations. Where several triple points coincide, rounding leaves pieces this short.
_MIN_LENGTH = 1e-12
# Ends this near are one point, as a share of their distance from their pair's origin.
_SAME_POINT = 1e-10


@cached_per_object
@np.errstate(all="ignore")
def trace(rule: DecisionRule) -> Pieces:
    """The whole decision boundary in the plane. It is traced once, for drawing and for integrating."""
    candidates = find_candidates(rule)
    if len(candidates.classes) < 3:
        return whole_conics(candidates.forms)
    pieces = trace_in_floats(rule.discriminants, candidates)
    return trace_in_decimals(rule.discriminants, candidates.classes) if pieces is None else pieces


def trace_in_floats(quadratics: Quadratics, candidates: Candidates) -> Pieces | None:
    """The boundary, or None if rounding could have changed which pieces are kept."""
    count = len(quadratics.constant)
    triple_points = find_triple_points(quadratics, candidates.classes)
    if triple_points is None:
        return None
    pieces = whole_conics(candidates.forms)
    pieces, _ = pieces.cut(_cuts_at(triple_points, pieces, count))
    margins = _margins(pieces, quadratics, candidates.classes)
    # Written with a negation, so that a NaN counts as doubtful.
    doubtful = ~(np.abs(margins) > SAFE_MARGIN)
    if (doubtful & (pieces.high - pieces.low > _MIN_LENGTH)).any():
        return None
    pieces = pieces.take(np.flatnonzero(margins > SAFE_MARGIN))
    return pieces if regions_are_closed(pieces, count) else None


def _cuts_at(points: TriplePoints, pieces: Pieces, count: int) -> Floats:
    """For each piece, the t of each triple point that involves its pair, and NaN for the others."""
    (p, q), (r, s) = pieces.axes[..., None].transpose(1, 2, 0, 3)
    x, y = ((points.origin - pieces.origin[:, None]) + points.offset).transpose(2, 0, 1)
    members = np.zeros((count, len(points.classes)), bool)
    members[points.classes.T, np.arange(len(points.classes))] = True
    involved = members[pieces.classes[:, 0]] & members[pieces.classes[:, 1]]
    return np.where(involved, (s * x - q * y) / (p * s - q * r), np.nan)


def _margins(pieces: Pieces, quadratics: Quadratics, classes: list[int]) -> Floats:
    """How far the discriminants of each piece's pair are above all others, as a share of their size."""
    values = quadratics(pieces.offsets(pieces.interior())[..., 0], pieces.origin)
    rows = np.arange(len(values))[:, None]
    own = values[rows, pieces.classes].max(1)
    values[rows, pieces.classes] = -np.inf
    return np.asarray((own - values[:, classes].max(1)) / (1 + np.abs(own)))


def regions_are_closed(pieces: Pieces, count: int) -> bool:
    """Whether each class's edge continues from every point at which one of its pieces ends."""
    t = np.stack([pieces.low, pieces.high], 1)
    rows, ends = np.nonzero(np.abs(t) < FAR)
    origins, offsets = pieces.origin[rows], pieces.offsets(t)[rows, :, ends]
    to_frame = np.linalg.inv(pieces.axes)[rows]
    gaps = to_frame @ ((origins.T - origins[..., None]) + (offsets.T - offsets[..., None]))
    meet = np.abs(gaps).max(1) <= _SAME_POINT * (1 + np.abs(to_frame @ offsets[..., None]).max(1))
    # With a class on the left, +1 where its edge arrives and −1 where it leaves.
    arrivals = np.zeros((len(rows), count))
    signs = pieces.orientation()[rows] * (2 * ends - 1)
    arrivals[np.arange(len(rows))[:, None], pieces.classes[rows]] = signs[:, None] * [1, -1]
    return not (meet @ arrivals).any()
