"""The Versus logistic page's words and tables."""

from collections.abc import Sequence
from html import escape

from gda import InputError
from gda.regression.logistic import Logistic
from gda.regression.sigmoids import Weights, turn_between
from gda.simulation.populations import GaussianPopulation, Mixture
from gda_ui.features.logistic.models import MODELS, MOST_VALIDATED, ModelComparison
from gda_ui.scene.scene import subscript
from gda_ui.text import typeset
from gda_ui.text.markup import caption, headline, table

_MOST_WEIGHTS = 6
_SEPARATION = {
    "complete": "The classes are separable, so logistic regression has no finite maximum; "
    "it gives one of the boundaries that separate them.",
    "partial": "Some classes are separable, so logistic regression has no finite maximum.",
}


def _shown(error: float | None, places: int = 1) -> str:
    return "–" if error is None else escape(typeset.share(max(error, 0), places))


def _unseen(field: ModelComparison, key: str) -> float | None:
    return (field.errors(key) or (0, None))[1]


def verdict(field: ModelComparison, notes: Sequence[str]) -> str:
    """The two linear models' errors on unseen data, and what to notice."""
    measure = "true error" if field.population else "cross-validated"
    figures = [
        (
            f"{MODELS[key].name}, {measure}",
            _shown(_unseen(field, key), 1 + bool(field.population)),
            f"{key}-error",
        )
        for key in ("lda", "logistic")
    ]
    if field.population and field.population.bayes_error is not None:
        figures.append(("Bayes error", escape(typeset.percent(field.population.bayes_error)), "bayes-error"))
    return f'{headline(*figures)}<p class="gda-why">{" ".join(notes)}</p>'


def separation(field: ModelComparison) -> str:
    """A warning if logistic regression has no maximum."""
    model = field.fit("logistic")
    return (
        f"<b>{_SEPARATION[model.separation]}</b>" if isinstance(model, Logistic) and model.separable else ""
    )


def swing(before: ModelComparison, after: ModelComparison) -> str:
    """How far moving points has turned the two lines, if there are two lines."""
    pair = after.present[0], after.present[1]
    try:
        turns = list(map(turn_between, before.weights(pair), after.weights(pair)))
    except InputError:
        return ""
    lda, logistic = (f'<b class="gda-live">{turn:.1f}°</b>' for turn in turns)
    return (
        f'<span data-testid="swing">Moving the ringed points has turned LDA’s line by {lda} '
        f"and the logistic line by {logistic}.</span>"
    )


def summary(field: ModelComparison, shown: Sequence[str]) -> str:
    """What each model maximises, its size and its errors."""
    rows, remarks = [], list[str]()
    for key in shown:
        contender, errors = MODELS[key], field.errors(key)
        swatch = (
            f'<span class="gda-swatch gda-{contender.stroke}" style="color: '
            f'{contender.colour or "inherit"}"></span>'
        )
        target = "<i>p</i>(<i>x</i>, <i>y</i>)" if contender.gaussian else "<i>P</i>(<i>y</i> | <i>x</i>)"
        training, unseen = (_shown(errors[0]), _shown(errors[1])) if errors else ("no fit", "–")
        name = contender.name.replace("Quadratic", "Quad.")
        rows.append((swatch + name, target, str(field.parameters(key) or "–"), training, unseen))
        if not errors and not remarks:
            remarks.append(field.refusal(key))
    if isinstance(field.population, Mixture) and not isinstance(field.population, GaussianPopulation):
        remarks.append("The Bayes boundary of these classes is not a conic, and is not drawn.")
    if field.population and not field.population.exact:
        remarks.append("True errors here are measured on a large test sample.")
    if not field.population and len(field.classes) > MOST_VALIDATED:
        remarks.append(f"Cross-validation uses a random {MOST_VALIDATED:,} rows.")
    last = "True<br>error" if field.population else "Cross-<br>validated"
    return table(("", "Maximises", "Para-<br>meters", "Training<br>error", last), rows) + caption(
        "<b>Generative</b> models maximise the joint likelihood <i>p</i>(<i>x</i>, <i>y</i>): they describe "
        "the points too, then apply Bayes’ rule. <b>Discriminative</b> ones maximise only "
        f"<i>P</i>(<i>y</i> | <i>x</i>). {escape(' '.join(remarks))}"
    )


def weights(implied: Weights, fitted: Weights, pair: tuple[int, int], *, separable: bool = False) -> str:
    """w and b of the two sigmoids, side by side."""
    count = min(len(implied[0]), _MOST_WEIGHTS)
    head = ("", *(f"<i>w</i><sub>{n + 1}</sub>" for n in range(count)), "<i>b</i>")
    rows = [
        (name, *(typeset.number(value, 3) for value in (*w[:count], b)))
        for name, (w, b) in (
            ("LDA implies", implied),
            ("Logistic, cut short" if separable else "Logistic fits", fitted),
        )
    ]
    more = f" The first {count} weights are shown." * (count < len(implied[0]))
    if separable:
        return table(head, rows) + caption(
            "With separable classes there are no best logistic weights: they would grow for ever, "
            f"so the size of these is an arbitrary place to stop.{more}"
        )
    return table(head, rows) + caption(
        "Both are sigmoid(<i>w</i>·<i>x</i> + <i>b</i>): a shared Σ cancels the squares in LDA’s log-odds, "
        f"leaving <i>w</i> = Σ⁻¹(μ{subscript(pair[1])} − μ{subscript(pair[0])}), "
        f"while logistic regression fits <i>w</i> directly.{more}"
    )
