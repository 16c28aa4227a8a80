"""Numbers and equations as a person would write them, in plain text, HTML or LaTeX."""

import math
from collections.abc import Callable, Iterable, Sequence
from itertools import combinations_with_replacement
from typing import NamedTuple

from gda.integration import ACCURACY

_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_DIMENSION_BY_TERM_COUNT = {3: 1, 6: 2, 10: 3}


class Notation(NamedTuple):
    """How one medium writes a minus sign, a power of ten, and the features."""

    minus: str
    times_ten: Callable[[int], str]
    x: str
    subscripts: tuple[str, str, str]
    squared: str

    def variables(self, dimension: int) -> list[str]:
        """x for one feature, and otherwise x₁, x₂ and so on."""
        return [self.x] if dimension == 1 else [self.x + index for index in self.subscripts[:dimension]]

    def monomials_in(self, dimension: int) -> list[str]:
        """The monomials of a quadratic: x₁², x₁x₂, …, then x₁, x₂, …, and the empty string for 1."""
        variables = self.variables(dimension)
        products = combinations_with_replacement(variables, 2)
        return [*(x + self.squared if x == y else x + y for x, y in products), *variables, ""]

    @property
    def monomials(self) -> list[str]:
        """The monomials of a conic."""
        return self.monomials_in(2)


TEXT = Notation("−", lambda power: "×10" + str(power).translate(_SUPERSCRIPTS), "x", ("₁", "₂", "₃"), "²")
HTML = Notation(
    "−",
    lambda power: f"×10<sup>{str(power).replace('-', '−')}</sup>",
    "<i>x</i>",
    ("<sub>1</sub>", "<sub>2</sub>", "<sub>3</sub>"),
    "<sup>2</sup>",
)
LATEX = Notation("-", lambda power: rf"\times 10^{{{power}}}", "x", ("_1", "_2", "_3"), "^2")


def format_number(value: float, digits: int = 4, notation: Notation = TEXT) -> str:
    """The value to so many significant digits, without trailing zeros, a negative zero or e-notation."""
    sign = notation.minus if value < 0 else ""
    if math.isinf(value):
        return sign + (r"\infty" if notation is LATEX else "∞")
    mantissa, exponent = f"{abs(value):.{digits - 1}e}".split("e")
    power = int(exponent)
    if -5 < power < max(6, digits):
        return sign + _without_trailing_zeros(f"{abs(value):.{max(digits - 1 - power, 0)}f}")
    return sign + _without_trailing_zeros(mantissa) + notation.times_ten(power)


def format_from_log(logarithm: float, digits: int = 3) -> str:
    """The number with this natural logarithm, even if it is too small for a float."""
    if logarithm > -700 or math.isinf(logarithm):
        return format_number(math.exp(logarithm), digits)
    power = logarithm / math.log(10)
    if power < -9999:
        return "< 10⁻⁹⁹⁹⁹"
    mantissa, carry = f"{10 ** (power % 1):.{digits - 1}e}".split("e")
    return _without_trailing_zeros(mantissa) + TEXT.times_ten(math.floor(power) + int(carry))


def format_percent(probability: float, digits: int = 4) -> str:
    """A computed probability, to so many significant digits. One below the integral's accuracy is a bound."""
    if probability < ACCURACY:
        return f"< {100 * ACCURACY:.7f}%"
    places = digits - 1 - int(f"{100 * probability:.{digits - 1}e}".split("e")[1])
    return f"{100 * probability:.{max(min(places, 9), 0)}f}%"


def format_share(value: float, places: int = 1) -> str:
    """A percentage with fixed decimal places, for a column. Only exactly 0 or 1 reads 0% or 100%."""
    if value in (0, 1):
        return f"{value:.0%}"
    step = 10.0 ** -(places + 2)
    if value < step / 2:
        return f"< {step:.{places}%}"
    if value >= 1 - step / 2:
        return f"> {1 - step:.{places}%}"
    return f"{value:.{places}%}"


def format_point(values: Iterable[float], digits: int = 4) -> str:
    """Coordinates in round brackets. One that is only rounding noise beside the others is shown as 0."""
    coordinates = list(values)
    noise = 1e-13 * max(map(abs, coordinates))
    return (
        f"({', '.join(format_number(value if abs(value) > noise else 0, digits) for value in coordinates)})"
    )


def signed_terms(terms: Iterable[tuple[float, str]], write: Callable[[float], str], minus: str) -> list[str]:
    """The terms of a sum, each with its sign; zero terms and factors of 1 are left out."""
    parts: list[str] = []
    for coefficient, monomial in terms:
        if coefficient == 0:
            continue
        size = write(abs(coefficient))
        body = monomial if size == "1" and monomial else size + monomial
        if parts:
            parts.append(f"{minus if coefficient < 0 else '+'} {body}")
        else:
            parts.append(minus + body if coefficient < 0 else body)
    return parts or ["0"]


def polynomial_terms(coefficients: Sequence[float], digits: int = 4, notation: Notation = TEXT) -> list[str]:
    """The terms of Ax₁² + Bx₁x₂ + Cx₂² + Dx₁ + Ex₂ + F, or of the like in one or three features."""
    monomials = notation.monomials_in(_DIMENSION_BY_TERM_COUNT[len(coefficients)])
    terms = zip(coefficients, monomials, strict=True)
    return signed_terms(terms, lambda size: format_number(size, digits, notation), notation.minus)


def _without_trailing_zeros(text: str) -> str:
    return text.rstrip("0").rstrip(".") if "." in text else text
