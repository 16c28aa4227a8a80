"""The edits that the browser sends, and how they are read. js/types.js lists the same ones."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, TypeAlias, get_args

from gda import InputError
from gda_ui.scene import Cov, Point, View
from gda_ui.text import read_number

PlotPoint: TypeAlias = tuple[float, float]  # A place on the plot. A `Point` has a number for each feature.


@dataclass(frozen=True, kw_only=True)
class Edit:
    """One change that the visitor asks for. Its numbers are finite; the board checks all else."""

    final: bool = True  # false while a drag goes on
    typed: bool = False  # true if it comes from a text field


@dataclass(frozen=True)
class SetMean(Edit):
    """Move a class's mean."""

    class_index: int
    mean: Point


@dataclass(frozen=True)
class SetCovariance(Edit):
    """Set a class's covariance, and so all of them if it is shared."""

    class_index: int
    cov: Cov


@dataclass(frozen=True)
class SetDeviation(Edit):
    """Set a class's variance by its square root, with one feature."""

    class_index: int
    deviation: float


@dataclass(frozen=True)
class SetPrior(Edit):
    """Set one prior. The others make room."""

    class_index: int
    prior: float


@dataclass(frozen=True)
class SetPriors(Edit):
    """Set all the priors."""

    priors: tuple[float, ...]


@dataclass(frozen=True)
class SetClasses(Edit):
    """Set all the classes, as a sweep does."""

    parameters: tuple[float, ...]  # for each class: mean, covariance and prior


@dataclass(frozen=True)
class RenameClass(Edit):
    """Give a class another name."""

    class_index: int
    name: str


@dataclass(frozen=True)
class AddClass(Edit):
    """Add a class."""


@dataclass(frozen=True)
class RemoveClass(Edit):
    """Remove a class."""

    class_index: int


@dataclass(frozen=True)
class TypePrior(Edit):
    """Set one of the `PriorValues`."""

    class_index: int
    value: float


@dataclass(frozen=True)
class SetLoss(Edit):
    """Set one entry of the loss table."""

    true_class: int
    decision: int
    loss: float


@dataclass(frozen=True)
class SetAlpha(Edit):
    """Fix the false positive rate, as Neyman and Pearson do."""

    alpha: float


@dataclass(frozen=True)
class ClearAlpha(Edit):
    """Let the priors and losses choose the false positive rate again."""


@dataclass(frozen=True)
class MoveProbe(Edit):
    """Move the probe."""

    at: Point


@dataclass(frozen=True)
class TypeProbe(Edit):
    """Move the probe to a list of numbers, as it was typed or pasted."""

    text: str


@dataclass(frozen=True)
class MoveSegment(Edit):
    """Move the draggable segment."""

    start: PlotPoint
    end: PlotPoint


@dataclass(frozen=True)
class MoveThreshold(Edit):
    """Move a draggable threshold on the axis of one feature."""

    index: int
    at: float


@dataclass(frozen=True)
class MovePoint(Edit):
    """Move a data point."""

    row: int
    at: PlotPoint


@dataclass(frozen=True)
class AddPoint(Edit):
    """Add a data point."""

    class_index: int
    at: PlotPoint


@dataclass(frozen=True)
class ErasePoint(Edit):
    """Erase a data point. It is named by its place, as rows shift while an earlier erasure is on its way."""

    at: PlotPoint


@dataclass(frozen=True)
class SetPointCount(Edit):
    """Say how many of the `ArrivingPoints` have arrived."""

    count: int
    revision: str  # of the picture that they are in


@dataclass(frozen=True)
class SetView(Edit):
    """Pan or zoom."""

    view: View


@dataclass(frozen=True)
class ResetView(Edit):
    """Bring everything into view."""


@dataclass(frozen=True)
class Undo(Edit):
    """Take back the last change."""


@dataclass(frozen=True)
class Redo(Edit):
    """Make the change again that was last taken back."""


# The channel handles the next six itself. They never reach a board.


@dataclass(frozen=True)
class OpenLink(Edit):
    """Open the query that Back or Forward has led to."""

    query: str


@dataclass(frozen=True)
class RestoreLink(Edit):
    """Give a restarted server its last state back."""

    query: str
    language: str = ""  # the one that the link or the switch had chosen


@dataclass(frozen=True)
class SetLanguage(Edit):
    """Show the app in this language, on later visits too."""

    language: str


@dataclass(frozen=True)
class LoadStorage(Edit):
    """Hand over the work that the browser has stored."""

    session: str
    last_saved: int  # the number of the last change that the items include
    items: str


@dataclass(frozen=True)
class Refresh(Edit):
    """Change nothing, but ask for a new picture."""


@dataclass(frozen=True)
class EndDrag(Edit):
    """Say that a drag or a sweep is over, though no final edit ended it."""


EDIT_TYPES = {edit_type.__name__: edit_type for edit_type in Edit.__subclasses__()}


def read_edit(message: Mapping[str, Any]) -> Edit:
    """The edit in a message from the browser, or InputError. A number may come as typed text."""
    edit_type = EDIT_TYPES.get(str(message.get("type")))
    if edit_type is None:
        raise _unreadable()
    values: dict[str, Any] = {
        field.name: _read_value(message.get(field.name, field.default), field.type)
        for field in fields(edit_type)
    }
    return edit_type(**values)


def check_index(index: int, count: int) -> int:
    """An edit's class index or row, checked against the number of classes or rows."""
    if not 0 <= index < count:
        raise InputError("What was changed is no longer there. Try it again.")
    return index


def check_length(numbers: tuple[Any, ...], count: int) -> tuple[Any, ...]:
    """An edit's numbers, checked against how many there must be."""
    if len(numbers) != count:
        raise InputError("That change no longer fits the scene. Try it again.")
    return numbers


def _read_value(value: object, annotation: object) -> object:
    """The value of a field with this annotation: int, bool, str, float or a tuple of floats."""
    if entries := get_args(annotation):
        if not isinstance(value, list | tuple):
            raise _unreadable()
        numbers = tuple(_read_value(entry, float) for entry in value)
        return numbers if ... in entries else check_length(numbers, len(entries))
    if annotation is float and isinstance(value, str | int | float):
        return read_number(str(value))
    if type(value) is not annotation:
        raise _unreadable()
    return value


def _unreadable() -> InputError:
    return InputError("That change could not be read. Try it again.")
