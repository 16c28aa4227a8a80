"""Read a typed answer as one or more conics in x₁ and x₂. The text is parsed, never run."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gda.caching import cached_property
from gda.checks import Floats
from gda.errors import InputError
from gda.exercises.algebra import TOO_HIGH, Cleared, Polynomial, cleared, product
from gda.exercises.parser import Node, Statement, parse
from gda.exercises.tokeniser import tokens

_MONOMIALS = (2, 0), (1, 1), (0, 2), (1, 0), (0, 1), (0, 0)  # the powers of x₁ and x₂ in the terms A to F
_MOST_EQUATIONS = 4


@dataclass(frozen=True)
class Equation:
    """Ax₁² + Bx₁x₂ + Cx₂² + Dx₁ + Ex₂ + F = 0, from one typed equation or from the product of two lines."""

    factors: tuple[tuple[Statement, int], ...]  # each with the sign that its ± takes

    @cached_property
    def coefficients(self) -> Floats:
        """A to F, as typed."""
        return self.shifted({})

    def shifted(self, shifts: Mapping[int, float]) -> Floats:
        """A to F, if the numbers at some places in the text were larger by these amounts."""
        polynomial = reduce(product, (cleared(*factor, shifts).polynomial for factor in self.factors))
        if polynomial.keys() - set(_MONOMIALS):
            raise InputError(TOO_HIGH)
        return np.array([polynomial.get(powers, 0.0) for powers in _MONOMIALS])

    @cached_property
    def decimals(self) -> dict[int, str]:
        """The numbers that may have been rounded, by their place in the text."""
        sides = (side for statement, _ in self.factors for side in statement)
        return {number.place: number.text for side in sides for number in _decimals(side)}

    @property
    def is_line(self) -> bool:
        """Whether it has no squared terms."""
        return not self.coefficients[:3].any()

    def holds_at(self, points: Floats) -> NDArray[np.bool_]:
        """Which of these points on the conic satisfy what was typed. One sign of a root gives only some."""
        return np.asarray(np.any([_allowed(cleared(*factor, {}), points) for factor in self.factors], axis=0))


class Answer(NamedTuple):
    """What a student typed."""

    statements: list[Statement]
    branches: list[Equation]  # one for each statement, or two if it has a ±
    notes: list[str]  # on what could have meant something else

    @property
    def whole(self) -> Equation:
        """Two lines as one equation. Of any other answer, the first branch."""
        if len(self.branches) == 2 and all(branch.is_line for branch in self.branches):
            return Equation(self.branches[0].factors + self.branches[1].factors)
        return self.branches[0]

    @property
    def coefficients(self) -> Floats:
        """A to F of the whole."""
        return self.whole.coefficients


def read_equation(text: str) -> Answer:
    """Each equation is its left side less its right. Without an equals sign, the right side is 0."""
    found, notes = tokens(text)
    statements = parse(found)
    if len(statements) > _MOST_EQUATIONS:
        raise InputError("That has too many equations. A boundary needs one, or two if it is two lines.")
    branches = []
    for statement in statements:
        choices = sum(map(_count_choices, statement))
        if choices > 1:
            notes.append("The ± signs were read together: all upper signs, or all lower signs.")
        branches += [Equation(((statement, sign),)) for sign in ((1, -1) if choices else (1,))]
    if not all(branch.coefficients[:5].any() for branch in branches):
        raise InputError("No x1 or x2 is left in that. Type an equation such as x2 = 1 - 2x1.")
    answer = Answer(statements, branches, list(dict.fromkeys(notes)))
    # Multiplying two lines out can be refused too, and that must happen here and not in the marking.
    answer.whole.shifted({})
    return answer


def _count_choices(node: Node) -> int:
    return (
        1 + _count_choices(node.parts[0]) if node.kind in ("±", "∓") else sum(map(_count_choices, node.parts))
    )


def _decimals(node: Node, *, in_logarithm: bool = False) -> Iterator[Node]:
    if node.kind == "number":
        size, places = float(node.text), node.text.partition("e")[0].partition(".")[2]
        # Inside a logarithm, 0.2, 0.75 and the like are given priors and determinants.
        given = in_logarithm and round(size * 80, 9).is_integer()
        if size and places and not given:
            yield node
    # An exponent is exact.
    for part in node.parts[:1] if node.kind == "^" else node.parts:
        yield from _decimals(part, in_logarithm=in_logarithm or node.kind == "ln")


def _allowed(equation: Cleared, points: Floats) -> NDArray[np.bool_]:
    def values(polynomial: Polynomial) -> Floats:
        terms = (size * points[:, 0] ** m * points[:, 1] ** n for (m, n), size in polynomial.items())
        return sum(terms, np.zeros(len(points)))

    return (values(equation.side) <= 0) & (np.abs(values(equation.divisor)) > 1e-6)
