"""The boundary of two classes in the plane, worked in exact numbers as one would on paper.

The notation and the three cases are those of Duda, Hart and Stork, Pattern Classification, section 2.6.
"""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, Self, TypeAlias

from gda.exercises.exact_numbers import ExactNumber, as_fraction, half_ln, ln, square_root
from gda.geometry import ConicKind, conic
from gda.model import Model
from gda.transforms import pair_of

ExactVector: TypeAlias = tuple[Fraction, Fraction]
ExactMatrix: TypeAlias = tuple[ExactVector, ExactVector]

_ZERO, _ONE = Fraction(0), Fraction(1)
# A model divides its priors by their sum, which can change their last digits.
_PRIOR_TOLERANCE = 1e-14


def _dot(u: ExactVector, v: ExactVector) -> Fraction:
    return u[0] * v[0] + u[1] * v[1]


def _multiply(matrix: ExactMatrix, v: ExactVector) -> ExactVector:
    return _dot(matrix[0], v), _dot(matrix[1], v)


def _scale(matrix: ExactMatrix, factor: Fraction) -> ExactMatrix:
    (a, b), (c, d) = matrix
    return (a * factor, b * factor), (c * factor, d * factor)


@dataclass(frozen=True)
class ExactGaussian:
    """One class, and the parts of its discriminant g(x) = xᵀWx + wᵀx + w₀."""

    mean: ExactVector
    covariance: ExactMatrix
    prior: Fraction

    @classmethod
    def from_model(cls, model: Model, k: int) -> Self:
        x, y = map(as_fraction, model.means[k].tolist())
        a, b, _, c = map(as_fraction, model.covariances[k].ravel().tolist())
        return cls((x, y), ((a, b), (b, c)), as_fraction(float(model.priors[k]), _PRIOR_TOLERANCE))

    @property
    def determinant(self) -> Fraction:
        """|Σ|."""
        (a, b), (_, c) = self.covariance
        return a * c - b * b

    @property
    def adjugate(self) -> ExactMatrix:
        """|Σ| Σ⁻¹."""
        (a, b), (_, c) = self.covariance
        return (c, -b), (-b, a)

    @property
    def inverse(self) -> ExactMatrix:
        """Σ⁻¹."""
        return _scale(self.adjugate, 1 / self.determinant)

    @property
    def quadratic_weights(self) -> ExactMatrix:
        """W = −½Σ⁻¹."""
        return _scale(self.inverse, Fraction(-1, 2))

    @property
    def linear_weights(self) -> ExactVector:
        """w = Σ⁻¹μ."""
        return _multiply(self.inverse, self.mean)

    @property
    def mean_term(self) -> Fraction:
        """−½μᵀΣ⁻¹μ, the part of w₀ without logarithms."""
        return -_dot(self.mean, self.linear_weights) / 2

    def bias(self, case: int) -> ExactNumber:
        """w₀, for a positive prior. Only Case 3 keeps −½ ln|Σ|."""
        logarithms = half_ln(self.prior**2 / self.determinant) if case == 3 else ln(self.prior)
        return logarithms + self.mean_term

    def discriminant_at(self, x: ExactVector, case: int) -> ExactNumber:
        """g(x), without the terms that all classes have in common in this case."""
        quadratic_term = _dot(x, _multiply(self.quadratic_weights, x)) if case == 3 else _ZERO
        return self.bias(case) + (quadratic_term + _dot(self.linear_weights, x))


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
    def between(cls, first: ExactGaussian, second: ExactGaussian) -> Self:
        """g₁ − g₂ of two classes with positive priors."""
        ((a, b), (_, c)), ((p, q), (_, r)) = first.quadratic_weights, second.quadratic_weights
        d, e = (u - v for u, v in zip(first.linear_weights, second.linear_weights, strict=True))
        logarithms = half_ln((first.prior / second.prior) ** 2 * second.determinant / first.determinant)
        return cls(a - p, 2 * (b - q), c - r, d, e, logarithms + (first.mean_term - second.mean_term))

    def at(self, x: ExactVector) -> ExactNumber:
        u, v = x
        return self.f + (self.a * u * u + self.b * u * v + self.c * v * v + self.d * u + self.e * v)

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
        return [_line(normal, _dot(normal, self.centre)) for normal in normals]


def _line(normal: ExactVector, offset: Fraction) -> ExactConic:
    """The line normalᵀx = offset."""
    return ExactConic(_ZERO, _ZERO, _ZERO, *normal, ExactNumber(-offset))


class PointNormalForm(NamedTuple):
    """The line wᵀ(x − x₀) = 0, with the intermediate results that lead to it."""

    delta: ExactVector  # Δ = μ₁ − μ₂
    midpoint: ExactVector
    log_prior_ratio: ExactNumber
    w: ExactVector
    w_dot_delta: Fraction
    x0: tuple[ExactNumber, ExactNumber]


class Derivation(NamedTuple):
    """Two classes of a model, and their boundary, whose kind `gda.conic` decides."""

    first: ExactGaussian
    second: ExactGaussian
    case: int  # of these two classes alone
    kind: ConicKind
    difference: ExactConic | None  # g₁ − g₂, unless a prior is 0
    equation: ExactConic | None  # the same, without terms that come only from rounding in the inputs

    @classmethod
    def from_model(cls, model: Model, i: int, j: int) -> Self:
        """The derivation for classes i and j of a model with two features and no costs."""
        first, second = ExactGaussian.from_model(model, i), ExactGaussian.from_model(model, j)
        curve = conic(model, i, j)
        case = pair_of(model, i, j).case if curve.kind in ("line", "none", "tie") else 3
        if not (first.prior and second.prior):
            return cls(first, second, case, curve.kind, None, None)
        difference = ExactConic.between(first, second)
        kept = (curve.coefficients != 0) & (curve.kind != "tie")
        if case != 3 or curve.kind == "line":
            kept[:3] = False
        a, b, c, d, e = (term if keep else _ZERO for term, keep in zip(difference[:5], kept[:5], strict=True))
        equation = ExactConic(a, b, c, d, e, difference.f if kept[5] else ExactNumber())
        return cls(first, second, case, curve.kind, difference, equation)

    def point_normal_form(self) -> PointNormalForm:
        """The line of Case 1, where w = Δ, or of Case 2, where w = Σ⁻¹Δ."""
        (x, y), (u, v) = self.first.mean, self.second.mean
        delta, midpoint = (x - u, y - v), ((x + u) / 2, (y + v) / 2)
        log_ratio = ln(self.first.prior / self.second.prior)
        normal = _multiply(self.first.inverse, delta)
        x1, x2 = (log_ratio * (-delta[n] / _dot(normal, delta)) + midpoint[n] for n in (0, 1))
        w = delta if self.case == 1 else normal
        return PointNormalForm(delta, midpoint, log_ratio, w, _dot(w, delta), (x1, x2))

    def lines(self) -> list[ExactConic]:
        """The two lines, if the boundary is a pair of them."""
        if self.equation and self.kind == "parallel lines":
            return self.equation.parallel_lines()
        if self.equation and self.kind == "crossing lines":
            return self.equation.crossing_lines()
        return []

    @property
    def discriminant_sign(self) -> int:
        """The sign of B² − 4AC that agrees with the kind. It is 0 if only rounding makes it otherwise."""
        if self.kind == "none" and self.difference:
            return -1 if self.difference.discriminant < -1e-9 * self.difference.b**2 else 0
        return {"circle": -1, "ellipse": -1, "hyperbola": 1, "crossing lines": 1}.get(self.kind, 0)
