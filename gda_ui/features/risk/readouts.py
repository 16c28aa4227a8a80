"""The Risk page's numbers, which follow a drag as it goes."""

from collections.abc import Callable
from html import escape

import gda
from gda import InputError
from gda.decision.simple_rules import line_rule, minimum_distance
from gda.geometry.slices import along, on_fisher_direction
from gda.integration.confusion_matrix import ACCURACY
from gda_ui.editor.verdict import bayes_figure, case_title, shape_of
from gda_ui.features.risk.state import RiskAnalysis
from gda_ui.text import typeset
from gda_ui.text.markup import CORNER, caption, class_tag, headline, listed, notice, table

# Below this accepted mass, the error among it would be a ratio of rounding errors.
_LEAST_ACCEPTED = 1e-6


def _exact(share: float, digits: int = 4) -> str:
    return escape(typeset.percent(share, digits))


def _risk(value: float, model: gda.Model) -> str:
    floor = ACCURACY * model.costs.max()
    return escape(f"< {typeset.number(floor, 1)}" if value < floor else typeset.number(value))


def _tags(study: RiskAnalysis) -> list[str]:
    return [class_tag(k, study.scene.names[k]) for k in study.members]


def _figures(*rows: tuple[str, str], marked: tuple[int, ...] = ()) -> str:
    return table((), rows, marked)


def verdict(study: RiskAnalysis) -> str:
    """The boundary, the least error or risk, and what the view teaches."""
    name = shape_of(study.everyone, *study.scene.pair).name
    figures = [
        (
            case_title(study.model),
            "line" if name.startswith("line") else name,
            "conic-kind",
        ),
        bayes_figure(study.least_error),
    ]
    if len(study.members) > 2:
        figures[0] = (case_title(study.model), f"{len(study.members)} classes", "class-count")
    if study.has_costs:
        figures.insert(1, ("Bayes risk", _risk(gda.bayes_risk(study.model), study.model), "bayes-risk"))
    notes = _assumptions(study)
    if name.startswith("tie"):
        notes.append("Ties go to the earlier class.")
    why = " ".join([study.topic.lesson, *(f"<b>{note}</b>" for note in notes)])
    return f'{headline(*figures)}<p class="gda-why">{why}</p>'


def _assumptions(study: RiskAnalysis) -> list[str]:
    """A sentence for each part of the scene that the view leaves out."""
    notes = []
    if len(study.members) < len(study.scene.classes):
        names = listed(_tags(study))
        if any(study.scene.priors[k] for k in study.members):
            notes.append(f"Only {names} count here, with their priors scaled to add up to 1.")
        else:
            notes.append(f"Only {names} count here, with equal priors and costs, as both have prior 0.")
    if study.ignores_costs:
        notes.append("This view ignores the costs: all mistakes count the same.")
    return notes


def _confusion(study: RiskAnalysis) -> str:
    tags = _tags(study)

    def cell(share: float, *, right: bool) -> str:
        # Many columns leave no room for tiny numbers; pointing at a cell gives them.
        brief = escape(typeset.share(min(max(share, ACCURACY), 1 - ACCURACY), 2 if len(tags) < 5 else 1))
        text = _exact(share) if len(tags) == 2 else f'<span title="{_exact(share)}">{brief}</span>'
        return f"<b>{text}</b>" if right else text

    rows = [
        (tags[i], *(cell(share, right=i == j) for j, share in enumerate(row)))
        for i, row in enumerate(gda.confusion(study.model).tolist())
    ]
    return table((CORNER, *tags), rows)


def _errors(study: RiskAnalysis) -> str:
    pair, names = study.pair, [class_tag(k, study.scene.names[k]) for k in study.scene.pair]
    figures = gda.error_rate(pair), gda.chernoff_bound(pair), gda.bhattacharyya_bound(pair)
    head = ("", "Bayes<br>error", "≤ Chernoff<br>bound", "≤ Bhattacharyya<br>bound")
    subject = "Exact" if len(study.members) == 2 else f"{' '.join(names)} alone"
    return _confusion(study) + table(head, [(subject, *map(_exact, figures))])


def _costs(study: RiskAnalysis) -> str:
    model, plain = study.model, study.least_error
    rows = [
        (name, _exact(gda.error_rate(rule, model)), _risk(gda.bayes_risk(rule, model), model))
        for name, rule in (("Least-risk boundary", model), ("Least-error boundary", plain))
    ]
    return table(("", "Error", "Risk: mean cost"), rows, [0]) + _confusion(study)


def _reject(study: RiskAnalysis) -> str:
    found = gda.reject_option(study.pair, study.settings.threshold)
    rest = _exact(found.error) if found.accepted > _LEAST_ACCEPTED else "nearly nothing is left"
    return _figures(
        ("Rejected", _exact(found.rejected) if study.settings.threshold > 0.5 else "0%"),
        ("Error among the rest", rest),
        ("Error with no rejection", _exact(gda.error_rate(study.pair))),
    )


def _roc(study: RiskAnalysis) -> str:
    (_, false_alarm), (_, hit) = gda.confusion(study.pair).tolist()
    head = ("Positive", "False positive rate", "True positive rate", "d′")
    return table(
        head,
        [(_tags(study)[1], _exact(false_alarm), _exact(hit), typeset.number(gda.d_prime(study.pair), 3))],
    )


def _beat(study: RiskAnalysis) -> str:
    pair = study.pair
    yours, least = gda.error_rate(line_rule(*study.line, pair), pair), gda.error_rate(pair)
    gap = yours - least
    outcome = (
        "Your line is as good as the Bayes boundary. Nothing can be better."
        if abs(gap) < ACCURACY
        else f"Your line errs {typeset.number(100 * gap, 3)} percentage points more than Bayes."
    )
    return _figures(
        ("Your line", f'<span data-testid="your-error">{_exact(yours)}</span>'),
        ("Nearest mean (minimum distance)", _exact(gda.error_rate(minimum_distance(pair), pair))),
        ("Bayes", _exact(least)),
        marked=(0,),
    ) + caption(f"{outcome} Its two sides get the classes in whichever way errs less.")


def _slice(study: RiskAnalysis) -> str:
    places = [typeset.number(t) for t in along(study.model, *study.cut).thresholds]
    if not places:
        return caption("The decision does not change along this line.")
    return caption(f'The decision changes at <span class="gda-live">{listed(places)}</span> from the start.')


def _fisher(study: RiskAnalysis) -> str:
    first, second = on_fisher_direction(study.pair).errors
    head = ("", *(f"{tag} missed" for tag in _tags(study)), "Total")
    return table(
        head, [("The projection’s errors", _exact(first), _exact(second), _exact(first + second))]
    ) + caption(
        "These are the shaded areas: the errors of the best rule on this line, "
        "not of the boundary in the plane."
    )


def _whitened(study: RiskAnalysis) -> str:
    return caption(
        {
            1: "This is Case 1 already, so whitening only rescales it.",
            2: "<b>Case 2 has become Case 1:</b> the ellipses are circles, Mahalanobis distance is plain "
            "distance, and each line is at right angles to its line of means.",
            3: "With different Σ no one change makes every class round, so this is still Case 3. "
            "Choose “shared Σ” to see Case 2 become Case 1.",
        }[study.model.case]
    )


_DETAILS: dict[str, Callable[[RiskAnalysis], str]] = {
    "errors": _errors,
    "costs": _costs,
    "reject": _reject,
    "roc": _roc,
    "beat": _beat,
    "slice": _slice,
    "fisher": _fisher,
    "whitened": _whitened,
}


def details(study: RiskAnalysis) -> str:
    """The open view's numbers."""
    write = _DETAILS.get(study.settings.topic)
    try:
        return write(study) if write else ""
    except InputError as error:
        return notice(str(error))
