"""`python -m gda_ui.locale`, on a temporary folder and a source of a few texts."""

import runpy

import pytest
from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

ROWS = ("{count} row", "{count} rows")


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Run the command as if the source had these texts, and give what it prints."""

    def run_command(texts, *arguments):
        messages = Catalog()
        for text in texts:
            messages.add(text)
        monkeypatch.setattr("gda_ui.locale.extraction.extract_messages", lambda: messages)
        monkeypatch.setattr("gda_ui.text.CATALOG_FOLDER", tmp_path)
        monkeypatch.setattr("sys.argv", ["gda_ui.locale", *arguments])
        runpy.run_module("gda_ui.locale", run_name="__main__")
        return capsys.readouterr().out

    return run_command


def read(path):
    with path.open("rb") as file:
        return read_po(file)


def translate(path, translations):
    catalog = read(path)
    for english, translation in translations.items():
        catalog[english].string = translation
    with path.open("wb") as file:
        write_po(file, catalog)


@pytest.mark.parametrize(
    ("typed", "name", "plural_forms"),
    [("de", "de.po", 2), ("nl_be", "nl-BE.po", 2), ("zh-TW", "zh-TW.po", 1)],
)
def test_a_new_language_gets_an_empty_catalog_named_as_browsers_name_it(
    run, tmp_path, typed, name, plural_forms
):
    assert run(["Next", ROWS], typed) == f"{tmp_path / name}: 2 of 2 texts need a translation.\n"
    assert read(tmp_path / name)[ROWS].string == ("",) * plural_forms


def test_a_changed_text_becomes_fuzzy_and_a_removed_one_goes(run, tmp_path):
    path = tmp_path / "de.po"
    run(["Next", "Drag the mean.", "Undo"], "de")
    translate(path, {"Next": "Weiter", "Drag the mean.": "Zieh den Mittelwert.", "Undo": "Rückgängig"})
    assert "1 of 2 texts" in run(["Next", "Drag the means."])
    assert [(entry.id, entry.string, entry.fuzzy) for entry in read(path) if entry.id] == [
        ("Next", "Weiter", False),
        ("Drag the means.", "Zieh den Mittelwert.", True),
    ]
    assert "Rückgängig" not in path.read_text(encoding="utf-8")


def test_a_plural_needs_all_its_forms_and_a_second_run_changes_nothing(run, tmp_path):
    path = tmp_path / "de.po"
    run([ROWS], "de")
    translate(path, {ROWS: ("{count} Zeile", "")})
    assert "1 of 1 texts" in run([ROWS])
    translate(path, {ROWS: ("{count} Zeile", "{count} Zeilen")})
    assert "0 of 1 texts" in run([ROWS])
    before = path.read_bytes()
    run([ROWS])
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("code", "words"),
    [("German", "not a language code"), ("../de", "not a language code"), ("en", "has no catalog")],
)
def test_a_bad_code_is_refused_and_makes_no_file(run, tmp_path, capsys, code, words):
    with pytest.raises(SystemExit):
        run(["Next"], code)
    assert words in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
