"""Small vectors and matrices of fractions, worked as by hand."""

from decimal import Decimal, localcontext
from fractions import Fraction
from typing import TypeAlias

from gda.geometry import real_roots

ExactVector: TypeAlias = tuple[Fraction, ...]
ExactMatrix: TypeAlias = tuple[ExactVector, ...]


def dot(u: ExactVector, v: ExactVector) -> Fraction:
    return sum((a * b for a, b in zip(u, v, strict=True)), Fraction(0))


def subtract(u: ExactVector, v: ExactVector) -> ExactVector:
    return tuple(a - b for a, b in zip(u, v, strict=True))


def multiply(matrix: ExactMatrix, v: ExactVector) -> ExactVector:
    return tuple(dot(row, v) for row in matrix)


def scale(matrix: ExactMatrix, factor: Fraction) -> ExactMatrix:
    return tuple(tuple(entry * factor for entry in row) for row in matrix)


def submatrix(matrix: ExactMatrix, i: int, j: int) -> ExactMatrix:
    """The matrix without row i and column j."""
    return tuple(row[:j] + row[j + 1 :] for row in matrix[:i] + matrix[i + 1 :])


def determinant(matrix: ExactMatrix) -> Fraction:
    """By expansion along the first row."""
    return dot(matrix[0], _cofactors(matrix, 0)) if matrix else Fraction(1)


def adjugate(matrix: ExactMatrix) -> ExactMatrix:
    """The determinant times the inverse, for a symmetric matrix."""
    return tuple(_cofactors(matrix, i) for i in range(len(matrix)))


def _cofactors(matrix: ExactMatrix, i: int) -> ExactVector:
    minors = (determinant(submatrix(matrix, i, j)) for j in range(len(matrix)))
    return tuple(-minor if (i + j) % 2 else minor for j, minor in enumerate(minors))


def eigenvalues(matrix: ExactMatrix) -> list[Fraction]:
    """Of a symmetric 3 × 3 matrix. Each is exact if it is a simple fraction, and otherwise very near.

    Floats would lose the sign of a small eigenvalue beside a large one, when the features' units differ.
    """
    trace = sum(matrix[i][i] for i in range(3))
    minors = sum(determinant(submatrix(matrix, i, i)) for i in range(3))
    characteristic = tuple(map(Fraction, (1, -trace, minors, -determinant(matrix))))
    with localcontext(prec=120):
        roots = list(
            map(Fraction, real_roots([Decimal(c.numerator) / c.denominator for c in characteristic]))
        )
    if len(roots) == 1:
        # All the roots are real, so the two that are missing are equal.
        roots += [(trace - roots[0]) / 2] * 2

    def simplified(root: Fraction) -> Fraction:
        x = root.limit_denominator(10**9)
        is_exact = (
            dot(characteristic, (x**3, x**2, x, Fraction(1))) == 0 and abs(x - root) <= abs(root) / 10**9
        )
        return x if is_exact else root

    return sorted(map(simplified, roots))
