"""Exact numbers for working by hand: fractions, with at most one logarithm added."""

import math
from dataclasses import dataclass
from decimal import Context
from fractions import Fraction

# Enough that a logarithm keeps its digits when it all but cancels against the fraction beside it.
_PRECISE = Context(prec=80)


def meant(value: float, slack: float = 0.0) -> Fraction:
    """The number that a person typed to get this float: 1/3 for 0.333…, and 1/10 for 0.1."""
    written = Fraction(repr(float(value)))
    simple = written.limit_denominator(999)
    return simple if abs(float(simple) - value) <= slack * abs(value) else written


@dataclass(frozen=True)
class Exact:
    """rational + factor · ln(argument). Build the logarithm with `ln`."""

    rational: Fraction = Fraction(0)
    factor: Fraction = Fraction(0)
    argument: Fraction = Fraction(1)

    def __add__(self, amount: Fraction) -> "Exact":
        return Exact(self.rational + amount, self.factor, self.argument)

    def __mul__(self, scale: Fraction) -> "Exact":
        return Exact(self.rational * scale, self.factor * scale, self.argument) if scale else Exact()

    def __float__(self) -> float:
        if not self.factor:
            return float(self.rational)
        logarithm = _PRECISE.ln(_PRECISE.divide(self.argument.numerator, self.argument.denominator))
        return float(self.rational + self.factor * Fraction(logarithm))


def ln(argument: Fraction) -> Exact:
    """The logarithm of a positive fraction, written with an argument above 1."""
    if argument == 1:
        return Exact()
    return Exact(Fraction(0), Fraction(1 if argument > 1 else -1), max(argument, 1 / argument))


def square_root(value: Exact) -> Fraction:
    """The root itself if that is a fraction, and otherwise a fraction very near it. Below 0, it is 0."""
    size = max(Fraction(float(value)) if value.factor else value.rational, Fraction(0))
    root = Fraction(math.isqrt(size.numerator), math.isqrt(size.denominator))
    if root * root == size:
        return root
    return Fraction(_PRECISE.sqrt(_PRECISE.divide(size.numerator, size.denominator)))


def half_ln(argument: Fraction) -> Exact:
    """½ ln(argument), with the root taken if it is a fraction."""
    root = Fraction(math.isqrt(argument.numerator), math.isqrt(argument.denominator))
    return ln(root) if root * root == argument else ln(argument) * Fraction(1, 2)
