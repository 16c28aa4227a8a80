"""The equation on which two classes tie, and the name of its shape, for one, two or three features."""

from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from gda.checks import Floats, check_pair, frozen
from gda.classifier import Classifier
from gda.geometry.canonical_form import ConicKind, QuadricKind
from gda.geometry.coefficients import difference_coefficients
from gda.geometry.conics import conic
from gda.geometry.quadrics import pair_kind, quadric_kind

BoundaryKind: TypeAlias = Literal["point", "two points"] | ConicKind | QuadricKind

# A point is the cross-section of a plane that depends on one feature.
_CROSS_SECTIONS: dict[QuadricKind, BoundaryKind] = {"plane": "point", "parallel planes": "two points"}


class PairEquation(NamedTuple):
    """The polynomial gᵢ − gⱼ, which is positive where class i beats class j."""

    coefficients: Floats  # of x₁², x₁x₂, …, then x₁, x₂, …, then 1; the last is infinite if one prior is 0
    kind: BoundaryKind

    @property
    def is_linear(self) -> bool:
        return self.kind in ("point", "line", "plane")


def pair_equation(model: Classifier, i: int = 0, j: int = 1) -> PairEquation:
    """gᵢ − gⱼ for a model of up to three features. A linear boundary has no squared terms."""
    check_pair((i, j), len(model.labels))
    kind = _kind(model, i, j)
    equation = PairEquation(difference_coefficients(model.rule.discriminants, i, j, kind).copy(), kind)
    if kind == "tie":
        equation.coefficients[:] = 0
    elif equation.is_linear:
        equation.coefficients[: -model.dimension - 1] = 0
    return equation._replace(coefficients=frozen(equation.coefficients))


def _kind(model: Classifier, i: int, j: int) -> BoundaryKind:
    if model.dimension > 1:
        return conic(model, i, j).kind if model.dimension == 2 else quadric_kind(model, i, j)
    kind = pair_kind(model.rule.discriminants, np.array(sorted((i, j))))
    return _CROSS_SECTIONS.get(kind, kind)
