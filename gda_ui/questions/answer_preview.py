"""A typed answer in LaTeX, so that a student sees how it was read."""

from gda.exercises import SIGNS, Answer, Node
from gda_ui.solution import Formula, Paragraph, Sentence, join_with_or
from gda_ui.text import LATEX, polynomial_terms, tr

_SYMBOLS = {"x₁": "x_1", "x₂": "x_2", "-": "-", "±": r"\pm", "∓": r"\mp"}


def answer_preview(answer: Answer) -> list[Paragraph]:
    """The answer as it was typed, then expanded, because the hints refer to the terms of the polynomial."""
    typed = join_with_or(f"{_latex(left)} = {_latex(right)}" for left, right in answer.equations)
    paragraphs: list[Paragraph] = [Sentence(tr("Your answer was read as:")), Formula((typed,))]
    equations = [answer.combined] if len(answer.combined.factors) > 1 else answer.branches
    polynomials = (polynomial_terms(e.coefficients.tolist(), 5, LATEX) for e in equations)
    expanded = join_with_or(dict.fromkeys(" ".join(terms) + " = 0" for terms in polynomials))
    if expanded.replace(" ", "") != typed.replace(" ", "").replace("^{2}", "^2"):
        paragraphs += [Sentence(tr("As a polynomial, to five digits:")), Formula((expanded,))]
    return paragraphs


def _latex(node: Node) -> str:
    operands = node.operands
    match node.kind:
        case "number":
            mantissa, _, power = node.text.partition("e")
            return mantissa + (rf"\times 10^{{{power}}}" if power else "")
        case "sum":
            later = (_latex(part) if part.kind in SIGNS else f"+ {_factor(part)}" for part in operands[1:])
            return " ".join([_latex(operands[0]), *later])
        case "*":
            first, second = map(_factor, operands)
            needs_dot = second[0] in "0123456789." or second.startswith(r"\frac")
            return rf"{first} \cdot {second}" if needs_dot else f"{first} {second}"
        case "/":
            return rf"\frac{{{_latex(operands[0])}}}{{{_latex(operands[1])}}}"
        case "^":
            return f"{_base(operands[0])}^{{{_latex(operands[1])}}}"
        case "radius":
            return f"{_base(operands[0])}^{{2}}"
        case "ln":
            return rf"\ln{_bracketed(operands[0])}"
        case "sqrt":
            return rf"\sqrt{{{_latex(operands[0])}}}"
        case "abs":
            return rf"\left|{_latex(operands[0])}\right|"
        case _:
            return " ".join([_SYMBOLS[node.kind], *map(_factor, operands)])


def _bracketed(node: Node) -> str:
    return rf"\left({_latex(node)}\right)"


def _factor(node: Node) -> str:
    return _bracketed(node) if node.kind in ("sum", *SIGNS) else _latex(node)


def _base(node: Node) -> str:
    return _bracketed(node) if node.operands or "e" in node.text else _latex(node)
