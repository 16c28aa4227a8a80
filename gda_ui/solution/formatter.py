"""Exact numbers in LaTeX: fractions where they are simple, and otherwise decimals after ≈."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Context
from fractions import Fraction
from typing import TypeAlias

from gda.exercises.derivation import ExactConic, Matrix
from gda.exercises.exact_numbers import Exact
from gda_ui.solution.content import Formula
from gda_ui.text import typeset

Number: TypeAlias = Fraction | Exact

OR = r" \quad\text{or}\quad\allowbreak "

# Follows a rounded number, so that `chain` knows when to write ≈. `formula` removes it.
_ROUNDED = "\0"
_SHORT = 6
_LONG_ARGUMENT = 10**100


def formula(*statements: str) -> Formula:
    """A line of statements."""
    # In braces, the sign in a power of ten is no place to break a line.
    return Formula(tuple(text.replace(_ROUNDED, "").replace(r"\times", r"{\times}") for text in statements))


def chain(first: str, *rest: str) -> str:
    """a = b ≈ c, without a side that only repeats the one before."""
    text, last = first, first
    for side in rest:
        if side.replace(_ROUNDED, "") != last.replace(_ROUNDED, ""):
            text += (r" \approx " if _ROUNDED in side + last else " = ") + side
        last = side
    return text


def rounded(value: float, digits: int = 4) -> str:
    """A computed number."""
    return typeset.number(value, digits, typeset.LATEX) + _ROUNDED


def is_rounded(text: str) -> bool:
    """Whether a statement holds a rounded number."""
    return _ROUNDED in text


def bracketed(text: str) -> str:
    """A factor, in brackets if it has a sign or a power of ten."""
    return rf"\left({text}\right)" if text.startswith("-") or r"\times" in text else text


def column(entries: Iterable[str]) -> str:
    """Rows in square brackets."""
    rows = list(entries)
    gap = r" \\[0.4em] " if any("frac" in row for row in rows) else r" \\ "
    return rf"\begin{{bmatrix}} {gap.join(rows)} \end{{bmatrix}}".replace(r"\frac", r"\tfrac")


def _fits(value: Fraction, digits: int) -> bool:
    return Context(prec=digits).divide(value.numerator, value.denominator) == value


def _signed(terms: Iterable[tuple[str, str]]) -> str:
    """A sum of written numbers, each with what it multiplies."""
    parts = []
    for number, thing in terms:
        size = number.removeprefix("-")
        if size.rstrip(_ROUNDED) == "1" and thing:
            size = size[1:]
        if size.rstrip(_ROUNDED) != "0":
            gap = r"\," if r"\times" in size and thing else ""
            parts.append(f"{'-' if number.startswith('-') else '+'} {size}{gap}{thing}")
    text = " ".join(parts) or "+ 0"
    return text[2:] if text.startswith("+") else f"-{text[2:]}"


@dataclass(frozen=True)
class LatexFormatter:
    """Writes numbers, rounding to so many significant digits when it must."""

    digits: int = 4

    def given(self, value: Fraction) -> str:
        """A number as the user would have typed it."""
        return typeset.number(float(value), 15, typeset.LATEX) if _fits(value, 15) else self.number(value)

    def decimal(self, value: Number) -> str:
        """A number without a fraction bar or a logarithm."""
        if isinstance(value, Exact) and not value.factor:
            value = value.rational
        if isinstance(value, Fraction) and _fits(value, max(self.digits, _SHORT)):
            return self.given(value)
        return rounded(float(value), self.digits)

    def number(self, value: Number) -> str:
        """A number, exactly if that is simple."""
        if isinstance(value, Exact):
            if not value.factor:
                return self.number(value.rational)
            if value.argument > _LONG_ARGUMENT:
                return self.decimal(value)
            logarithm = rf"\ln {bracketed(self.number(value.argument))}"
            text = _signed([(self.number(value.rational), ""), (self.number(value.factor), logarithm)])
            return self.decimal(value) if _ROUNDED in text else text
        top, bottom = abs(value.numerator), value.denominator
        if 1 < bottom <= 256 and top < 5000 and ((bottom <= 32 and top < 200) or not _fits(value, _SHORT)):
            return rf"{'-' if value < 0 else ''}\frac{{{top}}}{{{bottom}}}"
        return self.decimal(value)

    def value(self, value: Number) -> list[str]:
        """The last sides of a chain: the number, then its size if it holds a logarithm."""
        text = self.number(value)
        return [text, self.decimal(value)] if r"\ln" in text else [text]

    def vector(self, values: Iterable[Number]) -> str:
        """A column."""
        return column(map(self.number, values))

    def matrix(self, rows: Matrix, *, given: bool = False) -> str:
        """A 2 × 2 matrix."""
        return column(" & ".join(map(self.given if given else self.number, row)) for row in rows)

    def sum(self, terms: Iterable[tuple[Number, str]], *, decimal: bool = False) -> str:
        """Numbers, each times what follows it. One with a logarithm must stand by itself."""
        write = self.decimal if decimal else self.number
        spread: list[tuple[str, str]] = []
        for value, thing in terms:
            if isinstance(value, Exact) and r"\ln" in write(value):
                spread.append((write(value.rational), ""))
                spread.append((write(value.factor), rf"\ln {bracketed(write(value.argument))}"))
            else:
                spread.append((write(value), thing))
        return _signed(spread)

    def polynomial(self, q: ExactConic, *, decimal: bool = False, rising: bool = False) -> str:
        """Ax₁² + … + F, or the same from F up."""
        terms: Sequence[tuple[Number, str]] = list(zip(q, typeset.LATEX.monomials, strict=True))
        # Once a term is rounded, fractions beside it only make the sum harder to read.
        decimal = decimal or _ROUNDED in self.sum(terms)
        return self.sum(terms[::-1] if rising else terms, decimal=decimal)

    def compared(self, name: str, value: Number, sign: int) -> str:
        """name = value > 0, with the sign that `gda` found. Within rounding of 0, the two can differ."""
        size = float(value)
        if not size:
            return f"{name} = 0"
        if size * sign <= 0:
            return rf"{name} \approx 0"
        return f"{chain(name, *self.value(value))} {'>' if sign > 0 else '<'} 0"
