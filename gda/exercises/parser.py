"""Parse the tokens of an answer into equations between expression trees."""

import re
from typing import NamedTuple

from gda.errors import InputError
from gda.messages import Message

VARIABLES = ("x₁", "x₂")
SIGNS = ("+", "-", "±", "∓")

_MAX_DEPTH = 20
_FACTOR_STARTS = (*VARIABLES, "(", "ln", "sqrt", "abs", "frac")
_CIRCLE_FORMAT = Message("Give a circle by its centre and its radius, such as: centre (1, -2), radius 3.")


class Node(NamedTuple):
    """A number, a variable, or an operation on its operands.

    The operations are "sum", the signs "-", "±" and "∓", "*", "/", "^", "ln", "sqrt", "abs",
    and "radius", which is the square of a circle's radius.
    """

    kind: str
    operands: tuple["Node", ...] = ()
    text: str = ""  # a number as it was typed
    position: int = -1  # a number's index among the tokens, which tells equal numbers apart


class ParsedEquation(NamedTuple):
    left: Node
    right: Node


def parse(tokens: list[str]) -> list[ParsedEquation]:
    """The equations in an answer. A centre and a radius become the equation of their circle."""
    equations = _Parser(tokens).answer()
    if not equations:
        raise InputError("Type the boundary’s equation, such as x2 = 1 - 2x1.")
    return equations


def _is_number(token: str) -> bool:
    return bool(re.match(r"[0-9.]", token))


def _circle(centre: tuple[Node, Node], radius_squared: Node) -> ParsedEquation:
    squares = []
    for variable, coordinate in zip(VARIABLES, centre, strict=True):
        shift = coordinate.operands[0] if coordinate.kind == "-" else Node("-", (coordinate,))
        squares.append(Node("^", (Node("sum", (Node(variable), shift)), Node("number", text="2"))))
    return ParsedEquation(Node("sum", tuple(squares)), radius_squared)


class _Parser:
    """Recursive descent, with one method for each level of precedence."""

    def __init__(self, tokens: list[str]) -> None:
        self._tokens = tokens
        self._position = 0
        self._depth = 0
        self._inside_bars = False

    def _peek(self, offset: int = 0) -> str:
        position = self._position + offset
        return self._tokens[position] if position < len(self._tokens) else ""

    def _take(self, *wanted: str) -> str:
        """Consume and return the next token if it is one of these. Otherwise return the empty string."""
        token = self._peek()
        if token not in wanted:
            return ""
        self._position += 1
        return token

    def answer(self) -> list[ParsedEquation]:
        equations: list[ParsedEquation] = []
        centre = radius_squared = None
        while self._peek():
            if self._take(";"):
                continue
            if centre is None and self._take("centre"):
                centre = self._centre()
            elif radius_squared is None and self._take("radius"):
                radius_squared = self._radius_squared()
            else:
                equations.append(self._equation(equations[-1] if equations else None))
            if self._peek() == "=":
                raise InputError(
                    "That has more than one “=”. Type only the final equation, with “or” between two lines."
                )
            if self._peek() not in ("", ";", "centre", "radius"):
                raise InputError(
                    "“{token}” is out of place. Check the signs and brackets around it.", token=self._peek()
                )
        if centre and radius_squared:
            return [*equations, _circle(centre, radius_squared)]
        if centre or radius_squared:
            raise InputError(_CIRCLE_FORMAT)
        return equations

    def _equation(self, previous: ParsedEquation | None) -> ParsedEquation:
        first = self._sum()
        if self._take("="):
            return ParsedEquation(first, self._sum())
        if previous and previous.left.kind in VARIABLES:  # as in x1 = 2 or -3
            return ParsedEquation(previous.left, first)
        return ParsedEquation(first, Node("number", text="0"))

    def _centre(self) -> tuple[Node, Node]:
        self._take("=")
        if not self._take("("):
            raise InputError(_CIRCLE_FORMAT)
        return self._coordinate(";"), self._coordinate(")")

    def _coordinate(self, closing: str) -> Node:
        coordinate = self._sum()
        if not self._take(closing):
            raise InputError(_CIRCLE_FORMAT)
        return coordinate

    def _radius_squared(self) -> Node:
        squared = self._take("^")
        if squared and self._atom().text != "2":
            raise InputError(_CIRCLE_FORMAT)
        self._take("=")
        return self._sum() if squared else Node("radius", (self._sum(),))

    def _sum(self) -> Node:
        terms = [self._term()]
        while self._peek() in SIGNS:
            terms.append(self._term())
        return terms[0] if len(terms) == 1 else Node("sum", tuple(terms))

    def _term(self) -> Node:
        signs = self._signs()
        total = self._power()
        while True:
            if operation := self._take("*", "/"):
                total = Node(operation, (total, self._signed_power()))
            elif self._peek() in _FACTOR_STARTS or (self._peek() == "|" and not self._inside_bars):
                total = Node("*", (total, self._power()))
            elif _is_number(token := self._peek()):
                raise InputError(
                    "A sign is missing before “{token}”. The variables are x1 and x2.", token=token
                )
            else:
                return _signed(signs, total)

    def _signs(self) -> list[str]:
        signs = []
        while sign := self._take(*SIGNS):
            signs.append(sign)
        if len(signs) > 2:
            raise InputError("That has too many signs in a row. Keep one of them.")
        return signs

    def _signed_power(self) -> Node:
        return _signed(self._signs(), self._power())

    def _power(self) -> Node:
        base = self._atom()
        return Node("^", (base, _signed(self._signs(), self._atom()))) if self._take("^") else base

    def _atom(self) -> Node:
        token = self._peek()
        if not token:
            raise InputError("The equation ends too soon. Add the last term.")
        self._position += 1
        self._depth += 1
        if self._depth > _MAX_DEPTH:
            raise InputError("That has too many brackets inside each other. Simplify it first.")
        node = self._atom_starting_with(token)
        self._depth -= 1
        return node

    def _atom_starting_with(self, token: str) -> Node:
        if token in VARIABLES:
            return Node(token)
        if _is_number(token):
            return Node("number", text=token, position=self._position - 1)
        if token in ("ln", "sqrt", "abs"):
            return Node(token, (self._argument(token),))
        if token == "frac":
            return Node("/", (self._atom(), self._atom()))
        if token == "(":
            return self._enclosed(")")
        if token == "|":
            return Node("abs", (self._enclosed("|"),))
        if token in ("centre", "radius"):
            raise InputError(_CIRCLE_FORMAT)
        if token == ";":
            raise InputError("An equation ends too soon. Add its last term.")
        raise InputError("A term is missing before “{token}”. Add it, or remove the sign.", token=token)

    def _enclosed(self, closing: str) -> Node:
        outer, self._inside_bars = self._inside_bars, closing == "|"
        inside = self._sum()
        self._inside_bars = outer
        if not self._take(closing):
            raise InputError("A bracket is not closed. Add “{bracket}”.", bracket=closing)
        return inside

    def _argument(self, function: str) -> Node:
        if self._peek() == "(":
            return self._atom()
        argument = self._signed_power()
        if function != "ln" or argument.kind != "number":
            return argument
        a, b = argument.text, self._peek(1)
        if self._peek() == "sqrt":
            raise InputError("It is not clear where “ln {a}” ends. Put brackets around what follows ln.", a=a)
        # Nobody means ln 1, which is 0. So ln 2/2 is half of ln 2, and ln 1/3 is the logarithm of a third.
        if self._peek() != "/" or not _is_number(b) or a == b:
            return argument
        if a != "1":
            raise InputError(
                "“ln {a}/{b}” can mean ln({a}/{b}) or ln({a})/{b}. Add the brackets to say which.", a=a, b=b
            )
        self._take("/")
        return Node("/", (argument, self._power()))


def _signed(signs: list[str], node: Node) -> Node:
    for sign in reversed(signs):
        if sign != "+":
            node = Node(sign, (node,))
    return node
