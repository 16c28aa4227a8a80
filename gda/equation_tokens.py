"""The numbers, variables and signs in a typed equation, however they were spelt."""

import re
import unicodedata

from gda.checks import InputError

_LONGEST = 300

_SIGNS = str.maketrans("−–—‐·×⋅∙∗÷⁄∕[]{}≈", "----*****///()()=")
_SPELLINGS = (
    (r"\\(?:left|right)|\\[,;! ]|\$", " "),
    (r"\\(?:cdot|times)", "*"),
    (r"\\approx|==", "="),
    (r"\*\*", "^"),
    (r"\\[dt]?frac", "frac"),
    (r"\\?(?:ln|log)", "ln"),
    (r"\\?sqrt|√", "sqrt"),
    (r"x(?:_?2|_?\(2\))|y", " x₂ "),
    (r"x(?:_?1|_?\(1\))?(?!₂)", " x₁ "),
)
_TOKEN = re.compile(
    r"((?:[0-9]+(?:[.,][0-9]*)?|[.,][0-9]+)(?:e[+-]?[0-9]+)?|x[₁₂]|ln|sqrt|frac|[-+*/^()=])|(\S)"
)


def tokens(text: str) -> list[str]:
    """The tokens in order. Variables come as x₁ and x₂, and decimal commas as points."""
    if len(text) > _LONGEST:
        raise InputError(f"That is too long. Keep the equation to {_LONGEST} characters.")
    # Folding would turn x² into x2, ½ into 1/2 without its brackets, and 1½ into 11/2.
    text = re.sub("[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+", r"^(\g<0>)", text)
    text = re.sub("([0-9]*)([¼-¾⅐-⅞])", lambda m: f"({m[1]}+{m[2]})" if m[1] else f"({m[2]})", text)
    text = unicodedata.normalize("NFKC", text).lower().translate(_SIGNS).strip().rstrip(".,;")
    for spelling, standard in _SPELLINGS:
        text = re.sub(spelling, standard, text)
    found = []
    for token, stray in _TOKEN.findall(text):
        if stray:
            shown = f"“{stray}”" if stray.isprintable() else "A hidden character"
            raise InputError(f"{shown} cannot be read. Use x1, x2, numbers, + - * / ^, brackets, ln and =.")
        found.append(token.replace(",", "."))
    return found
