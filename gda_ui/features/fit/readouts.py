"""The Fit page's words and tables."""

from html import escape

import numpy as np

import gda
from gda import InputError
from gda.estimation.cross_validation import Validation, parameter_count
from gda.geometry.embedding import completed
from gda.geometry.slices import along
from gda.integration.confusion_matrix import ACCURACY
from gda_ui.editor.verdict import equation, tag
from gda_ui.features.fit.options import FAMILIES
from gda_ui.features.fit.result import FitResult
from gda_ui.scene.scene import subscript
from gda_ui.text import typeset
from gda_ui.text.markup import CORNER, caption, class_tag, headline, listed, matrix, notice, scrolling, table

# Larger matrices would not fit beside the stage.
_MOST_SHOWN = 6
# As a share of the mean. A narrower class is only a few hundred floating-point numbers across.
_FINEST_DEVIATION = 1e-13


def counted(errors: int, rows: int) -> str:
    """An error that was counted, as a percentage."""
    return escape(typeset.share(errors / rows))


def _validated(validation: Validation | None) -> str:
    return escape(typeset.share(validation.error)) + "*" * bool(validation.unscored) if validation else "–"


def verdict(fit: FitResult) -> str:
    """The model, its errors, its boundary, and what the picture does not show."""
    rows, family, model = len(fit.classes), fit.options.family, fit.model
    title = (
        (
            f"{rows:,} {'points' if fit.plane.dataset.name in ('sample', 'drawn') else 'rows'}, "
            f"{len(fit.plane.columns)} feature{'s' * (len(fit.plane.columns) > 1)}"
        ),
        family.name,
        "model-name",
    )
    if not model:
        return headline(title) + notice(str(fit.failure))
    top = headline(
        title,
        ("Training error", counted(int(fit.wrong.sum()), rows), "training-error"),
        ("Cross-validated", _validated(fit.validation), "validated-error"),
    )
    notes = [escape(note) for note in fit.plane.caveats()]
    if fit.plane.projection:
        notes.insert(
            0,
            "For LDA with up to 3 classes, this plane holds the full model’s whole boundary."
            if fit.shows_boundary
            else f"<b>The boundary is in {len(fit.plane.columns)} dimensions, so none is drawn.</b> "
            "The ellipses are the classes’ shadows on this plane.",
        )
    if (error := fit.true_error(model)) is not None and (truth := fit.plane.dataset.truth):
        least = escape(typeset.percent(gda.error_rate(truth)))
        notes.insert(
            0,
            'Exact true error <b class="gda-live" '
            f'data-testid="true-error">{escape(typeset.percent(error))}</b>, '
            f'beside the Bayes error <b data-testid="bayes-error">{least}</b>.',
        )
    if absent := [class_tag(k, fit.names[k]) for k in np.flatnonzero(fit.counts == 0).tolist()]:
        notes.append(f"No points of {', '.join(absent)}.")
    if fit.validation and fit.validation.unscored:
        notes.append(
            f"*Without {fit.validation.unscored:,} rows whose fold could not be fitted, so it may flatter."
        )
    if fit.options.prior_rule == "hand":
        notes.append("The priors are set by hand.")
    if fit.options.shrinkage:
        notes.append(f"Shrinkage {fit.options.shrinkage:g} is on.")
    if len(fit.plane.columns) == 1:
        places = along(model, fit.plane.view[:1], fit.plane.view[1:2]).thresholds
        written = listed([typeset.number(fit.plane.view[0] + place) for place in places])
        notes.insert(0, f"The decision changes at <b>{written}</b>." * bool(written))
    notes.append("Misclassified points are ringed." * bool(fit.wrong.any()))
    written = ""
    if len(fit.names) == 2 and len(fit.plane.columns) == 2:
        if _equation_is_lost(model):
            notes.append("The boundary has no equation here, because rounding would spoil its numbers.")
        else:
            written = f'<p class="gda-equation gda-live">{equation(model, 0, 1)}</p>'
    return f'{top}{written}<p class="gda-why">{" ".join(notes)}</p>'


def _equation_is_lost(model: gda.Model) -> bool:
    """Whether the classes differ only in the last digits of their coordinates."""
    deviations = np.sqrt(model.covariances.diagonal(0, 1, 2))
    if (deviations < _FINEST_DEVIATION * np.abs(model.means)).any():
        return True
    conic = gda.conic(model)
    return conic.kind == "line" and not conic.coefficients[3:5].any()


def estimates(fit: FitResult, model: gda.Model) -> str:
    """φ, μ and Σ, with how each was estimated."""
    options, shared = fit.options, fit.options.family.shared
    size = min(len(fit.plane.columns), _MOST_SHOWN)
    present = fit.present

    def sigma(k: int) -> str:
        return f"<span>Σ = {matrix(model.covariances[k, :size, :size].tolist())}</span>"

    cards = [
        f'<div class="gda-estimate"><span><b>{tag(model, k)}</b><br>φ{subscript(k)} = '
        f"{typeset.number(model.priors[k])}</span>"
        f"<span>μ = {matrix(model.means[k, :size, None].tolist())}</span>{'' if shared else sigma(k)}</div>"
        for k in present
    ]
    if shared:
        cards.append(f'<div class="gda-estimate"><span><b>Shared</b></span>{sigma(present[0])}</div>')
    total = len(fit.classes)
    divisor = {
        (True, False): f"<i>N</i> = {total:,}",
        (True, True): f"<i>N</i> − <i>K</i> = {total - len(present):,}",
        (False, False): "each class’s <i>N<sub>k</sub></i>",
        (False, True): "each class’s <i>N<sub>k</sub></i> − 1",
    }[shared, options.unbiased]
    how = f"Σ divides the scatter by {divisor} ({'unbiased' if options.unbiased else 'maximum likelihood'})"
    how += {"spherical": " and averages the variances", "diagonal": " and keeps the diagonal", "full": ""}[
        options.family.covariance
    ]
    if options.shrinkage:
        how += f", then shrinks by {options.shrinkage:g} toward the pooled variances"
        if not np.ptp(fit.plane.features, axis=0).all():
            how += ". A constant feature gets a stand-in variance, which decides nothing"
    priors = {"shares": "its class’s share of the rows", "hand": "set by hand", "map": "the MAP estimate"}
    partial = ""
    if len(fit.plane.columns) > 2:
        which = "The first rows are" if size < len(fit.plane.columns) else "The rows are"
        partial = f" {which} {escape(listed(fit.plane.feature_names[:size]))}."
    return caption(f"{how}. Each φ is {priors[options.prior_rule]}.{partial}") + scrolling("".join(cards))


def confusion(fit: FitResult) -> str:
    """How many training rows of each class get each decision."""
    count = len(fit.names)
    cells = np.bincount(fit.classes * count + fit.decisions, minlength=count * count).reshape(count, count)
    tags = [class_tag(k, name) for k, name in enumerate(fit.names)]
    rows = [
        (tags[i], *(f"<b>{n:,}</b>" if i == j else f"{n:,}" for j, n in enumerate(row)))
        for i, row in enumerate(cells.tolist())
    ]
    held_out = ""
    if validation := fit.validation:
        method = "Leaving one out" if fit.folds is None else f"With {validation.folds} stratified folds"
        held_out = f" {method}, {validation.errors:,} of {len(fit.classes) - validation.unscored:,} are."
    summary = caption(
        f"{fit.wrong.sum():,} of {len(fit.classes):,} training rows are misclassified.{held_out}"
    )
    return summary + table((CORNER, *tags), rows)


def comparison(fit: FitResult) -> str:
    """Every covariance model's size and errors."""
    known = fit.plane.dataset.truth is not None
    rows = []
    for name, score in fit.comparison.items():
        family = FAMILIES[name]
        size = parameter_count(
            max(len(fit.present), 2),
            len(fit.plane.columns),
            family.covariance,
            family.shared,
        )
        if isinstance(score, InputError):
            errors = ["cannot fit", "–", "–"]
        else:
            exact = fit.true_error(completed(score.model, fit.names, fit.present))
            errors = [
                counted(score.training_errors, len(fit.classes)),
                "–*" if score.validation and score.validation.unscored else _validated(score.validation),
                "–" if exact is None else escape(typeset.share(max(exact, ACCURACY))),
            ]
        rows.append((family.name, f"{size:,}", *errors[: 2 + known]))
    head = ("", "Parameters", "Training<br>error", "Cross-<br>validated", "True<br>error")[: 4 + known]
    partly = any(
        not isinstance(s, InputError) and s.validation and s.validation.unscored
        for s in fit.comparison.values()
    )
    footnote = caption("*Some folds could not be fitted, so a figure would not be comparable.") * partly
    return table(head, rows, [list(FAMILIES).index(fit.options.model)]) + footnote


def likelihood(fit: FitResult, best: gda.Model, mine: gda.Model) -> dict[str, str]:
    """The joint log-likelihood and its terms, at the maximum and at the user's parameters."""
    top, now = (
        np.r_[m.log_likelihood_terms(fit.plane.features, m.labels[fit.classes])] for m in (best, mine)
    )
    names = [f"Σ ln <i>p</i>(<i>x</i>|{tag(best, k)})" for k in range(len(fit.names))]
    names += ["Σ ln <i>P</i>(<i>y</i>)", "Joint ℓ"]

    def fixed(value: float, sign: str = "") -> str:
        return (
            f"{round(value, 2) + 0.0:{sign},.2f}".replace("-", "−")
            .replace("inf", "∞")
            .replace("+0.00", "0.00")
        )

    pairs = zip(names, [*top, top.sum()], [*now, now.sum()], strict=True)
    rows = [(name, fixed(a), fixed(b), fixed(b - a, "+")) for name, a, b in pairs]
    figures = headline(
        ("Joint log-likelihood ℓ, yours", fixed(now.sum()), "your-likelihood"),
        (f"Maximum for {fit.options.family.name}", fixed(top.sum()), "best-likelihood"),
    )
    lesson = (
        "The fit is the maximum of ℓ. Whichever mean, ellipse or prior you drag, ℓ can only fall below it."
    )
    return {
        "verdict": f'{figures}<p class="gda-why">{lesson} {escape(" ".join(fit.plane.caveats()))}</p>',
        "details": table(("", "Maximum", "Yours", "Change"), rows, [len(rows) - 1]),
    }
