"""A step's live numbers, as HTML. A lesson file lists those above the text under `facts`."""

from collections.abc import Callable
from html import escape
from typing import TypeAlias

from gda import InputError
from gda.decision import bayes_rule_at
from gda_ui.editor import (
    bayes_figure,
    describe_boundary,
    equation_paragraph,
    model_class_tag,
    pair_title,
    probe_at,
)
from gda_ui.features.fit import FitBoard
from gda_ui.features.lessons.demo import Demo
from gda_ui.features.lessons.quantities import semi_axes
from gda_ui.features.logistic import LogisticBoard
from gda_ui.scene import Scene
from gda_ui.text import (
    format_from_log,
    format_number,
    format_point,
    headline,
    html_matrix,
    html_table,
    join_with_and,
    tr,
    translate,
)

Figure: TypeAlias = tuple[str, str, str]  # title, value and test id, for `headline`


def _kind(demo: Demo) -> list[Figure]:
    model, pair = demo.model, demo.scene.pair
    return [(pair_title(model, pair), describe_boundary(model, *pair).name, "conic-kind")]


def _covariances(demo: Demo) -> list[Figure]:
    model = demo.model
    return [
        (tr("Σ of {name}", name=model_class_tag(model, k)), html_matrix(cov), "covariance")
        for k, cov in enumerate(model.covariances.tolist())
    ]


def _divisors(demo: Demo) -> list[Figure]:
    if not isinstance(demo.board, FitBoard):
        raise InputError("The fact “divisors” needs the stage “fit”.")
    figures = []
    for divisor, model in demo.board.fits_by_divisor():
        value = html_matrix(model.covariances[0].tolist()) if model else tr("no fit")
        figures.append((tr("Σ, dividing by {divisor}", divisor=divisor), value, "divisor"))
    return figures


def _axes(demo: Demo) -> list[Figure]:
    lengths = [format_number(length, 3) for length in semi_axes(demo.model, 0)]
    return [(tr("Spread along its axes, √λ"), join_with_and(lengths), "axes")]


def _priors(demo: Demo) -> list[Figure]:
    return [(tr("Priors"), " : ".join(format_number(prior, 3) for prior in demo.scene.priors), "priors")]


_FIGURES: dict[str, Callable[[Demo], list[Figure]]] = {
    "kind": _kind,
    "error": lambda demo: [bayes_figure(demo.model)],
    "mean": lambda demo: [(tr("Mean μ"), format_point(demo.model.means[0].tolist(), 3), "mean")],
    "covariance": lambda demo: _covariances(demo)[:1],
    "covariances": _covariances,
    "divisors": _divisors,
    "axes": _axes,
    "priors": _priors,
    "decision": lambda demo: [
        (tr("At the probe"), probe_at(demo.model, demo.scene.probe).decision, "decision")
    ],
}
FACTS = (*_FIGURES, "equation", "verdict")


def facts_html(facts: tuple[str, ...], demo: Demo, demo_verdict: str) -> str:
    """The facts with these names. The fact “verdict” takes the place of all others."""
    if "verdict" in facts:
        return demo.board.headline() if isinstance(demo.board, LogisticBoard) else demo_verdict
    try:
        html = headline(*(figure for fact in facts if fact in _FIGURES for figure in _FIGURES[fact](demo)))
        if "equation" in facts:
            html += equation_paragraph(demo.model, demo.scene.pair)
    except InputError as error:
        return f'<p class="gda-why">{escape(translate(error.message))}</p>'
    return html


def likelihood_table(scene: Scene) -> str:
    """A short table for the probe, for a student who has not yet met priors."""
    rule = bayes_rule_at(scene.model, scene.probe)
    rows = [
        (model_class_tag(scene.model, k), format_number(distance, 3), escape(format_from_log(log_likelihood)))
        for k, (distance, log_likelihood) in enumerate(zip(rule.distances, rule.log_likelihoods, strict=True))
    ]
    head = "", tr("Mahalanobis distance"), tr("Likelihood <i>p</i>(<i>x</i>|ω<sub>i</sub>)")
    return html_table(head, rows)
