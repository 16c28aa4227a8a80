"""Read typed numbers, which may be fractions, percentages or short calculations."""

import math

from gda.errors import InputError
from gda.exercises.algebra import expand
from gda.exercises.parser import Node, ParsedEquation, parse
from gda.exercises.tokeniser import tokenise


def read_numbers(text: str) -> list[float]:
    """Every number in the text."""
    tokens, _ = tokenise(text.replace("%", "/100"))
    zero = Node("number", text="0")
    return [
        math.fsum(expand(ParsedEquation(left, zero), 1, {}).polynomial.values()) for left, _ in parse(tokens)
    ]


def read_one_number(text: str) -> float:
    numbers = read_numbers(text)
    if len(numbers) != 1:
        raise InputError("This needs one number. Write a decimal with a point, such as 0.25.")
    return numbers[0]
