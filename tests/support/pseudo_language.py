"""A language made from English by machine, in which any text that bypasses the catalog stands out.

Like Chinese, it has its own letters and punctuation, and no spaces: "Drag it." is "Ｄｒａｇ＿ｉｔ。".
"""

import re
from html import unescape
from string import ascii_letters

from babel.messages.pofile import write_po

from gda_ui.features.lessons.library import FOLDERS, read_library
from gda_ui.locale.extraction import extract_messages, update_catalog

PSEUDO = "eo"  # A catalog needs a real code, and this is Esperanto's.
FORMULA = re.compile(r"(?<!\\)\$\$?(?:\\.|[^$\\])+\$\$?")
# One text is the first line of a LaTeX document, so that each language can choose its class.
DOCUMENT_CLASS = r"\documentclass"
# The lines of the lessons' derivations are LaTeX without dollar signs.
BARE_FORMULAS = {
    line.math
    for lesson in read_library(FOLDERS[:1]).lessons
    for step in lesson.steps
    for line in step.derivation
}

_WIDE = str.maketrans({c: chr(ord(c) + 0xFEE0) for c in f"{ascii_letters},:;()?!"} | {" ": "＿", ".": "。"})
_KEPT = re.compile(rf"({FORMULA.pattern}|\{{[^{{}}]*\}}|</?[a-z][^<>]*>|&\w+;)")
_WORDS_IN_FORMULA = re.compile(r"(?<=\\text\{)[^{}]*")
_LETTER = "[Ａ-Ｚａ-ｚ]"
# What is the same in every language: the product, abbreviations, and mathematical functions.
_ALLOWED = {"GDA", "LDA", "QDA", "ROC", "AUC", "UTF", "PNG", "SVG", "ln"}
_LEAK = re.compile(
    r"(?P<word>[A-Za-z]{2,})"
    # English punctuation that the code has put beside a translated text.
    rf"|{_LETTER}(?:[,:;]|\.(?!\d)| ?\((?!\d))|[,:;] {_LETTER}{{2}}|。 +[^\s]"
)


def pseudo_translation(text):
    """The text in wide letters. Its fields, tags and formulas stay, except for the words in a formula."""
    if text in BARE_FORMULAS or text.startswith(DOCUMENT_CLASS):
        return _formula_translation(text)
    return "".join(
        _formula_translation(part) if n % 2 else part.translate(_WIDE)
        for n, part in enumerate(_KEPT.split(text))
    )


def _formula_translation(latex):
    return _WORDS_IN_FORMULA.sub(lambda words: words[0].translate(_WIDE), latex)


def write_pseudo_catalog(folder):
    """Add the language as a translator would: start a catalog, and fill it in."""
    path = folder / f"{PSEUDO}.po"
    catalog = update_catalog(path, extract_messages())
    for entry in catalog:
        if entry.pluralizable:
            entry.string = tuple(map(pseudo_translation, entry.id))
        elif entry.id:
            entry.string = pseudo_translation(entry.id)
    with path.open("wb") as file:
        write_po(file, catalog, width=0)


def readable(text):
    """What a visitor reads or hears of some HTML, Markdown or LaTeX."""
    text = re.sub(
        r"<style>.*?</style>|:material/\w+:|:\w+-badge|%\{[^{}]*\}|\u2060", "", text, flags=re.DOTALL
    )
    text = FORMULA.sub(lambda formula: "∎".join(["", *_WORDS_IN_FORMULA.findall(formula[0]), ""]), text)
    spoken = re.findall(r'\b(?:aria-label|title|alt)="([^"]*)"', text)
    text = re.sub(r"</?(?:b|i|bdi)>", "", text)
    return unescape("\n".join([re.sub(r"</?[a-z][^<>]*>", "\n", text), *spoken]))


def leaks(text, allowed=()):
    """Each piece of English in a text of the pseudo-language, with a little of what surrounds it."""
    text = readable(text).replace("GDA Explorer", "")
    return {
        f"{leak[0]!r} in {text[max(0, leak.start() - 15) : leak.end() + 15]!r}"
        for leak in _LEAK.finditer(text)
        if leak["word"] not in {*_ALLOWED, *allowed}
    }


def has_pseudo_text(text):
    return bool(re.search(_LETTER, text))
