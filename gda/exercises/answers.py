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
from gda.exercises.algebra import DEGREE_TOO_HIGH, Polynomial, expand, product
from gda.exercises.parser import Node, ParsedEquation, parse
from gda.exercises.tokeniser import tokenise
from gda.messages import Message

_MONOMIALS = (2, 0), (1, 1), (0, 2), (1, 0), (0, 1), (0, 0)  # the powers of x₁ and x₂ in the terms A to F
_MAX_EQUATIONS = 4


@dataclass(frozen=True)
class ConicEquation:
    """Ax₁² + Bx₁x₂ + Cx₂² + Dx₁ + Ex₂ + F = 0, from one typed equation or from the product of two lines."""

    factors: tuple[tuple[ParsedEquation, int], ...]  # each with the sign that its ± takes

    @cached_property
    def coefficients(self) -> Floats:
        """A to F, as typed."""
        return self.shifted({})

    def shifted(self, shifts: Mapping[int, float]) -> Floats:
        """A to F, after these amounts are added to the typed numbers at these positions."""
        polynomial = reduce(product, (expand(*factor, shifts).polynomial for factor in self.factors))
        if polynomial.keys() - set(_MONOMIALS):
            raise InputError(DEGREE_TOO_HIGH)
        return np.array([polynomial.get(powers, 0.0) for powers in _MONOMIALS])

    @cached_property
    def decimals(self) -> dict[int, str]:
        """The numbers that may have been rounded, by their position in the text."""
        sides = (side for equation, _ in self.factors for side in equation)
        return {number.position: number.text for side in sides for number in _decimals(side)}

    @property
    def is_line(self) -> bool:
        return not self.coefficients[:3].any()

    def holds_at(self, points: Floats) -> NDArray[np.bool_]:
        """Which of these points on the conic satisfy what was typed. One sign of a root gives only some."""
        holds = np.zeros(len(points), bool)
        for factor in self.factors:
            _, sign_condition, divisor = expand(*factor, {})
            holds |= (_values(sign_condition, points) <= 0) & (np.abs(_values(divisor, points)) > 1e-6)
        return holds


class Answer(NamedTuple):
    """What a student typed."""

    equations: list[ParsedEquation]
    branches: list[ConicEquation]  # one for each equation, or two if it has a ±
    combined: ConicEquation  # the product of two lines; of any other answer, the first branch
    notes: list[Message]  # on what could have meant something else


def read_answer(text: str) -> Answer:
    """Read each equation as its left side minus its right. Without an equals sign, the right side is 0."""
    tokens, notes = tokenise(text)
    equations = parse(tokens)
    if len(equations) > _MAX_EQUATIONS:
        raise InputError("That has too many equations. A boundary needs one, or two if it is two lines.")
    branches = []
    for equation in equations:
        count = sum(map(_count_plus_minus, equation))
        if count > 1:
            notes.append(Message("The ± signs were read together: all upper signs, or all lower signs."))
        branches += [ConicEquation(((equation, sign),)) for sign in ((1, -1) if count else (1,))]
    if not all(branch.coefficients[:5].any() for branch in branches):
        raise InputError("No x1 or x2 is left after simplifying. Type an equation such as x2 = 1 - 2x1.")
    combined = branches[0]
    if len(branches) == 2 and all(branch.is_line for branch in branches):
        combined = ConicEquation(branches[0].factors + branches[1].factors)
        # The product can be out of range. That must be refused now, and not during grading.
        combined.shifted({})
    return Answer(equations, branches, combined, list(dict.fromkeys(notes)))


def _count_plus_minus(node: Node) -> int:
    count = sum(map(_count_plus_minus, node.operands))
    return count + 1 if node.kind in ("±", "∓") else count


def _decimals(node: Node, *, in_logarithm: bool = False) -> Iterator[Node]:
    if node.kind == "number":
        value, decimal_places = float(node.text), node.text.partition("e")[0].partition(".")[2]
        # Inside a logarithm, numbers such as 0.2 and 0.75 are the problem's exact priors and determinants.
        is_exact = in_logarithm and round(value * 80, 9).is_integer()
        if value and decimal_places and not is_exact:
            yield node
    # An exponent is exact.
    for operand in node.operands[:1] if node.kind == "^" else node.operands:
        yield from _decimals(operand, in_logarithm=in_logarithm or node.kind == "ln")


def _values(polynomial: Polynomial, points: Floats) -> Floats:
    terms = (factor * points[:, 0] ** m * points[:, 1] ** n for (m, n), factor in polynomial.items())
    return sum(terms, np.zeros(len(points)))
