"""The models that a topic works with."""

from dataclasses import dataclass

import numpy as np

import gda
from gda.caching import cached_property
from gda.messages import Message
from gda.transforms import pair_of
from gda_ui.scene import Scene
from gda_ui.stage.marks import Rule


@dataclass(frozen=True)
class RiskAnalysis:
    """A scene, with all its classes or only its pair, and with or without its losses."""

    scene: Scene
    pair_only: bool
    uses_losses: bool
    threshold: float | None = None  # where the visitor has put a threshold on one feature
    # A scene with the same classes and losses. Its models have been integrated already.
    earlier: Scene | None = None
    is_waiting: bool = False  # whether a long task is still integrating them, so that nothing else should

    @cached_property
    def model(self) -> gda.Model:
        """The classes that the topic is about, with their losses if the topic uses them."""
        if not self.uses_losses:
            return self.least_error_model
        model = self._restricted((self.earlier or self.scene).risk_model)
        return self.least_error_model if _is_zero_one(model) else model

    @cached_property
    def least_error_model(self) -> gda.Model:
        """The same classes, when every mistake loses 1."""
        return self._restricted((self.earlier or self.scene).model)

    def _restricted(self, model: gda.Model) -> gda.Model:
        return pair_of(model, *self.scene.pair) if len(self.class_indices) < len(model.labels) else model

    @property
    def class_indices(self) -> tuple[int, ...]:
        """The index in the scene of each of the model's classes."""
        return self.scene.pair if self.pair_only else tuple(range(len(self.scene.classes)))

    @property
    def rule(self) -> Rule:
        """The model's decision rule, for the stage."""
        if self.has_losses:
            return Rule("risk", self.class_indices, losses=self.scene.losses)
        return Rule("posterior", self.class_indices)

    @property
    def has_losses(self) -> bool:
        """Whether the model has losses other than 0–1, so that its risk is not its error."""
        return not _is_zero_one(self.model)

    @property
    def losses_move_boundary(self) -> bool:
        """Whether some mistakes matter more than others."""
        return _has_unequal_losses(self.model)

    @property
    def ignores_losses(self) -> bool:
        """Whether some mistakes matter more than others in the scene, but not in this topic."""
        return not self.uses_losses and _has_unequal_losses(self._restricted(self.scene.risk_model))

    @property
    def rule_name(self) -> str:
        """Which of the scene's two Bayes rules the model has, or "" if they are the same rule."""
        if self.losses_move_boundary:
            return Message("least risk")
        return Message("least error") if self.ignores_losses else ""


def _has_unequal_losses(model: gda.Model) -> bool:
    costs = model.rule.costs
    return costs is None or not costs.all() or bool(np.ptp(costs))


def _is_zero_one(model: gda.Model) -> bool:
    return np.array_equal(model.losses, 1 - np.eye(len(model.labels)))
