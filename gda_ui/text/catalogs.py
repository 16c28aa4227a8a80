"""The languages on offer: English, and one for each gettext catalog in gda_ui/locale."""

import io
from functools import cache
from gettext import GNUTranslations
from pathlib import Path

ENGLISH = "en"
CATALOG_FOLDER = Path(__file__).parents[1] / "locale"


@cache
def languages() -> tuple[str, ...]:
    """Their codes, as browsers write them, such as "zh" or "pt-BR". Each is its catalog's name."""
    return ENGLISH, *sorted(path.stem for path in CATALOG_FOLDER.glob("*.po"))


def match_language(wanted: object) -> str:
    """The language on offer for a code such as "zh-CN", or "" if there is none."""
    code = str(wanted).lower().replace("_", "-")
    matches = (name for name in languages() if f"{code}-".startswith(f"{name.lower()}-"))
    return max(matches, key=len, default="")


@cache
def catalog(language: str) -> GNUTranslations:
    """A language's translations. They are compiled in memory, so a plain checkout needs no build step."""
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = io.BytesIO()
    with (CATALOG_FOLDER / f"{language}.po").open("rb") as file:
        write_mo(compiled, read_po(file))
    compiled.seek(0)
    return GNUTranslations(compiled)
