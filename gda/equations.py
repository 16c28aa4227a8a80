"""Read a typed equation in x₁ and x₂ as a polynomial. The text is parsed, never run."""

import math
from typing import NamedTuple

import numpy as np

from gda.checks import Floats, InputError
from gda.equation_tokens import tokens

_DEGREE = 4  # on the way; the result may have only 2
_DEEPEST = 20
_LARGEST = 1e30
_MONOMIALS = (2, 1, 0, 1, 0, 0), (0, 1, 2, 0, 1, 0)  # the powers of x₁ and x₂ in the terms A to F
_TOO_HIGH = "That has a power above 2. Between two Gaussians the boundary is at most quadratic."


class Equation(NamedTuple):
    """Ax₁² + Bx₁x₂ + Cx₂² + Dx₁ + Ex₂ + F = 0."""

    coefficients: Floats
    doubts: Floats  # how far each may be off because typed decimals were rounded


class _Value(NamedTuple):
    terms: Floats  # [m, n] multiplies x₁ᵐx₂ⁿ
    doubts: Floats


def read_equation(text: str) -> Equation:
    """The left side less the right. Without an equals sign, the right side is 0."""
    reader = _Reader(tokens(text))
    if not reader.ahead:
        raise InputError("Type the boundary’s equation, such as x2 = 1 - 2x1.")
    left = reader.sum()
    right = reader.sum() if reader.take("=") else _constant(0)
    if reader.ahead == "=":
        raise InputError("That has more than one “=”. Type only the final equation.")
    if reader.ahead:
        raise InputError(f"“{reader.ahead}” is out of place. Check the signs and brackets around it.")
    terms, doubts = _add(left, right, -1)
    if np.count_nonzero(terms) > np.count_nonzero(terms[_MONOMIALS]):
        raise InputError(_TOO_HIGH)
    if not terms[_MONOMIALS][:5].any():
        raise InputError("No x1 or x2 is left in that. Type an equation such as x2 = 1 - 2x1.")
    return Equation(terms[_MONOMIALS], doubts[_MONOMIALS])


class _Reader:
    """Recursive descent, with one method for each level of precedence."""

    def __init__(self, found: list[str]) -> None:
        self._rest = found[::-1]
        self._depth = 0

    @property
    def ahead(self) -> str:
        return self._rest[-1] if self._rest else ""

    def take(self, *wanted: str) -> str:
        return self._rest.pop() if self.ahead in wanted else ""

    def sum(self) -> _Value:
        total = self._product()
        while sign := self.take("+", "-"):
            total = _add(total, self._product(), 1 if sign == "+" else -1)
        return total

    def _product(self) -> _Value:
        total = self._signed()
        while True:
            if self.take("/"):
                total = _times(total, _applied("/", self._signed()))
            elif self.take("*") or self.ahead in ("x₁", "x₂", "(", "ln", "sqrt", "frac"):
                total = _times(total, self._signed())
            elif self.ahead[:1].isdigit() or self.ahead[:1] == ".":
                raise InputError(f"A sign is missing before “{self.ahead}”. The variables are x1 and x2.")
            else:
                return total

    def _signed(self) -> _Value:
        sign = 1
        while mark := self.take("+", "-"):
            sign *= 1 if mark == "+" else -1
        base = self._atom()
        if self.take("^"):
            base = _power(base, (-1 if self.take("-") else 1) * _number(self._atom(), "A power")[0])
        return _Value(sign * base.terms, base.doubts)

    def _atom(self) -> _Value:
        if not self.ahead:
            raise InputError("The equation ends too soon. Add the last term.")
        self._depth += 1
        if self._depth > _DEEPEST:
            raise InputError("That has too many brackets inside each other. Simplify it first.")
        value = self._starting_with(self._rest.pop())
        self._depth -= 1
        return value

    def _starting_with(self, token: str) -> _Value:
        if token in ("x₁", "x₂"):
            variable = _constant(0)
            variable.terms[(1, 0) if token == "x₁" else (0, 1)] = 1
            return variable
        if token in ("ln", "sqrt"):
            return _applied(token, self._atom() if self.ahead == "(" else self._signed())
        if token == "frac":
            return _times(self._atom(), _applied("/", self._atom()))
        if token == "(":
            inside = self.sum()
            if not self.take(")"):
                raise InputError("A bracket is not closed. Add “)”.")
            return inside
        if token in "+-*/^)=":
            raise InputError(f"A term is missing before “{token}”. Add it, or remove the sign.")
        return _literal(token)


def _constant(value: float, doubt: float = 0.0) -> _Value:
    terms, doubts = np.zeros((2, _DEGREE + 1, _DEGREE + 1))
    terms[0, 0], doubts[0, 0] = value, doubt
    return _checked(terms, doubts)


def _checked(terms: Floats, doubts: Floats) -> _Value:
    sizes = np.abs(terms[terms != 0])
    if not ((sizes < _LARGEST) & (sizes > 1 / _LARGEST)).all():
        raise InputError("A number in that is too large or too small. Scale the equation.")
    return _Value(terms, np.minimum(doubts, _LARGEST))


def _literal(token: str) -> _Value:
    """A whole number is exact. A decimal may be rounded, but to no fewer than two digits or two places."""
    value, mantissa = float(token), token.partition("e")[0]
    places = len(mantissa.partition(".")[2])
    if not places or not 0 < value < _LARGEST:
        return _constant(value)
    digits = int(mantissa.replace(".", ""))
    half_unit = value / digits / 2
    return _constant(value, min(half_unit, value / 20) if digits > 9 or places == 2 else half_unit / 10)


def _add(first: _Value, second: _Value, sign: int) -> _Value:
    terms = first.terms + sign * second.terms
    terms[np.abs(terms) < 1e-12 * np.abs(first.terms)] = 0
    return _checked(terms, first.doubts + second.doubts)


def _times(first: _Value, second: _Value) -> _Value:
    def product(p: Floats, q: Floats) -> Floats:
        full = np.zeros((2 * _DEGREE + 1, 2 * _DEGREE + 1))
        for m, n in zip(*np.nonzero(p), strict=True):
            full[m : m + _DEGREE + 1, n : n + _DEGREE + 1] += p[m, n] * q
        return full

    terms, kept = product(first.terms, second.terms), np.s_[: _DEGREE + 1, : _DEGREE + 1]
    if np.count_nonzero(terms) > np.count_nonzero(terms[kept]):
        raise InputError(_TOO_HIGH)
    doubts = product(np.abs(first.terms), second.doubts) + product(first.doubts, np.abs(second.terms))
    return _checked(terms[kept], doubts[kept])


def _number(value: _Value, role: str) -> tuple[float, float]:
    if value.terms.ravel()[1:].any():
        raise InputError(f"{role} must be a number, without x1 or x2. Rearrange it as a polynomial.")
    return float(value.terms[0, 0]), float(value.doubts[0, 0])


def _applied(function: str, value: _Value) -> _Value:
    size, doubt = _number(value, "A divisor" if function == "/" else f"What follows {function}")
    if function == "/":
        if not size:
            raise InputError("That divides by zero. Check the denominators.")
        return _constant(1 / size, doubt / size**2)
    if size <= 0:
        raise InputError(f"{function} needs a positive number. Check the sign inside it.")
    # What goes into a function is a given number, such as a prior, and so is not rounded.
    return _constant(math.log(size) if function == "ln" else math.sqrt(size))


def _power(base: _Value, exponent: float) -> _Value:
    if exponent % 1 or abs(exponent) > 12:
        raise InputError("A power must be a small whole number, as in x1^2.")
    result, factor = _constant(1), base if exponent >= 0 else _applied("/", base)
    for _ in range(abs(int(exponent))):
        result = _times(result, factor)
    return result
