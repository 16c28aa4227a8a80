"""Bayes' rule in numbers, at the probe."""

from html import escape

import gda
from gda.readings import bayes_rule
from gda_ui import typeset
from gda_ui.markup import listed, table
from gda_ui.scene import Point
from gda_ui.verdict import tag

_HEAD = (
    "",
    "Mahalanobis<br>distance",
    "Likelihood<br><i>p</i>(<i>x</i>|ω<sub>i</sub>)",
    "Prior<br><i>P</i>(ω<sub>i</sub>)",
    "Score<br><i>g</i><sub>i</sub>(<i>x</i>)",
    "Posterior<br><i>P</i>(ω<sub>i</sub>|<i>x</i>)",
)


def probe_table(model: gda.Model, point: Point) -> str:
    """Each class's distance, likelihood, prior, discriminant and posterior, and the decision."""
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
    return (
        f'<p class="gda-caption"><b>Bayes’ rule at the probe</b> <span class="gda-live"><i>x</i> = '
        f"{typeset.point(point, 6)}: {decision}</span></p>{table(_HEAD, rows, rule.best)}"
    )


def _shown_posterior(posterior: float, prior: float) -> float:
    """A Gaussian is nowhere 0, so only a prior of 0 or 1 makes a posterior certain."""
    return prior if prior in (0, 1) else min(max(posterior, 1e-12), 1 - 1e-12)
