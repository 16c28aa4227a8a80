"""What each tab of the panel shows, as HTML."""

from collections.abc import Iterator
from html import escape

import numpy as np

import gda
from gda import InputError
from gda.estimation import NAMED_MODELS, ScoredModel
from gda.integration import ACCURACY
from gda.messages import Message
from gda.transforms import with_absent_classes
from gda_ui.data import MODEL_NAMES
from gda_ui.features.fit.result import FitResult
from gda_ui.features.fit.verdict import error_share, validated_error
from gda_ui.scene import subscript
from gda_ui.text import (
    caption,
    class_tag,
    confusion_corner,
    format_number,
    format_share,
    headline,
    html_matrix,
    html_table,
    join_sentences,
    join_with_and,
    scroll_box,
    tr,
)

TABS = {
    "estimates": Message("Estimates"),
    "confusion": Message("Confusion"),
    "compare": Message("Compare"),
    "beat": Message("Beat the maximum"),
}
# Larger matrices would be too wide for the panel.
_MAX_MATRIX_SIZE = 6


def details(result: FitResult, tab: str) -> str:
    """The tab's table. When there is no fit, the comparison shows which models do have one."""
    if not result.model or tab == "compare":
        return _comparison(result)
    if tab == "estimates":
        return caption(join_sentences(*_how_estimated(result))) + _estimates(result, result.model)
    return _confusion(result) if tab == "confusion" else ""


def _class_tags(result: FitResult) -> list[str]:
    return [class_tag(k, name) for k, name in enumerate(result.class_names)]


def _estimates(result: FitResult, model: gda.Model) -> str:
    """A card for each class, with its φ, μ and Σ."""
    tags, present, cards = _class_tags(result), result.training.present_classes, []
    shown = slice(_MAX_MATRIX_SIZE)

    def mean(k: int) -> str:
        if model.dimension == 1:
            return f"<span>μ = {format_number(model.means[k, 0])}</span>"
        return f"<span>μ = {html_matrix(model.means[k, shown, None].tolist())}</span>"

    def covariance(k: int) -> str:
        if model.dimension == 1:
            return f"<span>Σ = σ² = {format_number(model.covariances[k, 0, 0])}</span>"
        return f"<span>Σ = {html_matrix(model.covariances[k, shown, shown].tolist())}</span>"

    for k in present:
        card = f"<span><b>{tags[k]}</b><br>φ{subscript(k)} = {format_number(model.priors[k])}</span>"
        card += mean(k)
        cards.append(card if result.options.shared else card + covariance(k))
    if result.options.shared:
        cards.append(f"<span><b>{tr('Shared')}</b></span>{covariance(present[0])}")
    return scroll_box("".join(f'<div class="gda-estimate">{card}</div>' for card in cards))


def _how_estimated(result: FitResult) -> Iterator[str]:
    options, training = result.options, result.training
    if options.shared and options.unbiased:
        degrees_of_freedom = len(training.classes) - len(training.present_classes)
        yield tr("Σ divides the scatter by <i>N</i> − <i>K</i> = {n:,} (unbiased).", n=degrees_of_freedom)
    elif options.shared:
        yield tr("Σ divides the scatter by <i>N</i> = {n:,} (maximum likelihood).", n=len(training.classes))
    elif options.unbiased:
        yield tr("Σ divides the scatter by each class’s <i>N<sub>k</sub></i> − 1 (unbiased).")
    else:
        yield tr("Σ divides the scatter by each class’s <i>N<sub>k</sub></i> (maximum likelihood).")
    if options.covariance == "spherical":
        yield tr("It averages the variances.")
    elif options.covariance == "diagonal":
        yield tr("It keeps the diagonal.")
    if options.shrinkage:
        yield tr("It then shrinks by {amount:g} toward the pooled variances.", amount=options.shrinkage)
        if not np.ptp(training.features, axis=0).all():
            yield tr("A constant feature gets a stand-in variance, which decides nothing.")
    if options.priors is not None:
        yield tr("Each φ is set by hand.")
    elif options.prior_counts is not None:
        yield tr("Each φ is the MAP estimate.")
    else:
        yield tr("Each φ is its class’s share of the rows.")
    names = escape(join_with_and(training.feature_names[:_MAX_MATRIX_SIZE]))
    if training.dimension > _MAX_MATRIX_SIZE:
        yield tr("The first rows are {features}.", features=names)
    elif training.dimension > 2:
        yield tr("The rows are {features}.", features=names)


def _confusion(result: FitResult) -> str:
    """How many training rows of each class get each decision."""
    tags, classes = _class_tags(result), result.training.classes
    counts = np.bincount(classes * len(tags) + result.decisions, minlength=len(tags) ** 2)
    rows = [
        (tags[i], *(f"<b>{n:,}</b>" if i == j else f"{n:,}" for j, n in enumerate(row)))
        for i, row in enumerate(counts.reshape(len(tags), -1).tolist())
    ]
    errors, total = result.training_errors, len(classes)
    summary = tr("Training errors: {errors:,} of {total:,}.", errors=errors, total=total)
    held_out = ""
    if validation := result.validation:
        errors, total, folds = validation.errors, total - validation.unscored, validation.folds
        if result.folds is None:
            held_out = tr("Leaving one out: {errors:,} of {total:,}.", errors=errors, total=total)
        else:
            held_out = tr(
                "With {k} stratified folds: {errors:,} of {total:,}.", k=folds, errors=errors, total=total
            )
    return caption(join_sentences(summary, held_out)) + html_table((confusion_corner(), *tags), rows)


def _comparison(result: FitResult) -> str:
    """Every covariance model's number of parameters and errors."""
    training, scores = result.training, result.comparison
    head = ["", tr("Parameters"), tr("Training<br>error"), tr("Cross-<br>validated")]
    if training.true_model:
        head.append(tr("True<br>error"))
    rows = []
    for key, score in scores.items():
        count = NAMED_MODELS[key].parameter_count(max(len(training.present_classes), 2), training.dimension)
        errors = [tr("cannot fit"), "–", "–"] if isinstance(score, InputError) else _errors(result, score)
        rows.append([MODEL_NAMES[key], f"{count:,}", *errors][: len(head)])
    html = html_table(head, rows, [list(scores).index(result.model_id)])
    if any(isinstance(score, ScoredModel) and _lacks_folds(score) for score in scores.values()):
        html += caption(tr("*Some folds could not be fitted, so a figure would not be comparable."))
    return html


def _lacks_folds(score: ScoredModel) -> bool:
    return score.validation is not None and score.validation.unscored > 0


def _errors(result: FitResult, score: ScoredModel) -> list[str]:
    training = result.training
    validated = "–*" if _lacks_folds(score) else validated_error(score.validation)
    errors = [error_share(score.training_errors, training), validated]
    if training.true_model:
        model = with_absent_classes(score.model, result.class_names, training.present_classes)
        errors.append(escape(format_share(max(gda.error_rate(model, training.true_model), ACCURACY))))
    return errors


def likelihood_readouts(result: FitResult, best: gda.Model, dragged: gda.Model) -> dict[str, str]:
    """The joint log-likelihood and its terms, at the maximum and at the visitor's parameters."""
    X, y = result.training.features, result.training.classes
    at_best, at_dragged = (np.r_[m.log_likelihood_terms(X, m.labels[y])] for m in (best, dragged))
    names = [f"Σ ln <i>p</i>(<i>x</i>|{tag})" for tag in _class_tags(result)]
    names += ["Σ ln <i>P</i>(<i>y</i>)", tr("Joint ℓ")]
    terms = zip(names, [*at_best, at_best.sum()], [*at_dragged, at_dragged.sum()], strict=True)
    rows = [(name, _two_places(a), _two_places(b), _two_places(b - a, "+")) for name, a, b in terms]
    _, maximum, yours, _ = rows[-1]
    figures = headline(
        (tr("Joint log-likelihood ℓ, yours"), yours, "your-likelihood"),
        (tr("Maximum for {model}", model=MODEL_NAMES[result.model_id]), maximum, "best-likelihood"),
    )
    why = tr("The fit is the maximum of ℓ. Whatever you drag, ℓ can only fall below it.")
    notes = join_sentences(why, *map(escape, result.training.caveats()))
    return {
        "verdict": f'{figures}<p class="gda-why">{notes}</p>',
        "details": html_table(("", tr("Maximum"), tr("Yours"), tr("Change")), rows, [len(rows) - 1]),
    }


def _two_places(value: float, sign: str = "") -> str:
    rounded = round(value, 2)
    return f"{rounded:{sign},.2f}".replace("-", "−").replace("inf", "∞") if rounded else "0.00"
