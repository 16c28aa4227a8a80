"""Find every text that needs a translation: in the Python, the JavaScript and the bundled lessons."""

import ast
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from babel import Locale
from babel.messages import Catalog
from babel.messages import Message as Entry
from babel.messages.pofile import read_po, write_po

from gda_ui.features.lessons import bundled_lesson_texts
from gda_ui.stage import javascript_templates

_ROOT = Path(__file__).parents[2]
_SOURCE = ("app.py", "pages/*.py", "gda/**/*.py", "gda_ui/**/*.py")
# The functions that take a template, and how many of their arguments are templates: two for a plural.
_TEMPLATE_COUNTS = {
    "tr": 1,
    "Message": 1,
    "InputError": 1,
    "SingularError": 1,
    "NoRoomError": 1,
    "StoreError": 1,
    "tr_plural": 2,
    "plural": 2,
}
_NOTE = "# Translators:"


def source_files() -> dict[str, str]:
    """The text of each Python file of the app, by its path in the project."""
    paths = [path for pattern in _SOURCE for path in sorted(_ROOT.glob(pattern))]
    return {path.relative_to(_ROOT).as_posix(): path.read_text(encoding="utf-8") for path in paths}


def template_calls(source: str) -> Iterator[tuple[ast.Call, list[ast.expr]]]:
    """Each call that takes a template, and the arguments that are templates.

    Babel's own extractor is not used, because before Python 3.12 it misses a call inside an f-string.
    """
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: call.lineno):
        if count := _TEMPLATE_COUNTS.get(ast.unparse(call.func).rpartition(".")[2]):
            yield call, call.args[:count]


def python_templates(source: str) -> Iterator[tuple[tuple[str, ...], list[str]]]:
    """Each literal template, with its plural if it has one, and any note on the line above it."""
    lines = ["", *source.split("\n")]
    for call, arguments in template_calls(source):
        templates = tuple(str(node.value) for node in arguments if isinstance(node, ast.Constant))
        if any(templates):
            above = lines[call.lineno - 1].strip()
            yield templates, [above.removeprefix("# ")] if above.startswith(_NOTE) else []


def extract_messages() -> Catalog:
    """The English texts, each with the places that use it."""
    messages = Catalog()
    for place, source in source_files().items():
        for templates, notes in python_templates(source):
            messages.add(templates if len(templates) > 1 else templates[0], None, [(place, 0)], (), notes)
    for template in javascript_templates():
        messages.add(template, locations=[("gda_ui/stage/js", 0)])
    for lesson_id, text in bundled_lesson_texts():
        messages.add(str(text), locations=[(f"lessons/{lesson_id}", 0)])
    return messages


def needs_translation(entry: Entry) -> bool:
    """Whether a translation is empty, in any of its plural forms, or was made for an earlier wording."""
    forms = entry.string if isinstance(entry.string, list | tuple) else [entry.string]
    return entry.fuzzy or not all(forms)


def update_catalog(path: Path, messages: Catalog) -> Catalog:
    """Create or update a catalog. A changed text keeps its old translation, marked as fuzzy."""
    if path.exists():
        with path.open("rb") as file:
            catalog = read_po(file)
    else:
        catalog = Catalog(Locale.parse(path.stem, sep="-"), project="GDA Explorer", version="1", fuzzy=False)
        catalog.header_comment = (
            "# The texts of GDA Explorer. docs/translating.md says how to translate them."
        )
        catalog.msgid_bugs_address = catalog.last_translator = catalog.language_team = ""
        catalog.revision_date = datetime.now(UTC)
    catalog.update(messages, update_creation_date=False)
    # Babel guesses these formats from any % or brace, and so takes percentages and LaTeX for fields.
    for message in catalog:
        message.flags -= {"python-format", "python-brace-format"}
    with path.open("wb") as file:
        write_po(file, catalog, width=0, ignore_obsolete=True, include_lineno=False)
    return catalog
