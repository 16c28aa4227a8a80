import csv
import html
import io

import pytest

from gda_ui.handouts import Sheet, key_csv, key_latex, key_page, sheets_latex, sheets_page
from gda_ui.handouts.key_table import plain_text
from gda_ui.questions import KINDS, ChoicePart, NumberSetPart
from gda_ui.solution import Formula

SHEETS = [Sheet(str(seed), [kind.make(seed) for kind in KINDS.values()]) for seed in (1, 2, 3)]


def statements(paragraphs):
    return [
        text for paragraph in paragraphs if isinstance(paragraph, Formula) for text in paragraph.statements
    ]


@pytest.mark.parametrize(("write_sheets", "write_key"), [(sheets_page, key_page), (sheets_latex, key_latex)])
def test_a_sheet_has_the_statements_and_only_a_key_has_the_answers(write_sheets, write_key):
    sheets, key = html.unescape(write_sheets("T", SHEETS)), html.unescape(write_key("T", SHEETS))
    worked = html.unescape(write_key("T", SHEETS, worked=True))
    for question in (question for sheet in SHEETS for question in sheet.questions):
        assert all(text in sheets and text in worked for text in statements(question.statement()))
        assert all(text in key for part in question.parts() for text in statements(part.answer()))
        assert all(text in worked for step in question.solution() for text in statements(step.paragraphs))
    boundary = SHEETS[0].questions[list(KINDS).index("boundary")]
    assert statements(boundary.parts()[0].answer())[-1] not in sheets
    assert statements(boundary.solution()[0].paragraphs)[-1] not in key


def test_a_title_stays_text():
    for write in (sheets_page, key_page):
        assert "<i>" not in write("<i>", SHEETS[:1])
    for write in (sheets_latex, key_latex):
        assert r"\input" not in write(r"\input{x}", SHEETS[:2])


def test_the_app_accepts_every_answer_in_the_csv_key():
    head, *lines = csv.reader(io.StringIO(key_csv(SHEETS).decode("utf-8-sig")))
    assert head == ["Student number or variant", "Question", "Part", "Right answer", "Tolerance"]
    rows = iter(lines)
    for sheet in SHEETS:
        for number, question in enumerate(sheet.questions, 1):
            for part in question.parts():
                count = len(part.key.values) if isinstance(part, NumberSetPart) else 1
                own = [next(rows) for _ in range(count or 1)]
                assert all(row[:2] == [sheet.number, str(number)] for row in own)
                typed = "; ".join(row[3] for row in own)
                if isinstance(part, ChoicePart):
                    (typed,) = (id_ for id_, title in part.options.items() if plain_text(title) == typed)
                assert part.check(typed).is_right
    assert not list(rows)


def test_symbols_are_readable_in_a_spreadsheet():
    assert plain_text(r"$P(\omega_{1} \mid x)$ and $\hat\Sigma_{12}$") == "P(ω1 | x) and Σ12"


def test_an_equation_in_the_csv_key_needs_no_apostrophe_before_it():
    sheets = [Sheet(str(seed), [KINDS["boundary"].make(seed)]) for seed in range(12)]
    _, *rows = csv.reader(io.StringIO(key_csv(sheets).decode("utf-8-sig")))
    for sheet, row in zip(sheets, rows, strict=True):
        assert row[3][0].isdigit()
        assert sheet.questions[0].parts()[0].check(row[3]).is_right
