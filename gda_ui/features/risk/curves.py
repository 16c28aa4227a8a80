"""The Risk page's charts of errors: a sample's, the ROC, and against the prior."""

from html import escape

import streamlit as st

import gda
from gda.decision.thresholds import risk_against_prior
from gda.integration.likelihood_ratio import log_ratio
from gda.simulation.monte_carlo import running_error
from gda_ui import charts
from gda_ui.features.risk.state import RiskAnalysis
from gda_ui.text import typeset
from gda_ui.text.markup import caption
from gda_ui.text.palette import VIOLET

SAMPLE_SIZE = 20_000


def convergence(study: RiskAnalysis) -> None:
    """A sample's error closing in on the exact one."""
    run, exact = running_error(study.model, SAMPLE_SIZE, study.scene.seed), gda.error_rate(study.model)
    sizes = run.sizes.tolist()
    traces = [
        charts.band(
            sizes, run.low.tolist(), run.high.tolist(), charts.INK, name="95% range", showlegend=True
        ),
        charts.line([sizes[0], sizes[-1]], [exact] * 2, "exact", stroke="dashed", width=2),
        charts.line(sizes, run.errors, f"sample: {run.errors[-1]:.2%} at {sizes[-1]:,}", VIOLET),
    ]
    xaxis = charts.axis("Points drawn (the plot shows the first 300)", type="log", dtick=1, tickformat=",")
    charts.show(traces, "A sample's error", 210, xaxis=xaxis, yaxis=charts.axis("Error", tickformat=".3~%"))


def roc(study: RiskAnalysis) -> None:
    """The ROC curve and the operating point."""
    curve = gda.roc(study.pair)
    area = f"{curve.auc:.4f}" if curve.auc < 0.99995 else "> 0.9999"
    traces = [
        charts.line([0, 1], [0, 1], stroke="dotted", width=1, hoverinfo="skip"),
        charts.line(
            curve.fpr,
            curve.tpr,
            f"ROC, area {area}",
            VIOLET,
            width=3,
            fill="tozeroy",
            fillcolor=charts.faded(VIOLET, 0.12),
        ),
        charts.dots(curve.point[:1], curve.point[1:], "this boundary", size=13, cliponaxis=False),
    ]
    square = {"range": [0, 1.01], "dtick": 0.25, "constrain": "domain", "showgrid": True}
    xaxis, yaxis = (
        charts.axis("False positive rate", **square),
        charts.axis("True positive rate", **square, scaleanchor="x"),
    )
    charts.show(traces, "ROC curve", 320, xaxis=xaxis, yaxis=yaxis)


def against_prior(study: RiskAnalysis) -> None:
    """The least risk at each prior, the present rule's straight line, and the minimax point."""
    pair, measure = study.pair, "risk" if study.has_costs else "error"
    priors, risks = risk_against_prior(pair)
    worst = gda.minimax_prior(pair)
    (_, first_missed), (second_missed, _) = gda.confusion(pair) * pair.costs[:, None]
    traces = [
        charts.line(priors, risks, f"Bayes {measure}", VIOLET, width=3),
        charts.line(
            [0, 1], [second_missed, first_missed], "this boundary, held fixed", stroke="dashed", width=2
        ),
        charts.dots(pair.priors[:1], [gda.bayes_risk(pair)], "now", size=11, cliponaxis=False),
        charts.dots([worst.prior], [worst.risk], "minimax", size=17, symbol="star-open"),
    ]
    name, top = str(pair.labels[0]), max(1.8 * worst.risk, 1e-9)
    xaxis = charts.axis(f"True prior of {charts.text(name)}", range=[0, 1], dtick=0.25)
    yaxis = charts.axis(
        measure.capitalize(), range=[0, top], tickformat=".3~g" if study.has_costs else ".3~p"
    )
    charts.show(traces, "Error against prior", 280, xaxis=xaxis, yaxis=yaxis)
    size = (
        typeset.number(worst.risk) if study.has_costs and worst.risk > 1e-9 else typeset.percent(worst.risk)
    )
    said = f"The minimax prior of {name} is {typeset.number(worst.prior)}, with {measure} {size}."
    tie = " The classes are identical, so that rule has to decide at random." * log_ratio(pair).identical
    st.html(caption(escape(said + tie)))
