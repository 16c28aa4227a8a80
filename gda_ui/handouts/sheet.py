"""One student's questions, and the words that every form of a sheet shares."""

from collections.abc import Sequence
from typing import NamedTuple

from gda_ui.questions import NumberPart, NumberSetPart, Part, Question
from gda_ui.text import LATEX, format_number, tr


class Sheet(NamedTuple):
    number: str  # A student who types it on the homework's page gets the same questions.
    questions: Sequence[Question]
    is_student_number: bool = False

    @property
    def heading(self) -> str:
        """Plain text, which must be escaped."""
        if self.is_student_number:
            return tr("Student number {number}", number=self.number)
        return tr("Variant {number}", number=self.number)


def question_heading(number: int) -> str:
    return tr("Question {number}", number=number)


def key_title(title: str) -> str:
    return tr("{title}: answer key", title=title)


def tolerance_note(part: Part) -> str:
    """How far a number may be off, as $mathematics$. It is empty for other parts."""
    if not isinstance(part, NumberPart | NumberSetPart):
        return ""
    return rf"$(\pm {format_number(part.key.tolerance, 2, LATEX)})$"
