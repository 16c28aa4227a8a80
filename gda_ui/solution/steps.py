"""The steps of a solution, in order: the discriminants, the boundary, the probe and the answer."""

from collections.abc import Sequence

from gda.exercises import ExactGaussian
from gda_ui.scene import Scene
from gda_ui.solution.answer import answer
from gda_ui.solution.boundary import boundary_step, point_normal_form
from gda_ui.solution.conic_shape import classify_conic
from gda_ui.solution.content import NAME_PLACEHOLDER, Paragraph, Sentence, SolutionStep
from gda_ui.solution.discriminants import discriminants_step, inverses_step
from gda_ui.solution.error import error_step, has_error_step
from gda_ui.solution.formatter import LatexFormatter, difference_symbol, equality, formula, omega, with_class
from gda_ui.solution.losses import least_risk_step, loss_table
from gda_ui.solution.probe import probe_step
from gda_ui.solution.problem import Comparison, Problem, exact_classes, exact_losses
from gda_ui.solution.quadric_shape import classify_quadric
from gda_ui.solution.thresholds import thresholds_steps
from gda_ui.text import tr


def solution_steps(
    scene: Scene, *, probe: bool = True, losses: bool = False, exact: Sequence[ExactGaussian] = ()
) -> list[SolutionStep]:
    """The steps from the given numbers to the answer, with or without the decision at the probe.

    With `losses` the rule is that of least risk, under the scene's costs or loss table. `exact` gives the
    classes as fractions, if they are known better than the scene's floats tell.
    """
    problem = Problem(scene, exact or exact_classes(scene), exact_losses(scene) if losses else ())
    given = notes_on_problem(problem) + _parameters(problem) + (loss_table(problem.losses) if losses else [])
    return [SolutionStep(tr("Given"), given), *solving_steps(problem, probe=probe)]


def boundary_solution(scene: Scene) -> list[SolutionStep]:
    """The steps that follow the statement of a question, which asks only for the boundary of least error."""
    return solving_steps(Problem(scene, exact_classes(scene), asks_only_boundary=True), probe=False)


def notes_on_problem(problem: Problem) -> list[Paragraph]:
    """What of the scene the solution leaves out."""
    return _note_on_unused_losses(problem) + _note_on_pair(problem)


def solving_steps(problem: Problem, *, probe: bool) -> list[SolutionStep]:
    """The steps from known parameters to the answer."""
    steps = [least_risk_step(problem)] if problem.losses else []
    if problem.comparison:
        steps += _boundary_steps(problem.comparison)
    if probe:
        steps.append(probe_step(problem))
    if has_error_step(problem) and not problem.is_boundary_only:
        steps.append(error_step(problem))
    return [
        *steps,
        SolutionStep(tr("Answer"), _note_on_unused_losses(problem) + answer(problem, probe=probe)),
    ]


def given_parameters(scene: Scene) -> list[Paragraph]:
    """Every class's name, mean, covariance and prior."""
    return _parameters(Problem(scene, exact_classes(scene)))


def _parameters(problem: Problem) -> list[Paragraph]:
    latex, spread = LatexFormatter(), r"\sigma_#^2" if problem.scene.dimension == 1 else r"\Sigma_#"
    paragraphs: list[Paragraph] = []
    for k, gaussian in enumerate(problem.classes):
        if name := problem.scene.classes[k].name:
            text = tr("Class {symbol} is “{name}”.", symbol=omega(k), name=NAME_PLACEHOLDER)
            paragraphs.append(Sentence(text, name))
        mean = equality(with_class(r"\mu_#", k), latex.given_vector(gaussian.mean))
        covariance = equality(with_class(spread, k), latex.matrix(gaussian.covariance, given=True))
        prior = equality(with_class("P_#", k), latex.given(gaussian.prior))
        if problem.scene.dimension == 3:
            paragraphs += [formula(mean, prior), formula(covariance)]
        else:
            paragraphs.append(formula(mean, covariance, prior))
    return paragraphs


def _note_on_pair(problem: Problem) -> list[Paragraph]:
    if len(problem.classes) == 2 or not problem.comparison:
        return []
    first, second = map(omega, problem.scene.pair)
    text = tr(
        "All {count} classes get a discriminant. The boundary is worked out for {first} and {second}.",
        count=len(problem.classes),
        first=first,
        second=second,
    )
    return [Sentence(text)]


def _note_on_unused_losses(problem: Problem) -> list[Paragraph]:
    if problem.losses or problem.asks_only_boundary or not problem.scene.has_unequal_losses:
        return []
    if problem.scene.losses:
        text = tr(
            "The loss table is not used, because this solution is for minimum error. "
            "The Risk page has the solution for minimum risk."
        )
    else:
        text = tr(
            "The costs are not used. This solution is for minimum error, so it leaves out the costs that "
            "the scene has. The Risk page draws the boundary of minimum risk."
        )
    return [Sentence(text)]


def _boundary_steps(comparison: Comparison) -> list[SolutionStep]:
    latex, derivation, dimension = comparison.latex, comparison.derivation, comparison.model.dimension
    steps = [discriminants_step(comparison), boundary_step(comparison)]
    if dimension == 1:
        return steps + thresholds_steps(comparison)
    steps.insert(0, inverses_step(latex, comparison.classes, comparison.case))
    if derivation.difference:
        classify = classify_conic if dimension == 2 else classify_quadric
        shape = classify(latex, derivation, difference_symbol(*comparison.pair))
        if derivation.has_point_normal_form:
            shape += point_normal_form(comparison)
        steps.append(SolutionStep(tr("Its shape"), shape))
    return steps
