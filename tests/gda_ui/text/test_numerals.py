import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gda import InputError
from gda_ui.text.numerals import quote, read_number, round_significant, write_number

READ = {
    "1/3": 1 / 3, "0,5": 0.5, "1e-3": 0.001, " −2 ": -2, ".5": 0.5, "5.": 5, "+1E2": 100, "30%": 0.3,
    "-1 / 4": -0.25, "½": 0.5, "１．５": 1.5, "0,000": 0, "1,25": 1.25,
    "1。5": 1.5, "－２": -2, "——2": -2, "１，５": 1.5, "１／４": 0.25, "1、4": 0.25, "1÷4": 0.25,
    "３０％": 0.3, "\u3000＋１\u3000／\u3000２\u3000": 0.5, "１Ｅ－３": 0.001,
}  # fmt: skip
REFUSED = {
    "": "missing", "two": "not a number", "nan": "not a number", "inf": "not a number", "2²": "not a number",
    "1½": "not a number", "1_0": "not a number", "1,2,3": "not a number", "1" * 65: "not a number",
    "1/0": "divides by zero", "1e999": "too large", "1,000": "thousands", "１，０００": "thousands",
}  # fmt: skip


@pytest.mark.parametrize(("text", "value"), READ.items())
def test_numbers_as_people_type_them(text, value):
    assert read_number(text) == value


@pytest.mark.parametrize(("text", "words"), REFUSED.items())
def test_a_refusal_names_the_cause(text, words):
    with pytest.raises(InputError, match=words):
        read_number(text)


@settings(max_examples=300)
@given(st.text() | st.text("0123456789.,/eE+-−% ½²１", max_size=8))
def test_any_text_gives_a_finite_number_or_a_short_refusal(text):
    try:
        outcome = read_number(text)
    except InputError as error:
        outcome = str(error)
    assert len(outcome) < 120 if isinstance(outcome, str) else math.isfinite(outcome)


@settings(max_examples=300)
@given(st.floats(allow_nan=False, allow_infinity=False) | st.fractions(-9, 9, max_denominator=999).map(float))
def test_a_written_number_reads_back_exactly(value):
    assert read_number(write_number(value)) == value


def test_written_numbers_are_short():
    assert list(map(write_number, (2.0, -0.0, 1 / 3, 1e20, round_significant(0.1 + 0.2)))) == [
        "2",
        "0",
        "1/3",
        "1e20",
        "0.3",
    ]


def test_a_quotation_is_one_short_line():
    assert quote("a\nb" + "c" * 99) == f"“a b{'c' * 21}…”"
