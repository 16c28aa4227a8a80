"""Bayes' rule in numbers, at the probe."""

from html import escape
from typing import NamedTuple

import gda
from gda.geometry.anatomy import bayes_rule
from gda_ui.editor.verdict import tag
from gda_ui.scene.scene import Point
from gda_ui.text import typeset
from gda_ui.text.markup import listed, table

_HEAD = (
    "",
    "Mahalanobis<br>distance",
    "Likelihood<br><i>p</i>(<i>x</i>|ω<sub>i</sub>)",
    "Prior<br><i>P</i>(ω<sub>i</sub>)",
    "Score<br><i>g</i><sub>i</sub>(<i>x</i>)",
    "Posterior<br><i>P</i>(ω<sub>i</sub>|<i>x</i>)",
)


class ProbeReadouts(NamedTuple):
    """Bayes' rule at one point, as it is shown."""

    table: str  # HTML: each class's distance, likelihood, prior, discriminant and posterior
    decision: str  # HTML
    label: str  # plain text, for the stage


def probe_readouts(model: gda.Model, point: Point) -> dict[str, str]:  # ALIAS
    """The same by the old names."""
    return dict(zip(("probe", "decision", "probe-label"), probe_at(model, point), strict=True))


def probe_at(model: gda.Model, point: Point) -> ProbeReadouts:
    """Work out Bayes' rule at the point."""
    rule = bayes_rule(model, point)
    rows = [
        (
            tag(model, k),
            typeset.number(rule.distances[k], 3),
            escape(typeset.from_log(rule.log_likelihoods[k])),
            typeset.number(model.priors[k], 3),
            typeset.number(rule.discriminants[k]),
            escape(typeset.share(_shown_posterior(rule.posteriors[k], model.priors[k]))),
        )
        for k in range(len(model.labels))
    ]
    best = [tag(model, k) for k in rule.best]
    decision = f"decide {best[0]}" if len(best) == 1 else f"{listed(best)} tie"
    winner = rule.best[0]
    sureness = typeset.share(_shown_posterior(rule.posteriors[winner], model.priors[winner]))
    return ProbeReadouts(
        table=table(_HEAD, rows, rule.best),
        decision=f'<span class="gda-live">{decision}</span>',
        label=f"probe: {str(model.labels[winner])[:16]} {sureness}" if len(best) == 1 else "probe: a tie",
    )


def _shown_posterior(posterior: float, prior: float) -> float:
    """A Gaussian is nowhere 0, so only a prior of 0 or 1 makes a posterior certain."""
    return prior if prior in (0, 1) else min(max(posterior, 1e-12), 1 - 1e-12)
