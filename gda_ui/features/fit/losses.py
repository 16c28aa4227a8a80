"""The loss table that a fit decides by."""

from dataclasses import dataclass

from gda_ui.links import FitKeys, Query
from gda_ui.scene import Losses, check_loss_table


@dataclass(frozen=True)
class LossChoice:
    """A table with a row for each true class. It is kept while it is switched off, for comparisons."""

    table: Losses = ()
    is_on: bool = False

    @property
    def in_use(self) -> Losses:
        return self.table if self.is_on else ()

    def switched(self, on: bool, class_count: int) -> "LossChoice":
        """In the first table, every mistake loses 1."""
        classes = range(class_count)
        return LossChoice(self.table or tuple(tuple(float(i != j) for j in classes) for i in classes), on)

    def with_loss(self, true: int, decided: int, loss: float, names: tuple[str, ...]) -> "LossChoice":
        rows = [list(row) for row in self.switched(True, len(names)).table]
        rows[true][decided] = loss
        table = tuple(map(tuple, rows))
        check_loss_table(table, names)
        return LossChoice(table, is_on=True)


def read_losses(query: Query, names: tuple[str, ...] | None) -> LossChoice:
    """A link's table, checked against these classes. Without names it may be for any number of them."""
    table = FitKeys.losses.read(query)
    if table:
        check_loss_table(table, names or tuple(str(k + 1) for k in range(len(table))))
    return LossChoice(table, bool(table))
