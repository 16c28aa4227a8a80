"""The seeded kinds of question. Links hold a kind's id and a seed, so neither may change its meaning."""

from collections.abc import Callable
from typing import NamedTuple

from gda import InputError
from gda.messages import Message
from gda_ui.questions.bayes_error import bayes_error_of_scene, bayes_error_question
from gda_ui.questions.boundary import boundary_of_scene, boundary_question
from gda_ui.questions.estimates import estimates_question
from gda_ui.questions.least_risk import least_risk_question
from gda_ui.questions.posterior import posterior_of_scene, posterior_question
from gda_ui.questions.question import Question
from gda_ui.questions.shape import shape_of_scene, shape_question
from gda_ui.questions.thresholds import thresholds_of_scene, thresholds_question
from gda_ui.scene import Scene


class Kind(NamedTuple):
    title: Message
    make: Callable[[int], Question]  # from a seed
    from_scene: Callable[[Scene], Question | None] = lambda _: None  # None if the scene does not suit


KINDS = {
    "boundary": Kind(Message("Equation of the boundary"), boundary_question, boundary_of_scene),
    "thresholds": Kind(Message("Thresholds with one feature"), thresholds_question, thresholds_of_scene),
    "shape": Kind(Message("Kind of boundary"), shape_question, shape_of_scene),
    "posterior": Kind(Message("Posterior at a point"), posterior_question, posterior_of_scene),
    "least-risk": Kind(Message("Decision of least risk"), least_risk_question),
    "estimates": Kind(Message("Estimates from points"), estimates_question),
    "bayes-error": Kind(Message("Bayes error for a shared Σ"), bayes_error_question, bayes_error_of_scene),
}


def scene_kinds(scene: Scene) -> list[str]:
    """The ids of the kinds that can be asked of this scene."""
    return [name for name, kind in KINDS.items() if kind.from_scene(scene)]


def scene_question(kind: str, scene: Scene) -> Question:
    """The question of this kind about a teacher's own scene."""
    if question := KINDS[kind].from_scene(scene):
        return question
    raise InputError(
        "“{kind}” cannot be asked of this scene. Open the scene in the Explorer and make the question there.",
        kind=KINDS[kind].title,
    )
