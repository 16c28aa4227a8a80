"""A student's number, as it is typed on the page or in a teacher's list."""

import re
import unicodedata

from gda import InputError
from gda_ui.limits import MAX_STUDENT_NUMBER_LENGTH
from gda_ui.text import quote


def normalise_student_number(text: str) -> str:
    """The number in ASCII capitals, without spaces or hidden characters, or InputError."""
    characters = unicodedata.normalize("NFKC", text).upper()
    visible = (c for c in characters if c.isprintable() and not c.isspace())
    number = "".join("-" if unicodedata.category(c) == "Pd" else c for c in visible)
    if not number:
        raise InputError("Type your student number first.")
    if len(number) > MAX_STUDENT_NUMBER_LENGTH:
        raise InputError(
            "{text} is too long for a student number, which has at most {limit} characters.",
            text=quote(number),
            limit=MAX_STUDENT_NUMBER_LENGTH,
        )
    if not re.fullmatch(r"[A-Z0-9_./-]+", number) or not re.search(r"\d", number):
        raise InputError(
            "{text} is not a student number. Use digits, with the letters A to Z if it has any, and no name.",
            text=quote(text.strip()),
        )
    return number


def significant_characters(student_number: str) -> str:
    """What picks a variant. Spreadsheets drop leading zeros, and people leave out hyphens."""
    return re.sub(r"[^A-Z0-9]", "", normalise_student_number(student_number)).lstrip("0")
