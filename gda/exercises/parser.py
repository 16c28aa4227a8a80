"""Parse the tokens of an answer into equations between expression trees."""

import re
from typing import NamedTuple

from gda.errors import InputError

VARIABLES = ("x₁", "x₂")
SIGNS = ("+", "-", "±", "∓")

_DEEPEST = 20
_FACTOR_STARTS = (*VARIABLES, "(", "ln", "sqrt", "abs", "frac")
_CIRCLE = "Give a circle by its centre and its radius, such as: centre (1, -2), radius 3."


class Node(NamedTuple):
    """A number, a variable, or an operation on its parts.

    The operations are "sum", the signs "-", "±" and "∓", "*", "/", "^", "ln", "sqrt", "abs",
    and "radius", which is the square of a circle's radius.
    """

    kind: str
    parts: tuple["Node", ...] = ()
    text: str = ""  # a number as it was typed
    place: int = -1  # a number's position among the tokens, which tells equal numbers apart


class Statement(NamedTuple):
    """left = right."""

    left: Node
    right: Node


def parse(tokens: list[str]) -> list[Statement]:
    """The equations in an answer. A centre and a radius come as the equation of their circle."""
    statements = _Parser(tokens).answer()
    if not statements:
        raise InputError("Type the boundary’s equation, such as x2 = 1 - 2x1.")
    return statements


def _is_number(token: str) -> bool:
    return bool(re.match(r"[0-9.]", token))


def _circle(centre: tuple[Node, Node], radius_squared: Node) -> Statement:
    squares = []
    for variable, coordinate in zip(VARIABLES, centre, strict=True):
        shift = coordinate.parts[0] if coordinate.kind == "-" else Node("-", (coordinate,))
        squares.append(Node("^", (Node("sum", (Node(variable), shift)), Node("number", text="2"))))
    return Statement(Node("sum", tuple(squares)), radius_squared)


class _Parser:
    """Recursive descent, with one method for each level of precedence."""

    def __init__(self, tokens: list[str]) -> None:
        self._tokens = tokens
        self._place = 0
        self._depth = 0
        self._inside_bars = False

    def _peek(self, offset: int = 0) -> str:
        place = self._place + offset
        return self._tokens[place] if place < len(self._tokens) else ""

    def _take(self, *wanted: str) -> str:
        token = self._peek()
        if token not in wanted:
            return ""
        self._place += 1
        return token

    def answer(self) -> list[Statement]:
        statements: list[Statement] = []
        centre = radius_squared = None
        while self._peek():
            if self._take(";"):
                continue
            if centre is None and self._take("centre"):
                centre = self._centre()
            elif radius_squared is None and self._take("radius"):
                radius_squared = self._radius_squared()
            else:
                statements.append(self._statement(statements[-1] if statements else None))
            if self._peek() == "=":
                raise InputError(
                    "That has more than one “=”. Type only the final equation, with “or” between two lines."
                )
            if self._peek() not in ("", ";", "centre", "radius"):
                raise InputError(f"“{self._peek()}” is out of place. Check the signs and brackets around it.")
        if centre and radius_squared:
            return [*statements, _circle(centre, radius_squared)]
        if centre or radius_squared:
            raise InputError(_CIRCLE)
        return statements

    def _statement(self, previous: Statement | None) -> Statement:
        first = self._sum()
        if self._take("="):
            return Statement(first, self._sum())
        if previous and previous.left.kind in VARIABLES:  # as in x1 = 2 or -3
            return Statement(previous.left, first)
        return Statement(first, Node("number", text="0"))

    def _centre(self) -> tuple[Node, Node]:
        self._take("=")
        if not self._take("("):
            raise InputError(_CIRCLE)
        across = self._sum()
        if not self._take(";"):
            raise InputError(_CIRCLE)
        up = self._sum()
        if not self._take(")"):
            raise InputError(_CIRCLE)
        return across, up

    def _radius_squared(self) -> Node:
        squared = self._take("^")
        if squared and self._atom().text != "2":
            raise InputError(_CIRCLE)
        self._take("=")
        size = self._sum()
        return size if squared else Node("radius", (size,))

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
            elif _is_number(self._peek()):
                raise InputError(f"A sign is missing before “{self._peek()}”. The variables are x1 and x2.")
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
        self._place += 1
        self._depth += 1
        if self._depth > _DEEPEST:
            raise InputError("That has too many brackets inside each other. Simplify it first.")
        node = self._starting_with(token)
        self._depth -= 1
        return node

    def _starting_with(self, token: str) -> Node:
        if token in VARIABLES:
            return Node(token)
        if _is_number(token):
            return Node("number", text=token, place=self._place - 1)
        if token in ("ln", "sqrt", "abs"):
            return Node(token, (self._argument(token),))
        if token == "frac":
            return Node("/", (self._atom(), self._atom()))
        if token == "(":
            return self._enclosed(")")
        if token == "|":
            return Node("abs", (self._enclosed("|"),))
        if token in ("centre", "radius"):
            raise InputError(_CIRCLE)
        if token == ";":
            raise InputError("An equation ends too soon. Add its last term.")
        raise InputError(f"A term is missing before “{token}”. Add it, or remove the sign.")

    def _enclosed(self, closer: str) -> Node:
        outer, self._inside_bars = self._inside_bars, closer == "|"
        inside = self._sum()
        self._inside_bars = outer
        if not self._take(closer):
            raise InputError(f"A bracket is not closed. Add “{closer}”.")
        return inside

    def _argument(self, function: str) -> Node:
        if self._peek() == "(":
            return self._atom()
        argument = self._signed_power()
        if function != "ln" or argument.kind != "number":
            return argument
        top, bottom = argument.text, self._peek(1)
        if self._peek() == "sqrt":
            raise InputError(f"It is not clear where “ln {top}” ends. Put brackets around what follows ln.")
        # Nobody means ln 1, which is 0. So ln 2/2 is half of ln 2, and ln 1/3 is the logarithm of a third.
        if self._peek() != "/" or not _is_number(bottom) or top == bottom:
            return argument
        if top != "1":
            raise InputError(
                f"“ln {top}/{bottom}” can mean ln({top}/{bottom}) or ln({top})/{bottom}. "
                "Add the brackets to say which."
            )
        self._take("/")
        return Node("/", (argument, self._power()))


def _signed(signs: list[str], node: Node) -> Node:
    for sign in reversed(signs):
        if sign != "+":
            node = Node(sign, (node,))
    return node
