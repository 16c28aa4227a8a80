"""Expand a parsed equation into a polynomial, clearing its denominators and square roots."""

import math
from collections.abc import Mapping
from functools import reduce
from typing import NamedTuple, TypeAlias

from gda.errors import InputError
from gda.exercises.parser import VARIABLES, Node, ParsedEquation
from gda.messages import Message

Polynomial: TypeAlias = dict[tuple[int, int], float]  # maps (m, n) to the non-zero coefficient of x₁ᵐx₂ⁿ

DEGREE_TOO_HIGH = Message("That has a power above 2. The boundary of two Gaussians is at most quadratic.")

_ONE: Polynomial = {(0, 0): 1.0}
_MAX_DEGREE = 4  # of intermediate results; the final degree is at most 2
_MAX_MAGNITUDE = 1e30
_CANCELLATION = 1e-12  # a sum this small, relative to its terms, counts as 0
_TOO_MANY_ROOTS = Message("That has too many square roots of x1 or x2. Square the equation first.")


class PolynomialEquation(NamedTuple):
    """An equation holds where `polynomial` is 0, `sign_condition` is not positive and `divisor` is not 0."""

    polynomial: Polynomial
    sign_condition: Polynomial
    divisor: Polynomial


class _Term(NamedTuple):
    """factor · √radicand. A term without a root has the radicand 1."""

    factor: Polynomial
    radicand: Polynomial = _ONE


class _Quotient(NamedTuple):
    """A sum of terms with different radicands, over a divisor."""

    terms: list[_Term]
    divisor: Polynomial = _ONE


def expand(equation: ParsedEquation, sign: int, shifts: Mapping[int, float]) -> PolynomialEquation:
    """The left side minus the right. ± takes `sign`, and `shifts` are added to the numbers, by position."""
    difference = Node("sum", (equation.left, Node("-", (equation.right,))))
    terms, divisor = _evaluate(difference, sign, shifts)
    if len(terms) > 2:
        raise InputError(_TOO_MANY_ROOTS)
    if len(terms) == 2:
        # p√r + q√s = 0 means that p²r = q²s, and that p and q do not have the same sign.
        (p, r), (q, s) = terms
        squared = _add(product(product(p, p), r), product(product(q, q), s), -1)
        return PolynomialEquation(squared, product(p, q), divisor)
    return PolynomialEquation(product(*terms[0]) if terms else {}, {}, divisor)


def product(first: Polynomial, second: Polynomial) -> Polynomial:
    total: Polynomial = {}
    for (m, n), coefficient in first.items():
        total = _add(total, {(m + i, n + j): other for (i, j), other in second.items()}, coefficient)
    if any(m + n > _MAX_DEGREE for m, n in total):
        raise InputError(DEGREE_TOO_HIGH)
    return total


def _add(first: Polynomial, second: Polynomial, scale: float = 1.0) -> Polynomial:
    """first + scale · second."""
    total = dict(first)
    for powers, coefficient in second.items():
        before = total.pop(powers, 0.0)
        after = before + scale * coefficient
        if not abs(after) <= _CANCELLATION * abs(before):
            if not 1 / _MAX_MAGNITUDE < abs(after) < _MAX_MAGNITUDE:
                raise InputError("A number in the equation is too large or too small. Scale the equation.")
            total[powers] = after
    return total


def _equal(first: Polynomial, second: Polynomial) -> bool:
    return not _add(first, second, -1)


def _constant(number: float) -> _Quotient:
    return _Quotient([_Term(_add({}, _ONE, number))] if number else [])


def _collect(terms: list[_Term]) -> list[_Term]:
    """Add up the terms that have the same radicand."""
    collected: list[_Term] = []
    for factor, radicand in terms:
        like = [term.factor for term in collected if _equal(term.radicand, radicand)]
        collected = [term for term in collected if not _equal(term.radicand, radicand)]
        if total := reduce(_add, like, factor):
            collected.append(_Term(total, radicand))
    if len(collected) > 3:
        raise InputError(_TOO_MANY_ROOTS)
    return collected


def _plus(first: _Quotient, second: _Quotient) -> _Quotient:
    if _equal(first.divisor, second.divisor):
        return _Quotient(_collect(first.terms + second.terms), first.divisor)
    terms = [_Term(product(factor, second.divisor), radicand) for factor, radicand in first.terms]
    terms += [_Term(product(factor, first.divisor), radicand) for factor, radicand in second.terms]
    return _Quotient(_collect(terms), product(first.divisor, second.divisor))


def _times(first: _Quotient, second: _Quotient) -> _Quotient:
    terms = [
        _Term(product(product(p, q), r)) if _equal(r, s) else _Term(product(p, q), product(r, s))
        for p, r in first.terms
        for q, s in second.terms
    ]
    return _Quotient(_collect(terms), product(first.divisor, second.divisor))


def _reciprocal(value: _Quotient) -> _Quotient:
    if not value.terms:
        raise InputError("That divides by zero. Check the denominators.")
    if any(term.radicand != _ONE for term in value.terms):
        raise InputError("That divides by a square root of x1 or x2. Multiply both sides by it first.")
    # With a leading coefficient of 1, the divisors x + 1 and 2x + 2 compare as equal.
    divisor = value.terms[0].factor
    scale = 1 / divisor[max(divisor)]
    return _Quotient([_Term(_add({}, value.divisor, scale))], _add({}, divisor, scale))


def _as_polynomial(value: _Quotient) -> Polynomial | None:
    """The value, if it has no root and no divisor."""
    if value.divisor != _ONE or any(term.radicand != _ONE for term in value.terms):
        return None
    return value.terms[0].factor if value.terms else {}


def _as_number(value: _Quotient) -> float | None:
    """The value, if it has no variable."""
    polynomial = _as_polynomial(value)
    return None if polynomial is None or polynomial.keys() - {(0, 0)} else polynomial.get((0, 0), 0.0)


def _root(value: _Quotient) -> _Quotient:
    if (number := _as_number(value)) is not None:
        if number < 0:
            raise InputError("sqrt needs a positive number. Check the sign inside it.")
        return _constant(math.sqrt(number))
    if (radicand := _as_polynomial(value)) is None:
        raise InputError("That root has a root or a fraction of x1 or x2 inside it. Simplify it first.")
    return _Quotient([_Term(_ONE, radicand)])


def _logarithm(value: _Quotient) -> _Quotient:
    if (number := _as_number(value)) is None:
        raise InputError("What follows ln must be a number, without x1 or x2. Check its brackets.")
    if number <= 0:
        raise InputError("ln needs a positive number. Check the sign inside it.")
    return _constant(math.log(number))


def _power(base: _Quotient, exponent: _Quotient) -> _Quotient:
    number = _as_number(exponent)
    if number is None or not (2 * number).is_integer() or abs(number) > 12:
        raise InputError("A power must be a small whole number, as in x1^2, or 1/2 for a square root.")
    if not number.is_integer():
        base, number = _root(base), 2 * number
    factor = base if number >= 0 else _reciprocal(base)
    return reduce(_times, [factor] * abs(int(number)), _constant(1))


def _radius_squared(radius: _Quotient) -> _Quotient:
    number = _as_number(radius)
    if number is None or number <= 0:
        raise InputError("A radius must be a positive number. Check its sign.")
    return _constant(number**2)


def _evaluate(node: Node, sign: int, shifts: Mapping[int, float]) -> _Quotient:
    if node.kind == "number":
        return _constant(float(node.text) + shifts.get(node.position, 0.0))
    if node.kind in VARIABLES:
        return _Quotient([_Term({(1, 0) if node.kind == "x₁" else (0, 1): 1.0})])
    operands = [_evaluate(operand, sign, shifts) for operand in node.operands]
    match node.kind:
        case "sum":
            return reduce(_plus, operands)
        case "*":
            return _times(*operands)
        case "/":
            return _times(operands[0], _reciprocal(operands[1]))
        case "^":
            return _power(*operands)
        case "ln":
            return _logarithm(*operands)
        case "sqrt":
            return _root(*operands)
        case "abs":
            return _root(_times(operands[0], operands[0]))
        case "radius":
            return _radius_squared(*operands)
        case _:
            return _times(_constant({"-": -1, "±": sign, "∓": -sign}[node.kind]), operands[0])
