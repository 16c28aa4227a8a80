"""Find the sets of points in a text, as textbooks, slides and LaTeX write them."""

import re
import unicodedata
from typing import NamedTuple

from gda import InputError
from gda.full_width import half_width
from gda_ui.limits import MAX_FEATURES, MAX_TYPED_LENGTH
from gda_ui.text import quote, read_number

# Applied in order, they leave plain numbers, brackets, separators and labels.
_REWRITES = (
    (r"\r\n?", "\n"),
    (r" ?\\\\\s*", ";"),
    (r"[^\S\n]+|\\[,;! ]|\\q?quad|~", " "),
    (r"\$|\\left|\\right|\\(?=[{}])", ""),
    (r"\\[dt]?frac ?\{([^{}]*)\} ?\{([^{}]*)\}", r"\1/\2"),
    (r"\\begin\{[pb]matrix\}", "["),
    (r"\\end\{[pb]matrix\}", "]"),
    (r"[、&]", ","),
    (r"_\{(\w*)\}|\^\{?\((\d+)\)\}?", r"\1\2"),  # the indices of names
    (r"\\(?=[a-zA-Z])", ""),
    (r"(?<=[)\]]) ?\^? ?(\{ ?)?(?:math\w\w ?\{?T\}?|top|intercal|[Ttᵀᵗ⊤'′’](?![a-zA-Z]))(?(1) ?\})", " "),
    (r"([+-]) (?=[\d.])", r"\1"),
    (r" ?/ ?", "/"),
    (r"\b(?:against|versus|vs\b\.?)", "\n:"),  # an empty label starts the next class
    (r"\band\b|[和与及]|\.(?= *(?:\n|$))", " "),
)
_LABEL = re.compile(
    r"(?:\by ?= ?[+-]?\d+ ?:"  # y = 1:
    r"|^ ?[+-]?\d* ?:"  # 1: or +:
    r"|(?<![\w.])[^\W\d][^,;:=()\[\]{}\n]{0,120}(?:\([^(),\n]*\) ?:|[:=]|(?=\{))"  # ω₁ = or Class A (+):
    r"|^ ?[^\W\d][^,;:=()\[\]{}\n]*$)",  # a heading on a line of its own
    re.MULTILINE,
)
_POINT_NAME = re.compile(r"[xX]_?[\d₀-₉]|[A-Z] ?=")
_BRACKETS = re.compile(r"[(\[]([^()\[\]{}]*)[)\]]|\{([^()\[\]{}]*)\}")
_BETWEEN_POINTS = " \n,;.()[]{}"


class PointSet(NamedTuple):
    """The numbers of one class, in the rows that they were written in."""

    rows: list[tuple[float, ...]]
    is_matrix: bool  # whether the rows have no brackets of their own, so that a point could be a column


def find_sets(text: str) -> list[PointSet]:
    """The sets in a text, which labels or braces keep apart. Anything not understood raises InputError."""
    if len(text) > MAX_TYPED_LENGTH:
        raise InputError(
            "The text has more than {limit:,} characters. Open it as a table.", limit=MAX_TYPED_LENGTH
        )
    text = half_width("".join(c for c in text if unicodedata.category(c) != "Cf"))
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    sets = (_read_set(part) for section in _labelled_sections(text) for part in _braced_sets(section))
    return [found for found in sets if found.rows]


def _labelled_sections(text: str) -> list[str]:
    """The text under each class's label. In “x₁ = (0, 0), x₂ = (2, 0)” the labels name points instead."""
    first, *pieces = _LABEL.split(text)
    sections = [first]
    for label, piece in zip(_LABEL.findall(text), pieces, strict=True):
        if _POINT_NAME.match(label.strip()) and _is_one_point(piece):
            sections[-1] += f"\n{piece}"
        else:
            sections.append(piece)
    return sections


def _is_one_point(text: str) -> bool:
    number_count = len(re.findall(r"[\d.]+(?:/\d+)?", text))
    return "{" not in text and len(_BRACKETS.findall(text)) <= 1 and number_count <= MAX_FEATURES


def _braced_sets(text: str) -> list[str]:
    """Each set in braces, if there are several. Mathematica's {{0, 0}, {2, 0}} is one."""
    parts, depth = [""], 0
    for character in text:
        parts[-1] += character
        depth += (character == "{") - (character == "}")
        if character == "}" and not depth:
            parts.append("")
    return parts


def _read_set(text: str) -> PointSet:
    groups = [round_or_square or curly for round_or_square, curly in _BRACKETS.findall(text)]
    if not groups:
        return PointSet(_bare_rows(text.strip(" \n,;{}")), is_matrix=True)
    if stray := _BRACKETS.sub(" ", text).strip(_BETWEEN_POINTS):
        raise InputError(
            "{text} is outside the brackets of a point. Remove it, or check the brackets.", text=quote(stray)
        )
    if len(groups) == 1:
        return _read_one_group(groups[0], in_braces=not re.search(r"[(\[]", text))
    return PointSet([_numbers(group) for group in groups], is_matrix=False)


def _read_one_group(text: str, *, in_braces: bool) -> PointSet:
    # A long set may go on in the next line.
    return PointSet(_bare_rows(re.sub(r", ?\n", ",", text) if in_braces else text), is_matrix=True)


def _bare_rows(text: str) -> list[tuple[float, ...]]:
    """Rows without brackets: one a line, or as in “0,0; 2,0”, “0,0 2,0” and “0 0, 2 0”."""
    lines = [line.strip(" ,") for line in re.split(r"[;\n]", text)]
    rows: list[str] = []
    for line in filter(None, lines):
        has_both_separators = "," in line and re.search(r"[^ ,] +[^ ,]", line)
        rows += line.split("," if ", " in line else None) if has_both_separators else [line]
    return list(map(_numbers, rows))


def _numbers(text: str) -> tuple[float, ...]:
    # Beside a semicolon, a comma is a decimal comma.
    parts = text.split(";") if ";" in text else re.split(r"\s*,\s*|\s+", text.strip())
    return tuple(map(read_number, parts))
