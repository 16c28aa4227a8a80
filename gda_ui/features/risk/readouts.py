"""The verdict above every topic, and the numbers that several topics show. Results are HTML."""

from html import escape

import gda
from gda.integration import ACCURACY
from gda_ui.editor import bayes_figure, case_title, describe_boundary
from gda_ui.features.risk.analysis import RiskAnalysis
from gda_ui.text import (
    class_tag,
    confusion_corner,
    format_number,
    format_percent,
    format_share,
    headline,
    html_table,
    join_sentences,
    tr,
)


def percent_html(probability: float) -> str:
    return escape(format_percent(probability))


def risk_html(rule: gda.Model, truth: gda.Model) -> str:
    """The rule's risk on the true classes, or a bound if it is too small to compute."""
    risk, least_known = gda.bayes_risk(rule, truth), ACCURACY * truth.costs.max()
    return escape(f"< {format_number(least_known, 1)}" if risk < least_known else format_number(risk))


def class_tags(analysis: RiskAnalysis) -> list[str]:
    return [class_tag(k, analysis.scene.names[k]) for k in analysis.class_indices]


def confusion_table(analysis: RiskAnalysis) -> str:
    tags = class_tags(analysis)

    def cell(share: float, *, correct: bool) -> str:
        text = percent_html(share)
        if len(tags) > 2:
            # Many columns leave no room for tiny numbers. Pointing at a cell shows them.
            short = format_share(min(max(share, ACCURACY), 1 - ACCURACY), 2 if len(tags) < 5 else 1)
            text = f'<span title="{text}">{escape(short)}</span>'
        return f"<b>{text}</b>" if correct else text

    rows = [
        (tags[i], *(cell(share, correct=i == j) for j, share in enumerate(row)))
        for i, row in enumerate(gda.confusion(analysis.model).tolist())
    ]
    return html_table((confusion_corner(), *tags), rows)


def risk_verdict(analysis: RiskAnalysis, summary: str) -> str:
    """The kind of boundary, the least risk and error, the topic's summary, and what the topic leaves out."""
    model, pair, count = analysis.model, analysis.scene.pair, len(analysis.class_indices)
    kind = gda.conic(analysis.full_model, *pair).kind
    if count > 2:
        figures = [(case_title(model), tr("{count} classes", count=count), "class-count")]
    else:
        name = tr("line") if kind == "line" else describe_boundary(analysis.full_model, *pair).name
        figures = [(case_title(model), name, "conic-kind")]
    if analysis.has_costs:
        figures.append((tr("Bayes risk"), risk_html(model, model), "bayes-risk"))
    figures.append(bayes_figure(analysis.model_without_costs))
    notes = _omissions(analysis)
    if kind == "tie":
        notes.append(tr("Ties go to the earlier class."))
    text = join_sentences(summary, *(f"<b>{note}</b>" for note in notes))
    return f'{headline(*figures)}<p class="gda-why">{text}</p>'


def _omissions(analysis: RiskAnalysis) -> list[str]:
    """A sentence for each part of the scene that the topic leaves out."""
    notes, classes = [], [analysis.scene.classes[k] for k in analysis.class_indices]
    if len(classes) < len(analysis.scene.classes):
        a, b = class_tags(analysis)
        notes.append(tr("Only {a} and {b} count here.", a=a, b=b))
        if any(c.prior for c in classes):
            notes.append(tr("Their priors are scaled to add up to 1."))
        else:
            notes.append(tr("Both have prior 0, so they get equal priors and costs."))
    if not analysis.uses_costs and len({c.cost for c in classes}) > 1:
        notes.append(tr("This view ignores the costs: all mistakes count the same."))
    return notes
