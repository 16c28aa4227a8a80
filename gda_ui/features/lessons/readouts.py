"""The live figures that a step can show above its text."""

from collections.abc import Callable
from html import escape

from gda import InputError
from gda.geometry.anatomy import bayes_rule
from gda_ui.editor.probe import probe_readouts
from gda_ui.editor.verdict import bayes_figure, case_title, equation, shape_of, tag
from gda_ui.features.fit.board import FitBoard
from gda_ui.features.lessons.demo import Demo
from gda_ui.features.lessons.quantities import semi_axes
from gda_ui.features.logistic.board import LogisticBoard
from gda_ui.scene.scene import Scene
from gda_ui.stage.board import Json
from gda_ui.text import typeset
from gda_ui.text.markup import headline, matrix, table

Figure = tuple[str, str, str]


def _kind(demo: Demo) -> list[Figure]:
    model, pair = demo.model, demo.scene.pair
    between = "" if demo.class_count == 2 else " · " + " | ".join(tag(model, k) for k in pair)
    return [(case_title(model) + between, shape_of(model, *pair).name, "conic-kind")]


def _covariances(demo: Demo) -> list[Figure]:
    model = demo.model
    return [
        (f"Σ of {tag(model, k)}", matrix(cov), "covariance")
        for k, cov in enumerate(model.covariances.tolist())
    ]


def _divisors(demo: Demo) -> list[Figure]:
    board = demo.board
    if not isinstance(board, FitBoard):
        raise InputError("The fact “divisors” needs the stage “fit”.")
    figures = []
    for name, model in board.fits_by_divisor():
        shown = matrix(model.covariances[0].tolist()) if model else "no fit"
        figures.append((f"Σ, dividing by {name}", shown, "divisor"))
    return figures


def _axes(demo: Demo) -> list[Figure]:
    lengths = " and ".join(typeset.number(length, 3) for length in semi_axes(demo.model, 0))
    return [("Spread along its axes, √λ", lengths, "axes")]


def _priors(demo: Demo) -> list[Figure]:
    return [("Priors", " : ".join(typeset.number(prior, 3) for prior in demo.scene.priors), "priors")]


def _decision(demo: Demo) -> list[Figure]:
    return [("At the probe", probe_readouts(demo.model, demo.scene.probe)["decision"], "decision")]


_FIGURES: dict[str, Callable[[Demo], list[Figure]]] = {
    "kind": _kind,
    "error": lambda demo: [bayes_figure(demo.model)],
    "mean": lambda demo: [("Mean μ", typeset.point(demo.model.means[0].tolist(), 3), "mean")],
    "covariance": lambda demo: _covariances(demo)[:1],
    "covariances": _covariances,
    "divisors": _divisors,
    "axes": _axes,
    "priors": _priors,
    "decision": _decision,
}
FACTS = (*_FIGURES, "equation", "verdict")


def facts_html(names: tuple[str, ...], demo: Demo, picture: Json) -> str:
    """The named facts as HTML. “verdict” is that of the demo's own page, kept short in a contest."""
    if "verdict" in names:
        board = demo.board
        own: str = picture["readouts"]["verdict"]
        return board.headline() if isinstance(board, LogisticBoard) else own
    try:
        figures = [figure for name in names if name in _FIGURES for figure in _FIGURES[name](demo)]
        written = equation(demo.model, *demo.scene.pair) if "equation" in names else ""
    except InputError as error:
        return f'<p class="gda-why">{escape(str(error))}</p>'
    return headline(*figures) + (written and f'<p class="gda-equation gda-live">{written}</p>')


def likelihood_table(scene: Scene) -> str:
    """The probe's table, for a student who has not yet met priors."""
    rule = bayes_rule(scene.model, scene.probe)
    rows = [
        (tag(scene.model, k), typeset.number(distance, 3), escape(typeset.from_log(density)))
        for k, (distance, density) in enumerate(zip(rule.distances, rule.log_likelihoods, strict=True))
    ]
    return table(("", "Mahalanobis distance", "Likelihood <i>p</i>(<i>x</i>|ω<sub>i</sub>)"), rows)
