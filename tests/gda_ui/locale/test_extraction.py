"""Every template in the source can be found, and is given the parameters that it names."""

import ast
from string import Formatter

import pytest

from gda_ui.locale.extraction import extract_messages, python_templates, source_files, template_calls
from tests.support.pseudo_language import DOCUMENT_CLASS

# These pass on a template that is found elsewhere: in their caller, the JavaScript or a lesson file.
PASS_TEMPLATES_ON = {
    "gda/errors.py",
    "gda/messages.py",
    "gda_ui/text/translation.py",
    "gda_ui/stage/javascript.py",
    "gda_ui/features/lessons/library.py",
    "gda_ui/features/lessons/toml_table.py",
    "gda_ui/rooms/records.py",
}


def passes_a_finished_message(call):
    """An error may be given a Message that was made elsewhere, but no text that is put together here."""
    first = call.args[0]
    if call.keywords or not ast.unparse(call.func).endswith("Error"):
        return False
    if isinstance(first, ast.Call):
        return ast.unparse(first.func).rpartition(".")[2] not in ("format", "join", "str", "tr")
    return isinstance(first, ast.Name | ast.Attribute | ast.Subscript)


def call_fault(call, arguments):
    if not all(isinstance(argument, ast.Constant) for argument in arguments):
        return None if passes_a_finished_message(call) else "not a literal"
    keywords = {keyword.arg for keyword in call.keywords}
    if not keywords:
        # Such a text is not a format string. Only its LaTeX may have braces.
        prose = "".join(part for argument in arguments for part in argument.value.split("$")[::2])
        return "other fields" if "{" in prose and not prose.startswith(DOCUMENT_CLASS) else None
    names = {name for argument in arguments for _, name, _, _ in Formatter().parse(argument.value)} - {None}
    if len(arguments) == 2:
        names.add("count")
    # What ** passes cannot be seen here.
    matches = keywords - {None} <= names if None in keywords else keywords == names
    return None if matches else "other fields"


def faults(source):
    return [
        (call, fault) for call, arguments in template_calls(source) if (fault := call_fault(call, arguments))
    ]


def test_every_template_is_a_literal_whose_fields_are_its_keywords():
    found = [
        f"{place}:{call.lineno}: {fault}: {ast.unparse(call)}"
        for place, source in source_files().items()
        for call, fault in faults(source)
        if not (fault == "not a literal" and place in PASS_TEMPLATES_ON)
    ]
    assert not found, "\n".join(['Write each as tr("Whole text of {name}.", name=name):', *found])


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ('tr(f"Class {name}")', ["not a literal"]),
        ('gda.InputError("No " + name)', ["not a literal"]),
        ('InputError("No {}".format(name))', ["not a literal"]),
        ("tr(title)", ["not a literal"]),
        ("InputError(TOO_MANY_ROWS)", []),
        ('plural("a row", several, count=n)', ["not a literal"]),
        ('Message("Class {name}")', ["other fields"]),
        ('tr("Class {name}", label=name)', ["other fields"]),
        ('tr("Class {name}", name=name, count=n)', ["other fields"]),
        ('tr("Class {name}", count=n, **values)', ["other fields"]),
        ('tr("{count:,} of {name}", count=n, **values)', []),
        ('tr_plural("a row", "rows", count=n)', []),
        ('tr("Invert $A^{-1}$.")', []),
    ],
)
def test_a_faulty_call_is_found(source, expected):
    assert [fault for _, fault in faults(source)] == expected


def test_templates_are_found_in_f_strings_with_their_plurals_and_notes():
    source = """
html = f"<b>{tr('Shared')}</b>"
# Translators: of a table.
rows = plural("a row", "{count} rows", count=n)
"""
    assert list(python_templates(source)) == [
        (("Shared",), []),
        (("a row", "{count} rows"), ["Translators: of a table."]),
    ]


def test_texts_come_from_the_pages_both_packages_the_javascript_and_the_lessons():
    places = {place for entry in extract_messages() for place, _ in entry.locations}
    assert {"pages", "gda", "gda_ui", "lessons"} <= {place.split("/")[0] for place in places}
    assert "gda_ui/stage/js" in places
