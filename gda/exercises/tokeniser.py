"""The numbers, variables, signs and words in a typed answer, however they were spelt."""

import re
import unicodedata
from typing import NamedTuple

from gda.errors import InputError

_LONGEST = 300

_SIGNS = str.maketrans("−–—‐‑·×⋅∙∗÷⁄∕[]{}【】≈∣", "-----*****///()()()=|")
# Words that may surround an answer without changing it.
_FILLERS = (
    r"(?<![a-z])(?:the|an?|two|is|are|it|with|at|of|has|boundary|circle|ellipse|parabola|hyperbola"
    r"|straight|parallel|crossing|lines?)(?![a-z])"
    r"|两条|直线|平行|相交|椭圆|抛物线|双曲线|决策|边界|[圆圓以为為是在的:]"
)
_SPELLINGS = (
    (r"\\(?:text|mathrm)\(([^()]*)\)", r" \1 "),
    (r"\\(?:left|right|q?quad|allowbreak)|\\[,;! ]|\$", " "),
    (r"\\(?:cdot|times)", "*"),
    (r"\\approx|==|~=", "="),
    (r"\\pm|\+/-", "±"),
    (r"\\mp|-/\+", "∓"),
    (r"\*\*", "^"),
    (r"\\[dt]?frac ?([0-9]) ?([0-9])", r"frac(\1)(\2)"),
    (r"\\[dt]?frac", "frac"),
    (r"\\?(?:ln|log)", "ln"),
    (r"\\?sqrt|√|根号", "sqrt"),
    (r"^\s*g(?:_?1)?(?:\(x\))?(?:\s*-\s*g_?2(?:\(x\))?)?\s*=", " "),
    (r"以(.+?)[为為]([圆圓中]心);?以?(.+?)[为為](半[径徑])", r"\2\1;\4\3"),
    (r"cent(?:red?|er(?:ed)?)|[圆圓中]心|(?<![a-z])c(?![a-z])", " centre "),
    (r"radius\s*r?(?![a-z])|半[径徑]\s*r?|(?<![a-z])r(?![a-z])", " radius "),
    (r"(?<![a-z])(?:or|and)(?![a-wz])|或者?|以及|[和与與及∨∪&]", ";"),
    (_FILLERS, " "),
    # The comma in a centre such as (1,5) is not a decimal comma.
    (r"(centre[\s=]*\((?![^()]*;)[^,;]*),", r"\1;"),
    # Nor is the only comma between two equals signs.
    (r"(=[^=,;]*),(?=[^=,;]*=)", r"\1;"),
    (r"x(?:_?2|_?\(2\))|y", " x₂ "),
    (r"x(?:_?1|_?\(1\))?(?!₂)", " x₁ "),
)
_TOKEN = re.compile(
    r"((?:[0-9]+(?:\.[0-9]*|,[0-9]+)?|\.[0-9]+)(?:e[+-]?[0-9]+)?"
    r"|x[₁₂]|ln|sqrt|frac|abs|centre|radius|\+-|[-+±∓*/^()|=,;])|([a-z]+|\S)"
)


class Tokens(NamedTuple):
    """An answer's tokens in order, and a sentence on each one that could have meant something else."""

    found: list[str]
    notes: list[str]


def tokens(text: str) -> Tokens:
    """Variables come as x₁ and x₂, decimal commas as points, and whatever parts two equations as “;”."""
    if len(text) > _LONGEST:
        raise InputError(f"That is too long. Keep the equation to {_LONGEST} characters.")
    found, notes = [], []
    for token, stray in _TOKEN.findall(_standardised(text)):
        if stray:
            raise InputError(_unreadable(stray))
        if token == ",":
            found.append(";")
        elif token == "+-":
            found.append("±")
            notes.append("“+-” was read as ±. For a negative term, write only the minus sign.")
        else:
            found.append(token.replace(",", "."))
            if "," in token and not token.startswith("0"):
                notes.append(f"“{token}” was read as {found[-1]}. For two values, write “or” between them.")
    return Tokens(found, list(dict.fromkeys(notes)))


def _standardised(text: str) -> str:
    # Folding would turn x² into x2, ½ into 1/2 without its brackets, and 1½ into 11/2.
    text = re.sub("[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+", r"^(\g<0>)", text)
    text = re.sub("([0-9]*)([¼-¾⅐-⅞])", lambda m: f"({m[1]}+{m[2]})" if m[1] else f"({m[2]})", text)
    # A Chinese comma is never a decimal comma, but a Chinese keyboard types 。 for a decimal point.
    text = re.sub("[，、]", ";", text).replace("。", ".")
    text = unicodedata.normalize("NFKC", text).lower().translate(_SIGNS).strip().rstrip(".,;")
    for spelling, standard in _SPELLINGS:
        text = re.sub(spelling, standard, text)
    return text


def _unreadable(stray: str) -> str:
    if not stray.isprintable():
        return "A hidden character cannot be read. Type the equation instead of pasting it."
    return f"“{stray}” cannot be read. Use x1, x2, numbers, + - ± * / ^, brackets, ln, sqrt, = and “or”."
