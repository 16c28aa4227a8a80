"""The teacher's controls for sheets, keys and the Moodle file.

A file is made in the run that follows its button's click. Unlike st.download_button, that sees a value
that was typed just before the click, and can show progress and errors.
"""

from collections.abc import Callable, Hashable, Iterator
from html import escape
from secrets import token_hex

import streamlit as st

from gda import InputError
from gda.progress import steps
from gda_ui.features.exercises.homework import Homework
from gda_ui.features.exercises.student_numbers import normalise_student_number, significant_characters
from gda_ui.handouts import (
    Sheet,
    key_csv,
    key_latex,
    key_page,
    listed_numbers,
    moodle_xml,
    sheets_latex,
    sheets_page,
)
from gda_ui.limits import MAX_SHEET_VARIANTS, MAX_STUDENT_LIST_LENGTH, MAX_WORKED_SOLUTIONS
from gda_ui.stage import file_link
from gda_ui.tasks import make_file_in_dialog
from gda_ui.text import caption, join_sentences, notice, tr, tr_plural

_MIME_TYPES = {"html": "text/html", "csv": "text/csv", "tex": "application/x-tex", "xml": "application/xml"}
_NUMBERS_SHOWN = 2


def print_controls(homework: Homework) -> None:
    """Who gets a sheet, and a button for each file."""
    sources = {"variants": tr("Numbered variants"), "students": tr("A list of student numbers")}
    source = st.radio(
        tr("Sheets for"),
        list(sources),
        format_func=sources.__getitem__,
        key="sheets-for",
        persist_state="page",
        horizontal=True,
    )
    is_list = source == "students"
    numbers = _student_numbers() if is_list else _variant_numbers()
    worked = st.toggle(tr("Worked solutions in the key"), key="worked-key", persist_state="page")
    title = homework.title or tr("Homework")

    def sheets(*, with_solutions: bool = False) -> Iterator[Sheet]:
        if not numbers:
            raise InputError("The sheets need a list of student numbers. Paste one above, or correct it.")
        if with_solutions:
            _check_solution_count(homework, len(numbers))
        return (Sheet(number, homework.questions_for(number), is_list) for number in steps(numbers))

    files: dict[str, tuple[str, Callable[[], str]]] = {
        "sheets.html": (tr("Print the sheets"), lambda: sheets_page(title, sheets())),
        "key.html": (
            tr("Print the key"),
            lambda: key_page(title, sheets(with_solutions=worked), worked=worked),
        ),
        "key.csv": (tr("Key as CSV"), lambda: key_csv(sheets()).decode()),
        "sheets.tex": (tr("Sheets as LaTeX"), lambda: sheets_latex(title, sheets())),
        "key.tex": (
            tr("Key as LaTeX"),
            lambda: key_latex(title, sheets(with_solutions=worked), worked=worked),
        ),
    }
    rows = st.container(gap="xsmall")
    print_row = rows.container(horizontal=True, gap="xsmall")
    download_row = rows.container(horizontal=True, key="file-downloads")
    asked = []
    for name, (label, _) in files.items():
        if name.endswith(".html"):
            is_pressed = print_row.button(label, key=name, icon=":material/print:")
        else:
            is_pressed = download_row.button(label, key=name, icon=":material/download:", type="tertiary")
        if is_pressed:
            asked.append(name)
    # Without a click, one of the files may still be in the making.
    for name in asked or files:
        _make_file(name, bool(asked), (homework, tuple(numbers), worked), files[name][1])


def moodle_controls(homework: Homework) -> None:
    st.caption(
        tr(
            "For graded work. Import the file into a question bank as “Moodle XML format”, then add one "
            "random question from each of its categories to a quiz. Moodle marks the answers and shows "
            "the worked solutions."
        )
    )
    count = st.number_input(
        tr("Variants of each question"),
        1,
        MAX_SHEET_VARIANTS,
        20,
        key="moodle-variants",
        persist_state="page",
    )

    def write() -> str:
        _check_solution_count(homework, count)
        # These are not the numbered variants, whose solutions the homework's page may show.
        numbers = [f"MOODLE{k}" for k in range(1, count + 1)]
        title = f"{homework.title or tr('Homework')} ({homework.seed})"
        return moodle_xml(title, map(homework.questions_for, steps(numbers)))

    is_asked = st.button(tr("Download Moodle XML"), key="moodle.xml", icon=":material/download:")
    _make_file("moodle.xml", is_asked, (homework, count), write)


def _variant_numbers() -> list[str]:
    count = st.number_input(
        tr("How many variants"), 1, MAX_SHEET_VARIANTS, 6, key="sheet-variants", persist_state="page"
    )
    st.caption(tr("A student who types a variant’s number on the homework’s page gets the same questions."))
    return [str(k) for k in range(1, count + 1)]


def _student_numbers() -> list[str]:
    """The pasted numbers, with a line that says what was read. There are none if the list has a fault."""
    text = st.text_area(tr("Student numbers"), key="student-list", persist_state="page")
    numbers: list[str] = []
    summary = caption(tr("Paste them here. Names beside them are left out."))
    if text.strip():
        try:
            numbers, repeat_count = _read_student_list(text)
            summary = caption(escape(_summary(numbers, repeat_count)))
        except InputError as error:
            summary = notice(error.message)
    # The line is always there, so that the buttons below stay in place for a click straight after typing.
    st.html(summary)
    return numbers


def _summary(numbers: list[str], repeat_count: int) -> str:
    shown = numbers if len(numbers) <= _NUMBERS_SHOWN + 1 else [*numbers[:_NUMBERS_SHOWN], "…", numbers[-1]]
    found = tr_plural(
        "{count} student: {numbers}.",
        "{count} students: {numbers}.",
        count=len(numbers),
        numbers=tuple(shown),
    )
    repeats = tr_plural("{count} repeat is left out.", "{count} repeats are left out.", count=repeat_count)
    return join_sentences(found, repeats if repeat_count else "")


def _read_student_list(text: str) -> tuple[list[str], int]:
    """The different student numbers in a pasted list, and how many repeats it had."""
    if len(text) > MAX_STUDENT_LIST_LENGTH:
        raise InputError(
            "The list has more than {limit:,} characters. Paste only the column of student numbers.",
            limit=MAX_STUDENT_LIST_LENGTH,
        )
    listed = [normalise_student_number(number) for number in listed_numbers(text)]
    numbers = list({significant_characters(number): number for number in listed}.values())
    if len(numbers) > MAX_SHEET_VARIANTS:
        raise InputError(
            "The list has {count} students, and the limit is {limit}. Paste it in parts.",
            count=len(numbers),
            limit=MAX_SHEET_VARIANTS,
        )
    return numbers, len(listed) - len(numbers)


def _check_solution_count(homework: Homework, variant_count: int) -> None:
    if variant_count * homework.question_count > MAX_WORKED_SOLUTIONS:
        raise InputError(
            "One file holds up to {limit:,} worked solutions, which is {count} variants of this homework. "
            "Ask for fewer at a time.",
            limit=MAX_WORKED_SOLUTIONS,
            count=MAX_WORKED_SOLUTIONS // homework.question_count,
        )


def _make_file(name: str, is_asked: bool, settings: Hashable, write: Callable[[], str]) -> None:
    try:
        text = make_file_in_dialog(name, is_asked, settings, write)
    except InputError as error:
        st.html(notice(error.message))
        return
    if text is None:
        return
    extension = name.rpartition(".")[2]
    if extension == "html":
        label = tr("Ready. If no new tab has opened, open it here.")
    else:
        label = tr("Ready. If the download has not started, save {name} here.", name=name)
    # A new key for each click, so that the browser offers the same file again.
    file_link(f"file-{token_hex(4)}", name, _MIME_TYPES[extension], text, label)
