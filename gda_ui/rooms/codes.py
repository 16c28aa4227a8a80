"""The code of a room: seven random digits and a check digit.

Digits can be read aloud in any language, and a phone types them without an input method. The check is that
of ISBN-10, so one wrong digit, or two that changed places, never leads into another room.
"""

import re
import secrets

from gda import InputError
from gda.full_width import half_width

CODE_LENGTH = 8
_LOOK_ALIKES = str.maketrans("oil", "011")


def new_code() -> str:
    while True:
        code = str(10 ** (CODE_LENGTH - 1) + secrets.randbelow(9 * 10 ** (CODE_LENGTH - 1)))
        if _passes_check(code):
            return code


def typed_digits(text: str) -> str:
    """The digits of a typed code. Spaces, hyphens and full-width digits make no difference."""
    code = re.sub(r"[\s.,-]", "", half_width(text)).lower().translate(_LOOK_ALIKES)
    if not re.fullmatch(f"[0-9]{{{CODE_LENGTH}}}", code):
        raise InputError("A room’s code has {count} digits. Type the one on the screen.", count=CODE_LENGTH)
    return code


def read_code(text: str) -> str:
    """The code in a typed text, if its check digit is right."""
    code = typed_digits(text)
    if not _passes_check(code):
        raise InputError(
            "The code {code} has a wrong digit. Compare it with the one on the screen.",
            code=spaced_code(code),
        )
    return code


def spaced_code(code: str) -> str:
    """The code in two halves, for reading."""
    return f"{code[: CODE_LENGTH // 2]} {code[CODE_LENGTH // 2 :]}"


def _passes_check(code: str) -> bool:
    return sum(weight * int(digit) for weight, digit in enumerate(code, 1)) % 11 == 0
