"""Exact numbers for working by hand: fractions, with at most one logarithm added."""

import math
from dataclasses import dataclass
from decimal import Context
from fractions import Fraction

# Enough digits for a logarithm that almost cancels the fraction that it is added to.
_PRECISE = Context(prec=80)


def as_fraction(value: float, tolerance: float = 0.0) -> Fraction:
    """The number that a person typed to get this float: 1/3 for 0.333…, and 1/10 for 0.1."""
    decimal = Fraction(repr(float(value)))
    simple = decimal.limit_denominator(999)
    return simple if abs(float(simple) - value) <= tolerance * abs(value) else decimal


@dataclass(frozen=True)
class ExactNumber:
    """rational + factor · ln(argument). Build the logarithm with `ln`."""

    rational: Fraction = Fraction(0)
    factor: Fraction = Fraction(0)
    argument: Fraction = Fraction(1)

    def __add__(self, amount: Fraction) -> "ExactNumber":
        return ExactNumber(self.rational + amount, self.factor, self.argument)

    def __mul__(self, scale: Fraction) -> "ExactNumber":
        if not scale:
            return ExactNumber()
        return ExactNumber(self.rational * scale, self.factor * scale, self.argument)

    def __float__(self) -> float:
        return float(self.as_fraction())

    def as_fraction(self) -> Fraction:
        """The number itself if it has no logarithm, and otherwise a fraction very near it."""
        if not self.factor:
            return self.rational
        logarithm = _PRECISE.ln(_PRECISE.divide(self.argument.numerator, self.argument.denominator))
        return self.rational + self.factor * Fraction(logarithm)


def ln(argument: Fraction) -> ExactNumber:
    """The logarithm of a positive fraction, written with an argument above 1."""
    if argument == 1:
        return ExactNumber()
    return ExactNumber(Fraction(0), Fraction(1 if argument > 1 else -1), max(argument, 1 / argument))


def half_ln(argument: Fraction) -> ExactNumber:
    """½ ln(argument), written as the logarithm of the square root if that is a fraction."""
    root = _rational_root(argument)
    return ln(root) if root else ln(argument) * Fraction(1, 2)


def square_root(value: ExactNumber) -> Fraction:
    """The square root if it is a fraction, and otherwise a fraction very near it. Below 0, it is 0."""
    square = max(value.as_fraction(), Fraction(0))
    return _rational_root(square) or Fraction(_PRECISE.sqrt(_PRECISE.divide(*square.as_integer_ratio())))


def _rational_root(square: Fraction) -> Fraction | None:
    root = Fraction(math.isqrt(square.numerator), math.isqrt(square.denominator))
    return root if root * root == square else None
