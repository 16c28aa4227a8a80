"""Split a typed answer into numbers, variables, signs and words, in one standard spelling."""

import re
import unicodedata

from gda.errors import InputError
from gda.messages import Message

_MAX_LENGTH = 300

_SYMBOLS = str.maketrans("−–—‐‑·×⋅∙∗÷⁄∕[]{}【】「」≈∣", "-----*****///()()()()=|")
# Words that may surround an answer without changing it.
_IGNORED_WORDS = (
    r"(?<![a-z])(?:the|an?|two|is|are|it|with|at|of|has|boundary|circle|ellipse|parabola|hyperbola"
    r"|straight|parallel|crossing|lines?)(?![a-z])"
    r"|两条|直线|平行|相交|椭圆|抛物线|双曲线|决策|边界|方程|坐标|[圆圓以为為是在的:]"
)
# Patterns and their replacements, applied in this order. They cover LaTeX, English and Chinese.
_SPELLINGS = (
    (r"\\(?:text|mathrm)\(([^()]*)\)", r" \1 "),
    (r"\\(?:left|right|q?quad|allowbreak)|\\[,;! ]|\$", " "),
    (r"\\(?:cdot|times)", "*"),
    (r"\\approx|==|~=|约?等于", "="),
    (r"\\pm|\+/-|正负", "±"),
    ("负", "-"),
    ("的?平方(?!根)", "^2"),
    (r"\\mp|-/\+", "∓"),
    (r"\*\*", "^"),
    (r"\\[dt]?frac ?([0-9]) ?([0-9])", r"frac(\1)(\2)"),
    (r"\\[dt]?frac", "frac"),
    (r"\\?(?:ln|log)", "ln"),
    (r"\\?sqrt|√|根号下?", "sqrt"),
    (r"^\s*g(?:_?1)?(?:\(x\))?(?:\s*-\s*g_?2(?:\(x\))?)?\s*=", " "),
    (r"以(.+?)[为為]([圆圓中]心);?以?(.+?)[为為](半[径徑])", r"\2\1;\4\3"),
    (r"cent(?:red?|er(?:ed)?)|[圆圓中]心|(?<![a-z])c(?![a-z])", " centre "),
    (r"radius\s*r?(?![a-z])|半[径徑]\s*r?|(?<![a-z])r(?![a-z])", " radius "),
    (r"(?<![a-z])(?:or|and)(?![a-wz])|或者?|以及|[和与與及∨∪&]", ";"),
    (_IGNORED_WORDS, " "),
    # The comma in a centre such as (1,5) is not a decimal comma.
    (r"(centre[\s=]*\((?![^()]*;)[^,;]*),", r"\1;"),
    # Nor is the only comma between two equals signs.
    (r"(=[^=,;]*),(?=[^=,;]*=)", r"\1;"),
    (r"x(?:_?2|_?\(2\))|y", " x₂ "),
    (r"x(?:_?1|_?\(1\))?(?!₂)", " x₁ "),
)
# The first group is a token, and the second is text that cannot be read.
_TOKEN = re.compile(
    r"((?:[0-9]+(?:\.[0-9]*|,[0-9]+)?|\.[0-9]+)(?:e[+-]?[0-9]+)?"
    r"|x[₁₂]|ln|sqrt|frac|abs|centre|radius|\+-|[-+±∓*/^()|=,;])|([a-z]+|\S)"
)


def tokenise(text: str) -> tuple[list[str], list[Message]]:
    """The tokens in order, and a note on each one that could have meant something else.

    Variables become x₁ and x₂, decimal commas become points, and any separator of equations becomes “;”.
    """
    if len(text) > _MAX_LENGTH:
        raise InputError("That is too long. Keep the equation to {limit} characters.", limit=_MAX_LENGTH)
    tokens, notes = [], []
    for token, unreadable in _TOKEN.findall(_standardise(text)):
        if not unreadable.isprintable():
            raise InputError("A hidden character cannot be read. Type the equation instead of pasting it.")
        if unreadable:
            raise InputError(
                "“{text}” cannot be read. Use x1, x2, numbers, + - ± * / ^, brackets, ln, sqrt, = and “or”.",
                text=unreadable,
            )
        tokens.append({",": ";", "+-": "±"}.get(token, token.replace(",", ".")))
        if token == "+-":
            notes.append(Message("“+-” was read as ±. For a negative term, write only the minus sign."))
        elif re.fullmatch(r"[1-9][0-9]*,.+", token):
            note = Message(
                "“{text}” was read as {number}. For two values, write “or” between them.",
                text=token,
                number=tokens[-1],
            )
            notes.append(note)
    return tokens, notes


def _standardise(text: str) -> str:
    # Unicode normalisation would turn x² into x2, ½ into 1/2 without its brackets, and 1½ into 11/2.
    text = re.sub("[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+", r"^(\g<0>)", text)
    text = re.sub("([0-9]*)([¼-¾⅐-⅞])", lambda m: f"({m[1]}+{m[2]})" if m[1] else f"({m[2]})", text)
    # A Chinese comma is never a decimal comma, but a Chinese keyboard types 。 for a decimal point.
    text = re.sub("[，、]", ";", text).replace("。", ".")
    # It types …… for ^, and —— for the underscore of x_1. Anywhere else, —— is meant as a minus sign.
    text = re.sub("(?<=[xXｘＸ])——(?=[12１２](?![.．]?\\d))", "_", text).replace("——", "-").replace("……", "^")
    text = unicodedata.normalize("NFKC", text).lower().translate(_SYMBOLS).strip().rstrip(".,;")
    for spelling, standard in _SPELLINGS:
        text = re.sub(spelling, standard, text)
    return text
