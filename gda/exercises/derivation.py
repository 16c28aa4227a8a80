"""The boundary of two classes in the plane, worked in exact numbers as one would on paper."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, Self, TypeAlias

from gda.exercises.exact_numbers import Exact, half_ln, ln, meant, square_root
from gda.geometry.anatomy import pair_of
from gda.geometry.canonical_form import Kind
from gda.geometry.conics import conic
from gda.model import Model

Vector: TypeAlias = tuple[Fraction, Fraction]
Matrix: TypeAlias = tuple[Vector, Vector]

# Priors are divided by their sum, which costs them their last digits.
_NORMALISING = 1e-14


def dot(u: Vector, v: Vector) -> Fraction:
    """uᵀv."""
    return u[0] * v[0] + u[1] * v[1]


def times(matrix: Matrix, v: Vector) -> Vector:
    """A matrix times a vector."""
    return dot(matrix[0], v), dot(matrix[1], v)


def scaled(matrix: Matrix, scale: Fraction) -> Matrix:
    """A matrix times a number."""
    (a, b), (c, d) = matrix
    return (a * scale, b * scale), (c * scale, d * scale)


@dataclass(frozen=True)
class Score:
    """One class, and the parts of its discriminant xᵀWx + wᵀx + w₀."""

    mean: Vector
    cov: Matrix
    prior: Fraction

    @classmethod
    def of(cls, model: Model, k: int) -> Self:
        """Class k of a 2-D model."""
        x, y = map(meant, model.means[k].tolist())
        a, b, _, c = map(meant, model.covariances[k].ravel().tolist())
        return cls((x, y), ((a, b), (b, c)), meant(float(model.priors[k]), _NORMALISING))

    @property
    def determinant(self) -> Fraction:
        """|Σ|."""
        (a, b), (_, c) = self.cov
        return a * c - b * b

    @property
    def adjugate(self) -> Matrix:
        """|Σ| Σ⁻¹."""
        (a, b), (_, c) = self.cov
        return (c, -b), (-b, a)

    @property
    def inverse(self) -> Matrix:
        """Σ⁻¹."""
        return scaled(self.adjugate, 1 / self.determinant)

    @property
    def square(self) -> Matrix:
        """W = −½Σ⁻¹."""
        return scaled(self.inverse, Fraction(-1, 2))

    @property
    def linear(self) -> Vector:
        """w = Σ⁻¹μ."""
        return times(self.inverse, self.mean)

    @property
    def offset(self) -> Fraction:
        """−½μᵀΣ⁻¹μ."""
        return -dot(self.mean, self.linear) / 2

    def constant(self, case: int) -> Exact:
        """w₀, for a positive prior. Only Case 3 keeps −½ ln|Σ|."""
        return (half_ln(self.prior**2 / self.determinant) if case == 3 else ln(self.prior)) + self.offset

    def at(self, x: Vector, case: int) -> Exact:
        """The discriminant at a point, less the terms that the case drops."""
        curved = dot(x, times(self.square, x)) if case == 3 else Fraction(0)
        return self.constant(case) + (curved + dot(self.linear, x))


class ExactConic(NamedTuple):
    """Ax₁² + Bx₁x₂ + Cx₂² + Dx₁ + Ex₂ + F."""

    a: Fraction
    b: Fraction
    c: Fraction
    d: Fraction
    e: Fraction
    f: Exact

    @classmethod
    def between(cls, first: Score, second: Score) -> Self:
        """g₁ − g₂ of two classes with positive priors."""
        ((a, b), (_, c)), ((p, q), (_, r)) = first.square, second.square
        d, e = (u - v for u, v in zip(first.linear, second.linear, strict=True))
        logs = half_ln((first.prior / second.prior) ** 2 * second.determinant / first.determinant)
        return cls(a - p, 2 * (b - q), c - r, d, e, logs + (first.offset - second.offset))

    def at(self, x: Vector) -> Exact:
        """The value at a point."""
        u, v = x
        return self.f + (self.a * u * u + self.b * u * v + self.c * v * v + self.d * u + self.e * v)

    @property
    def discriminant(self) -> Fraction:
        """B² − 4AC."""
        return self.b**2 - 4 * self.a * self.c

    @property
    def centre(self) -> Vector:
        """Where the gradient vanishes, if B² − 4AC is not 0."""
        a, b, c, d, e, _ = self
        return (2 * c * d - b * e) / self.discriminant, (2 * a * e - b * d) / self.discriminant

    def trough(self) -> tuple[int, Fraction, Fraction, Exact]:
        """If B² − 4AC = 0, this is A u² + D u + F + tilt · x₂ with u = x₁ + slant · x₂, or the mirror image.

        Gives the axis that u starts with, the slant, the tilt and the discriminant in u.
        """
        a, b, c, d, e, f = self
        axis = int(abs(c) > abs(a))
        if axis:
            a, d, e = c, e, d
        slant = b / (2 * a)
        return axis, slant, e - d * slant, f * (-4 * a) + d * d

    def solved(self) -> "tuple[int, ExactConic] | None":
        """An axis and the expression that its coordinate equals, if it occurs only in a linear term."""
        a, b, c, d, e, f = self
        zero = Fraction(0)
        upright = not a and abs(e) * 10**6 < abs(d)
        if e and not (b or c or upright):
            return 1, ExactConic(-a / e, zero, zero, -d / e, zero, f * (-1 / e))
        if d and not (a or b):
            return 0, ExactConic(zero, zero, -c / d, zero, -e / d, f * (-1 / d))
        return None

    def parallel_roots(self) -> tuple[Fraction, Exact]:
        """m and k, if this is the two parallel lines u = m ± √k, with the u of `trough`."""
        axis, _, _, discriminant = self.trough()
        a, d = (self.c, self.e) if axis else (self.a, self.d)
        return -d / (2 * a), discriminant * (1 / (4 * a * a))

    def parallel_lines(self) -> "list[ExactConic]":
        """Its two factors, if it is two parallel lines."""
        axis, slant, _, _ = self.trough()
        middle, square = self.parallel_roots()
        d, e = (slant, Fraction(1)) if axis else (Fraction(1), slant)
        return [_line(d, e, -middle - sign * square_root(square)) for sign in (1, -1)]

    def crossing_lines(self) -> "list[ExactConic]":
        """Its two factors, if it is two crossing lines."""
        a, b, c, *_ = self
        if c:
            root = square_root(Exact(self.discriminant))
            normals = [((b + sign * root) / (2 * c), Fraction(1)) for sign in (1, -1)]
        else:
            normals = [(Fraction(1), Fraction(0)), (a, b)]
        return [_line(*normal, -dot(normal, self.centre)) for normal in normals]


def _line(d: Fraction, e: Fraction, f: Fraction) -> ExactConic:
    return ExactConic(Fraction(0), Fraction(0), Fraction(0), d, e, Exact(f))


class Normal(NamedTuple):
    """The line wᵀ(x − x₀) = 0, and the way to it."""

    delta: Vector
    midpoint: Vector
    log_odds: Exact
    w: Vector
    spread: Fraction  # wᵀΔ
    x0: tuple[Exact, Exact]


class Derivation(NamedTuple):
    """Two classes of a model, and the boundary that `gda.conic` names."""

    first: Score
    second: Score
    case: int  # of the pair by itself
    kind: Kind
    lead: ExactConic | None  # g₁ − g₂, unless a prior is 0
    equation: ExactConic | None  # the same, without terms that are only the inputs' rounding

    @classmethod
    def of(cls, model: Model, i: int, j: int) -> Self:
        """The working for a 2-D model without costs."""
        first, second, found = Score.of(model, i), Score.of(model, j), conic(model, i, j)
        case = pair_of(model, i, j).case if found.kind in ("line", "none", "tie") else 3
        if not (first.prior and second.prior):
            return cls(first, second, case, found.kind, None, None)
        lead = ExactConic.between(first, second)
        kept = (found.coefficients != 0) & (found.kind != "tie")
        kept[:3] &= case == 3 and found.kind != "line"
        a, b, c, d, e = (term * bool(keep) for term, keep in zip(lead[:5], kept[:5], strict=True))
        equation = ExactConic(a, b, c, d, e, lead.f if kept[5] else Exact())
        return cls(first, second, case, found.kind, lead, equation)

    def normal(self) -> Normal:
        """The line of Case 1, where w = Δ, or of Case 2, where w = Σ⁻¹Δ."""
        (x, y), (u, v) = self.first.mean, self.second.mean
        delta, midpoint = (x - u, y - v), ((x + u) / 2, (y + v) / 2)
        log_odds = ln(self.first.prior / self.second.prior)
        pulled = times(self.first.inverse, delta)
        across, up = (log_odds * (-delta[n] / dot(pulled, delta)) + midpoint[n] for n in (0, 1))
        w = delta if self.case == 1 else pulled
        return Normal(delta, midpoint, log_odds, w, dot(w, delta), (across, up))

    def lines(self) -> list[ExactConic]:
        """The two lines, if the boundary is a pair of them."""
        if self.equation and self.kind == "parallel lines":
            return self.equation.parallel_lines()
        if self.equation and self.kind == "crossing lines":
            return self.equation.crossing_lines()
        return []

    @property
    def has_centre(self) -> bool:
        """Whether B² − 4AC counts as other than 0."""
        if self.kind == "none" and self.lead:
            return self.lead.discriminant < -1e-9 * self.lead.b**2
        return self.kind in ("circle", "ellipse", "hyperbola", "crossing lines")
