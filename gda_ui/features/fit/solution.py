"""The worked solution of a fit."""

from functools import partial

from gda import InputError
from gda.exercises import ExactFit
from gda_ui.features.fit.board import FitBoard
from gda_ui.limits import MAX_FEATURES, MAX_SAMPLE_SIZE
from gda_ui.solution import PointProblem, SolutionStep, solution_steps, steps_button


def worked_solution_button(board: FitBoard) -> None:
    steps_button(partial(fit_solution, board))


def fit_solution(board: FitBoard) -> list[SolutionStep]:
    """The steps from the points, or else from the parameters. InputError says why there are none."""
    problem = _point_problem(board)
    try:
        scene = board.scene()
    except InputError as error:
        reason = board.result.failure or error
        if not problem:
            raise InputError(reason.message) from None
        return problem.steps_until_failure(reason.message)
    probe, losses = board.tab == "predict", bool(scene.losses) or scene.has_unequal_losses
    if problem:
        return problem.steps(scene, probe=probe, losses=losses)
    return solution_steps(scene, probe=probe, losses=losses)


def _point_problem(board: FitBoard) -> PointProblem | None:
    """The fit in exact numbers, unless that would be slow or is not what the stage shows."""
    result = board.result
    training = result.training
    is_small = len(training.classes) <= MAX_SAMPLE_SIZE and training.dimension <= MAX_FEATURES
    has_every_class = len(training.present_classes) == len(result.class_names)
    is_dragged = board.tab == "beat" and board.model() is not result.model
    if not is_small or not has_every_class or is_dragged:
        return None
    fit = ExactFit.from_rows(training.features, training.classes, result.options)
    return PointProblem(fit, result.class_names, training.feature_names)
