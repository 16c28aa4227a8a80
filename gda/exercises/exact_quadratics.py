"""Quadratic polynomials with exact coefficients, in one, two or three features."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple, Self

from gda.exercises.exact_matrices import ExactMatrix, ExactVector, dot, multiply
from gda.exercises.exact_numbers import ExactNumber, square_root

_ZERO = Fraction(0)
# A difference this small, relative to the two numbers, comes only from rounding in the inputs.
_NEGLIGIBLE = Fraction(1, 10**11)


class Square(NamedTuple):
    """factor · (normalᵀx + offset)²."""

    factor: Fraction
    normal: ExactVector
    offset: Fraction


class SumOfSquares(NamedTuple):
    """A quadratic, written as some squares + linearᵀx + constant."""

    squares: list[Square]
    linear: ExactVector
    constant: ExactNumber


@dataclass(frozen=True)
class ExactQuadratic:
    """xᵀ square x + linearᵀx + constant."""

    square: ExactMatrix  # symmetric
    linear: ExactVector
    constant: ExactNumber

    @classmethod
    def from_coefficients(cls, terms: ExactVector, constant: ExactNumber, dimension: int) -> Self:
        """The reverse of iterating over a quadratic."""
        axes = range(dimension)
        products = dict(zip(combinations_with_replacement(axes, 2), terms[:-dimension], strict=True))
        square = tuple(
            tuple(products[min(i, j), max(i, j)] / (1 if i == j else 2) for j in axes) for i in axes
        )
        return cls(square, terms[-dimension:], constant)

    @property
    def dimension(self) -> int:
        return len(self.linear)

    @property
    def terms(self) -> ExactVector:
        """The coefficients of x₁², x₁x₂, …, and then of x₁, x₂, …."""
        products = combinations_with_replacement(range(self.dimension), 2)
        return (*(self.square[i][j] * (1 if i == j else 2) for i, j in products), *self.linear)

    def __iter__(self) -> Iterator[Fraction | ExactNumber]:
        """Every coefficient, with the constant last."""
        return iter((*self.terms, self.constant))

    def at(self, x: ExactVector) -> ExactNumber:
        return self.constant + (dot(x, multiply(self.square, x)) + dot(self.linear, x))

    def with_whole_terms(self) -> Self:
        """The multiple with the smallest whole coefficients, of which the first is positive.

        A constant with a logarithm is only scaled along.
        """
        constant = _ZERO if self.constant.factor else self.constant.rational
        terms = [term for term in (*self.terms, constant) if term]
        factor = Fraction(math.lcm(*(t.denominator for t in terms)), math.gcd(*(t.numerator for t in terms)))
        factor = factor if terms[0] > 0 else -factor
        scaled = tuple(term * factor for term in self.terms)
        return self.from_coefficients(scaled, self.constant * factor, self.dimension)

    def sum_of_squares(self) -> SumOfSquares:
        """Complete one square after another (Lagrange's method)."""
        squares, matrix, linear, constant = [], self.square, self.linear, self.constant
        while any(map(any, matrix)):
            direction = _pivot(matrix)
            row = multiply(matrix, direction)
            factor = dot(direction, row)
            normal, offset = tuple(entry / factor for entry in row), dot(direction, linear) / (2 * factor)
            squares.append(Square(factor, normal, offset))
            matrix = tuple(_remainder(old, row, n) for old, n in zip(matrix, normal, strict=True))
            linear, constant = _remainder(linear, row, 2 * offset), constant + -factor * offset**2
        return SumOfSquares(squares, linear, constant)

    def vertex_form(self) -> tuple[Fraction, ExactNumber]:
        """For one feature: v and r such that the roots are v ± √r."""
        [(factor, _, offset)], _, constant = self.sum_of_squares()
        return -offset, constant * (-1 / factor)

    def roots(self) -> list[Fraction]:
        """For one feature, if it has roots: each in order, exact if it is a fraction and else very near."""
        a, b = self.terms
        if not a:
            return [(self.constant * (-1 / b)).as_fraction()]
        vertex, radicand = self.vertex_form()
        return [vertex - square_root(radicand), vertex + square_root(radicand)]


def _pivot(matrix: ExactMatrix) -> ExactVector:
    """A direction v with vᵀAv far from 0: the first axis that will do, or else the sum of two axes."""
    axes, largest = range(len(matrix)), max(abs(entry) for row in matrix for entry in row)
    choices = (tuple(Fraction(k in chosen) for k in axes) for n in (1, 2) for chosen in combinations(axes, n))
    return next(v for v in choices if abs(dot(v, multiply(matrix, v))) > largest / 1000)


def _remainder(u: ExactVector, v: ExactVector, factor: Fraction) -> ExactVector:
    """u − factor · v, without what only rounding leaves."""
    differences = ((a, a - factor * b) for a, b in zip(u, v, strict=True))
    return tuple(rest if abs(rest) > _NEGLIGIBLE * abs(a) else _ZERO for a, rest in differences)
