"""The steps from the points to the estimates: priors, means, scatter matrices and covariances."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from gda.exercises import ExactFit, ExactMatrix, ExactSample, ExactVector
from gda_ui.solution.content import Formula, Paragraph, Sentence, SolutionStep
from gda_ui.solution.formatter import LatexFormatter, bracketed, equality, formula, omega, product, with_class
from gda_ui.text import tr

# A class with more points than this has only its sums shown.
_MAX_LISTED_POINTS = 12
_MAX_LISTED_PRODUCTS = 6

_LATEX = LatexFormatter()


def listed_points(fit: ExactFit) -> list[Paragraph]:
    """Each class's points, unless there are too many to read."""
    paragraphs: list[Paragraph] = []
    for k, sample in enumerate(fit.samples):
        if _is_listed(sample):
            paragraphs.append(_list(with_class(r"\omega_#", k), map(_vector, sample.points)))
        else:
            text = tr("{symbol} has {count:,} points, too many to list.", symbol=omega(k), count=sample.count)
            paragraphs.append(Sentence(text))
    return paragraphs


def estimate_steps(fit: ExactFit) -> list[SolutionStep]:
    """The priors, the means, the scatter and the covariance, with the fit's options."""
    has_one_feature = fit.dimension == 1
    return [
        SolutionStep(tr("Counts and priors"), _priors(fit)),
        SolutionStep(tr("The means"), [_mean(sample, k) for k, sample in enumerate(fit.samples)]),
        SolutionStep(tr("The scatter"), list(_scatter(fit))),
        SolutionStep(tr("The variance") if has_one_feature else tr("The covariance"), list(_covariance(fit))),
    ]


def covariance_symbols(fit: ExactFit) -> list[str]:
    """Σ, or Σₖ for each class. With one feature, σ² or σₖ²."""
    return _symbols(fit, r"\sigma_#^2" if fit.dimension == 1 else r"\Sigma_#")


def _symbols(fit: ExactFit, template: str) -> list[str]:
    """The template without its subscript if the covariance is shared, or else once for each class."""
    if fit.options.shared:
        return [template.replace("_#", "")]
    return [with_class(template, k) for k in range(len(fit.samples))]


def _is_listed(sample: ExactSample) -> bool:
    return sample.count <= _MAX_LISTED_POINTS


def _list(name: str, vectors: Iterable[str]) -> Formula:
    # The braces keep a sign with its number.
    first, *rest = (f"{{{vector}}}" for vector in vectors)
    return formula(r",\ \allowbreak ".join([rf"{name}\colon\ {first}", *rest]))


def _vector(values: ExactVector) -> str:
    """Typed decimals stay decimals."""
    is_decimal = all(10**6 % value.denominator == 0 for value in values)
    return _LATEX.given_vector(values) if is_decimal else _LATEX.vector(values)


def _fraction(top: str, bottom: object) -> str:
    return rf"\frac{{{top}}}{{{bottom}}}"


def _priors(fit: ExactFit) -> list[Paragraph]:
    counts = (f"{with_class('N_#', k)} = {sample.count}" for k, sample in enumerate(fit.samples))
    total = _LATEX.given(sum(fit.prior_weights, Fraction(0)))
    shares = [[_fraction(_LATEX.given(weight), total)] for weight in fit.prior_weights]
    if fit.options.priors is not None and total == "1":
        text, shares = tr(r"The priors $P_i = \phi_i$ are given, not estimated:"), [[] for _ in shares]
    elif fit.options.priors is not None:
        text = tr(r"The priors $P_i = \phi_i$ are given, and scaled to add up to 1:")
    elif fit.options.prior_counts is not None:
        text = tr(
            r"With a Beta or Dirichlet prior of parameters $a_i$, the MAP estimate of $P_i = \phi_i$ is "
            r"proportional to $N_i + a_i - 1$:"
        )
        for share, sample, a in zip(shares, fit.samples, fit.prior_counts, strict=True):
            share.insert(0, _fraction(f"{sample.count} + {_LATEX.given(a)} - 1", total))
    else:
        text = tr(r"Each prior is its class's share of the points, $P_i = \phi_i = N_i/N$:")
    priors = (
        equality(with_class(r"\phi_#", k), *share, _LATEX.number(prior))
        for k, (share, prior) in enumerate(zip(shares, fit.priors, strict=True))
    )
    return [formula(*counts, f"N = {fit.count}"), Sentence(text), formula(*priors)]


def _mean(sample: ExactSample, k: int) -> Formula:
    definition = with_class(r"\mu_# = \frac{1}{N_#}\sum_{x \in \omega_#} x", k)
    if len(sample.mean) == 1:
        in_numbers = _fraction(_vector(sample.total), sample.count)
    else:
        in_numbers = _fraction("1", sample.count) + _vector(sample.total)
    return formula(equality(definition, in_numbers, _LATEX.vector(sample.mean)))


def _scatter(fit: ExactFit) -> Iterator[Paragraph]:
    yield Sentence(tr("Subtract the class's mean from each point, and add up the products:"))
    square = r"(x - \mu_i)^2" if fit.dimension == 1 else r"(x - \mu_i)(x - \mu_i)^\top"
    yield formula(rf"S_i = \sum_{{x \in \omega_i}} {square}")
    for k, sample in enumerate(fit.samples):
        terms = []
        if _is_listed(sample):
            yield _list(with_class(r"x - \mu_#", k), map(_LATEX.vector, sample.deviations))
        if sample.count <= _MAX_LISTED_PRODUCTS:
            terms = [" + ".join(map(_LATEX.matrix, sample.outer_products))]
        yield formula(equality(with_class("S_#", k), *terms, _LATEX.matrix(sample.scatter)))
    if fit.options.shared:
        yield Sentence(tr("The classes share one estimate, so their scatter is added:"))
        names = " + ".join(with_class("S_#", k) for k in range(len(fit.samples)))
        yield formula(equality(f"S = {names}", _LATEX.matrix(fit.pooled_scatter)))


def _covariance(fit: ExactFit) -> Iterator[Paragraph]:
    yield Sentence(_divisor_sentence(fit))
    symbols = covariance_symbols(fit)
    form = fit.options.covariance if fit.dimension > 1 else "full"
    # C is the estimate before a constraint or shrinkage changes it.
    raw_symbols = symbols if form == "full" and not fit.shrinkage else _symbols(fit, "C_#")
    yield from _divisions(fit, raw_symbols)
    if form == "diagonal":
        yield Sentence(tr("This model takes the features as independent, so only the diagonal is kept:"))
        raw_symbols = [rf"\mathrm{{diag}}({symbol})" for symbol in raw_symbols]
    elif form == "spherical":
        yield Sentence(tr("This model has the same variance in every direction, the mean of the diagonal:"))
        raw_symbols = [rf"\frac{{\mathrm{{tr}}\,{symbol}}}{{{fit.dimension}}}I" for symbol in raw_symbols]
    if form != "full":
        names = raw_symbols if fit.shrinkage else map("{} = {}".format, symbols, raw_symbols)
        yield from map(_matrix_formula, names, fit.constrained_covariances)
    if fit.shrinkage:
        yield from _shrinkage(fit, raw_symbols)
    if not fit.options.shared and len(set(fit.covariances)) == 1:
        shared = r"\sigma^2" if fit.dimension == 1 else r"\Sigma"
        yield Sentence(tr("The estimates are equal, so the classes share one ${symbol}$.", symbol=shared))


def _divisor_sentence(fit: ExactFit) -> str:
    if fit.options.shared and fit.options.unbiased:
        return tr(
            "Divide by $N - K$, for $K = {count}$ classes. This is the unbiased estimate. "
            "Maximum likelihood would divide by $N$.",
            count=len(fit.samples),
        )
    if fit.options.shared:
        return tr(
            "Divide by $N$. This is the maximum-likelihood estimate. "
            "The unbiased one would divide by $N - K$, for $K = {count}$ classes.",
            count=len(fit.samples),
        )
    if fit.options.unbiased:
        return tr(
            "Each class has its own estimate. Divide by $N_i - 1$, which makes it unbiased. "
            "Maximum likelihood would divide by $N_i$."
        )
    return tr(
        "Each class has its own estimate. Divide by $N_i$, for maximum likelihood. "
        "The unbiased estimate would divide by $N_i - 1$."
    )


def _divisions(fit: ExactFit, symbols: Sequence[str]) -> Iterator[Paragraph]:
    correction = (" - K" if fit.options.shared else " - 1") if fit.options.unbiased else ""
    quotients = _symbols(fit, _fraction("S_#", f"N_#{correction}"))
    rows = zip(symbols, quotients, fit.scatters, fit.divisors, fit.full_covariances, strict=True)
    for symbol, quotient, scatter, divisor, covariance in rows:
        if not divisor:
            text = tr("One point in a class has no spread, so ${symbol}$ is taken as 0.", symbol=symbol)
            yield Sentence(text)
            continue
        if fit.dimension == 1:
            in_numbers = product(_fraction("1", divisor), _LATEX.matrix(scatter))
        else:
            in_numbers = _fraction("1", divisor) + _LATEX.matrix(scatter)
        yield formula(equality(f"{symbol} = {quotient}", in_numbers, _LATEX.matrix(covariance)))


def _shrinkage(fit: ExactFit, raw_symbols: Sequence[str]) -> Iterator[Paragraph]:
    if fit.options.covariance == "spherical" and fit.dimension > 1:
        text = tr("Shrink it toward $D$, which holds the variance pooled over all classes and features:")
    else:
        text = tr(
            "Shrink it toward $D$, which holds each feature's variance pooled over the classes "
            "or, where that is 0, its variance between them:"
        )
    yield Sentence(text)
    yield _matrix_formula("D", fit.shrinkage_target)
    kept, moved = (bracketed(_LATEX.given(share)) for share in (1 - fit.shrinkage, fit.shrinkage))
    for symbol, raw, covariance in zip(covariance_symbols(fit), raw_symbols, fit.covariances, strict=True):
        yield _matrix_formula(rf"{symbol} = {kept}\,{raw} + {moved}\,D", covariance)


def _matrix_formula(name: str, matrix: ExactMatrix) -> Formula:
    return formula(equality(name, _LATEX.matrix(matrix)))
