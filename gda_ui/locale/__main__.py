"""Bring every catalog up to date with the source, or start one for a new language."""

import argparse

from babel import Locale, UnknownLocaleError

from gda_ui.locale.extraction import extract_messages, update_catalog
from gda_ui.text import CATALOG_FOLDER, ENGLISH, languages

parser = argparse.ArgumentParser(prog="python -m gda_ui.locale", description=__doc__)
parser.add_argument("language", nargs="?", help="the code of a language, such as de or pt-BR")
chosen = parser.parse_args().language
try:
    codes = [str(Locale.parse(chosen.replace("-", "_"))).replace("_", "-")] if chosen else languages()
except (ValueError, UnknownLocaleError):
    parser.error(f"{chosen} is not a language code. Use one such as de or pt-BR.")

messages = extract_messages()
for code in codes:
    if code != ENGLISH:
        path = CATALOG_FOLDER / f"{code}.po"
        entries = [message for message in update_catalog(path, messages) if message.id]
        count = sum(message.fuzzy or not all(message.string or [""]) for message in entries)
        print(f"{path}: {count} of {len(messages)} texts need a translation.")
