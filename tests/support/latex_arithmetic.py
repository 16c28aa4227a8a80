"""Evaluate the arithmetic that a worked solution prints, as a reader with a calculator would."""

import math
import re

import numpy as np
from scipy.stats import norm

_FUNCTIONS = {
    "ln": lambda x: math.log(x) if x else -math.inf,
    "infty": math.inf,
    "sqrt": math.sqrt,
    "exp": math.exp,
    "Phi": norm.cdf,
    "pi": math.pi,
    "e": math.e,
}
_GROUP = r"\{((?:[^{}]|\{[^{}]*\})*)\}"
_NUMBER = r"\d+(?:\.\d+)?(?:E-?\d+)?"


def sides(statement):
    """The sides of a chain of equalities and inequalities."""
    return re.split(r" (?:=|\\approx|<|>) ", statement)


def value(latex, x=()):
    """The number that one side stands for at the point x, or None if it has other symbols."""
    text = re.sub(r"\\left|\\right|\\big[lr]|\\,", "", latex).replace(r"\tfrac", r"\frac")
    text = re.sub(r"\{\\times\} 10\^\{(-?\d+)\}", r"E\1", text)
    text = re.sub(r"\\begin\{vmatrix\}(.*?)\\end\{vmatrix\}", _determinant, text)
    while re.search(rf"\\frac{_GROUP}{_GROUP}", text):
        text = re.sub(rf"\\frac{_GROUP}{_GROUP}", r"((\1)/(\2))", text)
    text = re.sub(rf"\\ln ({_NUMBER})", r"\\ln(\1)", text)
    text = text.translate(str.maketrans("{}", "()")).replace(r"\cdot", "*").replace("^", "**")
    names = _FUNCTIONS | ({"x": x[0]} if len(x) == 1 else {f"x_{n}": v for n, v in enumerate(x, 1)})
    tokens = re.findall(rf"{_NUMBER}|x_\d|\\[a-zA-Z]+|\*\*|\S", text)
    source, after_operand = "", False
    for token in (token.removeprefix("\\") for token in tokens):
        is_number = token[:1].isdigit()
        if not (is_number or token in names or token in ("(", ")", "+", "-", "*", "/", "**")):
            return None
        source += ("*" if after_operand and (is_number or token in names or token == "(") else "") + token
        after_operand = is_number or token == ")" or (token in names and not callable(names[token]))
    return float(eval(source, {"__builtins__": {}}, names))


def _determinant(match):
    rows = re.split(r"\\\\(?:\[0.4em\])?", match[1])
    return f"({np.linalg.det([[value(entry) for entry in row.split('&')] for row in rows]):.15f})"
