"""What a solution solves: a scene's classes in exact numbers, and the rule that is to be found."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import combinations

import gda
from gda.caching import cached_property
from gda.exercises import Derivation, ExactGaussian, ExactMatrix, ExactVector, as_fraction, miss_costs
from gda.geometry import Intervals, decision_intervals, dominant_class
from gda.transforms import pair_of
from gda_ui.editor import equation_digits
from gda_ui.scene import Scene
from gda_ui.solution.formatter import LatexFormatter


@dataclass(frozen=True)
class Comparison:
    """A rule that compares weight × density between the classes, so that its boundaries are quadratic.

    For least error the weights are the priors. For least risk they also hold the costs of a miss.
    """

    classes: Sequence[ExactGaussian]  # each with its weight as its prior
    model: gda.Model  # the same in floats
    pair: tuple[int, int]
    has_costs: bool = False
    is_reversed: bool = False  # whether the smaller discriminant is decided
    is_fitted: bool = False

    @cached_property
    def derivation(self) -> Derivation:
        return self.derivation_of(*self.pair)

    def derivation_of(self, i: int, j: int) -> Derivation:
        return Derivation.from_model(self.model, i, j, self.classes)

    @cached_property
    def latex(self) -> LatexFormatter:
        return LatexFormatter(equation_digits(pair_of(self.model, *self.pair)), self.is_fitted)

    @property
    def case(self) -> int:
        """The case of all the classes, because a term may be left out only if it is common to them all."""
        return max(self.derivation.case, self.model.case) if len(self.classes) > 2 else self.derivation.case

    @property
    def weight_symbol(self) -> str:
        return "q" if self.has_costs else "P"

    @property
    def winner_and_loser(self) -> tuple[int, int]:
        """The two classes of the pair, if there is no boundary between them."""
        i, j = self.pair
        return (i, j) if (dominant_class(self.model, i, j) == i) != self.is_reversed else (j, i)


@dataclass(frozen=True)
class Problem:
    """Find the rule of least error or, if there are losses, of least risk."""

    scene: Scene
    classes: Sequence[ExactGaussian]
    losses: ExactMatrix = ()  # rows by true class
    is_fitted: bool = False  # whether the classes were estimated from points
    asks_only_boundary: bool = False

    @property
    def model(self) -> gda.Model:
        """The rule that is to be found."""
        return self.scene.risk_model if self.losses else self.scene.model

    @property
    def is_boundary_only(self) -> bool:
        """Whether the answer is the boundary alone, as it always is for least error in the plane."""
        return self.asks_only_boundary or (self.scene.dimension == 2 and not self.losses)

    @property
    def probe(self) -> ExactVector:
        return tuple(map(as_fraction, self.scene.probe))

    @cached_property
    def intervals(self) -> Intervals:
        """The decision regions, for one feature."""
        return decision_intervals(self.model)

    @cached_property
    def signed_weights(self) -> ExactVector:
        """Each prior times the cost of a miss. It is empty if the losses do not reduce to such costs."""
        costs = miss_costs(self.losses)
        return tuple(cost * c.prior for cost, c in zip(costs, self.classes, strict=True)) if costs else ()

    def risk_gap(self, i: int, j: int) -> ExactVector:
        """The factor of each class's density in p(x) × (the risk of deciding i − that of deciding j)."""
        return tuple((row[i] - row[j]) * c.prior for row, c in zip(self.losses, self.classes, strict=True))

    @cached_property
    def twins(self) -> dict[int, int]:
        """Each decision that is as good as an earlier one at every point, and the first such one."""
        found: dict[int, int] = {}
        for i, j in combinations(range(len(self.classes)), 2):
            if self._always_tie(i, j):
                found.setdefault(j, i)
        return found

    def _always_tie(self, i: int, j: int) -> bool:
        if not self.losses:
            return self.classes[i] == self.classes[j] and self.classes[i].prior > 0
        # Different Gaussian densities are linearly independent, so only the terms of equal ones can cancel.
        totals: dict[tuple[ExactVector, ExactMatrix], Fraction] = defaultdict(Fraction)
        for c, factor in zip(self.classes, self.risk_gap(i, j), strict=True):
            totals[c.mean, c.covariance] += factor
        return not any(totals.values())

    @cached_property
    def comparison(self) -> Comparison | None:
        """The rule as a comparison of discriminants, unless the losses give it another form."""
        scene = self.scene
        if not self.losses:
            return Comparison(self.classes, scene.model, scene.pair, is_fitted=self.is_fitted)
        weights = self.signed_weights
        if len(weights) == 2:
            is_comparison = weights[0] * weights[1] > 0
        else:
            is_comparison = any(weights) and min(weights) >= 0
        if not is_comparison:
            return None
        classes = [replace(c, prior=abs(weight)) for c, weight in zip(self.classes, weights, strict=True)]
        total = sum((c.prior for c in classes), Fraction(0))
        model = gda.Model(
            scene.model.means, scene.model.covariances, [float(c.prior / total) for c in classes]
        )
        return Comparison(
            classes, model, scene.pair, has_costs=True, is_reversed=weights[0] < 0, is_fitted=self.is_fitted
        )


def exact_classes(scene: Scene) -> list[ExactGaussian]:
    """The scene's classes, with the numbers that a person would have typed."""
    return [ExactGaussian.from_model(scene.model, k) for k in range(len(scene.classes))]


def exact_losses(scene: Scene) -> ExactMatrix:
    return tuple(tuple(map(as_fraction, row)) for row in scene.loss_table)
