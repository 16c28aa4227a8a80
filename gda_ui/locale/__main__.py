"""Bring every catalog up to date with the source, or start one for a new language."""

import argparse

from babel import Locale, UnknownLocaleError
from babel.core import get_locale_identifier, parse_locale

from gda_ui.locale.extraction import extract_messages, needs_translation, update_catalog
from gda_ui.text import CATALOG_FOLDER, ENGLISH


def language_code(typed: str) -> str:
    """The code as browsers write it. Babel's own form adds a script, so zh-TW would match no browser."""
    try:
        code = get_locale_identifier(parse_locale(typed.replace("_", "-"), sep="-"), sep="-")
        Locale.parse(code, sep="-")
    except (ValueError, UnknownLocaleError):
        raise argparse.ArgumentTypeError(f"{typed} is not a language code. Use one such as de.") from None
    if code == ENGLISH:
        raise argparse.ArgumentTypeError("English has no catalog. Name another language.")
    return code


parser = argparse.ArgumentParser(prog="python -m gda_ui.locale", description=__doc__)
parser.add_argument("language", nargs="?", type=language_code, help="a code such as de or pt-BR")
chosen = parser.parse_args().language
messages = extract_messages()
for path in [CATALOG_FOLDER / f"{chosen}.po"] if chosen else sorted(CATALOG_FOLDER.glob("*.po")):
    count = sum(needs_translation(entry) for entry in update_catalog(path, messages) if entry.id)
    print(f"{path}: {count} of {len(messages)} texts need a translation.")
