"""A typed answer in LaTeX, so that a student sees how it was read."""

from gda.exercises.answers import Answer
from gda.exercises.parser import SIGNS, Node
from gda_ui.solution.content import Formula, Line, Words
from gda_ui.solution.formatter import OR
from gda_ui.text import typeset

_SYMBOLS = {"x₁": "x_1", "x₂": "x_2", "-": "-", "±": r"\pm", "∓": r"\mp"}


def reading(answer: Answer) -> list[Line]:
    """The answer as it was typed and, as the hints speak of its terms, multiplied out."""
    typed = OR.join(f"{_latex(left)} = {_latex(right)}" for left, right in answer.statements)
    lines: list[Line] = [Words("Read as"), Formula((typed,))]
    equations = [answer.whole] if len(answer.whole.factors) > 1 else answer.branches
    polynomials = (typeset.polynomial(e.coefficients.tolist(), 5, typeset.LATEX) for e in equations)
    expanded = OR.join(dict.fromkeys(" ".join(terms) + " = 0" for terms in polynomials))
    if expanded.replace(" ", "") != typed.replace(" ", "").replace("^{2}", "^2"):
        lines += [Words("As a polynomial, to five digits:"), Formula((expanded,))]
    return lines


def _latex(node: Node) -> str:
    parts = node.parts
    match node.kind:
        case "number":
            mantissa, _, power = node.text.partition("e")
            return mantissa + (rf"\times 10^{{{power}}}" if power else "")
        case "sum":
            later = (_latex(part) if part.kind in SIGNS else f"+ {_factor(part)}" for part in parts[1:])
            return " ".join([_latex(parts[0]), *later])
        case "*":
            first, second = map(_factor, parts)
            needs_dot = second[0] in "0123456789." or second.startswith(r"\frac")
            return rf"{first} \cdot {second}" if needs_dot else f"{first} {second}"
        case "/":
            return rf"\frac{{{_latex(parts[0])}}}{{{_latex(parts[1])}}}"
        case "^":
            return f"{_base(parts[0])}^{{{_latex(parts[1])}}}"
        case "radius":
            return f"{_base(parts[0])}^{{2}}"
        case "ln":
            return rf"\ln{_bracketed(parts[0])}"
        case "sqrt":
            return rf"\sqrt{{{_latex(parts[0])}}}"
        case "abs":
            return rf"\left|{_latex(parts[0])}\right|"
        case _:
            return " ".join([_SYMBOLS[node.kind], *map(_factor, parts)])


def _bracketed(node: Node) -> str:
    return rf"\left({_latex(node)}\right)"


def _factor(node: Node) -> str:
    return _bracketed(node) if node.kind in ("sum", *SIGNS) else _latex(node)


def _base(node: Node) -> str:
    return _bracketed(node) if node.parts or "e" in node.text else _latex(node)
