"""Multiply a parsed equation out, clearing its denominators and square roots."""

import math
from collections.abc import Mapping
from functools import reduce
from typing import NamedTuple, TypeAlias

from gda.errors import InputError
from gda.exercises.parser import VARIABLES, Node, Statement

Polynomial: TypeAlias = dict[tuple[int, int], float]  # (m, n) gives the factor of x₁ᵐx₂ⁿ, which is not 0

TOO_HIGH = "That has a power above 2. Between two Gaussians the boundary is at most quadratic."

_ONE: Polynomial = {(0, 0): 1.0}
_DEGREE = 4  # on the way; the result may have only 2
_LARGEST = 1e30
_CANCELLED = 1e-12
_TOO_MANY_ROOTS = "That has too many square roots of x1 or x2. Square the equation first."
_OUT_OF_RANGE = "A number in that is too large or too small. Scale the equation."


class Cleared(NamedTuple):
    """An equation holds where `polynomial` is 0, `side` is not positive and `divisor` is not 0."""

    polynomial: Polynomial
    side: Polynomial
    divisor: Polynomial


class _Term(NamedTuple):
    """factor · √radicand. A term without a root has the radicand 1."""

    factor: Polynomial
    radicand: Polynomial = _ONE


class _Value(NamedTuple):
    """A sum of terms with different radicands, over a divisor."""

    terms: list[_Term]
    divisor: Polynomial = _ONE


def cleared(statement: Statement, sign: int, shifts: Mapping[int, float]) -> Cleared:
    """The left side less the right, with this sign for ±, and the numbers at some places shifted."""
    difference = Node("sum", (statement.left, Node("-", (statement.right,))))
    terms, divisor = _evaluated(difference, sign, shifts)
    if len(terms) > 2:
        raise InputError(_TOO_MANY_ROOTS)
    if len(terms) == 2:
        # p√r + q√s = 0 means that p²r = q²s, and that p and q do not have the same sign.
        (p, r), (q, s) = terms
        return Cleared(_add(product(product(p, p), r), product(product(q, q), s), -1), product(p, q), divisor)
    return Cleared(product(*terms[0]) if terms else {}, {}, divisor)


def product(first: Polynomial, second: Polynomial) -> Polynomial:
    """One polynomial times another."""
    total: Polynomial = {}
    for (m, n), size in first.items():
        total = _add(total, {(m + i, n + j): other for (i, j), other in second.items()}, size)
    if any(m + n > _DEGREE for m, n in total):
        raise InputError(TOO_HIGH)
    return total


def _add(first: Polynomial, second: Polynomial, scale: float = 1.0) -> Polynomial:
    """first + scale · second."""
    total = dict(first)
    for powers, size in second.items():
        before = total.pop(powers, 0.0)
        after = before + scale * size
        if not abs(after) <= _CANCELLED * abs(before):
            if not 1 / _LARGEST < abs(after) < _LARGEST:
                raise InputError(_OUT_OF_RANGE)
            total[powers] = after
    return total


def _equal(first: Polynomial, second: Polynomial) -> bool:
    return not _add(first, second, -1)


def _constant(size: float) -> _Value:
    if size and not 1 / _LARGEST < abs(size) < _LARGEST:
        raise InputError(_OUT_OF_RANGE)
    return _Value([_Term({(0, 0): size})] if size else [])


def _collected(terms: list[_Term]) -> list[_Term]:
    collected: list[_Term] = []
    for factor, radicand in terms:
        like = [term.factor for term in collected if _equal(term.radicand, radicand)]
        collected = [term for term in collected if not _equal(term.radicand, radicand)]
        if total := reduce(_add, like, factor):
            collected.append(_Term(total, radicand))
    if len(collected) > 3:
        raise InputError(_TOO_MANY_ROOTS)
    return collected


def _plus(first: _Value, second: _Value) -> _Value:
    if _equal(first.divisor, second.divisor):
        return _Value(_collected(first.terms + second.terms), first.divisor)
    terms = [_Term(product(factor, second.divisor), radicand) for factor, radicand in first.terms]
    terms += [_Term(product(factor, first.divisor), radicand) for factor, radicand in second.terms]
    return _Value(_collected(terms), product(first.divisor, second.divisor))


def _times(first: _Value, second: _Value) -> _Value:
    terms = [
        _Term(product(product(p, q), r)) if _equal(r, s) else _Term(product(p, q), product(r, s))
        for p, r in first.terms
        for q, s in second.terms
    ]
    return _Value(_collected(terms), product(first.divisor, second.divisor))


def _reciprocal(value: _Value) -> _Value:
    if not value.terms:
        raise InputError("That divides by zero. Check the denominators.")
    if any(term.radicand != _ONE for term in value.terms):
        raise InputError("That divides by a square root of x1 or x2. Multiply both sides by it first.")
    # With a leading coefficient of 1, the divisors x + 1 and 2x + 2 are seen to be the same.
    bottom = value.terms[0].factor
    scale = 1 / bottom[max(bottom)]
    return _Value([_Term(_add({}, value.divisor, scale))], _add({}, bottom, scale))


def _polynomial(value: _Value) -> Polynomial | None:
    """The value, if it has no root and no divisor."""
    if value.divisor != _ONE or any(term.radicand != _ONE for term in value.terms):
        return None
    return value.terms[0].factor if value.terms else {}


def _number(value: _Value) -> float | None:
    """The value, if it has no variable."""
    polynomial = _polynomial(value)
    return None if polynomial is None or polynomial.keys() - {(0, 0)} else polynomial.get((0, 0), 0.0)


def _root(value: _Value) -> _Value:
    if (size := _number(value)) is not None:
        if size < 0:
            raise InputError("sqrt needs a positive number. Check the sign inside it.")
        return _constant(math.sqrt(size))
    if (radicand := _polynomial(value)) is None:
        raise InputError("That root has a root or a fraction of x1 or x2 inside it. Simplify it first.")
    return _Value([_Term(_ONE, radicand)])


def _logarithm(value: _Value) -> _Value:
    if (size := _number(value)) is None:
        raise InputError("What follows ln must be a number, without x1 or x2. Check its brackets.")
    if size <= 0:
        raise InputError("ln needs a positive number. Check the sign inside it.")
    return _constant(math.log(size))


def _power(base: _Value, exponent: _Value) -> _Value:
    size = _number(exponent)
    if size is None or 2 * size % 1 or abs(size) > 12:
        raise InputError("A power must be a small whole number, as in x1^2, or 1/2 for a square root.")
    if size % 1:
        base, size = _root(base), 2 * size
    factor = base if size >= 0 else _reciprocal(base)
    return reduce(_times, [factor] * abs(int(size)), _constant(1))


def _radius_squared(radius: _Value) -> _Value:
    size = _number(radius)
    if size is None or size <= 0:
        raise InputError("A radius must be a positive number. Check its sign.")
    return _constant(size**2)


def _evaluated(node: Node, sign: int, shifts: Mapping[int, float]) -> _Value:
    if node.kind == "number":
        return _constant(float(node.text) + shifts.get(node.place, 0.0))
    if node.kind in VARIABLES:
        return _Value([_Term({(1, 0) if node.kind == "x₁" else (0, 1): 1.0})])
    parts = [_evaluated(part, sign, shifts) for part in node.parts]
    match node.kind:
        case "sum":
            return reduce(_plus, parts)
        case "*":
            return _times(*parts)
        case "/":
            return _times(parts[0], _reciprocal(parts[1]))
        case "^":
            return _power(*parts)
        case "ln":
            return _logarithm(*parts)
        case "sqrt":
            return _root(*parts)
        case "abs":
            return _root(_times(parts[0], parts[0]))
        case "radius":
            return _radius_squared(*parts)
        case _:
            return _times(_constant({"-": -1, "±": sign, "∓": -sign}[node.kind]), parts[0])
