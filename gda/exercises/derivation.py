"""The boundary of two classes, worked in exact numbers as one would on paper.

The notation and the three cases are those of Duda, Hart and Stork, Pattern Classification, section 2.6.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, Self

from gda.caching import cached_property
from gda.exercises.exact_conics import ExactConic
from gda.exercises.exact_matrices import (
    ExactMatrix,
    ExactVector,
    adjugate,
    determinant,
    dot,
    multiply,
    scale,
    subtract,
)
from gda.exercises.exact_numbers import ExactNumber, as_fraction, half_ln, ln
from gda.exercises.exact_quadratics import ExactQuadratic
from gda.geometry import BoundaryKind, pair_equation
from gda.model import Model
from gda.transforms import pair_of

_ZERO = Fraction(0)
# A model divides its priors by their sum, which can change their last digits.
_PRIOR_TOLERANCE = 1e-14


@dataclass(frozen=True)
class ExactGaussian:
    """One class, and the parts of its discriminant g(x) = xᵀWx + wᵀx + w₀."""

    mean: ExactVector
    covariance: ExactMatrix
    prior: Fraction  # or, for least risk, the prior times the cost of a miss

    @classmethod
    def from_model(cls, model: Model, k: int) -> Self:
        mean = tuple(map(as_fraction, model.means[k].tolist()))
        covariance = tuple(tuple(map(as_fraction, row)) for row in model.covariances[k].tolist())
        return cls(mean, covariance, as_fraction(float(model.priors[k]), _PRIOR_TOLERANCE))

    @cached_property
    def determinant(self) -> Fraction:
        """|Σ|."""
        return determinant(self.covariance)

    @property
    def adjugate(self) -> ExactMatrix:
        """|Σ| Σ⁻¹."""
        return adjugate(self.covariance)

    @cached_property
    def inverse(self) -> ExactMatrix:
        """Σ⁻¹."""
        return scale(self.adjugate, 1 / self.determinant)

    @property
    def quadratic_weights(self) -> ExactMatrix:
        """W = −½Σ⁻¹."""
        return scale(self.inverse, Fraction(-1, 2))

    @property
    def linear_weights(self) -> ExactVector:
        """w = Σ⁻¹μ."""
        return multiply(self.inverse, self.mean)

    @property
    def mean_term(self) -> Fraction:
        """−½μᵀΣ⁻¹μ, the part of w₀ without logarithms."""
        return -dot(self.mean, self.linear_weights) / 2

    def bias(self, case: int) -> ExactNumber:
        """w₀, for a positive prior. Only Case 3 keeps −½ ln|Σ|."""
        logarithms = half_ln(self.prior**2 / self.determinant) if case == 3 else ln(self.prior)
        return logarithms + self.mean_term

    def discriminant(self, case: int) -> ExactQuadratic:
        """g, without the terms that all classes have in common in this case."""
        square = self.quadratic_weights if case == 3 else scale(self.inverse, _ZERO)
        return ExactQuadratic(square, self.linear_weights, self.bias(case))

    def discriminant_at(self, x: ExactVector, case: int) -> ExactNumber:
        return self.discriminant(case).at(x)

    def squared_distance(self, x: ExactVector) -> Fraction:
        """The squared Mahalanobis distance, (x − μ)ᵀΣ⁻¹(x − μ)."""
        offset = subtract(x, self.mean)
        return dot(offset, multiply(self.inverse, offset))

    def minus(self, other: "ExactGaussian") -> ExactQuadratic:
        """This class's discriminant minus another's. Both priors must be positive."""
        logarithms = half_ln((self.prior / other.prior) ** 2 * other.determinant / self.determinant)
        return ExactQuadratic(
            tuple(map(subtract, self.quadratic_weights, other.quadratic_weights)),
            subtract(self.linear_weights, other.linear_weights),
            logarithms + (self.mean_term - other.mean_term),
        )


class PointNormalForm(NamedTuple):
    """The linear boundary wᵀ(x − x₀) = 0, with the intermediate results that lead to it."""

    delta: ExactVector  # Δ = μ₁ − μ₂
    midpoint: ExactVector
    log_prior_ratio: ExactNumber
    w: ExactVector
    w_dot_delta: Fraction
    x0: tuple[ExactNumber, ...]


class Derivation(NamedTuple):
    """Two classes of a model, and their boundary, whose kind `gda.geometry.pair_equation` decides."""

    first: ExactGaussian
    second: ExactGaussian
    case: int  # of these two classes alone
    kind: BoundaryKind
    difference: ExactQuadratic | None  # g₁ − g₂, unless a prior is 0
    equation: ExactQuadratic | None  # the same, without terms that come only from rounding in the inputs

    @classmethod
    def from_model(cls, model: Model, i: int, j: int, exact: Sequence[ExactGaussian] = ()) -> Self:
        """The derivation for classes i and j of a model with up to three features.

        `exact` holds all the model's classes as fractions. By default they are read from the model, which
        then must have no costs.
        """
        first, second = (exact[k] if exact else ExactGaussian.from_model(model, k) for k in (i, j))
        numeric = pair_equation(model, i, j)
        case = pair_of(model, i, j).case if numeric.is_linear or numeric.kind in ("none", "tie") else 3
        if not (first.prior and second.prior):
            return cls(first, second, case, numeric.kind, None, None)
        difference, kept = first.minus(second), numeric.coefficients != 0
        if case != 3:
            kept[: -model.dimension - 1] = False
        terms = tuple(term if keep else _ZERO for term, keep in zip(difference.terms, kept[:-1], strict=True))
        constant = difference.constant if kept[-1] else ExactNumber()
        equation = ExactQuadratic.from_coefficients(terms, constant, model.dimension)
        return cls(first, second, case, numeric.kind, difference, equation)

    @property
    def has_point_normal_form(self) -> bool:
        """Whether the boundary is linear because the classes share a covariance."""
        is_linear = self.kind in ("point", "line", "plane")
        return is_linear and self.case < 3 and self.first.mean != self.second.mean

    def point_normal_form(self) -> PointNormalForm:
        """The boundary of Case 1, where w = Δ, or of Case 2, where w = Σ⁻¹Δ."""
        delta = subtract(self.first.mean, self.second.mean)
        midpoint = tuple(mean + step / 2 for mean, step in zip(self.second.mean, delta, strict=True))
        log_ratio = ln(self.first.prior / self.second.prior)
        normal = multiply(self.first.inverse, delta)
        shift = log_ratio * (-1 / dot(normal, delta))
        x0 = tuple(shift * step + middle for step, middle in zip(delta, midpoint, strict=True))
        w = delta if self.case == 1 else normal
        return PointNormalForm(delta, midpoint, log_ratio, w, dot(w, delta), x0)

    def lines(self) -> list[ExactConic]:
        """The two lines, if the boundary is a pair of them."""
        if self.equation and self.kind == "parallel lines":
            return ExactConic.of(self.equation).parallel_lines()
        if self.equation and self.kind == "crossing lines":
            return ExactConic.of(self.equation).crossing_lines()
        return []

    @property
    def discriminant_sign(self) -> int:
        """The sign of B² − 4AC that agrees with the kind. It is 0 if only rounding makes it otherwise."""
        if self.kind == "none" and self.difference:
            conic = ExactConic.of(self.difference)
            return -1 if conic.discriminant < -1e-9 * conic.b**2 else 0
        return {"circle": -1, "ellipse": -1, "hyperbola": 1, "crossing lines": 1}.get(self.kind, 0)
