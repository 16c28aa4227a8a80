"""Read typed numbers, which may be fractions, percentages or short calculations. The text is never run."""

import math
import re

from gda.errors import InputError
from gda.exercises.parser import Node, parse
from gda.exercises.tokeniser import tokenise
from gda.full_width import half_width
from gda.messages import Message

_MAX_NUMBER_LENGTH = 200
# Twelve classes can have 22 thresholds, each typed as a calculation.
_MAX_LIST_LENGTH = 2000

_NONE = re.compile(r"none|no|nothing|no thresholds?|[无無](?:解|阈值)?|[没沒]有(?:阈值)?|不存在|∅|\{ ?\}")
_DECIMAL = r"(?:[0-9]+(?:[.,][0-9]*)?|\.[0-9]+)"
_DECIMAL_OR_FRACTION = rf"[+-]?{_DECIMAL}(?:/[0-9]+)?"
_MIXED_NUMBER = re.compile(r"[+-]?[0-9]+ +[0-9]+/[0-9]+")
# The space in x1 = -1.5 x2 = 2. The one in x = x1 = 2 does not follow a value.
_SPACE_BEFORE_NAME = re.compile(r"(?<=[0-9)}]) +(?=[xt]_?[0-9₀-₉]* *[=≈])")
# A comma between two digits is left for later, because it may be a decimal comma.
_SEPARATOR = re.compile(r"[;、\n]|(?<![0-9]),|,(?![0-9])|(?<![a-z])(?:or|and)(?![a-wz])|或者?|[和与與]")
_EQUALS = re.compile(r"[=≈]|\\approx|约?等于|[约約]")
# What the equation parser does not know, in terms that it does.
_SPELLINGS = (
    (rf"百分之({_DECIMAL})", r"(\1/100)"),
    (rf"({_DECIMAL}) *\\?%", r"(\1/100)"),
    (r"\\?exp", "e^"),
    (r"(?<![a-z0-9.])e(?![a-z])|(?<=[0-9])e(?![a-z]|[+-]?[0-9])", f"({math.e})"),
    (r"\\?pi|π", f"({math.pi})"),
)
_MISSING = Message("A number is missing. Type one, such as 2, -0.5 or 1/3.")


def read_one_number(text: str) -> float:
    """The value of text such as 0.25, 0,25, 1/4, 25%, 1/(1 + e^2) or x = ln(2)/3."""
    typed = _standardise(text, _MAX_NUMBER_LENGTH)
    numbers = [number for piece in _pieces(typed) for number in _values(piece)]
    if len(numbers) > 1:
        raise InputError("This needs one number. Write a decimal with a point, such as 0.25.")
    return numbers[0]


def read_numbers(text: str) -> list[float]:
    """The values in a list of such texts. A ± gives two, and a word such as “none” gives an empty list."""
    # In a list, a Chinese comma always separates.
    typed = _standardise(text.replace("，", ";"), _MAX_LIST_LENGTH)
    if _NONE.fullmatch(typed):
        return []
    if enclosed := re.fullmatch(r"[({\[]([^(){}\[\]]*)[)}\]]", typed):
        typed = enclosed[1]
    words = typed.split()
    if all(re.fullmatch(_DECIMAL_OR_FRACTION, word) for word in words) and not _MIXED_NUMBER.fullmatch(typed):
        typed = ";".join(words)
    typed = _SPACE_BEFORE_NAME.sub(";", typed)
    if "." in typed:
        typed = typed.replace(",", ";")
    pieces = _pieces(typed)
    if len(pieces) == 1 and "," in typed and not re.fullmatch(r"[^,]*(?<![0-9])0,[^,]*", typed):
        raise InputError(
            "That comma could be a decimal point, or stand between two numbers. "
            "Write 1.5 for one number, or 1; 5 for two."
        )
    return [number for piece in pieces for number in _values(piece)]


def _check_length(text: str, limit: int) -> None:
    if len(text) > limit:
        raise InputError("That is too long. Keep the answer to {limit} characters.", limit=limit)


def _standardise(text: str, limit: int) -> str:
    _check_length(text, limit)
    return half_width(text).lower().strip().rstrip(".,;")


def _pieces(text: str) -> list[str]:
    """The text of each number. Of x = 1/3 ≈ 0.33, that is the last side."""
    pieces = [_EQUALS.split(piece)[-1].strip() for piece in _SEPARATOR.split(text) if piece.strip()]
    if not pieces or not all(pieces):
        raise InputError(_MISSING)
    return pieces


def _values(piece: str) -> list[float]:
    """One value, or two if there is a ±."""
    expression = _parse(piece)
    try:
        values = [_evaluate(expression, sign) + 0.0 for sign in (-1, 1)]
    except ZeroDivisionError:
        raise InputError("That divides by zero. Check the denominators.") from None
    except ValueError:
        raise InputError(
            "That takes a logarithm or a root of a number that is not positive. Check its sign."
        ) from None
    except OverflowError:
        values = [math.inf]
    if not all(map(math.isfinite, values)):
        raise InputError("That number is too large. Check its powers.")
    return sorted(set(values))


def _parse(piece: str) -> Node:
    _check_length(piece, _MAX_NUMBER_LENGTH)
    if piece.count("(") != piece.count(")"):
        raise InputError("The brackets do not match. Give each “(” its “)”.")
    expression = piece
    for spelling, standard in _SPELLINGS:
        expression = re.sub(spelling, standard, expression)
    unreadable = InputError(
        "“{text}” cannot be read as a number. "
        "Use digits, + - * / ^ and %, and brackets after ln, exp and sqrt.",
        text="".join(c if c.isprintable() else "?" for c in piece[:40]),
    )
    try:
        tokens, _ = tokenise(expression)
        equations = parse(tokens)
    except InputError:
        # The parser's own messages speak of equations in x1 and x2.
        raise unreadable from None
    if {"x₁", "x₂", "centre", "=", ";"}.intersection(tokens):
        raise unreadable
    return equations[0].left


def _evaluate(node: Node, sign: int) -> float:
    if node.kind == "number":
        return float(node.text)
    operands = [_evaluate(operand, sign) for operand in node.operands]
    match node.kind:
        case "sum":
            return sum(operands)
        case "*":
            return operands[0] * operands[1]
        case "/":
            return operands[0] / operands[1]
        case "^":
            return math.pow(*operands)
        case "ln":
            return math.log(*operands)
        case "sqrt":
            return math.sqrt(*operands)
        case "abs":
            return abs(operands[0])
        case _:
            return {"-": -1, "±": sign, "∓": -sign}[node.kind] * operands[0]
