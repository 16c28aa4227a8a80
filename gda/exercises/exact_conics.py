"""A quadratic in two features, with the formulas that tell the kinds of conic apart."""

from fractions import Fraction
from typing import NamedTuple, Self

from gda.exercises.exact_matrices import ExactVector, dot
from gda.exercises.exact_numbers import ExactNumber, square_root
from gda.exercises.exact_quadratics import ExactQuadratic

_ZERO, _ONE = Fraction(0), Fraction(1)


class CompletedSquare(NamedTuple):
    """A conic with B² − 4AC = 0, written as Au² + Du + F + t·x₂ with u = x₁ + ratio · x₂.

    If `axis` is 1, then x₁ and x₂ change places, and C and E replace A and D.
    """

    axis: int
    ratio: Fraction
    t: Fraction  # the conic is a parabola unless this is 0
    discriminant: ExactNumber  # D² − 4AF
    # If t is 0, the conic is the two lines u = vertex ± √radicand.
    vertex: Fraction
    radicand: ExactNumber


class ExactConic(NamedTuple):
    """Ax₁² + Bx₁x₂ + Cx₂² + Dx₁ + Ex₂ + F."""

    a: Fraction
    b: Fraction
    c: Fraction
    d: Fraction
    e: Fraction
    f: ExactNumber

    @classmethod
    def of(cls, quadratic: ExactQuadratic) -> Self:
        a, b, c, d, e = quadratic.terms
        return cls(a, b, c, d, e, quadratic.constant)

    @property
    def discriminant(self) -> Fraction:
        """B² − 4AC."""
        return self.b**2 - 4 * self.a * self.c

    @property
    def centre(self) -> ExactVector:
        """The point where the gradient is zero, if B² − 4AC is not 0."""
        a, b, c, d, e, _ = self
        return (2 * c * d - b * e) / self.discriminant, (2 * a * e - b * d) / self.discriminant

    def complete_square(self) -> CompletedSquare:
        """Write the squared terms as one perfect square, which is possible if B² − 4AC is 0."""
        a, b, c, d, e, f = self
        axis = 1 if abs(c) > abs(a) else 0
        if axis == 1:
            a, d, e = c, e, d
        ratio, discriminant = b / (2 * a), f * (-4 * a) + d * d
        radicand = discriminant * (1 / (4 * a * a))
        return CompletedSquare(axis, ratio, e - d * ratio, discriminant, -d / (2 * a), radicand)

    def solve(self) -> "tuple[int, ExactConic] | None":
        """Solve for a variable that occurs only in a linear term. Gives its axis and what it equals."""
        a, b, c, d, e, f = self
        nearly_vertical = not a and abs(e) * 10**6 < abs(d)
        if e and not (b or c or nearly_vertical):
            return 1, ExactConic(-a / e, _ZERO, _ZERO, -d / e, _ZERO, f * (-1 / e))
        if d and not (a or b):
            return 0, ExactConic(_ZERO, _ZERO, -c / d, _ZERO, -e / d, f * (-1 / d))
        return None

    def parallel_lines(self) -> "list[ExactConic]":
        """Its two factors, if it is two parallel lines."""
        square = self.complete_square()
        normal = (square.ratio, _ONE) if square.axis == 1 else (_ONE, square.ratio)
        return [_line(normal, square.vertex + sign * square_root(square.radicand)) for sign in (1, -1)]

    def crossing_lines(self) -> "list[ExactConic]":
        """Its two factors, if it is two crossing lines."""
        a, b, c, *_ = self
        if c:
            root = square_root(ExactNumber(self.discriminant))
            normals = [((b + sign * root) / (2 * c), _ONE) for sign in (1, -1)]
        else:
            normals = [(_ONE, _ZERO), (a, b)]
        return [_line(normal, dot(normal, self.centre)) for normal in normals]


def _line(normal: ExactVector, offset: Fraction) -> ExactConic:
    """The line normalᵀx = offset."""
    return ExactConic(_ZERO, _ZERO, _ZERO, normal[0], normal[1], ExactNumber(-offset))
