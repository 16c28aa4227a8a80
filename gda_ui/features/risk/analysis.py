"""The models that a topic works with."""

from dataclasses import dataclass

import gda
from gda.caching import cached_property
from gda.transforms import pair_of
from gda_ui.scene import Scene, model_of
from gda_ui.stage.marks import Rule


@dataclass(frozen=True)
class RiskAnalysis:
    """A scene, with all its classes or only its pair, and with or without its costs."""

    scene: Scene
    pair_only: bool
    uses_costs: bool

    @cached_property
    def full_model(self) -> gda.Model:
        """All the classes, with their costs if the topic uses them."""
        scene = self.scene
        return model_of(scene.classes, scene.names, costed=True) if self.uses_costs else scene.model

    @cached_property
    def model(self) -> gda.Model:
        """The classes that the topic is about."""
        return pair_of(self.full_model, *self.scene.pair) if self.pair_only else self.full_model

    @cached_property
    def model_without_costs(self) -> gda.Model:
        return pair_of(self.scene.model, *self.scene.pair) if self.pair_only else self.scene.model

    @property
    def class_indices(self) -> tuple[int, ...]:
        """The index in the scene of each of the model's classes."""
        return self.scene.pair if self.pair_only else tuple(range(len(self.scene.classes)))

    @property
    def rule(self) -> Rule:
        """The model's decision rule, for the stage."""
        return Rule("risk" if self.uses_costs else "posterior", self.class_indices)

    @property
    def has_costs(self) -> bool:
        """Whether the model has a cost other than 1, so that its risk is not its error."""
        return bool((self.model.costs != 1).any())
