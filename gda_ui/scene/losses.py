"""Changes to what mistakes cost. Each returns a new, valid scene or raises InputError."""

from dataclasses import replace

from gda_ui.limits import COST_RANGE
from gda_ui.scene.gaussian import Losses
from gda_ui.scene.scene import Scene
from gda_ui.text import round_significant


def with_losses(scene: Scene, losses: Losses) -> Scene:
    """Use this loss table in place of the costs. With an empty table, every mistake costs 1 again."""
    return replace(scene, classes=tuple(c._replace(cost=1.0) for c in scene.classes), losses=losses)


def with_loss(scene: Scene, true: int, decided: int, loss: float) -> Scene:
    """Set the loss of deciding one class when the true class is another, or the same."""
    table = [list(row) for row in scene.loss_table]
    table[true][decided] = loss
    return with_losses(scene, tuple(map(tuple, table)))


def with_loss_table(scene: Scene) -> Scene:
    """Write the costs out as a full table, which gives the same decisions and the same risk."""
    return with_losses(scene, scene.loss_table)


def with_simple_costs(scene: Scene) -> Scene:
    """Go back to one cost for each class: what its mistakes lose on average, beyond the right decision.

    With two classes the decisions stay the same, as long as both mistakes lose more than being right.
    """
    least, most = COST_RANGE
    classes = []
    for k, (c, row) in enumerate(zip(scene.classes, scene.loss_table, strict=True)):
        excess = sum(loss - row[k] for loss in row) / (len(row) - 1)
        classes.append(c._replace(cost=min(max(round_significant(excess, 12), least), most)))
    return replace(scene, classes=tuple(classes), losses=())


def losses_with_new_class(losses: Losses) -> Losses:
    """The table with one more class. Mistaking a class for it loses as much as that class's worst mistake."""
    if not losses:
        return ()
    return (*((*row, max(row)) for row in losses), (*[1.0] * len(losses), 0.0))


def losses_without_class(losses: Losses, k: int) -> Losses:
    return tuple(row[:k] + row[k + 1 :] for row in losses[:k] + losses[k + 1 :])
