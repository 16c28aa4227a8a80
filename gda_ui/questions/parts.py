"""The things that a question asks for, and checking an answer to one.

Labels, options and hints are text with $mathematics$, like a Sentence. Every part has:

- `label`, and `instructions` on how to type the answer.
- `check(text)`, which raises InputError if the text cannot be read. Such a text is not a try.
- `answer_text`, the right answer as it could be typed, and `answer()`, the same for reading.
"""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

import gda
from gda import InputError
from gda.exercises import (
    ChoiceKey,
    NumberKey,
    NumberSetKey,
    grade_answer,
    read_answer,
    read_numbers,
    read_one_number,
)
from gda.messages import Message
from gda_ui.editor import equation_digits
from gda_ui.questions.answer_preview import answer_preview
from gda_ui.questions.equation_hints import FEEDBACK
from gda_ui.scene import Scene
from gda_ui.solution import Formula, Paragraph, Sentence, boundary_solution
from gda_ui.text import LATEX, format_number, tr, translate, write_number

_GENERAL_HINTS = {
    "right": "",
    "last digits": Message("That is close, but not within the tolerance. Round only at the end."),
    "percent": Message("That looks like a percentage. Add the % sign, or divide by 100."),
    "sign": Message("The size is right, but check the sign."),
    "too few": Message("There are more values than that."),
    "too many": Message("There are fewer values than that."),
    "partly right": Message("At least one of your values is right, but not all of them."),
    "wrong": Message("Check each step of your working against the given numbers."),
}
_MONOMIALS = ("x1^2", "x1*x2", "x2^2", "x1", "x2", "")


class Feedback(NamedTuple):
    """What a student is told about an answer. Unless that is right, it never holds the right one."""

    is_right: bool
    hint: str  # may be empty for a right answer
    reading: list[Paragraph]  # how the answer was read, where that is not plain
    notes: tuple[str, ...] = ()  # plain text, on what could have meant something else


@dataclass(frozen=True)
class NumberPart:
    """One number. `hints` has one for each of the key's mistakes, and may replace the general ones."""

    label: str
    key: NumberKey
    hints: Mapping[str, str] = field(default_factory=dict)

    @property
    def instructions(self) -> str:
        return tr(
            "Type a decimal within ±{tolerance}, or an exact value such as 1/3 or ln(2).",
            tolerance=format_number(self.key.tolerance, 2),
        )

    @property
    def answer_text(self) -> str:
        return write_number(_rounded(self.key.value, self.key.tolerance))

    def answer(self) -> list[Paragraph]:
        return [_numbers([_rounded(self.key.value, self.key.tolerance)])]

    def check(self, text: str) -> Feedback:
        number = read_one_number(text)
        return _feedback(self.key.grade(number), self.hints, _reading(text, [number]))


@dataclass(frozen=True)
class NumberSetPart:
    """Numbers in one field, which does not tell how many there are."""

    label: str
    key: NumberSetKey
    hints: Mapping[str, str] = field(default_factory=dict)

    @property
    def instructions(self) -> str:
        return tr(
            "Type decimals within ±{tolerance}, or exact values such as 1 + ln(2)/3. "
            "Put “;” between them. If there is none, type “none”.",
            tolerance=format_number(self.key.tolerance, 2),
        )

    @property
    def answer_text(self) -> str:
        return "; ".join(map(write_number, self._rounded_values())) or tr("none")

    def answer(self) -> list[Paragraph]:
        return [_numbers(self._rounded_values()) if self.key.values else Sentence(tr("none"))]

    def check(self, text: str) -> Feedback:
        numbers = read_numbers(text)
        return _feedback(self.key.grade(numbers), self.hints, _reading(text, numbers))

    def _rounded_values(self) -> list[float]:
        return [_rounded(value, self.key.tolerance) for value in self.key.values]


@dataclass(frozen=True)
class ChoicePart:
    """One of several options. An answer is an option's id, which is the same in every language."""

    label: str
    key: ChoiceKey
    options: Mapping[str, str]  # the title of each id, in the order in which they are shown
    hints: Mapping[str, str] = field(default_factory=dict)

    @property
    def instructions(self) -> str:
        return ""

    @property
    def answer_text(self) -> str:
        return self.key.right

    def answer(self) -> list[Paragraph]:
        return [Sentence(self.options[self.key.right])]

    def check(self, text: str) -> Feedback:
        if text not in self.key.options:
            raise InputError("Choose one of the answers first.")
        return _feedback(self.key.grade(text), self.hints, [])


@dataclass(frozen=True)
class EquationPart:
    """The equation of the boundary of a scene with two classes and two features."""

    label: str
    scene: Scene

    @property
    def instructions(self) -> str:
        return tr(
            "Any form of the equation counts. Use fractions, ln and sqrt, or round to three digits. "
            "For two lines, write “or” between them."
        )

    @property
    def answer_text(self) -> str:
        digits = equation_digits(self.scene.model) + 2
        pairs = zip(gda.conic(self.scene.model).coefficients.tolist(), _MONOMIALS, strict=True)
        terms = [(factor, monomial) for factor, monomial in pairs if factor]
        # The first term is made positive, because a spreadsheet takes a leading minus for a formula.
        sign = math.copysign(1, terms[0][0])
        text = " + ".join(
            f"{_coefficient(sign * factor, digits)} {monomial}".strip() for factor, monomial in terms
        )
        return text.replace("+ -", "- ") + " = 0"

    def answer(self) -> list[Paragraph]:
        return boundary_solution(self.scene)[-1].paragraphs

    def check(self, text: str) -> Feedback:
        answer = read_answer(text)
        grade = grade_answer(self.scene.model, answer)
        notes = tuple(map(translate, answer.notes))
        return Feedback(grade == "right", translate(FEEDBACK[grade]), answer_preview(answer), notes)


Part: TypeAlias = NumberPart | NumberSetPart | ChoicePart | EquationPart


def _feedback(grade: str, hints: Mapping[str, str], reading: list[Paragraph]) -> Feedback:
    return Feedback(grade == "right", translate({**_GENERAL_HINTS, **hints}[grade]), reading)


def _coefficient(value: float, digits: int) -> str:
    """A rounded coefficient keeps a decimal point, because a whole number counts as exact."""
    text = f"{value:.{digits}g}"
    is_exact = math.isclose(float(text), value, rel_tol=1e-12)
    return text if "." in text or is_exact else f"{value:.{digits}e}"


def _rounded(value: float, tolerance: float) -> float:
    """The value to one more decimal place than the tolerance needs."""
    return round(value, 1 - math.floor(math.log10(tolerance))) + 0.0


def _numbers(values: list[float]) -> Formula:
    return Formula(tuple(format_number(value, 15, LATEX) for value in values))


def _reading(text: str, numbers: list[float]) -> list[Paragraph]:
    """The values of what was typed, unless it was typed as plain decimals."""
    if not numbers or all(re.fullmatch(r" *-?[0-9]*\.?[0-9]+ *", piece) for piece in text.split(";")):
        return []
    values = tuple(f"${format_number(number, 6, LATEX)}$" for number in numbers)
    return [Sentence(tr("Your answer was read as {values}.", values=values))]
