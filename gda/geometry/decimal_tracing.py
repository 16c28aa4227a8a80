"""The decision boundary of a scene with ties or near-ties, traced in long decimals.

Where boundaries nearly coincide, floats can give answers that contradict each other, and one
wrong answer leaves a whole region open. Here the discriminants' numbers are taken as exact, so every
answer is about the same quadratics. Only the finished pieces are rounded, which moves each a
little but cannot lose one.
"""

import math
from collections.abc import Iterator
from decimal import MAX_PREC, Decimal, getcontext, localcontext
from itertools import combinations, pairwise, product
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gda.checks import Floats
from gda.geometry.canonical_form import MAX_CENTRE_DISTANCE
from gda.geometry.pieces import FAR, OFF_CENTRE, SLOPES, Pieces
from gda.geometry.polynomials import real_roots
from gda.quadratic import Quadratics

# An array of Decimals. A quadratic is a symmetric 3 × 3 one, which acts on (x, y, 1).
Decimals: TypeAlias = NDArray[np.object_]
Point: TypeAlias = tuple[Decimal, Decimal]

# Each class is lowered by a different amount of about this size. That gives an exact tie to the
# earlier class, and leaves no two boundaries that coincide or touch.
_TIE_BREAK = 1e-40
# Enough to see that amount, in a scene whose sizes are all near 1.
_DIGITS = 110
# A triple point is kept unless a fourth class wins there by more than this. A needless one does no harm.
_MAX_DEFICIT = Decimal("1e-20")
# In standard deviations. A piece this short, or a region this thin, is the inputs' rounding error.
_MIN_LENGTH, _MIN_WIDTH = 1e-14, Decimal("1e-13")
# Arbitrary, so that no two triple points have the same x after shearing by it.
_SHEAR = Decimal("0.6180339887")


class _Conic(NamedTuple):
    """square · y² + linear · y + constant = 0, where x = origin + axes @ y."""

    origin: Decimals
    axes: Decimals
    square: Decimals
    linear: Decimals
    constant: Decimal


class _Piece(NamedTuple):
    """One row of Pieces."""

    classes: tuple[int, int]
    origin: Decimals
    axes: Decimals
    equation: list[Decimal]
    low: Decimal
    high: Decimal
    wide_classes: set[int]  # those of its two classes whose region beside it is wider than _MIN_WIDTH


def trace_in_decimals(quadratics: Quadratics, classes: list[int]) -> Pieces:
    """The decision boundary among some of the classes."""
    forms = {k: _exact_form(quadratics, k) for k in classes}
    pairs = list(combinations(classes, 2))
    origins, axes = quadratics.local_frames(np.array(pairs))
    with localcontext(prec=_digits(quadratics.subset(classes))):
        ties = _ties_of_three(forms)
        # Unary plus rounds a Decimal to the working precision.
        forms = {k: +form for k, form in forms.items()}
        conics = {
            (i, j): _diagonalise(forms[i] - forms[j], _decimals(origin), _decimals(frame))
            for (i, j), origin, frame in zip(pairs, origins, axes, strict=True)
        }
        while True:
            pieces = _boundary_pieces(forms, conics, ties)
            on_boundary = {k for piece in pieces for k in piece.classes}
            too_thin = on_boundary.difference(*(piece.wide_classes for piece in pieces))
            if not too_thin:
                return _rounded(pieces)
            # A class whose whole region is that thin would only double its neighbours' boundary.
            del forms[max(too_thin)]


def _decimals(values: Floats) -> Decimals:
    return np.array([Decimal(value) for value in values.ravel().tolist()]).reshape(values.shape)


def _digits(quadratics: Quadratics) -> int:
    """The working precision: more if a class is narrow beside the size of the scene."""
    extent = max(np.abs(quadratics.centres).max(), np.abs(np.linalg.inv(quadratics.whiteners)).max())
    return _DIGITS + 4 * math.ceil(math.log10(1 + extent * np.abs(quadratics.whiteners).max()))


def _exact_form(quadratics: Quadratics, k: int) -> Decimals:
    """Class k's quadratic, with no rounding."""
    with localcontext(prec=MAX_PREC):
        own, to_standard = _decimals(np.zeros((3, 3))), _decimals(np.eye(3))
        own[:2, :2] = _decimals(quadratics.square[k])
        own[2, :2] = own[:2, 2] = _decimals(quadratics.linear[k] / 2)
        own[2, 2] = Decimal(quadratics.constant[k]) - Decimal(f"{_TIE_BREAK * math.log(k + math.pi):.15e}")
        to_standard[:2, :2] = _decimals(quadratics.whiteners[k])
        to_standard[:2, 2] = -to_standard[:2, :2] @ _decimals(quadratics.centres[k])
        return np.asarray(to_standard.T @ own @ to_standard)


def _values(forms: dict[int, Decimals], point: Point) -> dict[int, Decimal]:
    x, y = point
    values = {}
    for k, form in forms.items():
        (a, b, d), (_, c, e), (_, _, f) = form.tolist()
        values[k] = x * (a * x + 2 * (b * y + d)) + y * (c * y + 2 * e) + f
    return values


def _ties_of_three(forms: dict[int, Decimals]) -> dict[tuple[int, int, int], list[Point]]:
    shear = _decimals(np.eye(3))
    shear[0, 1] = _SHEAR
    with localcontext(prec=MAX_PREC):
        sheared = {k: shear.T @ form @ shear for k, form in forms.items()}
        differences = {(i, j): sheared[i] - sheared[j] for i, j in combinations(forms, 2)}
    return {
        (i, j, k): [(x + _SHEAR * y, y) for x, y in _intersect(differences[i, j], differences[i, k])]
        for i, j, k in combinations(forms, 3)
    }


def _intersect(first: Decimals, second: Decimals) -> list[Point]:
    """The common points of two conics."""
    # With no rounding, so that the leading terms that vanish for lines and circles are exactly 0.
    with localcontext(prec=MAX_PREC):
        if not first[1, 1] and second[1, 1]:
            first, second = second, first
        # A combination with no y² term gives y = −q(x) / p(x), and the first conic then gives a quartic.
        combined = first[1, 1] * second - second[1, 1] * first if first[1, 1] else second
        (c, b, a), (_, p, q) = _powers_of_y(first), _powers_of_y(combined)
        quartic = np.convolve(c * q - np.convolve(b, p), q) + np.convolve(a, np.convolve(p, p))
    roots = [(+x, p[0] * x + p[1]) for x in real_roots([+term for term in quartic])]
    return [(x, -((q[0] * x + q[1]) * x + q[2]) / divisor) for x, divisor in roots if divisor]


def _powers_of_y(form: Decimals) -> tuple[Decimal, Decimals, Decimals]:
    """The coefficients of y², y and 1. The last two are polynomials in x, highest power first."""
    return form[1, 1], 2 * form[1, ::2], np.array([form[0, 0], 2 * form[0, 2], form[2, 2]])


def _diagonalise(form: Decimals, origin: Decimals, axes: Decimals) -> _Conic:
    """A conic along its principal axes in a frame, scaled so that its largest coefficient is 1."""
    (a, b), (_, c) = axes.T @ form[:2, :2] @ axes
    if b:
        half_gap = (a - c) / 2
        cosine = half_gap + (half_gap * half_gap + b * b).sqrt().copy_sign(half_gap)
        axes = axes @ np.array([[cosine, -b], [b, cosine]]) / (cosine * cosine + b * b).sqrt()
    square = (axes.T @ form[:2, :2] @ axes).diagonal()
    linear = 2 * (form[:2, :2] @ origin + form[:2, 2]) @ axes
    # About its centre, a conic that is nearly two lines keeps its shape when it is rounded.
    centre = [
        -d / (2 * a) if abs(d) < 2 * MAX_CENTRE_DISTANCE * abs(a) else 0
        for a, d in zip(square, linear, strict=True)
    ]
    origin = _decimals((origin + axes @ np.array(centre, object)).astype(float))
    linear = 2 * (form[:2, :2] @ origin + form[:2, 2]) @ axes
    terms = np.array([*square, *linear, _values({0: form}, (origin[0], origin[1]))[0]])
    terms /= np.abs(terms).max()
    # Rotating the axes leaves rounding error in a term that should be exactly 0.
    terms[np.abs(terms) < Decimal(10) ** -(getcontext().prec * 3 // 4)] = Decimal(0)
    return _Conic(origin, axes, terms[:2], terms[2:4], terms[4])


def _boundary_pieces(
    forms: dict[int, Decimals],
    conics: dict[tuple[int, int], _Conic],
    ties: dict[tuple[int, int, int], list[Point]],
) -> list[_Piece]:
    """The pieces of all the conics on which their own pair wins."""
    triple_points: dict[tuple[int, int], list[Point]] = {pair: [] for pair in combinations(forms, 2)}
    for triple in combinations(forms, 3):
        for point in ties[triple]:
            values = _values(forms, point)
            own = values[triple[0]]
            if max(values.values()) - own <= _MAX_DEFICIT * (1 + abs(own)):
                for pair in combinations(triple, 2):
                    triple_points[pair].append(point)
    return [
        piece for pair, points in triple_points.items() for piece in _split(forms, pair, conics[pair], points)
    ]


def _split(
    forms: dict[int, Decimals], pair: tuple[int, int], conic: _Conic, triple_points: list[Point]
) -> Iterator[_Piece]:
    """Cut a pair's conic as `whole_conics` does, and at its triple points. Keep the boundary's pieces."""
    # The two slopes must be exact reciprocals, or the pieces would not meet.
    squared_slope = Decimal(SLOPES[0]) ** 2
    for order, limit in (([0, 1], squared_slope), ([1, 0], 1 / squared_slope)):
        (a, b), (d, e), f = conic.square[order], conic.linear[order], conic.constant
        axes = conic.axes[:, order]
        (p, q), (r, s), (x0, y0) = *axes, conic.origin
        scale = 4 * (b + limit * a)
        cuts = real_roots([scale * a, scale * d, 4 * b * f + limit * d * d - e * e]) + real_roots([2 * a, d])
        cuts += [(s * (x - x0) - q * (y - y0)) / (p * s - q * r) for x, y in triple_points]
        far = Decimal(FAR)
        ends = sorted({-far, far, *(cut for cut in cuts if abs(cut) < far)})
        for (low, high), side in product(pairwise(ends), (1, -1)):
            t = _interior(low, high)
            rest = (a * t + d) * t + f
            discriminant = e * e - 4 * b * rest
            if discriminant <= limit * (2 * a * t + d) ** 2 or not (b or side * e > 0):
                continue
            root = side * discriminant.sqrt()
            other = -2 * rest / (e + root) if side * e > 0 else (root - e) / (2 * b)
            x, y = x0 + p * t + q * other, y0 + r * t + s * other
            if _winner(forms, (x, y)) in pair:
                step = side * _MIN_WIDTH * (1 + abs(other))
                beside = zip(pair, (step, -step), strict=True)
                wide = {k for k, way in beside if _winner(forms, (x + q * way, y + s * way)) == k}
                yield _Piece(pair, conic.origin, axes, [a, b, d, e, f, Decimal(side)], low, high, wide)


def _interior(low: Decimal, high: Decimal) -> Decimal:
    """A t between two cuts, as in `Pieces.interior`."""
    near = min(max(low, Decimal(0)), high)
    room = (high if high - near > near - low else low) - near
    return near + Decimal(str(OFF_CENTRE)) * min(abs(room), 1 + abs(near)).copy_sign(room)


def _winner(forms: dict[int, Decimals], point: Point) -> int:
    values = _values(forms, point)
    return max(values, key=values.__getitem__)


def _rounded(pieces: list[_Piece]) -> Pieces:
    rounded = Pieces(
        np.array([piece.classes for piece in pieces], np.intp).reshape(-1, 2),
        np.array([piece.origin for piece in pieces], float).reshape(-1, 2),
        np.array([piece.axes for piece in pieces], float).reshape(-1, 2, 2),
        np.array([piece.equation for piece in pieces], float).reshape(-1, 6),
        np.array([piece.low for piece in pieces], float),
        np.array([piece.high for piece in pieces], float),
    )
    return rounded.take(np.flatnonzero(rounded.high - rounded.low > _MIN_LENGTH))
