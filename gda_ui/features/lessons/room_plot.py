"""A step's picture by itself, for a student who answers its prediction in a room."""

from dataclasses import replace

from gda_ui.features.lessons.board import LessonBoard
from gda_ui.features.lessons.library import read_library
from gda_ui.stage import Picture, ShownClass, marks
from gda_ui.stage.edits import Edit

_HANDLES = (
    marks.MeanHandles,
    marks.EllipseHandles,
    marks.WidthHandles,
    marks.ProbeHandle,
    marks.PointHandles,
)
# The browser draws these from all the classes.
_OF_ALL_CLASSES = (marks.Sample, marks.Regions, marks.PosteriorShading, marks.AxisRegions)


class PredictionPlot:
    """It has no handles and no readouts. Before the answer, it holds no more than it draws."""

    def __init__(self, board: LessonBoard) -> None:
        self._board = board

    def move_view(self, edit: Edit) -> None:
        self._board.apply(edit)

    def picture(self, aspect: float) -> Picture:
        source = self._board.picture(aspect, at_rest=True)
        shown = tuple(_fixed(mark) for mark in source.marks if not isinstance(mark, _HANDLES))
        classes = _drawn_classes(source) if self._board.predicting else source.classes
        return Picture(view=source.view, window=source.window, axes=source.axes, marks=shown, classes=classes)


def prediction_plot(lesson_id: str, step_id: str, *, revealed: bool) -> PredictionPlot | None:
    """None if the lesson no longer has this prediction, or if its picture has three features."""
    for lesson in read_library().lessons:
        for step in lesson.steps:
            if (lesson.id, step.id) == (lesson_id, step_id) and step.prediction:
                board = LessonBoard((lesson,))
                board.go(lesson, step)
                if revealed:
                    board.forward()
                return PredictionPlot(board) if board.demo.dimension < 3 else None
    return None


def _fixed(mark: marks.Mark) -> marks.Mark:
    """The mark without a handle, and without points that have not arrived."""
    if isinstance(mark, marks.Thresholds):
        return replace(mark, intervals=replace(mark.intervals, draggable=False))
    if isinstance(mark, marks.ArrivingPoints):
        return replace(mark, values=mark.values[: mark.count])
    return mark


def _drawn_classes(picture: Picture) -> tuple[ShownClass, ...]:
    """The classes, but for hidden ones: a fitted Gaussian or a posterior can be the answer."""
    if picture.marks_of(*_OF_ALL_CLASSES):
        return picture.classes
    kinds: tuple[type[marks.Means | marks.Bells], ...] = (marks.Means, marks.Bells)
    drawn = {k for mark in picture.marks_of(*kinds) for k in mark.classes}
    if not drawn:
        return ()
    # Marks find a class by its index, so a copy of a drawn class keeps the place of a hidden one.
    return tuple(picture.classes[k if k in drawn else min(drawn)] for k in range(max(drawn) + 1))
