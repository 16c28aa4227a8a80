"""Every catalog has each text of the source, and each translation keeps what the code relies on."""

import re

import pytest
from babel.messages import Catalog
from babel.messages.pofile import read_po

from gda_ui.locale.extraction import extract_messages, needs_translation
from gda_ui.text import CATALOG_FOLDER
from tests.support.pseudo_language import BARE_FORMULAS, DOCUMENT_CLASS, FORMULA


def fields(text):
    """Each field with its format spec, and any brace that lacks its partner."""
    return set(re.findall(r"\{[^{}]*\}|[{}]", FORMULA.sub("", text)))


def tags(text):
    """The HTML tags, but for line breaks, which depend on the length of the words."""
    return sorted(tag for tag in re.findall(r"</?[a-z][^<>]*>", FORMULA.sub("", text)) if tag != "<br>")


def formulas(text):
    """The formulas without their words, and any dollar sign that lacks its partner."""
    found = {re.sub(r"\\text\{[^{}]*\}", r"\\text{}", formula) for formula in FORMULA.findall(text)}
    return found | set(re.findall(r"(?<!\\)\$", FORMULA.sub("", text)))


def broken_emphasis(text):
    """Markdown shows the stars if one has punctuation on its inner side and a letter on its outer side."""
    text = re.sub(r"\{[^{}]*\}", "word", FORMULA.sub("$x$", text))
    return [
        span[0]
        for span in re.finditer(r"(\*\*?)([^*]+)\1", text)
        for inner, outer in ((span[2][0], text[: span.start()][-1:]), (span[2][-1], text[span.end() :][:1]))
        if inner.isspace() or (not inner.isalnum() and outer.isalnum())
    ]


def differences(english, translation):
    if english.startswith(DOCUMENT_CLASS):
        return [] if translation.startswith(DOCUMENT_CLASS) else ["no document class"]
    if english in BARE_FORMULAS:
        english, translation = f"${english}$", f"${translation}$"
    found = [
        f"other {part.__name__}" for part in (fields, tags, formulas) if part(english) != part(translation)
    ]
    return [*found, "broken emphasis"] if broken_emphasis(translation) else found


def entry_faults(entry):
    if needs_translation(entry):
        return ["fuzzy" if entry.fuzzy else "not translated"]
    if not entry.pluralizable:
        return differences(entry.id, entry.string)
    # Where a language has several forms, one may follow the English singular and leave the count out.
    models = entry.id if len(entry.string) > 1 else entry.id[1:]
    closest = [min((differences(english, form) for english in models), key=len) for form in entry.string]
    return [fault for found in closest for fault in found]


def faults(catalog, source):
    """What is wrong with the catalog, as pairs of a fault and an English text."""
    wanted = {entry.id for entry in source if entry.id}
    entries = {entry.id: entry for entry in catalog if entry.id}
    return [
        *(("missing", text) for text in wanted - entries.keys()),
        *(("stale", text) for text in [*(entries.keys() - wanted), *catalog.obsolete]),
        *((fault, text) for text, entry in entries.items() for fault in entry_faults(entry)),
    ]


@pytest.mark.parametrize("path", sorted(CATALOG_FOLDER.glob("*.po")), ids=lambda path: path.name)
def test_a_catalog_is_complete_and_sound(path):
    with path.open("rb") as file:
        catalog = read_po(file, abort_invalid=True)
    if found := faults(catalog, extract_messages()):
        advice = f"Run `python -m gda_ui.locale`, then mend these entries of gda_ui/locale/{path.name}:"
        pytest.fail("\n".join([advice, *(f"{fault}: {text!r}" for fault, text in found)]), pytrace=False)


def test_chinese_has_a_space_after_a_subject_which_may_end_in_a_symbol():
    text = (CATALOG_FOLDER / "zh.po").read_text(encoding="utf-8")
    assert not re.findall(r"\{subject\}[\u4e00-\u9fff].*", text)


def catalog_of(english, translation=None, flags=()):
    catalog = Catalog()
    catalog.add(english, translation, flags=flags)
    return catalog


@pytest.mark.parametrize(
    ("english", "translation", "fault"),
    [
        ("Next", "", "not translated"),
        (("a row", "{count} rows"), ("eine Zeile", ""), "not translated"),
        (("a row", "{count} rows"), ("一行",), "other fields"),
        (("a row", "{count} rows"), ("eine Zeile", "{count} Zeilen"), None),
        ("{count:,} of {name}", "{name}的 {count:,} 个", None),
        ("{count:,} rows", "{count} 行", "other fields"),
        ("Class {name}", "类别 {nom}", "other fields"),
        ("Class {name}", "类别 {name}}", "other fields"),
        ("<b>Fit</b> it", "<b>拟合", "other tags"),
        ("Para-<br>meters", "参数", None),
        ("So $x^{2}$", "所以 $x^{3}$", "other formulas"),
        ("So $x$", "所以 $x$$", "other formulas"),
        (r"So $x \text{ or } y$", r"所以 $x \text{或} y$", None),
        (min(BARE_FORMULAS), f"-{min(BARE_FORMULAS)}", "other formulas"),
        (r"\documentclass{article}", r"\documentclass{ctexart}", None),
        (r"\documentclass{article}", "文章", "no document class"),
        ("**Right.** {why}", "**正确。**{why}", "broken emphasis"),
        ("The *prior* $P$", "这个*“先验”* $P$", "broken emphasis"),
        ("**Right.** {why}", "**正确**。{why}", None),
    ],
)
def test_a_faulty_translation_is_found(english, translation, fault):
    found = faults(catalog_of(english, translation), catalog_of(english))
    assert found == ([(fault, english)] if fault else [])


def test_fuzzy_missing_and_stale_entries_are_found():
    assert faults(catalog_of("Next", "下一步", ["fuzzy"]), catalog_of("Next")) == [("fuzzy", "Next")]
    assert faults(catalog_of("Next", "下一步"), catalog_of("Back")) == [
        ("missing", "Back"),
        ("stale", "Next"),
    ]
