"""The equation of the boundary between two classes, as HTML."""

import math
from fractions import Fraction
from functools import partial

import numpy as np

import gda
from gda.geometry import pair_equation
from gda.transforms import pair_of
from gda_ui.stage import threshold_texts
from gda_ui.text import HTML, format_number, polynomial_terms, signed_terms, tr

# A linear equation is also given in whole numbers, if none is larger than this.
_MAX_WHOLE_NUMBER = 50


def equation_digits(model: gda.Model) -> int:
    """Significant digits for an equation: more when the classes are far from the origin for their size."""
    deviations_from_origin = (np.abs(model.means) / np.sqrt(model.covariances.diagonal(0, 1, 2))).max()
    degree = 2 if model.case == 3 else 1
    return min(4 + degree * int(math.log10(max(deviations_from_origin / 3, 1))), 15)


def equation_paragraph(model: gda.Model, pair: tuple[int, int], label: str = "") -> str:
    return f'<p class="gda-equation gda-live">{label}{boundary_equation(model, *pair)}</p>'


def boundary_equation(model: gda.Model, i: int, j: int) -> str:
    """gᵢ − gⱼ = 0, with a line break allowed between any two terms."""
    equation, digits = pair_equation(model, i, j), equation_digits(model)
    coefficients = list(map(float, equation.coefficients))
    difference = f"<i>g</i><sub>{i + 1}</sub> − <i>g</i><sub>{j + 1}</sub>"
    if equation.kind == "tie" or math.isinf(coefficients[-1]):
        value = format_number(0 if equation.kind == "tie" else coefficients[-1])
        return tr("{difference} = {value} everywhere", difference=difference, value=value)
    terms = polynomial_terms(coefficients, digits, HTML)
    if equation.kind == "none":
        return _breakable([f"{difference} =", *terms])
    terms[-1] += " = 0"
    if model.dimension == 1:
        solved = _roots(pair_of(model, i, j))
    elif equation.is_linear:
        solved = _solved_along_axis(coefficients, model.dimension, digits)
        solved = solved or _in_whole_numbers(coefficients, model.dimension)
    else:
        solved = _solved_parabola(coefficients, digits) if equation.kind == "parabola" else ""
    if not solved or solved == " ".join(terms):
        return _breakable(terms)
    return tr("{equation}, so {solved}", equation=_breakable(terms), solved=f"<span>{solved}</span>")


def _breakable(terms: list[str]) -> str:
    return " ".join(f"<span>{term}</span>" for term in terms)


def _roots(pair: gda.Model) -> str:
    """The thresholds between two classes of one feature."""
    (x,) = HTML.variables(1)
    match threshold_texts(pair):
        case (only,):
            return f"{x} = {only}"
        case (low, high):
            return tr("{first} or {second}", first=f"{x} = {low}", second=high)
    return ""


def _solved_along_axis(coefficients: list[float], dimension: int, digits: int) -> str:
    """A linear equation solved for its coordinate, if it has only one."""
    *factors, constant = coefficients[-dimension - 1 :]
    if np.count_nonzero(factors) != 1:
        return ""
    axis = int(np.flatnonzero(factors)[0])
    return f"{HTML.variables(dimension)[axis]} = {format_number(-constant / factors[axis], digits, HTML)}"


def _in_whole_numbers(coefficients: list[float], dimension: int) -> str:
    """A linear equation in lowest terms, with its constant on the right, if its numbers are then small."""
    linear = coefficients[-dimension - 1 :]
    first = next(filter(None, linear), 1.0)
    ratios = [value / first for value in linear]
    if not any(linear[:-1]) or max(map(abs, ratios)) > _MAX_WHOLE_NUMBER:
        return ""
    fractions = [Fraction(ratio).limit_denominator(_MAX_WHOLE_NUMBER) for ratio in ratios]
    multiple = math.lcm(*(fraction.denominator for fraction in fractions))
    *factors, constant = whole = [int(fraction * multiple) for fraction in fractions]
    if max(map(abs, whole)) > _MAX_WHOLE_NUMBER or not all(map(math.isclose, fractions, ratios)):
        return ""
    write = partial(format_number, notation=HTML)
    terms = signed_terms(zip(factors, HTML.variables(dimension), strict=True), write, HTML.minus)
    return f"{' '.join(terms)} = {write(-constant)}"


def _solved_parabola(coefficients: list[float], digits: int) -> str:
    """A parabola's equation solved for x₂, if it is upright."""
    a, b, c, d, e, f = coefficients
    if b or c or not e:
        return ""
    x1_squared, _, _, x1, x2, _ = HTML.monomials_in(2)
    write = partial(format_number, digits=digits, notation=HTML)
    terms = signed_terms([(-f / e, ""), (-d / e, x1), (-a / e, x1_squared)], write, HTML.minus)
    return f"{x2} = {' '.join(terms)}"
