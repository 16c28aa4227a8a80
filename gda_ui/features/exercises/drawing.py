"""What the stage draws of an exercise. It gives nothing away before the student knows the answer."""

from gda.exercises import read_answer, trace_answer
from gda_ui.features.exercises.work import Work, is_wrong
from gda_ui.questions import EquationPart
from gda_ui.scene import Scene, View
from gda_ui.stage import one_feature_marks, trace_boundary, tracing_of
from gda_ui.stage.marks import Bells, Boundary, Curve, Ellipses, Mark, Means, Probe, Regions, WidthGuides
from gda_ui.text import tr

# The kinds that ask about the scene's probe.
_PROBE_KINDS = ("posterior",)


def exercise_marks(work: Work, scene: Scene, window: View, *, at_rest: bool) -> tuple[Mark, ...]:
    """The classes, a wrong equation's curve, and the decisions once the answer is known."""
    marks = _axis_marks(work, scene) if scene.dimension == 1 else _plane_marks(work, scene, window, at_rest)
    if work.exercise.kind in _PROBE_KINDS:
        marks.append(Probe(scene.probe, "x"))
    return tuple(marks)


def _axis_marks(work: Work, scene: Scene) -> list[Mark]:
    everyone = tuple(range(len(scene.classes)))
    if work.knows_answer:
        return one_feature_marks(scene.model)
    # The bells cross at the thresholds, which a student could read off by zooming in.
    return [Bells(everyone) if work.may_reveal else WidthGuides(everyone), Means(everyone)]


def _plane_marks(work: Work, scene: Scene, window: View, at_rest: bool) -> list[Mark]:
    everyone = tuple(range(len(scene.classes)))
    marks: list[Mark] = [Means(everyone), Ellipses(everyone)]
    if work.knows_answer:
        marks += [Regions(), Boundary(trace_boundary(scene.model, window) if at_rest else None)]
    if isinstance(work.exercise.question.parts()[0], EquationPart) and is_wrong(work.outcomes()[0]):
        arcs = trace_answer(read_answer(work.result.checked[0]), window)
        marks.append(Curve(tracing_of(arcs, window), "dashed", tr("your answer")))
    return marks
