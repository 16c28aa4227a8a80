"""A step's live numbers, as HTML. A lesson file lists those above the text under `facts`."""

from collections.abc import Callable
from html import escape
from typing import TypeAlias

import numpy as np

from gda import InputError
from gda.decision import bayes_rule_at, ratio_test
from gda_ui.editor import (
    bayes_figure,
    describe_boundary,
    equation_paragraph,
    model_class_tag,
    pair_title,
    probe_at,
    shown_posterior,
)
from gda_ui.features.fit import FitBoard
from gda_ui.features.lessons.demo import Demo
from gda_ui.features.lessons.quantities import (
    fixed_alpha_rule,
    least_risk,
    missed_share,
    rejection,
    semi_axes,
)
from gda_ui.features.logistic import LogisticBoard
from gda_ui.scene import Scene
from gda_ui.stage import threshold_texts
from gda_ui.text import (
    format_from_log,
    format_number,
    format_percent,
    format_point,
    format_share,
    headline,
    html_matrix,
    html_table,
    join_with_and,
    tr,
    tr_plural,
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


def _thresholds(demo: Demo) -> list[Figure]:
    texts = threshold_texts(demo.classifier)
    title = tr_plural("Threshold", "Thresholds", count=len(texts))
    return [(title, join_with_and(list(texts)) if texts else tr("none"), "thresholds")]


def _missed(demo: Demo) -> list[Figure]:
    title = tr("Missed: {name}", name=model_class_tag(demo.model, 1))
    return [(title, escape(format_percent(missed_share(demo, 1))), "missed")]


def _ratio(demo: Demo) -> list[Figure]:
    return [(tr("Ratio θ"), format_number(ratio_test(demo.risk_model).threshold), "ratio")]


def _rejected(demo: Demo) -> list[Figure]:
    return [(tr("Rejected"), escape(format_share(rejection(demo).rejected)), "rejected")]


def _power(demo: Demo) -> list[Figure]:
    power = escape(format_percent(fixed_alpha_rule(demo).power))
    return [
        ("α", escape(format_percent(demo.scene.alpha or 0)), "fixed-alpha"),
        (tr("Power"), power, "power"),
    ]


_FIGURES: dict[str, Callable[[Demo], list[Figure]]] = {
    "kind": _kind,
    "error": lambda demo: [bayes_figure(demo.model)],
    "mean": lambda demo: [(tr("Mean μ"), format_point(demo.model.means[0].tolist(), 3), "mean")],
    "covariance": lambda demo: _covariances(demo)[:1],
    "covariances": _covariances,
    "divisors": _divisors,
    "axes": _axes,
    "priors": _priors,
    "thresholds": _thresholds,
    "missed": _missed,
    "ratio": _ratio,
    "risk": lambda demo: [(tr("Bayes risk"), format_number(least_risk(demo)), "bayes-risk")],
    "rejected": _rejected,
    "power": _power,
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


def _likelihood_table(scene: Scene) -> str:
    """A short table for the probe, for a student who has not yet met priors."""
    rule = bayes_rule_at(scene.model, scene.probe)
    rows = [
        (model_class_tag(scene.model, k), format_number(distance, 3), escape(format_from_log(log_likelihood)))
        for k, (distance, log_likelihood) in enumerate(zip(rule.distances, rule.log_likelihoods, strict=True))
    ]
    head = "", tr("Mahalanobis distance"), tr("Likelihood <i>p</i>(<i>x</i>|ω<sub>i</sub>)")
    if scene.dimension == 1:  # A student meets one feature before the Mahalanobis distance.
        return html_table(head[::2], [row[::2] for row in rows])
    return html_table(head, rows)


def _product_table(scene: Scene) -> str:
    """Bayes' rule at the probe as it is worked by hand: the products, their sum and the posteriors."""
    model, rule = scene.model, bayes_rule_at(scene.model, scene.probe)
    with np.errstate(divide="ignore"):
        log_products = rule.log_likelihoods + np.log(model.priors)
    rows = [
        (
            model_class_tag(model, k),
            escape(format_from_log(rule.log_likelihoods[k])),
            format_number(prior, 3),
            escape(format_from_log(log_products[k])),
            escape(format_share(shown_posterior(rule.posteriors[k], prior))),
        )
        for k, prior in enumerate(scene.priors)
    ]
    rows.append((tr("Evidence"), "", "", escape(format_from_log(np.logaddexp.reduce(log_products))), ""))
    head = "", tr("Likelihood"), tr("× Prior"), tr("= Product"), tr("Posterior")
    return html_table(head, rows, rule.best)


# The slots that only lessons have.
TABLES = {"likelihoods": _likelihood_table, "products": _product_table}
