"""Real roots of polynomials up to the fourth degree, in decimal arithmetic of any precision."""

from collections.abc import Sequence
from decimal import Decimal, getcontext, localcontext

# Newton's method doubles its digits at each step, so it never needs this many.
_NEWTON_STEPS = 40


def real_roots(coefficients: Sequence[Decimal]) -> list[Decimal]:
    """The real roots, in no order, for coefficients given highest power first. A constant has none."""
    terms = list(coefficients)
    while terms and not terms[0]:
        del terms[0]
    if len(terms) < 2:
        return []
    exponents = [term.adjusted() for term in terms if term]
    with localcontext() as context:
        # The closed forms lose digits where some roots are much larger than others.
        context.prec += (len(terms) - 2) * (max(exponents) - min(exponents))
        monic = [term / terms[0] for term in terms[1:]]
        if len(monic) == 1:
            return [-monic[0]]
        if len(monic) == 2:
            return _quadratic_roots(*monic)
        return _cubic_roots(*monic) if len(monic) == 3 else _quartic_roots(*monic)


def _quadratic_roots(b: Decimal, c: Decimal) -> list[Decimal]:
    """The real roots of x² + b x + c."""
    discriminant = b * b - 4 * c
    if discriminant < 0:
        return []
    larger = -(b + discriminant.sqrt().copy_sign(b)) / 2
    return [larger, c / larger] if larger else [larger, larger]


def _cubic_roots(b: Decimal, c: Decimal, d: Decimal) -> list[Decimal]:
    """The real roots of x³ + b x² + c x + d."""
    shift = b / 3
    p, q = c - b * shift, d + shift * (2 * shift * shift - c)
    if not p and not q:
        return [-shift]
    # The real root of t³ + p t + q that is furthest from 0 is simple. From beyond it, Newton's
    # method cannot miss it.
    exponent = max(term.adjusted() // power for term, power in ((p, 2), (q, 3)) if term)
    t = Decimal(20).scaleb(exponent).copy_sign(-q)
    tolerance = Decimal(1).scaleb(exponent - getcontext().prec // 2 - 2)
    for _ in range(_NEWTON_STEPS):
        step = ((t * t + p) * t + q) / (3 * t * t + p)
        t -= step
        if abs(step) < tolerance:
            break
    return [root - shift for root in (t, *_quadratic_roots(t, t * t + p))]


def _quartic_roots(b: Decimal, c: Decimal, d: Decimal, e: Decimal) -> list[Decimal]:
    """The real roots of x⁴ + b x³ + c x² + d x + e, by Descartes's method."""
    shift = b / 4
    p = c - 6 * shift * shift
    q = d + shift * (8 * shift * shift - 2 * c)
    r = e + shift * (shift * (c - 3 * shift * shift) - d)
    # t⁴ + p t² + q t + r = (t² + u t + v)(t² − u t + w), where u² solves a cubic.
    u_squared = max(Decimal(0), *_cubic_roots(2 * p, p * p - 4 * r, -q * q))
    u, total = u_squared.sqrt(), p + u_squared
    # w − v is also q / u, but u can be 0.
    difference = max(Decimal(0), total * total - 4 * r).sqrt().copy_sign(q)
    roots = _quadratic_roots(u, (total - difference) / 2) + _quadratic_roots(-u, (total + difference) / 2)
    return [root - shift for root in roots]
