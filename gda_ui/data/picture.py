"""The data on the stage, before a board adds its models."""

import numpy as np

from gda.checks import Floats, Indices
from gda_ui.data.session import DataSession
from gda_ui.data.training_set import HeldOutSet, TrainingSet
from gda_ui.stage import Axes, Picture, UndoState
from gda_ui.stage.marks import HeldOutPoints, LargeData, PointHandles, PointRows, Points
from gda_ui.text import tr


def data_picture(session: DataSession, aspect: float) -> Picture:
    """The axes and the points, with their handles if they can be edited."""
    data, training = session.data, session.data.training
    picture = Picture(
        view=session.viewport.view,
        window=session.viewport.window(aspect),
        marks=(
            Points(
                LargeData(training.version, lambda: _point_rows(training.plot.points, training.plot.classes))
            ),
        ),
        axes=Axes(training.plot.axis_titles(), equal_scales=not training.plot.stretched),
        hint=_hint(session),
        undo=UndoState(data.point_steps.can_undo, data.point_steps.can_redo),
    )
    if training.test:
        picture = picture.with_marks(_held_out_points(training, training.test))
    if not session.points.enabled:
        return picture
    tool = session.points.tool if data.choice.source == "drawn" else "move"
    return picture.with_marks(PointHandles("add", tool) if isinstance(tool, int) else PointHandles(tool))


def _held_out_points(training: TrainingSet, test: HeldOutSet) -> HeldOutPoints:
    version = f"{training.version} {test.dataset.version}"
    return HeldOutPoints(
        LargeData(version, lambda: _point_rows(test.points, test.classes[test.plot_rows])),
        tr("{count:,} training", count=len(training.classes)),
        tr("{count:,} test", count=len(test.classes)),
    )


def _hint(session: DataSession) -> str:
    if session.data.table_is_missing:
        return tr("The table is not open")
    if not session.points.enabled:
        return ""
    return tr("Drag a point") if session.data.choice.is_sample else tr("Drag a point, or pick a tool below")


def _point_rows(points: Floats, classes: Indices) -> PointRows:
    """The points, rounded to about a millionth of their range, so that less is sent."""
    spans = np.ptp(points, axis=0) if len(points) else np.ones(2)
    x_places, y_places = (6 - int(np.floor(np.log10(span))) if span else 99 for span in spans)
    rounded = [[round(x, x_places), round(y, y_places)] for x, y in points.tolist()]
    return PointRows(rounded, classes.tolist())
